package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var FoldedGEP = &analysis.Analyzer{
	ID:       "dxil/folded-gep",
	Severity: analysis.Error,
	Applies:  verdict.ForDirectX21,
	Step:     phase.Cast,
	Doc: analysis.Doc{
		Summary: "LLVM 21 folds a GEP with constant indices on a global array, and the validator cannot read the result.",
		Detail: "LLVM 21's back end builds each GEP into an array again, and one on a global with only zeros for indices " +
			"folds to the global itself (llvm/llvm-project#149211). The element is then accessed through a pointer to " +
			"the array, which the validator cannot read. Any other becomes a constant, which it reads only if that is " +
			"`inbounds`. This is reported only under `--llvm 21`.",
		Fix: "Safe: compute a zero index with an instruction, which the back end does not fold, and mark any other GEP `inbounds`.",
		Example: `; llegal: llvm 21
target triple = "dxil-pc-shadermodel6.3-library"

@tile = internal addrspace(3) global [64 x float] undef, align 4

define float @first() {
  %p = getelementptr inbounds [64 x float], ptr addrspace(3) @tile, i32 0, i32 0
  %x = load float, ptr addrspace(3) %p, align 4
  ret float %x
}
`,
	},
	Function: checkFoldedGEPs,
}

func checkFoldedGEPs(pass *analysis.Pass, f *ir.Function) {
	for gep := range pass.Instrs(f, ir.GetElementPtr) {
		checkFoldedGEP(pass, accessThrough(gep))
	}
	for in := range pass.Instrs(f, ir.Load, ir.Store, ir.CmpXchg, ir.Select) {
		for v := range in.Operands() {
			if v.Def().IsConstant() && object.IsDerived(v) && shader.TouchesFirstLane(in) {
				checkFoldedGEP(pass, v)
			}
		}
	}
}

func checkFoldedGEP(pass *analysis.Pass, pointer ir.Operand) {
	gep, place := pointer.Def(), address.Locate(pass, pointer)
	o, ok := object.At(pass, place.Base)
	if !ok || o.Global == nil || o.ValueType().IsNumber() || !object.Innermost(o.ValueType()).Scalar().IsNumber() {
		return
	}
	size, _ := pass.Layout.Size(o.ValueType())
	fixable := object.IsElementGEP(gep, o.ValueType())
	switch {
	case place.Offset == 0 && !gep.IsConstant():
		d := verdict.ReportIn21(pass, gep.Span(), "%s leads to the start of %s: the back end folds the GEP away", gep, o).
			See(o.Span(), "%s is defined here", o)
		if fixable {
			d.Fix("Compute the index", func(e *fixes.Editor) {
				e.Replace(gep.Operand(2), e.Before(gep).Emit(fixes.Hint(gep.Local().Name(), "zero"), ir.I32, "add i32 0, 0"))
			})
		}
	case place.Offset > 0 && uint64(place.Offset) < size && !gep.Has(ir.InBounds):
		d := verdict.ReportIn21(pass, gep.Holder().Span(), "the GEP to byte %d of %s is not inbounds: the back end folds it to "+
			"a constant that the validator cannot read", place.Offset, o)
		if fixable {
			d.Fix("Mark it inbounds", func(e *fixes.Editor) {
				body := gep.BodySpan()
				if gep.IsConstant() {
					body = pointer.Span()
				}
				e.ReplaceText(body.Word("getelementptr"), "getelementptr inbounds")
			})
		}
	}
}

// accessThrough is a use of a GEP that needs it to point to an element.
func accessThrough(gep ir.Instr) ir.Operand {
	for use := range gep.Uses() {
		if user := use.User(); user.Op() == ir.Select || user.Pointer() == use && user.AccessType() != nil && shader.TouchesFirstLane(user) {
			return use
		}
	}
	return ir.Operand{}
}
