package shader

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/constant"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// OfferReturn offers to end a block with ret in place of unreachable. Anything may be done where nothing is defined.
func OfferReturn(d *analysis.Diagnostic, unreachable ir.Instr) {
	f := unreachable.Function()
	if f.Headless || f.Incomplete {
		return
	}
	if intrinsic.Is(unreachable.Prev().CalleeName(), "llvm.amdgcn.cs.chain") { // which only unreachable may follow
		return
	}
	t := f.ValueType.Result()
	d.Fix("Return instead", func(e *fixes.Editor) {
		switch {
		case t == ir.Void:
			e.Rewrite(unreachable, ir.Void, "ret void")
		case t.Scalar().IsNumber():
			e.Rewrite(unreachable, ir.Void, "ret $T", constant.Zero(t))
		default:
			e.Rewrite(unreachable, ir.Void, "ret $T", e.Undefined(t))
		}
	})
}
