package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

var oddInteger = &analysis.Analyzer{
	ID:       "spirv/odd-integer",
	Severity: analysis.Warning,
	Applies:  everywhere,
	Step:     phase.Split,
	Doc: analysis.Doc{
		Summary: "An integer has a width other than 1, 8, 16, 32 or 64.",
		Detail: "The translator refuses it, except as a saturating conversion that is extended at once. " +
			"llc takes the next larger width and never masks: a `trunc` to `i24` vanishes, an " +
			"`add i24` does not wrap, and a `store i24` writes four bytes, in a module that spirv-val passes. It fails on " +
			"vectors of such lanes, and on a `bitcast` to or from a vector of numbers. `SPV_INTEL_int4` keeps `i4`. " +
			"`SPV_ALTERA_arbitrary_precision_integers` keeps every width, except in an `icmp` for llc 22. " + reportedOnce,
		Fix: "Safe: compute the connected values in `i32` or `i64`, with the masks that keep the results. A load or a store " +
			"touches the same bytes as before, so one of `i24` becomes an `i16` and an `i8`. " + typeFixLimits,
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
	Global:   oddIntegers.checkGlobal,
}

func checkOddIntegers(pass *analysis.Pass, f *ir.Function) {
	oddIntegers.checkFunction(pass, f)
	checkArbitraryComparisons(pass, f, model.OddInt)
}

var oddIntegers = typeCheck{
	refused: func(t *target.Target) model.Traits {
		return (model.OddInt | model.FourBitInt.Unless(t, "SPV_INTEL_int4")).Unless(t, extArbitraryIntegers)
	},
	explain: func(*analysis.Pass, *ir.Type) explanation {
		return explanation{"SPIR-V has integers of 8, 16, 32 and 64 bits", "use the next of those, and mask it", extArbitraryIntegers}
	},
	judge: judgeOddInteger,
}

func judgeOddInteger(pass *analysis.Pass, where model.Site, t *ir.Type) verdict.Outcome {
	in, fails := where.Instr, backend.Translator
	result, first := in.Type(), in.Operand(0).Type()
	switch op := in.Op(); {
	case isExtendedSaturation(in) || isExtendedSaturation(in.Operand(0).Def()):
		return verdict.Outcome{Legalizes: backend.Translator, Wrong: backend.LLC}
	case isOnlyMaskTest(in) && !model.Uses(pass, backend.LLC23): // spirv/bool-operation says it all
		return verdict.Outcome{}
	case op == ir.BitCast && (result.Elem() == ir.I1 || first.Elem() == ir.I1):
		fails |= backend.LLC22
	case op == ir.BitCast && result.IsVector() != first.IsVector():
		fails = backend.All
	case op == ir.InsertElement && result.Elem() == t || op.IsBinary() && result.IsVector():
		fails = backend.All
	case result.Elem() == t && result.IsVector() && op.IsCast():
		fails |= backend.LLC22
	}
	return verdict.Outcome{Fails: fails, Wrong: backend.LLC}
}

// isOnlyMaskTest reports whether in is a bitcast of booleans, or compares one with a constant.
func isOnlyMaskTest(in ir.Instr) bool {
	if in.Op() == ir.ICmp && in.Operand(1).IsConstant() {
		in = in.Operand(0).Def()
	}
	return in.Op() == ir.BitCast && isMask(in.Operand(0).Type())
}

// isExtendedSaturation reports whether in is a saturating conversion whose one user extends it with its own sign, which
// the translator turns into a clamp.
func isExtendedSaturation(in ir.Instr) bool {
	extension := ir.ZExt
	switch name := in.CalleeName(); {
	case intrinsic.Is(name, "llvm.fptosi.sat"):
		extension = ir.SExt
	case !intrinsic.Is(name, "llvm.fptoui.sat"):
		return false
	}
	for use := range in.Uses() {
		return use.User().Op() == extension && in.Local().NumUses() == 1
	}
	return false
}
