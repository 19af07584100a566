package common

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var DivisionByZero = &analysis.Analyzer{
	ID:       "dxil/division-by-zero",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL, target.DXC),
	Step:     phase.Scalar,
	Doc: analysis.Doc{
		Summary: "An integer is divided by the literal 0.",
		Detail: "The validator refuses `sdiv` and `udiv` by a literal zero, even in code that never runs. It does not check " +
			"remainders.",
		Fix: "Unsafe, in the back end's input: use a value of all ones, which Direct3D gives for an unsigned division by zero.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

define i32 @ratio(i32 %x) {
  %q = udiv i32 %x, 0
  ret i32 %q
}
`,
	},
	Function: whereLegal(checkDivisionByZero),
}

func checkDivisionByZero(pass *analysis.Pass, f *ir.Function) {
	for division := range pass.Instrs(f, ir.SDiv, ir.UDiv) {
		if divisor, literal := division.Operand(1).Int(); !literal || divisor != 0 {
			continue
		}
		d := pass.Report(division.Span(), "%s divides %s by 0: the validator refuses it", division.Op(), division.Operand(0))
		if pass.Target.Family == target.DXIL {
			d.UnsafeFix("Replace with all ones (it hides the undefined behavior)", func(e *fixes.Editor) {
				e.ReplaceInstr(division, fixes.Int(division.Type(), -1))
			})
		}
	}
}
