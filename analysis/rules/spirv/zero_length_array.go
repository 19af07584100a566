package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

var zeroLengthArray = &analysis.Analyzer{
	ID:       "spirv/zero-length-array",
	Severity: analysis.Error,
	Applies:  inKernels,
	Doc: analysis.Doc{
		Summary: "A kernel needs an array of no elements.",
		Detail: "llc turns `[0 x T]` into a runtime array, which only shaders may have. It does so for a struct with a " +
			"flexible array member, and for the constant that it makes for an `llvm.memset` of no bytes. Globals, and " +
			"indexing a bare `[0 x T]`, pass.",
		Fix: "Safe: delete a `memset` of no bytes, unless it is volatile.",
		Example: kernelTriple + `
define void @clear(ptr addrspace(1) %p) {
  call void @llvm.memset.p1.i64(ptr addrspace(1) %p, i8 0, i64 0, i1 false)
  ret void
}

declare void @llvm.memset.p1.i64(ptr addrspace(1), i8, i64, i1)
`,
	},
	Function: checkZeroLengthArrays,
}

func checkZeroLengthArrays(pass *analysis.Pass, f *ir.Function) {
	for in, t := range model.Spellings(pass, f, model.FlexibleStruct) {
		if op := in.Op(); op == ir.Alloca || op == ir.GetElementPtr || model.IsLoadOrStore(in) {
			model.At(in).EvenIfUnusedIn(backend.LLC.If(op == ir.Alloca)).Report(pass, "%s uses %s, which has a field of no elements: llc aborts, because a kernel has no runtime arrays", in, t)
		}
	}
	for call := range pass.Instrs(f, ir.Call) {
		if call.NumArgs() != 4 || !intrinsic.Is(call.CalleeName(), "llvm.memset") || !call.Arg(2).IsZero() || call.Arg(1).Kind() != ir.IntLiteral {
			continue
		}
		d := model.At(call).Report(pass, "memset of no bytes at %s: llc copies from an array of no elements, and aborts on that type", call.Arg(0))
		if call.Arg(3).IsZero() {
			d.Fix("Delete the call", func(e *fixes.Editor) { e.Erase(call) })
		}
	}
}
