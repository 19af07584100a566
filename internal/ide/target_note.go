package ide

import (
	"slices"

	"github.com/llegal/llegal/analysis/rules/syntax"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/base/printable"
)

// WhyNoTargetRule says why the module at an offset is judged by no target's rules. It is empty if it is judged by some.
func (v View) WhyNoTargetRule(offset int) string {
	const lead = "No target rule runs: "
	if found := v.doc.Check().Findings; len(found) > 0 && found[0].Rule == syntax.NotIR {
		return lead + "this is not LLVM IR text."
	}
	targets := v.TargetAt(offset).Targets
	_, module := v.file.At(offset)
	switch {
	case len(targets) == 0:
		return lead + "there is no LLVM IR here."
	case slices.ContainsFunc(targets, v.hasRulesFor):
		return ""
	case targets[0].Triple != "":
		return lead + printable.Short(targets[0].Triple, longestName) + " is neither DXIL nor SPIR-V."
	case module != nil && module.Partial:
		return lead + "this fragment names no target."
	}
	return lead + "nothing names a target."
}

// hasRulesFor also knows of an added rule for a triple that llegal has no family for.
func (v View) hasRulesFor(t target.Target) bool {
	if t.Family != target.Other {
		return true
	}
	unnamed := target.Target{Toolchain: t.Toolchain}
	for _, rule := range v.doc.Rules().All() {
		if !rule.Verifies() && rule.Applies != nil && rule.Applies(t) && !rule.Applies(unnamed) {
			return true
		}
	}
	return false
}
