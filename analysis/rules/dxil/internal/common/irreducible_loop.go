package common

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/callgraph"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/legalize/restructure"
	"github.com/llegal/llegal/ir"
)

var IrreducibleLoop = &analysis.Analyzer{
	ID:       "dxil/irreducible-loop",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL, target.DXC),
	Step:     phase.Restructure,
	Doc: analysis.Doc{
		Summary: "A loop can be entered at more than one block.",
		Detail: "The validator requires reducible control flow (`Flow.Reducible`): each cycle has one header, through which " +
			"every path enters. The back end does not restructure loops. Blocks that " +
			"the entry cannot reach do not count. A function gets one finding, which points at one such cycle.",
		Fix: "Before the back end, restructure the function into nested loops and selections, with flags and no copies of code. " +
			"That is safe unless it makes a convergent call, such as a wave operation. There is no fix for more than 2,000 blocks.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

define void @relay(i1 %skip, i1 %more) {
entry:
  br i1 %skip, label %pong, label %ping

ping:
  br label %pong

pong:
  br i1 %more, label %ping, label %done

done:
  ret void
}
`,
	},
	Function: checkIrreducibleLoop,
}

func checkIrreducibleLoop(pass *analysis.Pass, f *ir.Function) {
	edge, found := callgraph.IrreducibleEdge(pass, f)
	if !found || !shader.MustBeLegal(pass) {
		return
	}
	d := pass.Report(f.HeaderSpan(), "the loop through %s and %s in %s has more than one entry: the validator requires reducible control flow",
		edge.To, edge.From, f).
		See(edge.From.Last().Span(), "this goes back to %s, but can be reached without passing it", edge.To)
	if pass.Target.Family == target.DXIL {
		restructure.Offer(pass, d, f, false)
	}
}
