package final

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/callgraph"
	"github.com/llegal/llegal/ir"
)

var InfiniteLoop = &analysis.Analyzer{
	ID:       "dxil/infinite-loop",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Doc: analysis.Doc{
		Summary: "A function has a loop with no way out.",
		Detail: "The validator refuses an outermost loop that no edge leaves. It looks only at the edges, and not at whether " +
			"a condition can ever be true.",
		Example: pixelExample(`define void @main() {
  br label %spin

spin:
  br label %spin
}
`),
	},
	Function: inFinalFunction(checkInfiniteLoop),
}

// In a reducible graph, an outermost loop has no exit exactly if some block cannot reach the end of the function.
func checkInfiniteLoop(pass *analysis.Pass, f *ir.Function) {
	if f.Incomplete || f.Headless || f.NumBlocks() < 2 {
		return
	}
	edges := analysis.Flow.Of(pass, f).RetreatingEdges()
	if _, irreducible := callgraph.IrreducibleEdge(pass, f); irreducible || len(edges) == 0 {
		return
	}
	ends := blocksThatEnd(pass, f)
	for _, edge := range edges {
		if !ends[edge.To.Index()] {
			pass.Report(f.HeaderSpan(), "no path from the loop at %s leads out of %s: the validator refuses a loop without an exit", edge.To, f).
				See(edge.From.Last().Span(), "the loop is closed here")
			return
		}
	}
}

// blocksThatEnd marks the blocks from which a path leads to one without successors, or with a faulty terminator.
func blocksThatEnd(pass *analysis.Pass, f *ir.Function) []bool {
	ends := make([]bool, f.NumBlocks())
	var work []ir.Block
	for block := range f.Blocks() {
		last := block.Last()
		if !last.Valid() || pass.Faulty(last) || last.Op() != ir.Br && last.Op() != ir.Switch {
			ends[block.Index()], work = true, append(work, block)
		}
	}
	for i := 0; i < len(work); i++ {
		for from := range work[i].Predecessors() {
			if !ends[from.Index()] {
				ends[from.Index()], work = true, append(work, from)
			}
		}
	}
	return ends
}
