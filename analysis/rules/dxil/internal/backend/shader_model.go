package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/ir"
)

var ShaderModel = &analysis.Analyzer{
	ID:       "dxil/shader-model",
	Severity: analysis.Error,
	Applies:  func(t target.Target) bool { return verdict.LacksShaderModel(&t).Some },
	Doc: analysis.Doc{
		Summary: "The triple names a shader model that the LLVM release does not have.",
		Detail: "LLVM 19 to 21 have shader models up to 6.8, and LLVM 22 and 23 up to 6.9. They abort on a later one with " +
			"\"Unsupported Shader Model version\". It is an error if every possible release lacks the model, and a warning " +
			"if some do. Other releases, and the model `6.x`, are not judged.",
		Example: `target triple = "dxil-pc-shadermodel6.10-library"

define void @nothing() {
  ret void
}
`,
	},
	Module: checkShaderModel,
}

func checkShaderModel(pass *analysis.Pass) {
	lacking := verdict.LacksShaderModel(pass.Target)
	if span := tripleSpan(pass); span.Valid() {
		pass.Report(span, "shader model %s is not in %s, whose tools abort on it", pass.Target.ShaderModel, lacking.Releases).As(lacking.Severity())
	}
}

// tripleSpan is the module's triple, or else the name of its first function, for a target that is given elsewhere.
func tripleSpan(pass *analysis.Pass) ir.Span {
	for chunk := range pass.HeaderChunks() {
		for _, property := range chunk.Properties() {
			if property.Key == "triple" {
				return property.ValueSpan
			}
		}
	}
	if functions := pass.Module().Functions(); len(functions) > 0 && !pass.Partial() {
		return functions[0].NameSpan()
	}
	return ir.Span{}
}
