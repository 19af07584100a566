package spirv

import (
	"cmp"
	"fmt"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/legalize/retype"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var memoryIntrinsic = &analysis.Analyzer{
	ID:       "spirv/memory-intrinsic",
	Severity: analysis.Error,
	Applies:  inShaders,
	Step:     phase.Access,
	Doc: analysis.Doc{
		Summary: "Memory is set or copied by the byte.",
		Detail: "A shader can only copy one whole object to another of the same type. llc aborts on `llvm.memset` and " +
			"`llvm.memmove`, and on an `llvm.memcpy` that has a variable length, copies a part, or joins two types.",
		Fix: "Safe: load and store the declared members, in a loop if there are over 16 or the length is variable. It " +
			"is unsafe if the range covers padding, or may end inside a member of workgroup memory or of a buffer; see " +
			"`spirv/type-punning`.",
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
		if !retype.IsFill(call) && !retype.IsCopy(call) {
			continue
		}
		to, from, optimizers := declarations.Of(pass, call.Arg(0)), declarations.Of(pass, call.Arg(1)), optimizing(pass, f)
		written := byteOperation(pass, call, to.written.resolve(pass), from.written.resolve(pass))
		optimized := byteOperation(pass, call, to.optimized.resolve(pass), from.optimized.resolve(pass))
		fails := (backend.LLC &^ optimizers).If(written != "") | optimizers.If(optimized != "")
		fails &^= backend.LLC23.If(call.Arg(2).IsZero())
		if !model.Uses(pass, fails) {
			continue
		}
		d := model.At(call).FailsIn(fails).Report(pass, "%s: a shader writes memory only by whole objects of one type", cmp.Or(written, optimized))
		retyper.OfferAt(pass, d, "Load and store the members", call)
		verdict.Advise(d, "load and store the members one by one")
	}
}

// byteOperation describes a memory intrinsic between two pointees, unless it copies one whole object or is dropped.
func byteOperation(pass *analysis.Pass, call ir.Instr, to, from *ir.Type) string {
	length, fixed := call.Arg(2).Uint()
	size, sized := pass.Layout.StoreSize(to)
	padded, _ := pass.Layout.Size(to)
	switch {
	case retype.IsFill(call) && fixed && call.Arg(1).IsUndefined():
		return ""
	case retype.IsFill(call):
		return fmt.Sprintf("memset of %s", call.Arg(0))
	case !fixed:
		return fmt.Sprintf("copy to %s of the variable length %s", call.Arg(0), call.Arg(2))
	case retype.IsMove(call) && !isSamePlace(pass, call.Arg(0), call.Arg(1)):
		return fmt.Sprintf("memmove to %s", call.Arg(0))
	case to == nil || from == nil:
		return ""
	case to != from:
		return fmt.Sprintf("copy to %s of type %s from %s of type %s", call.Arg(0), to, call.Arg(1), from)
	case sized && length != size && length != padded:
		return fmt.Sprintf("copy to %s of %d bytes, but %s has %d", call.Arg(0), length, to, size)
	}
	return ""
}

func isSamePlace(pass *analysis.Pass, x, y ir.Operand) bool {
	a, b := address.Locate(pass, x), address.Locate(pass, y)
	return a.Base.Same(b.Base) && a.Offset == b.Offset
}
