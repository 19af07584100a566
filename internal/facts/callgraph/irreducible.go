package callgraph

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
	"github.com/llegal/llegal/ir/flow"
)

// IrreducibleEdge finds an edge that closes a cycle with more than one entry: its target is in the cycle, but the
// source can be reached without passing it. It finds none in a function whose edges are not all known.
func IrreducibleEdge(pass *analysis.Pass, f *ir.Function) (flow.Edge, bool) {
	if f.NumBlocks() < 3 || f.Incomplete || f.Headless {
		return flow.Edge{}, false
	}
	cfg := analysis.Flow.Of(pass, f)
	for _, edge := range cfg.RetreatingEdges() {
		if !cfg.Dominates(edge.To, edge.From) {
			return edge, true
		}
	}
	return flow.Edge{}, false
}
