package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/internal/facts/callgraph"
	"github.com/llegal/llegal/ir"
)

var irreducibleLoop = &analysis.Analyzer{
	ID:       "spirv/irreducible-loop",
	Severity: analysis.Error,
	Applies:  inShaders,
	Doc: analysis.Doc{
		Summary: "A loop can be entered at more than one block.",
		Detail: "A shader's control flow must be structured, and llc can only structure a loop with one header. `opt " +
			"-passes=fix-irreducible` gives it one. Kernels are not reported.",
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

func checkIrreducibleLoop(pass *analysis.Pass, f *ir.Function) {
	if edge, found := callgraph.IrreducibleEdge(pass, f); found {
		model.AtGlobal(f.Global).Report(pass, "%s has a loop through %s and %s with more than one entry: llc cannot structure it, and aborts", f, edge.To, edge.From).
			See(edge.From.Last().Span(), "this branch closes the loop")
	}
}
