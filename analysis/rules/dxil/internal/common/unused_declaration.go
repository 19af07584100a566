package common

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var UnusedDeclaration = &analysis.Analyzer{
	ID:       "dxil/unused-declaration",
	Severity: analysis.Error,
	Applies:  inFinalOr21,
	Step:     phase.Bookkeeping,
	Doc: analysis.Doc{
		Summary: "A declared operation, a static variable or a groupshared variable is never used.",
		Detail: "The validator expects a module to have been cleaned up. It refuses an unused `dx.op.*` declaration (in a " +
			"library, any unused declaration other than `llvm.*`), and an unused variable that is `internal` or " +
			"groupshared. This is easily left behind when the last use is deleted by hand.\n\nLLVM's back end deletes these, except that LLVM 21 keeps " +
			"variables, which are reported under `--llvm 21`.",
		Fix: "Safe: delete it, unless metadata names it.",
		Example: `; llegal: llvm 21
target triple = "dxil-pc-shadermodel6.3-library"

@spare = internal addrspace(3) global [64 x float] undef, align 4
`,
	},
	Module: checkUnusedDeclaration,
}

func checkUnusedDeclaration(pass *analysis.Pass) {
	if !shader.MustBeLegal(pass) {
		return
	}
	for g := range pass.Module().Globals() {
		if !g.Broken && mustBeUsed(pass, g) && isUnused(pass, g) {
			offerGlobalDeletion(pass, reportLeftover(pass, g.NameSpan(), "%s is never used: the validator refuses an unused declaration", g), g)
		}
	}
}

func mustBeUsed(pass *analysis.Pass, g *ir.Global) bool {
	isDeclaration := g.IsFunction() && !g.Defined
	isOwn := g.IsVariable() && object.IsStaticOrGroupshared(g)
	if pass.Target.Family == target.DXIL {
		isPrivate := g.IsVariable() && g.AddrSpace() == 0 && g.Linkage() == "private"
		return isOwn || isPrivate
	}
	isDeclaration = isDeclaration && (dxilmodule.IsOperationName(g.Name) || shader.IsLibrary(pass) && !g.IsIntrinsic())
	return (isDeclaration || isOwn) && dxilmodule.Of(pass).ResourceOf(g.Name) == nil
}
