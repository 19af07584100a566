package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/lowering"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/expand"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

var ExpandedIntrinsic = &analysis.Analyzer{
	ID:       "dxil/expanded-intrinsic",
	Severity: analysis.Warning,
	Applies:  target.In(target.DXIL),
	Step:     phase.Expand,
	Doc: analysis.Doc{
		Summary: "An intrinsic is called that has no DXIL operation, so the back end expands it.",
		Detail: "These are `abs`, `usub.sat`, `fshl`, `fshr`, `assume`, `exp`, `log`, `log10`, `pow`, `powi`, `atan2`, `copysign`, " +
			"`umul.with.overflow`, `smul.with.overflow`, `vector.reduce.add`, `vector.reduce.fadd`, `matrix.multiply` and " +
			"`matrix.transpose`. The floating-point expansions are approximate.\n\n" +
			"For LLVM 21, which cannot expand them, `assume`, the funnel shifts, `copysign`, the overflowing products and the " +
			"matrix intrinsics are errors.",
		Fix: "Safe: delete `assume`, and write the exact ones as plain instructions. A funnel shift never shifts by the full " +
			"width. Some read an argument more than once, which is exact for every value and for poison. A literal `undef` " +
			"becomes zero first; DXIL has no `freeze` to pin an `undef` that only arrives at run time.\n\n" +
			"Unsafe: write `exp`, `log`, `log10` and `pow` through `exp2` and `log2`, as the back end does. Rounding differs, " +
			"and a power of a negative base becomes NaN. `powi` multiplies, so its result is not the back end's. `atan2` has no fix.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

define i32 @distance(i32 %a, i32 %b) {
  %delta = sub i32 %a, %b
  %r = call i32 @llvm.abs.i32(i32 %delta, i1 false)
  ret i32 %r
}
`,
	},
	Function: checkExpandedIntrinsic,
}

func checkExpandedIntrinsic(pass *analysis.Pass, f *ir.Function) {
	for call := range pass.Instrs(f, ir.Call) {
		name, _, found := lowering.Expanded.Lookup(call.CalleeName())
		if !found {
			continue
		}
		outcome := "expand"
		if name == "assume" {
			outcome = "delete"
		}
		d := pass.Report(call.Span(), "%s has no DXIL operation: the back end must %s it", call.Callee(), outcome)
		if isRecent(call) {
			verdict.FailsIn21(pass, d, `stops with "Unsupported intrinsic"`)
		}
		offerSubstitute(pass, d, call)
	}
}

// isRecent reports whether LLVM 21 has no lowering for an intrinsic.
func isRecent(call ir.Instr) bool {
	_, _, lowered := lowering.In21().Lookup(call.CalleeName())
	return !lowered
}

func offerSubstitute(pass *analysis.Pass, d *analysis.Diagnostic, call ir.Instr) {
	fix, found := expand.Call(call, lowering.Writable(pass))
	if !found {
		return
	}
	if intrinsic.Is(call.CalleeName(), "llvm.powi") {
		fix.Title, fix.Unsafe = fix.Title+" (the back end's exp2 and log2 round otherwise, and give NaN for a negative base)", true
	}
	d.Offer(fix)
}
