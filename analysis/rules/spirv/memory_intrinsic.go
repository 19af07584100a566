package spirv

import (
	"fmt"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

var memoryIntrinsic = &analysis.Analyzer{
	ID:       "spirv/memory-intrinsic",
	Severity: analysis.Error,
	Applies:  inShaders,
	Doc: analysis.Doc{
		Summary: "Memory is set or copied by the byte.",
		Detail: "A shader can only copy one whole object to another of the same type. llc aborts on `llvm.memset`, and on an " +
			"`llvm.memcpy` or `llvm.memmove` that has a variable length, copies a part, or joins two types.",
		Example: shaderTriple + `
@row = internal addrspace(10) global [4 x i32] zeroinitializer

define void @main() #0 {
  call void @llvm.memset.p10.i32(ptr addrspace(10) @row, i8 0, i32 16, i1 false)
  ret void
}

declare void @llvm.memset.p10.i32(ptr addrspace(10), i8, i32, i1)
` + computeEntry,
	},
	Function: checkMemoryIntrinsics,
}

func checkMemoryIntrinsics(pass *analysis.Pass, f *ir.Function) {
	for call := range pass.Instrs(f, ir.Call) {
		if name := call.CalleeName(); intrinsic.Is(name, "llvm.memset") {
			if _, fixed := call.Arg(2).Uint(); !fixed || !call.Arg(1).IsUndefined() { // llc drops a fill with undef
				model.At(call).Report(pass, "memset of %s: a shader cannot write memory by the byte, so llc fails on it", call.Arg(0))
			}
		} else if intrinsic.Is(name, "llvm.memcpy") || intrinsic.Is(name, "llvm.memmove") {
			if fault := partialCopy(pass, call); fault != "" {
				model.At(call).Report(pass, "copy to %s %s: a shader copies only whole objects of one type, so llc aborts", call.Arg(0), fault)
			}
		}
	}
}

func partialCopy(pass *analysis.Pass, call ir.Instr) string {
	length, constant := call.Arg(2).Uint()
	to, from := declaredPointee(pass, call.Arg(0)), declaredPointee(pass, call.Arg(1))
	size, sized := pass.Layout.StoreSize(to)
	padded, _ := pass.Layout.Size(to)
	switch {
	case !constant:
		return fmt.Sprintf("of the variable length %s", call.Arg(2))
	case to == nil || from == nil || length == 0:
		return ""
	case to != from:
		return fmt.Sprintf("of type %s from %s of type %s", to, call.Arg(1), from)
	case sized && length != size && length != padded:
		return fmt.Sprintf("of %d bytes, but %s has %d", length, to, size)
	}
	return ""
}
