package restructure

import (
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// MergeEdges leads all the edges from one block to another through a new block, so that the phis there have one entry
// for them.
func MergeEdges(e *fixes.Editor, from, to ir.Block) {
	between := e.Before(from.Last()).NewBlock(fixes.Hint(to.Local().Name(), "edge"))
	between.Do("br label $V", to)
	first := true
	for edge := range from.Last().Operands() {
		if edge.Block() != to {
			continue
		}
		for phi, value := range e.Retarget(edge, between.Label()) {
			if first {
				e.AddIncoming(phi, value, between.Label())
			}
		}
		first = false
	}
}
