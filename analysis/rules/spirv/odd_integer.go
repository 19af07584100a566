package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/legalize/widen"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var oddInteger = &analysis.Analyzer{
	ID:       "spirv/odd-integer",
	Severity: analysis.Warning,
	Applies:  everywhere,
	Step:     phase.Split,
	Doc: analysis.Doc{
		Summary: "An integer of an odd width is compiled to wrong code.",
		Detail: "llc replaces a width other than 1, 8, 16, 32 or 64 by the next larger one and never masks. A `trunc` to " +
			"`i24` vanishes, an `add i24` does not wrap, and a `store i24` writes four bytes. Both llc and spirv-val pass " +
			"the module. `SPV_INTEL_int4` keeps `i4`. `SPV_ALTERA_arbitrary_precision_integers` keeps every width, but " +
			"then llc aborts on an `icmp`, which is an error.",
		Fix: "Safe: compute the connected values in `i32` or `i64`, with the masks that keep the results. There is no fix " +
			"if the width is pinned by a signature or by memory that others may see.",
		Example: kernelTriple + `
define i32 @next(i32 %x) {
  %t = trunc i32 %x to i24
  %n = add i24 %t, 1
  %r = zext i24 %n to i32
  ret i32 %r
}
`,
	},
	Function: checkOddIntegers,
	Global:   oddIntegers.Global,
}

func checkOddIntegers(pass *analysis.Pass, f *ir.Function) {
	oddIntegers.Function(pass, f)
	checkArbitraryComparisons(pass, f, model.OddInt)
}

var oddIntegers = model.TypeCheck{
	Refused: func(t *target.Target) model.Traits {
		return (model.OddInt | model.FourBitInt.Unless(t, "SPV_INTEL_int4")).Unless(t, extArbitraryIntegers)
	},
	Report: func(pass *analysis.Pass, where model.Site, t *ir.Type) {
		d := where.WrongIn(backend.LLC).LiftedBy(extArbitraryIntegers).Report(pass, "%s uses %s: SPIR-V has integers of 8, 16, 32 and 64 bits", where, t)
		if holdsScalar(where.Instr, t) {
			widen.Offer(pass, d, where.Instr, t)
		}
	},
}

// holdsScalar reports whether t is the whole type of an instruction's result, operand or allocation.
func holdsScalar(in ir.Instr, t *ir.Type) bool {
	for v := range in.Operands() {
		if v.Type() == t {
			return true
		}
	}
	return in.Type() == t || in.Op() == ir.Alloca && in.StatedType() == t
}
