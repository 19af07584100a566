// Package rules lists every rule. Each family is a package below this one, with a file for each rule and its cases in
// testdata.
package rules

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil"
	"github.com/llegal/llegal/analysis/rules/lit"
	"github.com/llegal/llegal/analysis/rules/memory"
	"github.com/llegal/llegal/analysis/rules/spirv"
	"github.com/llegal/llegal/analysis/rules/syntax"
	"github.com/llegal/llegal/analysis/rules/toolchain"
	"github.com/llegal/llegal/analysis/rules/verify"
	"github.com/llegal/llegal/analysis/rules/waiver"
)

// All returns a new list of the rules, in the order in which they run.
func All() []*analysis.Analyzer {
	return slices.Concat(syntax.Rules(), verify.Rules(), dxil.Rules(), spirv.Rules(), memory.Rules(),
		lit.Rules(), toolchain.Rules(), waiver.Rules())
}

// Find returns the rule with an id, or nil.
func Find(id string) *analysis.Analyzer {
	for _, rule := range All() {
		if rule.ID == id {
			return rule
		}
	}
	return nil
}
