package dxil

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// A memoryKind says what an access becomes. One to a resource is an operation on a whole element, so it means
// something else once it is split or moved.
type memoryKind uint8

const (
	plainMemory   memoryKind = iota
	unknownMemory            // behind a pointer that a function returns, as a resource's operator[] does
	resourceMemory
)

// memoryOf is what a load or a store accesses. It is plainMemory for other instructions.
func memoryOf(pass *analysis.Pass, in ir.Instr) memoryKind {
	if in.Op() != ir.Load && in.Op() != ir.Store {
		return plainMemory
	}
	if in.Pointer().Type().AddrSpace() == addrspace.DXILCBuffer {
		return resourceMemory
	}
	return pointerMemories.Of(pass, in.Function())[in.Pointer().Def()]
}

// pointerMemories holds the instructions that may give a pointer to other than plain memory.
var pointerMemories = &analysis.Fact[map[ir.Instr]memoryKind]{Compute: func(_ *analysis.Pass, f *ir.Function) map[ir.Instr]memoryKind {
	kinds := map[ir.Instr]memoryKind{}
	var pending []ir.Instr
	reach := func(in ir.Instr, kind memoryKind) {
		if kinds[in] < kind {
			kinds[in], pending = kind, append(pending, in)
		}
	}
	for call := range f.Instrs(ir.Call) {
		if isGetPointer(call) {
			reach(call, resourceMemory)
		} else if call.Type().IsPointer() {
			reach(call, unknownMemory)
		}
	}
	for i := 0; i < len(pending); i++ {
		for use := range pending[i].Uses() {
			if keepsMemory(use.User().Op()) {
				reach(use.User(), kinds[pending[i]])
			}
		}
	}
	return kinds
}}

func keepsMemory(op ir.Opcode) bool {
	return op == ir.GetElementPtr || op == ir.Phi || op == ir.Select || op == ir.BitCast || op == ir.AddrSpaceCast || op == ir.Freeze
}

func isGetPointer(call ir.Instr) bool {
	return intrinsic.Is(call.CalleeName(), resourceIntrinsics+".getpointer")
}
