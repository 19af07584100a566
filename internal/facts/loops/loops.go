// Package loops finds the natural loops of a function.
package loops

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// A Loop is the blocks that can reach a latch without passing the header, which dominates them.
type Loop struct {
	Header   ir.Block
	Latches  []ir.Block
	Parent   *Loop
	HasInner bool

	// The loops within it, and it, have the numbers from first to last.
	first, last int
	outer       *Loop // one around it, for the search alone
}

// A Forest has the innermost loop of each block that is in one.
type Forest map[ir.Block]*Loop

// Of is the loops of f. A cycle with several entries is none.
func Of(pass *analysis.Pass, f *ir.Function) Forest { return forests.Of(pass, f) }

var forests = &analysis.Fact[Forest]{Compute: func(pass *analysis.Pass, f *ir.Function) Forest {
	graph := analysis.Flow.Of(pass, f)
	if f.Incomplete || len(graph.RetreatingEdges()) == 0 {
		return nil
	}
	forest := Forest{}
	var all []*Loop
	for _, header := range slices.Backward(graph.Order()) { // inner loops first
		loop := &Loop{Header: header}
		for from := range header.Predecessors() {
			if graph.Reachable(from) && graph.Dominates(header, from) {
				loop.Latches = append(loop.Latches, from)
			}
		}
		if len(loop.Latches) > 0 {
			forest.add(loop, graph.Reachable)
			all = append(all, loop)
		}
	}
	number(all)
	return forest
}}

func (f Forest) add(loop *Loop, reachable func(ir.Block) bool) {
	f[loop.Header] = loop
	for pending := slices.Clone(loop.Latches); len(pending) > 0; pending = pending[1:] {
		block := pending[0]
		inner := f[block].outermost()
		switch {
		case inner == loop || !reachable(block):
			continue
		case inner == nil:
			f[block] = loop
		default:
			inner.Parent, inner.outer, block = loop, loop, inner.Header
			loop.HasInner = true
		}
		pending = slices.AppendSeq(pending, block.Predecessors())
	}
}

func (l *Loop) outermost() *Loop {
	for l != nil && l.outer != nil {
		if l.outer.outer != nil {
			l.outer = l.outer.outer
		}
		l = l.outer
	}
	return l
}

// number takes the loops with the inner ones first.
func number(all []*Loop) {
	sizes := map[*Loop]int{}
	for _, loop := range all {
		sizes[loop]++
		sizes[loop.Parent] += sizes[loop]
	}
	next := map[*Loop]int{}
	for _, loop := range slices.Backward(all) {
		loop.first = next[loop.Parent]
		loop.last = loop.first + sizes[loop] - 1
		next[loop.Parent], next[loop] = loop.last+1, loop.first+1
	}
}

// Contains reports whether a block is in a loop, at any depth. Every block is in the nil loop, which is the function.
func (f Forest) Contains(loop *Loop, b ir.Block) bool {
	inner := f[b]
	return loop == nil || inner != nil && loop.first <= inner.first && inner.first <= loop.last
}
