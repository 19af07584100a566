package spirv

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/ir"
)

var builtinSupport = &analysis.Analyzer{
	ID:       "spirv/builtin-support",
	Severity: analysis.Error,
	Applies:  everywhere,
	Doc: analysis.Doc{
		Summary: "A builtin function or a target type needs an extension, or is unknown to llc.",
		Detail: "llc turns calls of `__spirv_*` and OpenCL builtins into instructions, and `target(\"spirv.*\")` into types. It " +
			"aborts if one belongs to an extension that is not enabled, or if it has no record of the type. The weak " +
			"compare-and-exchange left SPIR-V in version 1.4, which is llc's default. A function is reported on its " +
			"declaration if it is called, and a type on the first line that spells it.",
		Example: kernelTriple + `
declare spir_func i32 @_Z11bit_reversej(i32)

define i32 @mirror(i32 %x) {
  %r = call spir_func i32 @_Z11bit_reversej(i32 %x)
  ret i32 %r
}
`,
	},
	Global: checkBuiltinFunction,
	Module: checkTargetTypes,
}

func checkBuiltinFunction(pass *analysis.Pass, g *ir.Global) {
	if !g.IsFunction() || g.Defined || g.IsIntrinsic() || pass.Target.Family != target.Kernel {
		return
	}
	name := sourceName(g.Name)
	if extensions := builtinExtensions(name, g.ValueType); extensions != nil {
		if !lifted(pass, extensions...) && calledNames.Of(pass)[g.Name] {
			atGlobal(g).liftedBy(extensions...).report(pass, "the builtin %s is called: llc cannot compile it", name)
		}
	} else if isWeakExchange(name) && !isBeforeVersion14(pass.Target) && calledNames.Of(pass)[g.Name] {
		atGlobal(g).report(pass, "the builtin %s is called: SPIR-V 1.4 removed its instruction, so spirv-val refuses it; use the strong form", name)
	}
}

func isWeakExchange(name string) bool {
	return name == "__spirv_AtomicCompareExchangeWeak" || strings.TrimSuffix(name, "_explicit") == "atomic_compare_exchange_weak"
}

func isBeforeVersion14(t *target.Target) bool {
	_, minor, versioned := strings.Cut(t.Arch, "1.")
	return versioned && minor < "4"
}

// A typeUse is a place that spells an optional target type.
type typeUse struct {
	t     *ir.Type
	where site
}

// firstTypeUses has a function's first use of each optional target type.
var firstTypeUses = &analysis.Fact[[]typeUse]{Compute: func(pass *analysis.Pass, f *ir.Function) (uses []typeUse) {
	seen := map[string]bool{}
	for in, t := range spellings(pass, f, optionalTargetType) {
		if !seen[t.Name()] {
			seen[t.Name()], uses = true, append(uses, typeUse{t, at(in).evenIfDead()})
		}
	}
	return uses
}}

func checkTargetTypes(pass *analysis.Pass) {
	seen := map[string]bool{}
	check := func(use typeUse) {
		if use.t == nil || seen[use.t.Name()] {
			return
		}
		name := use.t.Name()
		if seen[name] = true; name != "spirv.CooperativeMatrixKHR" {
			use.where.report(pass, "%s uses the target type %q: llc does not know it, and aborts", use.where, name)
		} else if !lifted(pass, extCooperativeMatrix) {
			use.where.liftedBy(extCooperativeMatrix).report(pass, "%s uses the target type %q: llc aborts on it", use.where, name)
		}
	}
	functions, uses := pass.Module().Functions(), firstTypeUses.All(pass)
	for g := range pass.Module().Globals() {
		if !g.Broken {
			check(typeUse{spelledByGlobal(pass, g, optionalTargetType), atGlobal(g)})
		}
		for len(functions) > 0 && (functions[0].Headless || functions[0].Global == g) {
			for _, use := range uses[0] {
				check(use)
			}
			functions, uses = functions[1:], uses[1:]
		}
	}
	for _, use := range slices.Concat(uses...) {
		check(use)
	}
}
