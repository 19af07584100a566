package spirv

import (
	"github.com/llegal/llegal/analysis"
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
	Global:   wideIntegers.global,
}

func checkWideIntegers(pass *analysis.Pass, f *ir.Function) {
	wideIntegers.function(pass, f)
	checkArbitraryComparisons(pass, f, wideInt)
}

// checkArbitraryComparisons reports what the extension does not lift.
func checkArbitraryComparisons(pass *analysis.Pass, f *ir.Function, widths traits) {
	if !lifted(pass, extArbitraryIntegers) {
		return
	}
	for in := range pass.Instrs(f, ir.ICmp) {
		if t := in.Operand(0).Type(); ownTraits(t.Scalar())&widths != 0 {
			d := at(in).report(pass, "%s compares %s: llc aborts on that width even with %s", in, t, extArbitraryIntegers)
			if widths == oddInt {
				if !isDead(pass, in) {
					d.As(analysis.Error)
				}
				widen.Offer(pass, d, in, t)
			}
		}
	}
}

var wideIntegers = typeCheck{
	refused: func(t *target.Target) traits { return wideInt.unless(t, extArbitraryIntegers) },
	report: func(pass *analysis.Pass, where site, t *ir.Type) {
		where.liftedBy(extArbitraryIntegers).report(pass, "%s uses %s: llc aborts on an integer wider than 64 bits", where, t)
	},
}
