package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/ir"
)

var PrecisionCast = &analysis.Analyzer{
	ID:       "dxil/precision-cast",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL),
	Doc: analysis.Doc{
		Summary: "A `bitcast` joins `half` and `i16` in a module that has only minimum precision.",
		Detail: "Unless the module flag `dx.nativelowprec` is 1, which clang's `-enable-16bit-types` sets from shader model " +
			"6.2, a 16-bit type stands for one of at least 16 bits. Its bits are then unknown, and the validator refuses " +
			"to cast them (`Instr.MinPrecisonBitCast`).",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

define i16 @bits(half %x) {
  %r = bitcast half %x to i16
  ret i16 %r
}
`,
	},
	Function: checkPrecisionCasts,
}

func checkPrecisionCasts(pass *analysis.Pass, f *ir.Function) {
	for cast := range pass.Instrs(f, ir.BitCast) {
		from, to := cast.Operand(0).Type(), cast.Type()
		joins := from == ir.Half && to == ir.I16 || from == ir.I16 && to == ir.Half
		if joins && shader.MinimumPrecision.Of(pass) {
			pass.Report(cast.Span(), "%s casts %s to %s, which have minimum precision without the module flag dx.nativelowprec: "+
				"the validator refuses it", cast, from, to)
		}
	}
}
