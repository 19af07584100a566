package model

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/facts/callgraph"
	"github.com/llegal/llegal/internal/facts/union"
	"github.com/llegal/llegal/ir"
)

var (
	// CalledNames is the set of names that some function calls directly, in a reachable block.
	CalledNames = union.Of(reachableCallees)
	// UsedNames is the set of names that some function uses in another way.
	UsedNames = union.Of(callgraph.Globals)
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
