package common

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/ir"
)

// checkAtomicIn21 reports an atomic that DXIL has, but that LLVM 21 cannot write.
func checkAtomicIn21(pass *analysis.Pass, atomic ir.Instr) {
	t, pointer := atomic.AccessType(), atomic.Pointer()
	report := func(why string) *analysis.Diagnostic {
		return verdict.ReportIn21(pass, atomic.Span(), atomicMessage, atomic.Op(), t, pointer, why)
	}
	variable, _ := object.AtRoot(pass, pointer)
	switch {
	case shader.IsGetPointer(address.Root(pass, pointer).Def()):
		report("the back end has no atomics on resources")
	case atomic.Op() == ir.AtomicRMW:
		offerAtomicSubstitute(pass, report("the back end writes no atomicrmw that the validator can read"), atomic)
	case t == ir.I64 && pointer.Type().AddrSpace() != 0:
		report("the back end leaves out the shader's flag for 64-bit atomics")
	case object.Innermost(variable.ValueType()) == ir.Float:
		offerIntegerCells(report(variable.String()+" holds float, and the back end does not cast the pointer"), variable)
	case pointer.Kind() == ir.ConstantExpr && pointer.Def().Op() == ir.GetElementPtr:
		report("the back end gives a constant address the wrong type").
			Fix("Compute the address", func(e *fixes.Editor) { e.Replace(pointer, computeAddress(e.Before(atomic), pointer.Def())) })
	}
}

// offerIntegerCells retypes a variable of float. The rules for memory then fit its GEPs and its other accesses.
func offerIntegerCells(d *analysis.Diagnostic, variable object.Variable) {
	initial := variable.Initializer()
	if !initial.IsUndefined() && initial.Kind() != ir.ZeroInitializer {
		return
	}
	t := withCells(variable.ValueType(), ir.I32)
	d.Offer(fixes.Fix{Title: "Declare it as " + t.String(), Key: variable, Apply: func(e *fixes.Editor) { e.ReplaceText(variable.TypeSpan(), "$V", t) }})
}

func withCells(t, cell *ir.Type) *ir.Type {
	if t.IsArray() {
		return ir.ArrayOf(t.Len(), withCells(t.Elem(), cell))
	}
	return cell
}

func computeAddress(b fixes.Builder, gep ir.Instr) fixes.Value {
	var operands []fixes.Value
	for v := range gep.Operands() {
		operands = append(operands, fixes.Of(v))
	}
	return b.Emit(fixes.Hint(gep.Pointer().Name(), "cell"), gep.Type(), "getelementptr $F$V, $V", gep.Flags(), gep.StatedType(), fixes.List(operands...))
}
