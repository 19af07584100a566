package final

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/internal/legalize/phase"
)

var ExternalFunction = &analysis.Analyzer{
	ID:       "dxil/external-function",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Step:     phase.Bookkeeping,
	Doc: analysis.Doc{
		Summary: "A shader declares a function that is not a DXIL operation.",
		Detail: "Nothing is linked into a shader, and drivers know no LLVM intrinsics. Outside a library, only `dx.op.*`, " +
			"`llvm.dbg.*` and, from shader model 6.6, `llvm.lifetime.*` may be declared.",
		Fix:     "Safe: delete the declaration, if nothing uses it.",
		Example: pixelExample(emptyMain + "\ndeclare i32 @llvm.ctpop.i32(i32)\n"),
	},
	Module: inFinalModule(checkExternalFunction),
}

func checkExternalFunction(r *shader.NodeReporter, _ *dxilmodule.Module) {
	profile := dxilmodule.ProfileOf(r.Pass)
	if !profile.Known() || profile.IsLibrary() {
		return
	}
	for g := range r.Module().Globals() {
		if !g.IsFunction() || g.Defined || g.Broken || dxilmodule.IsOperationName(g.Name) || strings.HasPrefix(g.Name, "llvm.dbg.") ||
			profile.AtLeast(6) && strings.HasPrefix(g.Name, "llvm.lifetime.") {
			continue
		}
		d := r.Report(g.HeaderSpan(), "%s has no body and is not a DXIL operation: the validator refuses it outside a library", g)
		if isUnused(r.Pass, g) {
			offerGlobalDeletion(r.Pass, d, g)
		}
	}
}
