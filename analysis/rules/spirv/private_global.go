package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/internal/facts/callgraph"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var privateGlobal = &analysis.Analyzer{
	ID:       "spirv/private-global",
	Severity: analysis.Warning,
	Applies:  inKernels,
	Doc: analysis.Doc{
		Summary: "Functions share a global in address space 0, and each gets its own copy.",
		Detail: "Space 0 is the storage class Function, so llc declares the variable anew in every function that names it. " +
			"One function never sees what another wrote, though llc and spirv-val pass the module. Put the variable in " +
			"space 1, or pass its address. Constants are not reported.",
		Example: kernelTriple + `
@total = internal global i32 0

define void @set(i32 %x) {
  store i32 %x, ptr @total
  ret void
}

define i32 @get() {
  %x = load i32, ptr @total
  ret i32 %x
}
`,
	},
	Module: checkPrivateGlobals,
}

func checkPrivateGlobals(pass *analysis.Pass) {
	var private []*ir.Global
	users := map[string][]*ir.Function{}
	for g := range pass.Module().Globals() {
		if g.IsVariable() && !g.Broken && !g.Constant && g.AddrSpace() == 0 {
			private, users[g.Name] = append(private, g), nil
		}
	}
	if len(private) == 0 {
		return
	}
	for i, names := range callgraph.Globals.All(pass) {
		for _, name := range names {
			if known, ok := users[name]; ok && len(known) < 2 {
				users[name] = append(known, pass.Module().Functions()[i])
			}
		}
	}
	for _, g := range private {
		if both := users[g.Name]; len(both) == 2 {
			model.AtGlobal(g).WrongIn(backend.All).Report(pass, "%s is in address space 0 and is used by several functions: each gets a copy of its own", g).
				See(both[0].NameSpan(), "%s uses it", both[0]).
				See(both[1].NameSpan(), "%s uses it", both[1])
		}
	}
}
