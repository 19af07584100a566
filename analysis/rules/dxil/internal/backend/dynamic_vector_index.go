package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/legalize/scalarize"
	"github.com/llegal/llegal/ir"
)

var DynamicVectorIndex = &analysis.Analyzer{
	ID:       "dxil/dynamic-vector-index",
	Severity: analysis.Warning,
	Applies:  func(t target.Target) bool { return t.Family == target.DXIL && !t.ShaderModel.AtLeast(6, 9) },
	Step:     phase.Split,
	Doc: analysis.Doc{
		Summary: "A lane is extracted or inserted at a variable index, below shader model 6.9.",
		Detail: "Scalar DXIL cannot index a vector. The back end copies it to a stack array and indexes that, so an index out of " +
			"range, which only gave poison, becomes a stray access. For LLVM 21 an index that is no `i32` is an error.",
		Fix: "Safe: compare the index with each lane's number and `select`, which touches no memory. The index is read " +
			"once per lane, which is exact for every value and for poison; DXIL has no `freeze` to pin one that is partly `undef`. " +
			"There is no fix above 1,024 lanes.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

define float @pick(<3 x float> %v, i32 %i) {
  %x = extractelement <3 x float> %v, i32 %i
  ret float %x
}
`,
	},
	Function: checkDynamicVectorIndex,
}

var dynamicIndexGroups = scalarize.Groups(func(_ *analysis.Pass, in ir.Instr) bool { return hasDynamicIndex(in) })

func hasDynamicIndex(in ir.Instr) bool {
	return (in.Op() == ir.ExtractElement || in.Op() == ir.InsertElement) && scalarize.LaneIndex(in).Kind() == ir.LocalRef && scalarize.Widest(in) != nil
}

func checkDynamicVectorIndex(pass *analysis.Pass, f *ir.Function) {
	for in := range pass.Instrs(f, ir.ExtractElement, ir.InsertElement) {
		if !hasDynamicIndex(in) {
			continue
		}
		d := pass.Report(in.Span(), "%s indexes %s with the variable %s, which needs shader model 6.9: the back end must go through a stack array",
			shader.DescribeInstr(in), in.Operand(0).Type(), scalarize.LaneIndex(in))
		if scalarize.LaneIndex(in).Type() != ir.I32 {
			verdict.FailsIn21(pass, d, "takes the index for an i32")
		} else if in.Operand(0).Type().Elem() == ir.I8 {
			verdict.FailsIn21(pass, d, "leaves that array in i8")
		}
		if group := dynamicIndexGroups.Of(pass, f)[in]; group != nil {
			d.Offer(fixes.Fix{Title: "Select among the lanes", Key: group, Apply: group.Split})
		}
	}
}
