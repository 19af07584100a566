package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

var Memcpy = &analysis.Analyzer{
	ID:       "dxil/memcpy",
	Severity: analysis.Warning,
	Applies:  target.In(target.DXIL),
	Step:     phase.Expand,
	Doc: analysis.Doc{
		Summary: "`llvm.memcpy` or `llvm.memmove` is called.",
		Detail: "DXIL has no block copy. The back end expands `llvm.memcpy` into loads and stores, but ignores padding when " +
			"it computes their offsets, and copies all of a scalar that the length only partly covers. It is an error if " +
			"the call is volatile, has a variable length, splits a scalar, joins different types or goes through a pointer " +
			"of unknown pointee, and for `llvm.memmove`, on which the back end aborts.",
		Fix: "Write a load and a store for each scalar; for `llvm.memmove` all loads come first. The call must not be " +
			"volatile, its length must be constant, and each pointer must be a constant offset into a variable. Both " +
			"ranges must hold the same integers and floats at the same offsets: at most 1024, and no `i1`. It is unsafe if " +
			"they also hold padding, which is then not copied. A call of length 0 is deleted.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

@defaults = internal constant [2 x float] [float 0.25, float 0.75], align 4
@current = internal global [2 x float] zeroinitializer, align 4

define void @reset() {
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 @current, ptr align 4 @defaults, i32 8, i1 false)
  ret void
}

declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)
`,
	},
	Function: checkMemcpy,
}

// copyIntrinsics says whether the two ranges may overlap.
var copyIntrinsics = intrinsic.Table[bool]{"memcpy": false, "memcpy.inline": false, "memmove": true}

func checkMemcpy(pass *analysis.Pass, f *ir.Function) {
	ranges := rangeReader{pass: pass}
	for call := range pass.Instrs(f, ir.Call) {
		name, overlapping, ok := copyIntrinsics.Exact(call.CalleeName())
		if !ok {
			continue
		}
		to, from, found := ranges.ofCopy(call)
		severity, outcome := analysis.Warning, "the back end must expand it to loads and stores"
		switch {
		case overlapping:
			severity, outcome = analysis.Error, "the back end aborts on this one"
		case found.fatal:
			severity, outcome = analysis.Error, "it cannot be expanded, because "+found.reason
		case found.exists():
			outcome += "; there is no fix, because " + found.reason
		}
		d := pass.Report(call.Span(), "llvm.%s from %s to %s: DXIL has no block copy, and %s", name, call.Arg(1), call.Arg(0), outcome).As(severity)
		if !call.Arg(2).IsZero() && (call.Arg(1).Type().AddrSpace() != addrspace.DXILCBuffer || shader.IsGetPointer(address.Root(pass, call.Arg(0)).Def())) {
			verdict.FailsIn21(pass, d, "gives its GEPs the wrong type, or crashes")
		}
		switch {
		case found.exists():
		case call.Arg(2).IsZero():
			offerDeletion(d, call)
		default:
			offerExpansion(d, call, "Expand to loads and stores", to.padded, func(b fixes.Builder) {
				expandCopy(pass.Layout, b, to, from, overlapping)
			})
		}
	}
}

func (r *rangeReader) ofCopy(call ir.Instr) (to, from memoryRange, found obstacle) {
	length, found := constantLength(call)
	if length == 0 {
		return to, from, found
	}
	to, found = r.read(call.Arg(0), length)
	from, other := r.read(call.Arg(1), length)
	if !found.exists() || other.fatal {
		found = other
	}
	if !found.exists() && !to.sameScalars(from) {
		found = unlikeRanges
	}
	return to, from, found
}

func expandCopy(layout *ir.Layout, b fixes.Builder, to, from memoryRange, overlapping bool) {
	var held []fixes.Value
	for _, scalar := range from.scalars {
		pointer, align := from.pointerTo(layout, b, scalar)
		v := b.Emit(fixes.Hint(from.base.Name(), "value"), scalar.t, "load $V, $T, align $V", scalar.t, pointer, align)
		if overlapping {
			held = append(held, v)
		} else {
			to.store(layout, b, scalar, v)
		}
	}
	for i, v := range held {
		to.store(layout, b, to.scalars[i], v)
	}
}
