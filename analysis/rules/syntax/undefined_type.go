package syntax

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/suggest"
	"github.com/llegal/llegal/internal/facts/respell"
	"github.com/llegal/llegal/ir"
)

var undefinedType = &analysis.Analyzer{
	ID:       "syntax/undefined-type",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A named type that the module does not define.",
		Detail:  "LLVM's parser refuses it. It is reported at its first use in a function, and not in a fragment or in a pass dump of one function.",
		Fix:     "Unsafe, because it guesses: write the nearest defined name.",
		Example: "%struct.Light = type { float, float }\n\n@sun = global %struct.Ligth zeroinitializer\n",
	},
	Chunk: checkUndefinedTypes,
}

func checkUndefinedTypes(pass *analysis.Pass, c *ir.Chunk) {
	if len(c.Problems()) == 0 || pass.Partial() {
		return
	}
	uses := map[string][]ir.Span{}
	for _, problem := range c.Problems() {
		if problem.Kind == ir.UndefinedType {
			uses[problem.Text()] = append(uses[problem.Text()], problem.Span)
		}
	}
	for _, problem := range c.Problems() {
		spans := uses[problem.Text()]
		if problem.Kind != ir.UndefinedType || spans[0] != problem.Span {
			continue
		}
		d := pass.Report(problem.Span, "%s", problem.Message)
		if meant := suggest.Nearest(problem.Text(), slices.Values(typeNames.Of(pass))); meant != "" {
			d.Message += "; did you mean " + meant + "?"
			respell.Name(d, meant, spans)
		}
	}
}

// typeNames are the candidates for a misspelt type. There are none in a module with so many problems that the
// searches would take long.
var typeNames = &analysis.ModuleFact[[]string]{
	Compute: func(pass *analysis.Pass) (names []string) {
		const maxBytesCompared = 10 << 20
		searches, size := 0, 0
		for _, c := range pass.Module().Chunks() {
			searches += len(c.Problems())
			for _, def := range c.TypeDefs() {
				names, size = append(names, def.NameSpan.Text()), size+len(def.Name)
			}
		}
		if searches > 1 && searches*size > maxBytesCompared {
			return nil
		}
		return names
	},
	Equal: slices.Equal[[]string],
}
