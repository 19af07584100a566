package verify

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/facts/reading"
	"github.com/llegal/llegal/ir"
)

var memoryAccess = &analysis.Analyzer{
	ID:       "verify/memory-access",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "An `alloca` or a memory access with no pointer, or of a type with no size.",
		Detail: "An opaque struct, a function, a label and a token cannot be in memory. The count of an `alloca` is an integer. " +
			"Since LLVM 21, an `alloca` for AMDGPU is in address space 5.",
		Example: "define i32 @read(i64 %address) {\n  %x = load i32, i64 %address\n  ret i32 %x\n}\n",
	},
	Function: eachInstr(checkMemoryAccess, ir.Alloca, ir.Load, ir.Store, ir.AtomicRMW, ir.CmpXchg),
}

func checkMemoryAccess(pass *analysis.Pass, in ir.Instr) *fault {
	if in.Op() == ir.Alloca {
		count := in.Operand(0)
		if in.StatedType() == ir.X86AMX {
			return faultf(in.StatedTypeSpan(), "x86_amx cannot be allocated")
		}
		return worst(checkSized(in, in.StatedType()), need(count.Type().IsInt(), count, "the count", "an integer"), checkAllocaSpace(pass, in))
	}
	pointer, t := in.Pointer(), in.AccessType()
	if !pointer.Type().IsPointer() {
		return need(false, pointer, "the address", "a pointer")
	} else if f := checkSized(in, t); f != nil && (!t.IsAggregate() || reading.Modern(pass)) { // LLVM 3.7 loads opaque structs
		return f
	}
	return pointsTo(pointer, t)
}

func checkAllocaSpace(pass *analysis.Pass, in ir.Instr) *fault {
	const private = 5
	isAMDGPU := func(triple string) bool {
		return strings.HasPrefix(triple, "amdgcn") || strings.HasPrefix(triple, "r600")
	}
	if !isAMDGPU(pass.Target.Triple) || in.Type() == nil || in.Type().AddrSpace() == private || !isAMDGPU(stated.Of(pass).triple) {
		return nil
	}
	return faultf(in.BodySpan(), "an alloca for AMDGPU must say addrspace(%d); an addrspacecast then gives %s", private, in.Type()).since(pass, 21)
}

func checkSized(in ir.Instr, t *ir.Type) *fault {
	if t.IsSized() {
		return nil
	}
	return faultf(in.BodySpan(), "%s needs a type with a size, and %s has none", in.Op(), t)
}
