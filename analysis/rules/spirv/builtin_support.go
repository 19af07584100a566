package spirv

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/ir"
)

var builtinSupport = &analysis.Analyzer{
	ID:       "spirv/builtin-support",
	Severity: analysis.Error,
	Applies:  everywhere,
	Doc: analysis.Doc{
		Summary: "llc cannot compile a builtin function or a target type, or needs an extension for it.",
		Detail: "llc turns calls of `__spirv_*` and OpenCL builtins into instructions, and `target(\"spirv.*\")` into types. It " +
			"aborts if one belongs to an extension that is not enabled, or if it has no record of the type. It writes an " +
			"invalid module for a kernel's image with a texel format, for `any` and `all` of integer vectors, for a " +
			"rounding mode between integers, and from SPIR-V 1.4, its default, for the weak compare-and-exchange. A " +
			"function is reported on its declaration if it is called, and a type on the first line that spells it.",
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
		if !model.Lifted(pass, extensions...) && model.CalledNames.Of(pass)[g.Name] {
			model.AtGlobal(g).LiftedBy(extensions...).Report(pass, "the builtin %s is called: llc cannot compile it", name)
		}
	} else if fault := mistranslation(pass.Target, name, g.ValueType); fault != "" && model.CalledNames.Of(pass)[g.Name] {
		model.AtGlobal(g).Report(pass, "the builtin %s is called: %s, so spirv-val refuses it", name, fault)
	}
}

// mistranslation says how llc gets a builtin of core OpenCL wrong, if it does.
func mistranslation(t *target.Target, name string, signature *ir.Type) string {
	var first *ir.Type
	if params := signature.Fields(); len(params) > 0 {
		first = params[0]
	}
	switch strings.TrimSuffix(name, "_explicit") {
	case "atomic_compare_exchange_weak", "__spirv_AtomicCompareExchangeWeak":
		if !isBeforeVersion14(t) {
			return "unlike the strong form, it has no instruction since SPIR-V 1.4"
		}
	case "any", "all":
		if first.Elem().IsInt() && first.Elem() != ir.I1 {
			return fmt.Sprintf("llc passes its %s to an instruction that takes booleans", first)
		}
	}
	if strings.HasPrefix(name, "convert_") && first.Scalar().IsInt() && signature.Result().Scalar().IsInt() &&
		slices.ContainsFunc(roundingSuffixes, func(suffix string) bool { return strings.HasSuffix(name, suffix) }) {
		return "llc puts a rounding mode on a conversion between integers"
	}
	return ""
}

var roundingSuffixes = []string{"_rte", "_rtz", "_rtp", "_rtn"}

func isBeforeVersion14(t *target.Target) bool {
	_, minor, versioned := strings.Cut(t.Arch, "1.")
	return versioned && minor < "4"
}

func doubtfulTypes(pass *analysis.Pass) model.Traits {
	if pass.Target.Family == target.Kernel {
		return model.OptionalTargetType | model.FormattedImage
	}
	return model.OptionalTargetType
}

// A typeUse is a place that spells a doubtful target type.
type typeUse struct {
	t     *ir.Type
	where model.Site
}

// firstTypeUses has a function's first use of each doubtful target type.
var firstTypeUses = &analysis.Fact[[]typeUse]{Compute: func(pass *analysis.Pass, f *ir.Function) (uses []typeUse) {
	seen := map[string]bool{}
	for in, t := range model.Spellings(pass, f, doubtfulTypes(pass)) {
		if !seen[t.Name()] {
			seen[t.Name()], uses = true, append(uses, typeUse{t, model.At(in).EvenIfUnused()})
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
		if seen[name] = true; model.CoreTargetTypes[name] {
			use.where.Report(pass, "%s uses %s: only a shader's image has a texel format, so llc cannot write a valid module", use.where, use.t)
		} else if name != "spirv.CooperativeMatrixKHR" {
			use.where.Report(pass, "%s uses the target type %q: llc does not know it, and aborts", use.where, name)
		} else if !model.Lifted(pass, extCooperativeMatrix) {
			use.where.LiftedBy(extCooperativeMatrix).Report(pass, "%s uses the target type %q: llc aborts on it", use.where, name)
		}
	}
	if !pass.Module().SpellsTargetType() {
		return
	}
	functions, uses := pass.Module().Functions(), firstTypeUses.All(pass)
	for g := range pass.Module().Globals() {
		if !g.Broken {
			check(typeUse{model.SpelledByGlobal(pass, g, doubtfulTypes(pass)), model.AtGlobal(g)})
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
