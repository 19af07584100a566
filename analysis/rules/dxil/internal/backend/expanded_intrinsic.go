package backend

import (
	"math"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/legalize/scalarize"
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
			"`matrix.transpose`. The floating-point expansions are approximate.",
		Fix: "Safe: delete `assume`, and write `abs`, `usub.sat`, `fshl` and `fshr` as plain instructions. A funnel shift never " +
			"shifts by the full width. These read an argument more than once, which is exact for every value and for poison. A " +
			"literal `undef` becomes zero first; DXIL has no `freeze` to pin an `undef` that only arrives at run time.\n\n" +
			"Unsafe: write `exp`, `log`, `log10`, `pow` and `powi` through `exp2` and `log2`, as the back end does. Rounding " +
			"differs, and a power of a negative base becomes NaN. The others have no fix.",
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

// An expansion is how an intrinsic's call is written out. One without a title has no fix.
type expansion struct {
	title  string
	unsafe bool
	args   int
	on     ir.TypeKind // of the result's lanes
	write  func(expander) fixes.Value
}

const (
	roundingMayDiffer = " (rounding may differ)"
	powerTitle        = "Expand through exp2 and log2 (rounding may differ, and a negative base gives NaN)"
)

var expansions = intrinsic.Table[expansion]{
	"assume":   {"Delete the assumption", false, 1, ir.VoidType, nil},
	"abs":      {"Expand to a compare and a select", false, 2, ir.IntType, expander.abs},
	"usub.sat": {"Expand to a compare and a select", false, 2, ir.IntType, expander.usubSat},
	"fshl":     {"Expand to shifts", false, 3, ir.IntType, func(x expander) fixes.Value { return x.funnel(ir.Shl) }},
	"fshr":     {"Expand to shifts", false, 3, ir.IntType, func(x expander) fixes.Value { return x.funnel(ir.LShr) }},
	"exp":      {"Expand through exp2" + roundingMayDiffer, true, 1, ir.FloatType, expander.exp},
	"log":      {"Expand through log2" + roundingMayDiffer, true, 1, ir.FloatType, func(x expander) fixes.Value { return x.log(math.Ln2) }},
	"log10":    {"Expand through log2" + roundingMayDiffer, true, 1, ir.FloatType, func(x expander) fixes.Value { return x.log(math.Ln2 / math.Ln10) }},
	"pow":      {powerTitle, true, 2, ir.FloatType, expander.pow},
	"powi":     {powerTitle, true, 2, ir.FloatType, expander.pow},

	"atan2": {}, "copysign": {}, "umul.with.overflow": {}, "smul.with.overflow": {},
	"vector.reduce.add": {}, "vector.reduce.fadd": {}, "matrix.multiply": {}, "matrix.transpose": {},
}

func checkExpandedIntrinsic(pass *analysis.Pass, f *ir.Function) {
	for call := range pass.Instrs(f, ir.Call) {
		name, how, expanded := expansions.Lookup(call.CalleeName())
		if !expanded {
			continue
		}
		outcome := "expand"
		if name == "assume" {
			outcome = "delete"
		}
		d := pass.Report(call.Span(), "%s has no DXIL operation: the back end must %s it", call.Callee(), outcome)
		if how.fits(call) {
			d.Offer(fixes.Fix{Title: how.title, Unsafe: how.unsafe, Apply: func(e *fixes.Editor) {
				if how.write == nil {
					e.Erase(call)
				} else {
					e.ReplaceInstr(call, how.write(expander{e.Before(call), call, call.Type()}))
				}
			}})
		}
	}
}

// fits reports whether there is a fix for the call's types. DXIL has exp2 and log2 for half and float only.
func (how expansion) fits(call ir.Instr) bool {
	t := call.Type()
	switch {
	case how.title == "" || call.NumArgs() != how.args || t.Scalar().Kind() != how.on:
		return false
	case t == ir.Void:
		return true
	case call.Arg(1).Type().IsVector() && call.Arg(1).Type().WithScalar(t.Scalar()) != t: // powi may have any exponent
		return false
	}
	return call.Arg(0).Type() == t && !t.IsScalable() && t.Len() <= scalarize.MaxLanes && (how.on == ir.IntType || halfOrFloat.allows(t))
}
