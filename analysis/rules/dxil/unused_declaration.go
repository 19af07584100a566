package dxil

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/ir"
)

var unusedDeclaration = &analysis.Analyzer{
	ID:       "dxil/unused-declaration",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Step:     phase.Bookkeeping,
	Doc: analysis.Doc{
		Summary: "A declared operation, a static variable or a groupshared variable is never used.",
		Detail: "The validator expects a module to have been cleaned up. It refuses an unused `dx.op.*` declaration (in a " +
			"library, any unused declaration other than `llvm.*`), and an unused variable that is `internal` or " +
			"groupshared. This is easily left behind when the last use is deleted by hand.",
		Fix:     "Safe: delete it, unless metadata names it.",
		Example: pixelExample(emptyMain + "\ndeclare float @dx.op.unary.f32(i32, float)\n"),
	},
	Module: inFinalModule(checkUnusedDeclaration),
}

func checkUnusedDeclaration(r *nodeReporter, module *dxilmodule.Module) {
	inLibrary := dxilmodule.ProfileOf(r.Pass).IsLibrary()
	for g := range r.Module().Globals() {
		isDeclaration := g.IsFunction() && !g.Defined && (dxilmodule.IsOperationName(g.Name) || inLibrary && !g.IsIntrinsic())
		isObject := g.IsVariable() && (g.AddrSpace() == addrspace.DXILGroupshared || g.AddrSpace() == 0 && g.Linkage() == "internal")
		if (isDeclaration || isObject) && !g.Broken && module.ResourceOf(g.Name) == nil && isUnused(r.Pass, g) {
			offerGlobalDeletion(r.Pass, r.Report(g.NameSpan(), "%s is never used: the validator refuses an unused declaration", g), g)
		}
	}
}

// isUnused reports whether it is certain that no instruction and no initializer names g.
func isUnused(pass *analysis.Pass, g *ir.Global) bool {
	used := usedGlobals.Of(pass)
	return used != nil && !used[g.Name]
}

// usedGlobals is nil if a syntax error may hide a use.
var usedGlobals = &analysis.ModuleFact[map[string]bool]{Compute: func(pass *analysis.Pass) map[string]bool {
	used := map[string]bool{}
	for g := range pass.Module().Globals() {
		if g.Broken {
			return nil
		}
		for v := range g.Operands() {
			v.Walk(func(part ir.Operand) bool {
				used[part.GlobalName()] = true
				return true
			})
		}
	}
	for i, names := range globalsNamedIn.All(pass) {
		if pass.Module().Functions()[i].Incomplete {
			return nil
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
