package verify

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

var memoryAccess = &analysis.Analyzer{
	ID:       "verify/memory-access",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "An `alloca` or a memory access with no pointer, or of a type with no size.",
		Detail:  "An opaque struct, a function, a label and a token cannot be in memory. The count of an `alloca` is an integer.",
		Example: "define i32 @read(i64 %address) {\n  %x = load i32, i64 %address\n  ret i32 %x\n}\n",
	},
	Function: eachInstr(checkMemoryAccess, ir.Alloca, ir.Load, ir.Store, ir.AtomicRMW, ir.CmpXchg),
}

func checkMemoryAccess(pass *analysis.Pass, in ir.Instr) *fault {
	if in.Op() == ir.Alloca {
		count := in.Operand(0)
		return worst(checkSized(in, in.StatedType()), need(count.Type().IsInt(), count, "the count", "an integer"))
	}
	pointer, t := in.Pointer(), in.AccessType()
	if !pointer.Type().IsPointer() {
		return need(false, pointer, "the address", "a pointer")
	} else if f := checkSized(in, t); f != nil && (!t.IsAggregate() || isModern(pass)) { // LLVM 3.7 loads opaque structs
		return f
	}
	return pointsTo(pointer, t)
}

func checkSized(in ir.Instr, t *ir.Type) *fault {
	if t.IsSized() {
		return nil
	}
	return faultf(in.BodySpan(), "%s needs a type with a size, and %s has none", in.Op(), t)
}
