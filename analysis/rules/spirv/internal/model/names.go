package model

import (
	"maps"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/facts/callgraph"
	"github.com/llegal/llegal/ir"
)

var (
	// CalledNames is the set of names that some function calls directly, in a reachable block.
	CalledNames = unionOf(reachableCallees)
	// UsedNames is the set of names that some function uses in another way.
	UsedNames = unionOf(callgraph.Globals)
)

var reachableCallees = &analysis.Fact[[]string]{
	Compute: func(pass *analysis.Pass, f *ir.Function) (names []string) {
		if f.NumBlocks() < 2 || len(analysis.Flow.Of(pass, f).Order()) == f.NumBlocks() {
			return callgraph.Callees.Of(pass, f)
		}
		for call := range pass.Instrs(f, ir.Call, ir.Invoke, ir.CallBr) {
			if !IsUnreachable(pass, call.Block()) {
				names = append(names, call.CalleeName())
			}
		}
		return names
	},
	Equal: slices.Equal[[]string],
}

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
