package syntax

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/suggest"
	"github.com/llegal/llegal/ir"
)

// maxSuggestions bounds the searches in one chunk, each of which reads every type's name.
const maxSuggestions = 20

var undefinedType = &analysis.Analyzer{
	ID:       "syntax/undefined-type",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A named type that the module does not define.",
		Detail:  "LLVM's parser refuses it. It is not reported in a fragment, or in a pass dump of one function.",
		Fix:     "Unsafe, because it guesses: write the nearest defined name.",
		Example: "%struct.Light = type { float, float }\n\n@sun = global %struct.Ligth zeroinitializer\n",
	},
	Chunk: func(pass *analysis.Pass, c *ir.Chunk) {
		for i, problem := range c.Problems() {
			if problem.Kind != ir.UndefinedType || pass.Partial() {
				continue
			}
			d := pass.Report(problem.Span, "%s", problem.Message)
			if i >= maxSuggestions && len(c.Functions()) > 0 {
				continue
			}
			if meant := nearestType(pass, problem.Text()); meant != "" {
				d.UnsafeFix("Change to "+meant+" (a guess)", func(e *fixes.Editor) { e.ReplaceText(problem.Span, "$V", meant) })
			}
		}
	},
}

func nearestType(pass *analysis.Pass, name string) string {
	return suggest.Nearest(name, func(yield func(string) bool) {
		for c := range pass.HeaderChunks() {
			for _, def := range c.TypeDefs() {
				if !yield(def.NameSpan.Text()) {
					return
				}
			}
		}
	})
}
