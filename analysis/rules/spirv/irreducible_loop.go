package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/internal/facts/callgraph"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/legalize/restructure"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var irreducibleLoop = &analysis.Analyzer{
	ID:       "spirv/irreducible-loop",
	Severity: analysis.Error,
	Applies:  inShaders,
	Step:     phase.Restructure,
	Doc: analysis.Doc{
		Summary: "A loop can be entered at more than one block.",
		Detail: "A shader's control flow must be structured, and llc can only structure a loop with one header. Kernels are not " +
			"reported.",
		Fix: restructureFix,
		Example: shaderTriple + `
@flag = internal addrspace(10) global i1 false

define void @main() #0 {
entry:
  %start = load i1, ptr addrspace(10) @flag
  br i1 %start, label %left, label %right
left:
  store i1 false, ptr addrspace(10) @flag
  br label %right
right:
  %more = load i1, ptr addrspace(10) @flag
  br i1 %more, label %left, label %exit
exit:
  ret void
}
` + computeEntry,
	},
	Function: checkIrreducibleLoop,
}

const restructureFix = "Restructure the function into nested loops and selections, with flags and no copies of code. That is safe " +
	"unless it makes a convergent call with no `convergencectrl` token. There is no fix for more than 2,000 blocks, or if a token, " +
	"an address that was made with one, or the `alloca` of a lifetime marker would have to pass through a `phi`. " +
	"Unless llc runs at -O0, a block that only joins gets a call of `llvm.donothing`, " +
	"so that llc keeps it."

func offerRestructuring(pass *analysis.Pass, d *analysis.Diagnostic, f *ir.Function) {
	if d.Rule != nil {
		restructure.Offer(pass, d, f, model.Uses(pass, backend.O2))
	}
	verdict.Advise(d, "give each loop one entry and one exit, and let the arms of each branch meet before they go on")
}

func checkIrreducibleLoop(pass *analysis.Pass, f *ir.Function) {
	if edge, found := callgraph.IrreducibleEdge(pass, f); found {
		d := model.AtGlobal(f.Global).Report(pass, "%s has a loop through %s and %s with more than one entry: a SPIR-V loop has one header", f, edge.To, edge.From).
			See(edge.From.Last().Span(), "this branch closes the loop")
		offerRestructuring(pass, d, f)
	}
}
