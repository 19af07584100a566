package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/internal/facts/callgraph"
	"github.com/llegal/llegal/internal/facts/verdict"
)

var recursion = &analysis.Analyzer{
	ID:       "spirv/recursion",
	Severity: analysis.Error,
	Applies:  inShaders,
	Doc: analysis.Doc{
		Summary: "A shader calls a function recursively.",
		Detail: "Vulkan has no call stack. spirv-val refuses a cycle of calls that an entry point can reach. Kernels are not " +
			"reported.",
		Example: shaderTriple + `
define internal void @again() {
  call void @again()
  ret void
}

define void @main() #0 {
  call void @again()
  ret void
}
` + computeEntry,
	},
	Module: checkRecursion,
}

func checkRecursion(pass *analysis.Pass) {
	graph := callgraph.Of(pass)
	if !graph.HasCycle() {
		return
	}
	reached := model.ReachedByEntries.Of(pass)
	for call := range graph.RecursiveCalls(pass) {
		if caller := call.Function(); reached[caller.Name] {
			d := model.At(call).Report(pass, "call of %s can lead back to %s: Vulkan forbids recursion", call.Callee(), caller)
			verdict.Advise(d, "turn the recursion into a loop")
		}
	}
}
