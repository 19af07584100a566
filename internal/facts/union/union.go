// Package union joins what a fact lists for each function into one set for the module.
package union

import (
	"maps"

	"github.com/llegal/llegal/analysis"
)

// Of makes the fact of every item that some function lists. Its readers stand while the set stays the same.
func Of[T comparable](lists *analysis.Fact[[]T]) *analysis.ModuleFact[map[T]bool] {
	return &analysis.ModuleFact[map[T]bool]{
		Compute: func(pass *analysis.Pass) map[T]bool {
			set := map[T]bool{}
			for _, list := range lists.All(pass) {
				for _, item := range list {
					set[item] = true
				}
			}
			return set
		},
		Equal: maps.Equal[map[T]bool, map[T]bool],
	}
}
