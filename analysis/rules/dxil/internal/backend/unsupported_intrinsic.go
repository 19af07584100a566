package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/lowering"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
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
			"harmless. Debug intrinsics are never reported.\n\n" +
			"LLVM 21 lacks more, such as convergence tokens, `noalias.scope.decl`, `fma`, `dx.dot2add` and `dx.wave.get.lane.count`. For later releases the list follows the source " +
			"of LLVM's main branch, and has no `llvm.dx.*`.",
		Fix: "Safe: write it as plain instructions and DXIL operations, as for `dxil/expanded-intrinsic`. Unsafe, where nothing " +
			"exact is left: approximate it, count the active lanes of a wave for all of them, or delete a trap.",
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
		_, _, lowered := lowering.Intrinsics.Lookup(call.CalleeName())
		_, _, expanded := lowering.Expanded.Lookup(call.CalleeName())
		switch {
		case !lowered:
			d := pass.Report(call.Span(), "%s has no DXIL operation and no expansion: the back end stops with \"Unsupported intrinsic\"", call.Callee())
			offerSubstitute(pass, d, call)
		case !expanded && verdict.DirectX21(pass.Target).Some && isRecent(call):
			d := verdict.ReportIn21(pass, call.Span(), "%s is lowered only by later back ends", call.Callee())
			offerSubstitute(pass, d, call)
			offerActiveLanes(d, call)
		}
	}
}

func offerActiveLanes(d *analysis.Diagnostic, call ir.Instr) {
	if call.CalleeName() != "llvm.dx.wave.get.lane.count" {
		return
	}
	d.UnsafeFix("Count the active lanes (they are fewer in a wave that is not full, or has diverged)", func(e *fixes.Editor) {
		const count = "llvm.dx.wave.active.countbits"
		e.Declare(count, "declare i32 @"+count+"(i1)")
		e.Rewrite(call, ir.I32, "call i32 @$V(i1 true)", count)
	})
}
