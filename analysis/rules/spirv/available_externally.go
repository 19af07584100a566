package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

var availableExternally = &analysis.Analyzer{
	ID:       "spirv/available-externally",
	Severity: analysis.Error,
	Applies:  everywhere,
	Doc: analysis.Doc{
		Summary: "A definition has `available_externally` linkage.",
		Detail: "llc marks it as an import and still writes its content. It crashes on such a function, and spirv-val refuses " +
			"such a variable. The optimizer normally turns them into declarations.",
		Fix: "Unsafe: make it `internal`. The module then has a copy of its own, with another address and, for a variable, " +
			"another value.",
		Example: kernelTriple + `
define available_externally i32 @one() {
  ret i32 1
}
`,
	},
	Global: checkAvailableExternally,
}

func checkAvailableExternally(pass *analysis.Pass, g *ir.Global) {
	const linkage = "available_externally"
	if g.Linkage() != linkage || !g.Defined {
		return
	}
	d := model.AtGlobal(g).Report(pass, "%s is %s: llc writes an import that has a definition, which is invalid", g, linkage)
	if g.Visibility() == "" && g.DLLStorage() == "" { // an internal global can have neither
		d.UnsafeFix("Make it internal (it is no longer shared with other modules)", func(e *fixes.Editor) {
			e.ReplaceText(g.HeaderSpan().Word(linkage), "internal")
		})
	}
}
