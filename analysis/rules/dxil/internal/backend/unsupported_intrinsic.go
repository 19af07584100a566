package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var UnsupportedIntrinsic = &analysis.Analyzer{
	ID:       "dxil/unsupported-intrinsic",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL),
	Step:     phase.Expand,
	Doc: analysis.Doc{
		Summary: "An intrinsic is called that the back end can neither lower to a DXIL operation nor expand.",
		Detail: "The back end stops with \"Unsupported intrinsic\". Common ones are `ctlz`, `cttz`, `bswap`, `round`, `rint`, " +
			"`maximum`, `uadd.sat` and `trap`, which LLVM's optimizer may make from plain code. A declaration without a call is " +
			"harmless. `llvm.dx.*`, debug intrinsics, convergence tokens and `noalias.scope.decl` are never reported. The list " +
			"follows LLVM's main branch, and under `--llvm 21` that release's.",
		Fix: "Safe: write it as plain instructions and DXIL operations, as for `dxil/expanded-intrinsic`. Unsafe, where nothing " +
			"exact is left: approximate it, or delete a trap.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

define i32 @swap(i32 %x) {
  %r = call i32 @llvm.bswap.i32(i32 %x)
  ret i32 %r
}
`,
	},
	Function: checkUnsupportedIntrinsic,
}

func checkUnsupportedIntrinsic(pass *analysis.Pass, f *ir.Function) {
	for call := range pass.Instrs(f, ir.Call) {
		if !shader.CallsIntrinsic(call) {
			continue
		}
		name, _, lowered := loweredIntrinsics.Lookup(call.CalleeName())
		_, isExpanded := expanded[name]
		if lowered && !isExpanded && verdict.DirectX21(pass.Target).Some && !isLoweredIn21(call) {
			offerSubstitute(verdict.ReportIn21(pass, call.Span(), "%s is lowered only by later back ends", call.Callee()), call)
		} else if !lowered {
			d := pass.Report(call.Span(), "%s has no DXIL operation and no expansion: the back end stops with \"Unsupported intrinsic\"", call.Callee())
			offerSubstitute(d, call)
		}
	}
}
