package final

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/ir"
)

var DivisionByZero = &analysis.Analyzer{
	ID:       "dxil/division-by-zero",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Doc: analysis.Doc{
		Summary: "An integer is divided by the literal 0.",
		Detail: "The validator refuses `sdiv` and `udiv` by a literal zero, even in code that never runs. It does not check " +
			"remainders.",
		Example: pixelExample(`define void @main() {
  %q = udiv i32 7, 0
  ret void
}
`),
	},
	Function: inFinalFunction(checkDivisionByZero),
}

func checkDivisionByZero(pass *analysis.Pass, f *ir.Function) {
	for division := range pass.Instrs(f, ir.SDiv, ir.UDiv) {
		if divisor, literal := division.Operand(1).Int(); literal && divisor == 0 {
			pass.Report(division.Span(), "%s divides %s by 0: the validator refuses it", division.Op(), division.Operand(0))
		}
	}
}
