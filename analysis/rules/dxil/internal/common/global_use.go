package common

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// isUnused reports whether it is certain that no instruction and no initializer names g. A function that the back
// end deletes does not count.
func isUnused(pass *analysis.Pass, g *ir.Global) bool {
	used := usedGlobals.Of(pass)
	return used != nil && !used[g.Name] && !pass.Partial()
}

// usedGlobals is nil if a syntax error may hide a use.
var usedGlobals = &analysis.ModuleFact[map[string]bool]{Compute: func(pass *analysis.Pass) map[string]bool {
	used := map[string]bool{}
	for g := range pass.Module().Globals() {
		if g.Broken {
			return nil
		}
	}
	for _, name := range shader.NamedByInitializers(pass) {
		used[name] = true
	}
	for i, names := range globalsNamedIn.All(pass) {
		f := pass.Module().Functions()[i]
		if f.Incomplete {
			return nil
		}
		if shader.IsDeleted(pass, f) {
			continue
		}
		for _, name := range names {
			used[name] = true
		}
	}
	return used
}}

var globalsNamedIn = &analysis.Fact[[]string]{Compute: func(_ *analysis.Pass, f *ir.Function) (names []string) {
	seen := map[string]bool{}
	for v := range f.Operands() {
		if name := v.GlobalName(); name != "" && !v.InMetadata() && !seen[name] {
			seen[name], names = true, append(names, name)
		}
	}
	return names
}}

// offerGlobalDeletion offers to delete an unused global, unless metadata names it.
func offerGlobalDeletion(pass *analysis.Pass, d *analysis.Diagnostic, g *ir.Global) {
	if len(pass.Module().GlobalUses(g.Name)) == 0 {
		d.Fix("Delete "+g.String(), func(e *fixes.Editor) { e.DeleteGlobal(g) })
	}
}
