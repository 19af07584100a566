package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/legalize/widen"
	"github.com/llegal/llegal/ir"
)

var wideInteger = &analysis.Analyzer{
	ID:       "spirv/wide-integer",
	Severity: analysis.Error,
	Applies:  everywhere,
	Doc: analysis.Doc{
		Summary: "An integer is wider than 64 bits.",
		Detail: "SPIR-V has integers of 8, 16, 32 and 64 bits, and llc aborts on a wider one. `clang -O2` makes such types by " +
			"itself when it computes a loop's trip count. `SPV_ALTERA_arbitrary_precision_integers` allows them, except " +
			"in an `icmp`.",
		Example: kernelTriple + `
define i64 @high(ptr addrspace(1) %p) {
  %wide = load i128, ptr addrspace(1) %p
  %low = trunc i128 %wide to i64
  ret i64 %low
}
`,
	},
	Function: checkWideIntegers,
	Global:   wideIntegers.Global,
}

func checkWideIntegers(pass *analysis.Pass, f *ir.Function) {
	wideIntegers.Function(pass, f)
	checkArbitraryComparisons(pass, f, model.WideInt)
}

// checkArbitraryComparisons reports what the extension does not lift.
func checkArbitraryComparisons(pass *analysis.Pass, f *ir.Function, widths model.Traits) {
	if !model.Lifted(pass, extArbitraryIntegers) {
		return
	}
	for in := range pass.Instrs(f, ir.ICmp) {
		if t := in.Operand(0).Type(); model.OwnTraits(t.Scalar())&widths != 0 {
			d := model.At(in).Report(pass, "%s compares %s: llc aborts on that width even with %s", in, t, extArbitraryIntegers)
			if widths == model.OddInt {
				widen.Offer(pass, d, in, t)
			}
		}
	}
}

var wideIntegers = model.TypeCheck{
	Refused: func(t *target.Target) model.Traits { return model.WideInt.Unless(t, extArbitraryIntegers) },
	Report: func(pass *analysis.Pass, where model.Site, t *ir.Type) {
		where.LiftedBy(extArbitraryIntegers).Report(pass, "%s uses %s: llc aborts on an integer wider than 64 bits", where, t)
	},
}
