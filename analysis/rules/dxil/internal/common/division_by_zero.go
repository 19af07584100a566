package common

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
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
			"remainders. Before shader model 6.9 the back end splits vectors, so a zero lane counts too. It drops a lane that " +
			"nothing reads, so a division that leads only there is a warning.",
		Fix: "Unsafe, in the back end's input: use a value of all ones, which Direct3D gives for an unsigned division by zero. " +
			"For a lane, divide by 1.",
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
		if division.Type().IsVector() {
			checkLaneDivisors(pass, division)
			continue
		}
		if divisor, literal := division.Operand(1).Int(); !literal || divisor != 0 {
			continue
		}
		d := pass.Report(division.Span(), "%s divides %s by 0: the validator refuses it", division.Op(), division.Operand(0))
		if pass.Target.Family != target.DXIL {
			continue
		}
		if shader.DiesWithLane(division) {
			d.As(analysis.Warning).Message += ", unless the back end drops it with a lane that nothing reads"
		}
		d.UnsafeFix("Replace with all ones (it hides the undefined behavior)", func(e *fixes.Editor) {
			e.ReplaceInstr(division, fixes.Int(division.Type(), -1))
		})
	}
}

func checkLaneDivisors(pass *analysis.Pass, division ir.Instr) {
	divisor := division.Operand(1)
	if pass.Target.Family != target.DXIL || pass.Target.ShaderModel.AtLeast(6, 9) || division.Operand(0).IsConstant() {
		return
	}
	var zeros []ir.Operand
	isRead := false
	if divisor.IsZero() {
		zeros = append(zeros, divisor)
		for lane := range min(division.Type().Len(), fixes.MaxElements) {
			isRead = isRead || shader.IsLaneRead(division, lane)
		}
	} else if divisor.Kind() == ir.VectorLiteral {
		for lane := range divisor.NumElements() {
			if divisor.Element(lane).IsZero() {
				zeros, isRead = append(zeros, divisor.Element(lane)), isRead || shader.IsLaneRead(division, uint64(lane))
			}
		}
	}
	if !isRead {
		return
	}
	pass.Report(division.Span(), "%s divides a lane of %s by 0: the validator refuses it", division.Op(), division.Operand(0)).
		UnsafeFix("Divide by 1 instead (it hides the undefined behavior)", func(e *fixes.Editor) {
			if divisor.IsZero() {
				e.ReplaceInstr(division, fixes.Of(division.Operand(0)))
				return
			}
			for _, zero := range zeros {
				e.Replace(zero, fixes.Int(zero.Type(), 1))
			}
		})
}
