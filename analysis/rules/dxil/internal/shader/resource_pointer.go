package shader

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// A MemoryKind says what an access becomes. One to a resource is an operation on a whole element, so it means
// something else once it is split or moved.
type MemoryKind uint8

const (
	PlainMemory   MemoryKind = iota
	UnknownMemory            // behind a pointer that a function returns, as a resource's operator[] does, or one that escaped
	ResourceMemory
)

// MemoryOf is what a load or a store accesses. It is PlainMemory for other instructions.
func MemoryOf(pass *analysis.Pass, in ir.Instr) MemoryKind {
	if in.Op() != ir.Load && in.Op() != ir.Store {
		return PlainMemory
	}
	if in.Pointer().Type().AddrSpace() == addrspace.DXILCBuffer {
		return ResourceMemory
	}
	if in.Pointer().Local().IsParam() && resourcePointersEscape.Of(pass) {
		return UnknownMemory
	}
	return PointerMemories.Of(pass, in.Function())[in.Pointer().Def()]
}

// PointerMemories holds the instructions that may give a pointer to other than plain memory.
var PointerMemories = &analysis.Fact[map[ir.Instr]MemoryKind]{Compute: func(pass *analysis.Pass, f *ir.Function) map[ir.Instr]MemoryKind {
	var received []ir.Instr // the pointers that are loaded, or made from a parameter
	for load := range f.Instrs(ir.Load) {
		if load.Type().IsPointer() {
			received = append(received, load)
		}
	}
	for i := range f.NumParams() {
		if !f.Param(i).Type().IsPointer() {
			continue
		}
		for use := range f.Local(i).Uses() {
			if keepsMemory(use.User().Op()) {
				received = append(received, use.User())
			}
		}
	}
	if len(received) > 0 && !resourcePointersEscape.Of(pass) {
		received = nil
	}
	return traceMemories(f, received)
}}

func traceMemories(f *ir.Function, unknown []ir.Instr) map[ir.Instr]MemoryKind {
	kinds := map[ir.Instr]MemoryKind{}
	var pending []ir.Instr
	reach := func(in ir.Instr, kind MemoryKind) {
		if kinds[in] < kind {
			kinds[in], pending = kind, append(pending, in)
		}
	}
	for _, in := range unknown {
		reach(in, UnknownMemory)
	}
	for call := range f.Instrs(ir.Call) {
		if IsGetPointer(call) {
			reach(call, ResourceMemory)
		} else if call.Type().IsPointer() {
			reach(call, UnknownMemory)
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
}

// resourcePointersEscape reports whether a parameter or a load may give a pointer into a resource.
var resourcePointersEscape = &analysis.ModuleFact[bool]{
	Compute: func(pass *analysis.Pass) bool {
		return pass.Module().SpellsTargetType() && slices.Contains(letsEscape.All(pass), true)
	},
	Equal: func(a, b bool) bool { return a == b },
}

var letsEscape = &analysis.Fact[bool]{Compute: func(_ *analysis.Pass, f *ir.Function) bool {
	for pointer := range traceMemories(f, nil) {
		for use := range pointer.Uses() {
			user := use.User()
			if user.Op() == ir.Store && user.Pointer() != use || user.Op().IsCall() && intrinsic.Lookup(user.CalleeName()) == nil {
				return true
			}
		}
	}
	return false
}}

func keepsMemory(op ir.Opcode) bool {
	return op == ir.GetElementPtr || op == ir.Phi || op == ir.Select || op == ir.BitCast || op == ir.AddrSpaceCast || op == ir.Freeze
}

func IsGetPointer(call ir.Instr) bool {
	return intrinsic.Is(call.CalleeName(), ResourceIntrinsics+".getpointer")
}
