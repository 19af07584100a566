package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var privateFunction = &analysis.Analyzer{
	ID:       "spirv/private-function",
	Severity: analysis.Error,
	Applies:  inKernels,
	Doc: analysis.Doc{
		Summary: "A function has `private` linkage.",
		Detail: "The translator treats only `internal` functions as its module's own, and writes an invalid decoration for a " +
			"`private` one.",
		Fix: "Safe: make it `internal`.",
		Example: translatorTriple + `
define private spir_func void @helper() {
  ret void
}
`,
	},
	Global: checkPrivateFunction,
}

func checkPrivateFunction(pass *analysis.Pass, g *ir.Global) {
	if g.IsFunction() && g.Linkage() == "private" {
		model.AtGlobal(g).FailsIn(backend.Translator).Report(pass, "%s is private: it is given a linkage type that SPIR-V lacks", g).
			Fix("Make it internal", func(e *fixes.Editor) { e.ReplaceText(g.HeaderSpan().Word("private"), "internal") })
	}
}
