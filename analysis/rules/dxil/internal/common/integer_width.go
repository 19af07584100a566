package common

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/lowering"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var IntegerWidth = &analysis.Analyzer{
	ID:       "dxil/integer-width",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL, target.DXC),
	Step:     phase.Scalar,
	Doc: analysis.Doc{
		Summary: "An instruction or a variable has an integer whose width is not 1, 8, 16, 32 or 64.",
		Detail: "LLVM's optimizer makes such types from bit fields, small switches and casts of `i1` vectors. The back end does " +
			"not widen them (llvm/llvm-project#225169), and the validator refuses them (Types.IntWidth). Arguments of `llvm.*` " +
			"calls are not reported, nor is any call in final DXIL.",
		Fix: "Safe: as for `dxil/i8`, carry the value in an `i32`, or above 32 bits in an `i64`, and mask or sign-extend it " +
			"wherever the high bits matter. A wider one is computed in words of `i64`, for up to 4,096 bits. Memory keeps " +
			"its layout, and is accessed in pieces.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

define i32 @field(i32 %word) {
  %bits = trunc i32 %word to i24
  %next = add i24 %bits, 1
  %r = sext i24 %next to i32
  ret i32 %r
}
`,
	},
	Function: checkIntegerWidth,
	Global:   object.OnGlobal(checkGlobalIntegerWidth),
}

const oddWidthMessage = "%s %s %s, but DXIL has integers of 1, 16, 32 and 64 bits only: the validator refuses it"

func isOddWidth(bits int) bool {
	return bits != 32 && bits != 1 && bits != 64 && bits != 16 && bits != 8
}

func oddIntegerWithin(t *ir.Type) *ir.Type {
	return t.Find(func(t *ir.Type) bool { return t.IsInt() && isOddWidth(t.Bits()) })
}

func checkIntegerWidth(pass *analysis.Pass, f *ir.Function) {
	if !shader.MustBeLegal(pass) || !f.HasType(func(t *ir.Type) bool { return isDearToSearch(t) || oddIntegerWithin(t) != nil }) {
		return
	}
	final := pass.Target.Family == target.DXC
	for in := range f.Instrs() {
		t := integerIn(in, final, isOddWidth)
		if t == nil && in.Op() == ir.Alloca {
			t = oddIntegerWithin(in.StatedType())
		}
		if t != nil && !pass.Faulty(in) {
			lowering.Integers.Offer(pass, pass.Report(in.Span(), oddWidthMessage, shader.DescribeInstr(in), "uses", t), in, t)
		}
	}
}

func checkGlobalIntegerWidth(pass *analysis.Pass, variable object.Variable) {
	if t := oddIntegerWithin(variable.ValueType()); t != nil && variable.IsJudged(pass) {
		lowering.Integers.OfferGlobal(pass, pass.Report(variable.Span(), oddWidthMessage, variable, "holds", t), variable.Global)
	}
}
