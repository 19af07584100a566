package final

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/addrspace"
)

var UnusedDeclaration = &analysis.Analyzer{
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

func checkUnusedDeclaration(r *shader.NodeReporter, module *dxilmodule.Module) {
	inLibrary := dxilmodule.ProfileOf(r.Pass).IsLibrary()
	for g := range r.Module().Globals() {
		isDeclaration := g.IsFunction() && !g.Defined && (dxilmodule.IsOperationName(g.Name) || inLibrary && !g.IsIntrinsic())
		isObject := g.IsVariable() && (g.AddrSpace() == addrspace.DXILGroupshared || g.AddrSpace() == 0 && g.Linkage() == "internal")
		if (isDeclaration || isObject) && !g.Broken && module.ResourceOf(g.Name) == nil && isUnused(r.Pass, g) {
			offerGlobalDeletion(r.Pass, r.Report(g.NameSpan(), "%s is never used: the validator refuses an unused declaration", g), g)
		}
	}
}
