package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var MissingGEP = &analysis.Analyzer{
	ID:       "dxil/missing-gep",
	Severity: analysis.Warning,
	Applies:  target.In(target.DXIL),
	Step:     phase.Access,
	Doc: analysis.Doc{
		Summary: "An element is loaded or stored straight through the address of its array.",
		Detail: "DXIL has typed pointers, so an access needs a GEP that points to the element. Without one the array is " +
			"reached through a pointer bitcast, which the validator refuses. The back end inserts the GEP for a load or a " +
			"store (llvm/llvm-project#148059) but not for `atomicrmw` or `cmpxchg`, where this is an error. That is by the " +
			"source of releases after 21, which were not run. LLVM 21 inserts none, so there it is an error too.",
		Fix: "Safe: insert an all-zero GEP before the access. It is an instruction, because a constant one folds away.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

define float @first() {
  %taps = alloca [4 x float], align 4
  %x = load float, ptr %taps, align 4
  ret float %x
}
`,
	},
	Function: checkMissingGEP,
}

func checkMissingGEP(pass *analysis.Pass, f *ir.Function) {
	for access := range pass.Instrs(f, ir.Load, ir.Store, ir.AtomicRMW, ir.CmpXchg) {
		array, ok := object.At(pass, access.Pointer())
		if !ok || !array.ValueType().IsArray() || access.AccessType().IsAggregate() {
			continue
		}
		const fault = "%s of %s straight through %s, which is %s: DXIL needs a GEP to the element, and the back end "
		severity, message := analysis.Warning, fault+"must insert one"
		if access.Op() == ir.AtomicRMW || access.Op() == ir.CmpXchg {
			severity, message = analysis.Error, fault+"does not insert one, so the validator refuses it"
		}
		d := pass.Report(access.Span(), message, access.Op(), access.AccessType(), array, array.ValueType()).
			As(severity).
			See(array.Span(), "the array is defined here").
			Fix("Insert GEP", func(e *fixes.Editor) {
				levels, found := object.LevelsDownTo(access.AccessType(), array.ValueType())
				if !found {
					levels, _ = object.LevelsDownTo(object.Innermost(array.ValueType()), array.ValueType())
				}
				object.InsertZeroGEP(e, access, array.ValueType(), levels)
			})
		if shader.TouchesFirstLane(access) {
			verdict.FailsIn21(pass, d, "does not")
		}
	}
}
