package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/constant"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/legalize/scalarize"
	"github.com/llegal/llegal/ir"
)

var FNeg = &analysis.Analyzer{
	ID:       "dxil/fneg",
	Severity: analysis.Warning,
	Applies:  target.In(target.DXIL),
	Step:     phase.Scalar,
	Doc: analysis.Doc{
		Summary: "An `fneg`, which DXIL does not have.",
		Detail: "The back end subtracts the operand from -0.0 instead. `fneg` only flips the sign bit, whereas `fsub` is " +
			"arithmetic, which may change the sign or payload of a NaN, or flush a denormal to zero.",
		Fix: "With `nnan` or `fast`, safe: `fsub` from -0.0, with the same flags. Without them, or if the function's " +
			"`\"denormal-fp-math\"` is not `ieee`, the safe fix flips the sign bit of the integer of the same width, " +
			"and the back end's `fsub` is offered as unsafe.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

define float @negate(float %x, float %y) {
  %fast = fneg nnan float %x
  %exact = fneg float %y
  %r = fmul float %fast, %exact
  ret float %r
}
`,
	},
	Function: checkFNeg,
}

func checkFNeg(pass *analysis.Pass, f *ir.Function) {
	for in := range pass.Instrs(f, ir.FNeg) {
		t := in.Type()
		d := pass.Report(in.Span(), "fneg %s of %s is not in DXIL: the back end must subtract from -0.0 instead", in, t)
		if bits := t.Scalar().Bits(); bits == 0 || bits > 64 || t.Len() > scalarize.MaxLanes {
			continue
		}
		subtract := func(e *fixes.Editor) {
			e.Rewrite(in, t, "fsub $F$T, $V", in.Flags(), constant.Splat(e, t, "-0.000000e+00"), in.Operand(0))
		}
		const asBackEnd, riskToNaN = "Subtract from -0.0 as the back end does (", "a NaN's sign or payload may change)"
		title := asBackEnd + riskToNaN
		if mayFlushDenormals(pass, f, t.Scalar()) {
			title = asBackEnd + "a denormal may become zero, and " + riskToNaN
		} else if in.Has(ir.NNaN | ir.Fast) {
			d.Fix("Subtract from -0.0", subtract)
			continue
		}
		d.Fix("Flip the sign bit", func(e *fixes.Editor) { flipSignBit(e, in) }).UnsafeFix(title, subtract)
	}
}

// mayFlushDenormals reports whether f's arithmetic on the float t may take or give zero for a denormal.
func mayFlushDenormals(pass *analysis.Pass, f *ir.Function, t *ir.Type) bool {
	mode, stated := pass.Attr(f.Attrs(), `"denormal-fp-math-f32"`)
	if !stated || t != ir.Float {
		mode, stated = pass.Attr(f.Attrs(), `"denormal-fp-math"`)
	}
	return stated && mode.Value() != "ieee" && mode.Value() != "ieee,ieee"
}

func flipSignBit(e *fixes.Editor, in ir.Instr) {
	t, v, at := in.Type(), in.Operand(0), e.Before(in)
	width := t.Scalar().Bits()
	integer := t.WithScalar(ir.Int(width))
	bits := at.Emit(fixes.Hint(v.Name(), "bits"), integer, "bitcast $T to $V", v, integer)
	flipped := at.Emit(fixes.Hint(v.Name(), "flipped"), integer, "xor $T, $V", bits, constant.Splat(e, integer, int64(-1)<<(width-1)))
	e.ReplaceInstr(in, at.Emit("neg", t, "bitcast $T to $V", flipped, t))
}
