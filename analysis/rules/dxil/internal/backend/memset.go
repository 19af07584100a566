package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/legalize/retype"
	"github.com/llegal/llegal/ir"
)

var Memset = &analysis.Analyzer{
	ID:       "dxil/memset",
	Severity: analysis.Warning,
	Applies:  target.In(target.DXIL),
	Step:     phase.Expand,
	Doc: analysis.Doc{
		Summary: "`llvm.memset` is called.",
		Detail: "DXIL has no block fill. The back end expands one that fills a whole array alloca, of integers or with zero, " +
			"and anything else is an error. It also extends the byte instead of repeating it, so that filling an `i32` with " +
			"the byte 1 stores 1 rather than 16843009. What LLVM 21 expands it to is invalid.",
		Fix: "Safe: store the byte, repeated to their width, in the declared members. Loops, and what makes it unsafe, are " +
			"as for `dxil/memcpy`.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

define i32 @lookup(i32 %i) {
  %slots = alloca [3 x i32], align 4
  call void @llvm.memset.p0.i32(ptr align 4 %slots, i8 1, i32 12, i1 false)
  %p = getelementptr inbounds [3 x i32], ptr %slots, i32 0, i32 %i
  %x = load i32, ptr %p, align 4
  ret i32 %x
}

declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
`,
	},
	Function: checkMemset,
}

func checkMemset(pass *analysis.Pass, f *ir.Function) {
	for call := range pass.Instrs(f, ir.Call) {
		if !retype.IsFill(call) {
			continue
		}
		severity, outcome := analysis.Warning, "the back end must expand it to stores"
		if !backEndFills(pass, call) {
			severity, outcome = analysis.Error, "the back end expands one only for a whole array alloca, of integers or with zero"
		} else if !call.Arg(1).IsZero() {
			outcome = "the back end's stores extend the byte instead of repeating it"
		}
		d := pass.Report(call.Span(), "llvm.memset of %s: DXIL has no block fill, and %s", call.Arg(0), outcome).As(severity)
		offerExpansion(pass, verdict.FailsIn21(pass, d, "writes invalid ones"), "Expand to stores", call)
	}
}

func backEndFills(pass *analysis.Pass, call ir.Instr) bool {
	o, _ := object.At(pass, call.Arg(0))
	t := o.Alloca.StatedType()
	size, sized := pass.Layout.Size(t)
	length, literal := call.Arg(2).Uint()
	return t.IsArray() && sized && literal && length == size && (t.Elem().IsInt() || t.Elem().IsFloat() && call.Arg(1).IsZero())
}
