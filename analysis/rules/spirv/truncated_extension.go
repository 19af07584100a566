package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/constant"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var truncatedExtension = &analysis.Analyzer{
	ID:       "spirv/truncated-extension",
	Severity: analysis.Error,
	Applies:  everywhere,
	Step:     phase.Scalar,
	Doc: analysis.Doc{
		Summary: "An integer is truncated and then zero-extended to less than its first width.",
		Detail: "llc 22 combines the two into an `and` of the wide value with a narrow mask, which spirv-val refuses. Where the " +
			"value's high bits may be known, or it is itself a cast, this is a warning.",
		Fix: "Safe: truncate to the final width, and mask.",
		Example: kernelTriple + `
define i32 @low(i64 %x) {
  %byte = trunc i64 %x to i8
  %r = zext i8 %byte to i32
  ret i32 %r
}
`,
	},
	Function: checkTruncatedExtensions,
}

func checkTruncatedExtensions(pass *analysis.Pass, f *ir.Function) {
	for extension := range pass.Instrs(f, ir.ZExt) {
		truncation := extension.Operand(0).Def()
		if truncation.Op() != ir.Trunc || truncation.IsConstant() || pass.Faulty(truncation) {
			continue
		}
		source, kept, t := truncation.Operand(0), truncation.Type().Scalar().Bits(), extension.Type()
		widest := uncastInteger(source).Type().Scalar()
		if widest.Bits() <= t.Scalar().Bits() || source.Type().Scalar().Bits() <= t.Scalar().Bits() ||
			model.OwnTraits(widest)|model.OwnTraits(t.Scalar())|model.OwnTraits(truncation.Type().Scalar()) != 0 {
			continue
		}
		site := model.At(extension).FailsIn(backend.LLC22)
		switch source.Def().Op() {
		case ir.LShr, ir.And, ir.Or, ir.URem, ir.UDiv, ir.Select, ir.Phi: // -O2 drops the mask if it knows those bits to be 0
			site = site.MayFailIn(backend.LLC22O2)
		case ir.Trunc, ir.ZExt, ir.SExt:
			site = site.MayFailIn(backend.LLC22)
		}
		site.Report(pass, "%s extends %s, which is cut from the wider %s: the two become a mask of mixed widths", extension, truncation, source.Type()).
			Fix("Truncate once, and mask", func(e *fixes.Editor) {
				low := e.Before(extension).Emit(fixes.Hint(source.Name(), "low"), t, "trunc $T to $V", source, t)
				e.Rewrite(extension, t, "and $T, $V", low, constant.Splat(e, t, 1<<kept-1))
			})
	}
}

// uncastInteger looks through a few casts between integers, as llc's combiner does.
func uncastInteger(v ir.Operand) ir.Operand {
	for range 4 {
		if op := v.Def().Op(); op == ir.Trunc || op == ir.ZExt || op == ir.SExt {
			v = v.Def().Operand(0)
		}
	}
	return v
}
