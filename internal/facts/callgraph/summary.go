package callgraph

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// Callees are the names that a function calls directly, sorted and without repeats.
var Callees = &analysis.Fact[[]string]{
	Compute: func(pass *analysis.Pass, f *ir.Function) []string {
		var names []string
		for call := range pass.Instrs(f, ir.Call, ir.Invoke, ir.CallBr) {
			names = appendName(names, call.CalleeName())
		}
		return sortedSet(names)
	},
	Equal: slices.Equal[[]string],
}

// Globals are the names that a function's instructions use other than as a callee, at any depth of a constant, sorted
// and without repeats. Metadata does not count.
var Globals = &analysis.Fact[[]string]{
	Compute: func(_ *analysis.Pass, f *ir.Function) []string {
		var names []string
		for v := range f.Operands() {
			if v.Kind() == ir.GlobalRef && !v.InMetadata() && v.User().Callee() != v {
				names = appendName(names, v.Name())
			}
		}
		return sortedSet(names)
	},
	Equal: slices.Equal[[]string],
}

func appendName(names []string, name string) []string {
	if name == "" || slices.Contains(names[max(0, len(names)-8):], name) {
		return names
	}
	return append(names, name)
}

func sortedSet(names []string) []string {
	slices.Sort(names)
	return slices.Compact(names)
}

// A summary is a defined function with its callees.
type summary struct {
	name    string
	callees []string
}

// summaries is gathered after every edit. It nearly always comes out the same, which spares the graph.
var summaries = &analysis.ModuleFact[[]summary]{
	Compute: func(pass *analysis.Pass) []summary {
		callees := Callees.All(pass)
		list := make([]summary, len(callees))
		for i, f := range pass.Module().Functions() {
			list[i] = summary{f.Name, callees[i]}
		}
		return list
	},
	Equal: func(a, b []summary) bool {
		return slices.EqualFunc(a, b, func(x, y summary) bool { return x.name == y.name && slices.Equal(x.callees, y.callees) })
	},
}

// Callers lists the functions that directly call a name, defined or not, for which match is true. It gives their
// positions in [ir.Module.Functions]. A module fact that only reads this stands while the graph does.
func Callers(pass *analysis.Pass, match func(callee string) bool) (positions []int) {
	for i, f := range summaries.Of(pass) {
		if slices.ContainsFunc(f.callees, match) {
			positions = append(positions, i)
		}
	}
	return positions
}
