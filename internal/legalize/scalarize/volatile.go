package scalarize

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// OfferVolatile offers to split a volatile load or store of a vector, and nothing else. That is unsafe.
func OfferVolatile(pass *analysis.Pass, d *analysis.Diagnostic, access ir.Instr) {
	if !access.Has(ir.Volatile) || access.Has(ir.Atomic) || access.AccessType().Len() > MaxLanes || WebObstacle(pass.Layout, access) != "" {
		return
	}
	d.UnsafeFix("Split into lanes (one volatile access becomes several)", func(e *fixes.Editor) {
		chosen := func(in ir.Instr) bool { return in == access }
		g := &Group{instrs: []ir.Instr{access}, chosen: chosen, layout: pass.Layout, graph: analysis.Flow.Of(pass, access.Function())}
		g.Split(e)
	})
}
