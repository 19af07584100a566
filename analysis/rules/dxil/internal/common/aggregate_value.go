package common

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/legalize/aggregate"
	"github.com/llegal/llegal/internal/legalize/inline"
	"github.com/llegal/llegal/ir"
)

// offerMembers offers to take apart the aggregates of an insertvalue or an extractvalue, or first to inline a function
// whose signature keeps them whole.
func offerMembers(pass *analysis.Pass, d *analysis.Diagnostic, in ir.Instr) {
	if pass.Target.Family != target.DXIL {
		return
	}
	if aggregate.Shrinks(pass, in) {
		aggregate.OfferSplit(pass, d, in)
		return
	}
	switch name := aggregate.PassedThrough(pass, in); name {
	case "":
	case in.Function().Name:
		shader.OfferInline(pass, d, in.Function())
	default:
		inline.Offer(pass, d, name)
	}
}
