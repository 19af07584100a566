package model

import (
	"maps"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/callgraph"
	"github.com/llegal/llegal/ir"
)

// isUnused reports whether nothing that the module keeps can reach a function.
func isUnused(pass *analysis.Pass, g *ir.Global) bool {
	return g.IsFunction() && isDiscardable(pass, g) && unusedFunctions.Of(pass)[g.Name]
}

func isDiscardable(pass *analysis.Pass, g *ir.Global) bool {
	// Nothing is linked to a shader that is no library.
	closed := pass.Target.Family == target.Shader && pass.Target.Stage != "library" && hasEntry.Of(pass)
	switch g.Linkage() {
	case "internal", "private", "linkonce", "linkonce_odr", "available_externally":
		closed = true
	}
	return closed && g.Defined && !pass.Partial() && !IsEntry(pass, g)
}

func namesIn(pass *analysis.Pass, f *ir.Function) []string {
	return slices.Concat(callgraph.Callees.Of(pass, f), callgraph.Globals.Of(pass, f))
}

var unusedFunctions = &analysis.ModuleFact[map[string]bool]{
	Compute: func(pass *analysis.Pass) map[string]bool {
		unused, module := map[string]bool{}, pass.Module()
		var pending []string
		for _, f := range module.Functions() {
			switch {
			case !f.Editable(): // its uses are not all known
				return nil
			case isDiscardable(pass, f.Global):
				unused[f.Name] = true
			default:
				pending = append(pending, namesIn(pass, f)...)
			}
		}
		for g := range module.Globals() {
			pending = append(pending, namesInHeader(g)...)
		}
		for ; len(pending) > 0; pending = pending[1:] {
			if name := pending[0]; unused[name] {
				delete(unused, name)
				if f := module.Function(name); f != nil { // nil if an earlier global has the name too
					pending = append(pending, namesIn(pass, f)...)
				}
			}
		}
		return unused
	},
	Equal: maps.Equal[map[string]bool, map[string]bool],
}

func namesInHeader(g *ir.Global) (names []string) {
	for v := range g.Operands() {
		if name := v.GlobalName(); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// offerDeletion is unsafe though the program stays the same, because a test may be about that very function.
func offerDeletion(pass *analysis.Pass, d *analysis.Diagnostic, g *ir.Global) {
	d.Offer(fixes.Fix{Title: "Delete the unused function " + g.String() + " (its code is lost)", Unsafe: true, Key: g, Apply: func(e *fixes.Editor) {
		deleted := map[string]bool{g.Name: true}
		names := []string{g.Name}
		for i := 0; i < len(names); i++ {
			for _, use := range pass.Module().GlobalUses(names[i]) {
				if user := use.User().Holder().Function(); user != nil && !use.InMetadata() && !deleted[user.Name] {
					deleted[user.Name], names = true, append(names, user.Name)
				}
			}
		}
		for _, name := range names {
			e.DeleteGlobal(pass.Module().Global(name))
			for _, use := range pass.Module().GlobalUses(name) {
				if user := use.User().Holder().Function(); user == nil || !deleted[user.Name] { // metadata keeps nothing alive
					e.ReplaceText(use.Span(), "null")
				}
			}
		}
	}})
}
