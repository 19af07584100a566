package spirv

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/internal/llvm/mangled"
	"github.com/llegal/llegal/ir"
)

var builtinSupport = &analysis.Analyzer{
	ID:       "spirv/builtin-support",
	Severity: analysis.Error,
	Applies:  everywhere,
	Doc: analysis.Doc{
		Summary: "llc cannot compile a builtin function or a target type, or needs an extension for it.",
		Detail: "llc turns calls of `__spirv_*` and OpenCL builtins into instructions, and `target(\"spirv.*\")` into types. It " +
			"aborts if one belongs to an extension that is not enabled, or if it has no record of the type. It writes an invalid " +
			"module for a kernel's image with a texel format, for `async_work_group_copy` with 64-bit addresses, and from SPIR-V " +
			"1.4, its default, for the weak compare-and-exchange. llc 22 does so too for `any` and `all` of integer vectors, and " +
			"for a rounding mode between integers. A function is reported on its declaration if it is called, and a type on the " +
			"first line that spells it. The translator's builtins are not checked.",
		Fix: "Safe, for `async_work_group_copy`: call `async_work_group_strided_copy` with a stride of 1.",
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
	name := mangled.SourceName(g.Name)
	if extensions := builtinExtensions(name, g.ValueType); extensions != nil {
		if !model.Lifted(pass, extensions...) && model.CalledNames.Of(pass)[g.Name] {
			d := model.AtGlobal(g).LiftedBy(extensions...).FailsIn(backend.LLC).Report(pass, "the builtin %s is called: it is not part of core SPIR-V", name)
			verdict.Advise(d, "compute it with core operations")
		}
	} else if fault := mistranslation(pass.Target, name, g.ValueType); fault.reason != "" && model.CalledNames.Of(pass)[g.Name] {
		d := model.AtGlobal(g).FailsIn(fault.fails).Report(pass, "the builtin %s is called: %s", name, fault.reason)
		if name == asyncCopy {
			offerStridedCopy(pass, d, g)
		}
		verdict.Advise(d, "%s", fault.advice)
	}
}

// A builtinFault is how llc gets a builtin of core OpenCL wrong.
type builtinFault struct {
	fails          backend.Set
	reason, advice string
}

func mistranslation(t *target.Target, name string, signature *ir.Type) builtinFault {
	var first *ir.Type
	if params := signature.Fields(); len(params) > 0 {
		first = params[0]
	}
	switch strings.TrimSuffix(name, "_explicit") {
	case "atomic_compare_exchange_weak", "__spirv_AtomicCompareExchangeWeak":
		if t.SPIRV == (target.Version{}) || t.SPIRV.AtLeast(1, 4) {
			return builtinFault{backend.LLC, "it has no instruction since SPIR-V 1.4", "call the strong form"}
		}
	case asyncCopy:
		if params := signature.Fields(); len(params) == 4 && params[2] == ir.I64 {
			return builtinFault{backend.LLC, "it is given a stride of 32 bits where addresses have 64", "call async_work_group_strided_copy with a stride of 1"}
		}
	case "any", "all":
		if first.Elem().IsInt() && first.Elem() != ir.I1 {
			return builtinFault{backend.LLC22, fmt.Sprintf("its %s is passed to an instruction that takes booleans", first), "test the sign of each lane"}
		}
	}
	if strings.HasPrefix(name, "convert_") && first.Scalar().IsInt() && signature.Result().Scalar().IsInt() &&
		slices.ContainsFunc(roundingSuffixes, func(suffix string) bool { return strings.HasSuffix(name, suffix) }) {
		return builtinFault{backend.LLC22, "a conversion between integers cannot have a rounding mode", "call it without that suffix"}
	}
	return builtinFault{}
}

var roundingSuffixes = []string{"_rte", "_rtz", "_rtp", "_rtn"}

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
		seen[name] = true
		where := use.where.FailsIn(backend.LLC)
		switch {
		case model.CoreTargetTypes[name]:
			verdict.Advise(where.Report(pass, "%s uses %s: only a shader's image has a texel format", where, use.t), "make the format 0")
		case name != "spirv.CooperativeMatrixKHR":
			verdict.Advise(where.Report(pass, "%s uses the target type %q: the back end has no record of it", where, name), "use the translator, or a type that llc knows")
		case !model.Lifted(pass, extCooperativeMatrix):
			d := where.LiftedBy(extCooperativeMatrix).Report(pass, "%s uses the target type %q: it is not part of core SPIR-V", where, name)
			verdict.Advise(d, "use vectors")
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
