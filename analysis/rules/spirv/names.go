package spirv

import (
	"maps"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/callgraph"
)

var (
	// calledNames is the set of names that some function calls directly.
	calledNames = unionOf(callgraph.Callees)
	// usedNames is the set of names that some function uses in another way.
	usedNames = unionOf(callgraph.Globals)
)

func unionOf(names *analysis.Fact[[]string]) *analysis.ModuleFact[map[string]bool] {
	return &analysis.ModuleFact[map[string]bool]{
		Compute: func(pass *analysis.Pass) map[string]bool {
			set := map[string]bool{}
			for _, list := range names.All(pass) {
				for _, name := range list {
					set[name] = true
				}
			}
			return set
		},
		Equal: maps.Equal[map[string]bool, map[string]bool],
	}
}
