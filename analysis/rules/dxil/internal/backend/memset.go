package backend

import (
	"math"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/constant"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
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
			"the byte 1 stores 1 rather than 16843009.",
		Fix: "Write a store for each scalar, of the byte repeated to its width. The conditions are those of `dxil/memcpy`: " +
			"a constant length and offset, and at most 1024 whole integers and floats. It is unsafe if the range also holds " +
			"padding, which is then not filled.",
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

var fillIntrinsics = intrinsic.Table[struct{}]{"memset": {}, "memset.inline": {}}

func checkMemset(pass *analysis.Pass, f *ir.Function) {
	ranges := rangeReader{pass: pass}
	for call := range pass.Instrs(f, ir.Call) {
		name, _, ok := fillIntrinsics.Exact(call.CalleeName())
		if !ok {
			continue
		}
		severity, outcome := analysis.Warning, "the back end must expand it to stores"
		if !backEndFills(pass, call) {
			severity, outcome = analysis.Error, "the back end expands one only for a whole array alloca, of integers or with zero"
		} else if !call.Arg(1).IsZero() {
			outcome = "the back end's stores extend the byte instead of repeating it"
		}
		d := pass.Report(call.Span(), "llvm.%s of %s: DXIL has no block fill, and %s", name, call.Arg(0), outcome).As(severity)
		verdict.FailsIn21(pass, d, "gives its GEPs the wrong type")
		length, found := constantLength(call)
		if found.exists() || call.Arg(1).Type() != ir.I8 {
			continue
		}
		if length == 0 {
			offerDeletion(d, call)
			continue
		}
		to, found := ranges.read(call.Arg(0), length)
		if !found.exists() {
			offerExpansion(d, call, "Expand to stores", to.padded, func(b fixes.Builder) { expandFill(pass.Layout, b, to, call.Arg(1)) })
		}
	}
}

func backEndFills(pass *analysis.Pass, call ir.Instr) bool {
	o, _ := object.At(pass, call.Arg(0))
	t := o.Alloca.StatedType()
	size, sized := pass.Layout.Size(t)
	length, literal := call.Arg(2).Uint()
	return t.IsArray() && sized && literal && length == size && (t.Elem().IsInt() || t.Elem().IsFloat() && call.Arg(1).IsZero())
}

func expandFill(layout *ir.Layout, b fixes.Builder, to memoryRange, filler ir.Operand) {
	patterns := map[*ir.Type]fixes.Value{}
	for _, scalar := range to.scalars {
		to.store(layout, b, scalar, repeatByte(b, filler, scalar.t, patterns))
	}
}

// repeatByte gives the value of type t whose every byte is filler. It reuses and extends the patterns so far.
func repeatByte(b fixes.Builder, filler ir.Operand, t *ir.Type, patterns map[*ir.Type]fixes.Value) fixes.Value {
	const ones = math.MaxUint64 / 255
	v, known := patterns[t]
	switch n, literal := filler.Uint(); {
	case known:
	case literal:
		v = constant.OfBits(t, n*ones)
	case filler.IsUndefined():
		v = fixes.Const(t, filler.Text())
	case t == ir.I8:
		v = fixes.Of(filler)
	case t.IsFloat():
		v = b.Emit(fixes.Hint(filler.Name(), t.String()), t, "bitcast $T to $V", repeatByte(b, filler, ir.Int(t.Bits()), patterns), t)
	default:
		wide := b.Emit(fixes.Hint(filler.Name(), "zext"), t, "zext $T to $V", filler, t)
		v = b.Emit(fixes.Hint(filler.Name(), "repeated"), t, "mul $T, $V", wide, constant.OfBits(t, ones))
	}
	patterns[t] = v
	return v
}
