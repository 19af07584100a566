package shader

import (
	"maps"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/callgraph"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/ir"
)

// IsDeleted reports whether the back end deletes a function before it lowers anything: it is not exported, and
// nothing that stays calls it or takes its address.
func IsDeleted(pass *analysis.Pass, f *ir.Function) bool {
	return pass.Target.Family == target.DXIL && !f.Headless && !isKept(pass, f.Global) && deletedFunctions.Of(pass)[f.Name]
}

func isKept(pass *analysis.Pass, g *ir.Global) bool {
	switch g.Linkage() {
	case "internal", "private", "linkonce", "linkonce_odr":
	case "", "external":
		if g.Visibility() != "hidden" && g.Visibility() != "protected" {
			return true
		}
	default:
		return true
	}
	_, isEntry := EntryAttr(pass, g)
	return isEntry
}

var deletedFunctions = &analysis.ModuleFact[map[string]bool]{
	Equal: maps.Equal[map[string]bool, map[string]bool],
	Compute: func(pass *analysis.Pass) map[string]bool {
		functions := pass.Module().Functions()
		var roots []string
		for _, f := range functions {
			if f.Incomplete || pass.Partial() {
				return nil // a call may be hidden
			}
			if isKept(pass, f.Global) {
				roots = append(roots, f.Name)
			}
		}
		graph := callgraph.Of(pass)
		if verdict.DirectX21(pass.Target).All { // it goes through the functions once, so a later caller is still there
			roots = append(roots, graph.CalledFromBelow()...)
		}
		if len(graph.Reachable(roots...)) == len(functions) {
			return nil
		}
		reached, deleted := graph.Reachable(append(roots, addressesTaken(pass)...)...), map[string]bool{}
		for _, f := range functions {
			if !reached[f.Name] {
				deleted[f.Name] = true
			}
		}
		return deleted
	},
}

func addressesTaken(pass *analysis.Pass) []string {
	return append(slices.Concat(callgraph.Globals.All(pass)...), NamedByInitializers(pass)...)
}

// NamedByInitializers lists the globals that initializers, aliases and function headers name.
func NamedByInitializers(pass *analysis.Pass) (names []string) {
	for g := range pass.Module().Globals() {
		for v := range g.Operands() {
			v.Walk(func(part ir.Operand) bool {
				if name := part.GlobalName(); name != "" {
					names = append(names, name)
				}
				return true
			})
		}
	}
	return names
}
