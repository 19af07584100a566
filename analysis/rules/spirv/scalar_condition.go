package spirv

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

var scalarCondition = &analysis.Analyzer{
	ID:       "spirv/scalar-condition",
	Severity: analysis.Error,
	Applies:  inKernels,
	Step:     phase.Scalar,
	Doc: analysis.Doc{
		Summary: "A `select` of vectors has a scalar condition, which needs SPIR-V 1.4.",
		Detail: "llc writes the version that the triple asks for, or else 1.4. The translator writes the lowest version that the " +
			"module needs, and overlooks this need. The rule is silent for it if something else may raise the version: a " +
			"kernel's global variable, `nuw` or `nsw`, an equality of pointers, a memory intrinsic, an annotation, a loop hint, an " +
			"execution mode or a subgroup operation.",
		Fix: "Safe: repeat the condition in every lane.",
		Example: `target triple = "spirv64v1.2-unknown-unknown"

define <2 x float> @either(i1 noundef %c, <2 x float> %a, <2 x float> %b) {
  %r = select i1 %c, <2 x float> %a, <2 x float> %b
  ret <2 x float> %r
}
`,
	},
	Function: checkScalarConditions,
}

func checkScalarConditions(pass *analysis.Pass, f *ir.Function) {
	version := pass.Target.SPIRV
	llc := backend.LLC.If(version.Major > 0 && !version.AtLeast(1, 4))
	if !f.Has(ir.Select) || !model.Uses(pass, llc|backend.Translator) {
		return
	}
	for in := range pass.Instrs(f, ir.Select) {
		t := in.Type()
		if t.Len() < 2 || !t.IsVector() || t.IsScalable() || in.Operand(0).Type().IsVector() {
			continue
		}
		translator := backend.Translator.If(model.Uses(pass, backend.Translator) && !mayRaiseVersion.Of(pass))
		model.At(in).FailsIn(llc|translator).Report(pass, "%s selects %s by one i1: before SPIR-V 1.4 each lane needs a condition", in, t).
			Fix("Repeat the condition in every lane", func(e *fixes.Editor) { splatCondition(e, in) })
	}
}

func splatCondition(e *fixes.Editor, in ir.Instr) {
	condition, t, at := in.Operand(0), in.Type().WithScalar(ir.I1), e.Before(in)
	one := fixes.Of(condition)
	if !e.Module().TypedPointers() && !condition.Local().Param().Attrs().Has("noundef") && condition.Def().Op() != ir.Freeze {
		one = at.Emit(fixes.Hint(condition.Name(), "frozen"), ir.I1, "freeze $T", one) // or each lane of undef could choose for itself
	}
	first := at.Emit(fixes.Hint(condition.Name(), "lane"), t, "insertelement $T, $T, i32 0", e.Undefined(t), one)
	e.Replace(condition, at.Emit(fixes.Hint(condition.Name(), "splat"), t, "shufflevector $T, $T, $V zeroinitializer",
		first, e.Undefined(t), t.WithScalar(ir.I32)))
}

// mayRaiseVersion says whether the translator may write SPIR-V 1.4 for the module.
var mayRaiseVersion = &analysis.ModuleFact[bool]{
	Compute: func(pass *analysis.Pass) bool {
		if len(pass.NamedMetadata("spirv.ExecutionMode")) > 0 || slices.Contains(raisesVersion.All(pass), true) {
			return true
		}
		hasKernel := slices.ContainsFunc(pass.Module().Functions(), func(f *ir.Function) bool {
			return f.ResultAttrs().Convention() == "spir_kernel"
		})
		for name := range model.UsedNames.Of(pass) {
			if hasKernel && pass.Global(name).IsVariable() { // which an entry point lists from 1.4 on
				return true
			}
		}
		return false
	},
	Equal: func(a, b bool) bool { return a == b },
}

var raisesVersion = &analysis.Fact[bool]{
	Compute: func(pass *analysis.Pass, f *ir.Function) bool {
		for in := range pass.Instrs(f, ir.Add, ir.Sub, ir.Mul, ir.Shl, ir.ICmp, ir.Call) {
			if mayNeedVersion14(in) {
				return true
			}
		}
		return f.HasInstrWith("llvm.loop")
	},
	Equal: func(a, b bool) bool { return a == b },
}

func mayNeedVersion14(in ir.Instr) bool {
	switch name := in.CalleeName(); {
	case in.Op() == ir.ICmp:
		return in.Operand(0).Type().IsPointer() && (in.Predicate() == "eq" || in.Predicate() == "ne")
	case intrinsic.Is(name, "llvm.memcpy"):
		to, _ := in.Arg(0).Attrs().Find("align")
		from, _ := in.Arg(1).Attrs().Find("align")
		return to.Value() != from.Value()
	case in.Op() == ir.Call:
		return strings.HasPrefix(name, "llvm.mem") || strings.Contains(name, "annotation") || strings.Contains(name, "sub_group")
	}
	return in.Has(ir.NUW | ir.NSW)
}
