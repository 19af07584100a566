package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var availableExternally = &analysis.Analyzer{
	ID:       "spirv/available-externally",
	Severity: analysis.Error,
	Applies:  everywhere,
	Doc: analysis.Doc{
		Summary: "A definition has `available_externally` linkage.",
		Detail: "llc 22 and the translator mark it as an import and still write its content. llc 23 writes only the import, which a " +
			"shader cannot have. The optimizer normally turns such definitions into declarations.",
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
	fails := backend.All &^ backend.LLC23.If(pass.Target.Family == target.Kernel || isLibrary(pass))
	d := model.AtGlobal(g).FailsIn(fails).Report(pass, "%s is %s: it becomes an import that has a definition", g, linkage)
	if g.Visibility() == "" && g.DLLStorage() == "" { // an internal global can have neither
		d.UnsafeFix("Make it internal (it is no longer shared with other modules)", func(e *fixes.Editor) {
			e.ReplaceText(g.HeaderSpan().Word(linkage), "internal")
		})
	}
	verdict.Advise(d, "make it internal, or a declaration")
}
