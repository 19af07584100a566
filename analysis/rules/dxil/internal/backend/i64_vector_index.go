package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/legalize/scalarize"
	"github.com/llegal/llegal/ir"
)

var I64VectorIndex = &analysis.Analyzer{
	ID:       "dxil/i64-vector-index",
	Severity: analysis.Warning,
	Applies:  target.In(target.DXIL),
	Step:     phase.Scalar,
	Doc: analysis.Doc{
		Summary: "A lane is extracted or inserted at a constant `i64` index.",
		Detail: "LLVM's optimizer writes lane indices as `i64`, but in DXIL any `i64` makes the shader need 64-bit integer " +
			"support, so the back end narrows them. The indices of a GEP are not reported here.",
		Fix: "Safe: write the index as an `i32`. One that is out of range becomes the lane count, and so stays out of range.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

define float @green(<4 x float> %color) {
  %g = extractelement <4 x float> %color, i64 1
  ret float %g
}
`,
	},
	Function: checkI64VectorIndex,
}

func checkI64VectorIndex(pass *analysis.Pass, f *ir.Function) {
	for in := range pass.Instrs(f, ir.ExtractElement, ir.InsertElement) {
		index, vector := scalarize.LaneIndex(in), in.Operand(0).Type()
		if index.Type() != ir.I64 || vector.IsScalable() {
			continue
		}
		if lane, literal := index.Uint(); literal {
			pass.Report(in.Span(), "%s has the lane index i64 %s, which would make the shader need 64-bit integers: the back end must narrow it",
				shader.DescribeInstr(in), index).
				Fix("Make the index i32", func(e *fixes.Editor) { e.Replace(index, fixes.Int(ir.I32, int64(min(lane, vector.Len())))) })
		}
	}
}
