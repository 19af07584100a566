package common

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var ExternalFunction = &analysis.Analyzer{
	ID:       "dxil/external-function",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL, target.DXC),
	Step:     phase.Bookkeeping,
	Doc: analysis.Doc{
		Summary: "A shader declares a function that is not a DXIL operation.",
		Detail: "Nothing is linked into a shader, and drivers know no LLVM intrinsics. Outside a library, only `dx.op.*`, " +
			"`llvm.dbg.*` and, from shader model 6.6, `llvm.lifetime.*` may be declared.\n\nIn the back end's input any intrinsic may " +
			"be declared, and a declaration counts only if it is used. One that is `hidden` is an error in a library too, since the " +
			"back end makes it internal.",
		Fix: "Safe: delete the declaration, if nothing uses it. Unsafe: remove `hidden` in a library.",
		Example: `target triple = "dxil-pc-shadermodel6.0-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  call void @elsewhere()
  ret void
}

declare void @elsewhere()

!dx.valver = !{!0}
!0 = !{i32 1, i32 8}
`,
	},
	Global: checkExternalFunction,
}

func checkExternalFunction(pass *analysis.Pass, g *ir.Global) {
	if !g.IsFunction() || g.Defined || dxilmodule.IsOperationName(g.Name) {
		return
	}
	const message = "%s has no body and is not a DXIL operation: the validator refuses it outside a library"
	if pass.Target.Family == target.DXC {
		if isForeignToFinal(dxilmodule.ProfileOf(pass), g) {
			offerDeletionIfUnused(pass, pass.Report(g.HeaderSpan(), message, g), g)
		}
		return
	}
	inShader, hidden := pass.Target.Stage != "" && !shader.IsLibrary(pass), g.Visibility() == "hidden"
	switch {
	case g.IsIntrinsic() || !inShader && !hidden || !usedGlobals.Of(pass)[g.Name]:
	case inShader:
		verdict.Advise(pass.Report(g.HeaderSpan(), message, g), "link its definition in first")
	default:
		d := pass.Report(g.HeaderSpan(), "%s is hidden and has no body: the back end makes it internal, which the validator refuses", g)
		d.UnsafeFix("Make it visible (another library may then define it)", func(e *fixes.Editor) { e.Delete(g.HeaderSpan().Word("hidden")) })
	}
}

func isForeignToFinal(profile dxilmodule.Profile, g *ir.Global) bool {
	isAllowed := strings.HasPrefix(g.Name, "llvm.dbg.") || profile.AtLeast(6) && strings.HasPrefix(g.Name, "llvm.lifetime.")
	return profile.Known() && !profile.IsLibrary() && !isAllowed
}

func offerDeletionIfUnused(pass *analysis.Pass, d *analysis.Diagnostic, g *ir.Global) {
	if isUnused(pass, g) {
		offerGlobalDeletion(pass, d, g)
	}
}
