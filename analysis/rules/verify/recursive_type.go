package verify

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/llvm/construct"
	"github.com/llegal/llegal/ir"
)

var recursiveType = &analysis.Analyzer{
	ID:       "verify/recursive-type",
	Severity: analysis.Warning,
	Doc: analysis.Doc{
		Summary: "A struct that contains itself.",
		Detail: "It would be infinitely large. LLVM 20 and later refuse the definition, while older versions refuse only to put " +
			"such a value in memory. A struct may hold a pointer to itself.",
		Example: "%node = type { i32, %node }\n",
	},
	Chunk: func(pass *analysis.Pass, c *ir.Chunk) {
		for _, def := range c.TypeDefs() {
			if def.Type.IsRecursive() {
				faultf(def.NameSpan, "%s contains itself, so it has no size", def.NameSpan.Text()).
					unless(true, "LLVM 20 and later refuse that").asConstruct(pass, construct.RecursiveType).report(pass)
			}
		}
	},
}
