package common

import (
	"cmp"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/callgraph"
	"github.com/llegal/llegal/internal/legalize/constant"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var InfiniteLoop = &analysis.Analyzer{
	ID:       "dxil/infinite-loop",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL, target.DXC),
	Step:     phase.Restructure,
	Doc: analysis.Doc{
		Summary: "A function has a loop with no way out.",
		Detail: "The validator refuses an outermost loop that no edge leaves. It looks only at the edges, and not at whether " +
			"a condition can ever be true.",
		Fix: "Safe, in the back end's input: give the loop an exit that is never taken. It still never ends.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

define void @wait() {
entry:
  br label %spin

spin:
  br label %spin
}
`,
	},
	Function: whereLegal(checkInfiniteLoop),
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
	var latches []ir.Block
	var head ir.Block
	for _, edge := range edges {
		if !ends[edge.To.Index()] {
			head, latches = cmp.Or(head, edge.To), append(latches, edge.From)
			ends[edge.To.Index()] = true // one exit is enough
		}
	}
	if len(latches) == 0 {
		return
	}
	d := pass.Report(f.HeaderSpan(), "no path from the loop at %s leads out of %s: the validator refuses a loop without an exit", head, f).
		See(latches[0].Last().Span(), "the loop is closed here")
	result := f.ValueType.Result()
	if pass.Target.Family == target.DXIL && (result == ir.Void || result.Scalar().IsNumber()) {
		d.Fix("Add an exit that is never taken", func(e *fixes.Editor) { addExits(e, latches, result) })
	}
}

func addExits(e *fixes.Editor, latches []ir.Block, result *ir.Type) {
	seen := map[ir.Block]bool{}
	for _, latch := range latches {
		if seen[latch] {
			continue
		}
		seen[latch] = true
		at := e.Before(latch.Last())
		exit := at.NewBlock("never")
		again := at.Split("again")
		at.Do("br i1 true, label $V, label $V", again.Label(), exit.Label())
		if result == ir.Void {
			exit.Do("ret void")
		} else {
			exit.Do("ret $T", constant.Zero(result))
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
