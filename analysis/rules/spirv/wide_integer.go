package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var wideInteger = &analysis.Analyzer{
	ID:       "spirv/wide-integer",
	Severity: analysis.Error,
	Applies:  everywhere,
	Step:     phase.Split,
	Doc: analysis.Doc{
		Summary: "An integer is wider than 64 bits.",
		Detail: "SPIR-V has integers of 8, 16, 32 and 64 bits. `clang -O2` makes wider ones by itself, as when it computes a " +
			"loop's trip count. llc gets rid of one only if it is merely extended and truncated again. " +
			"`SPV_ALTERA_arbitrary_precision_integers` allows them, except in an `icmp` for llc 22. " + reportedOnce,
		Fix: "Safe: compute the connected values in words of `i64`, with carries, for up to 4,096 bits. Words that are known to " +
			"be zeros or the sign cost nothing. A division by more than 32 bits calls a new function with a loop. " + typeFixLimits,
		Example: kernelTriple + `
define i64 @high(i64 noundef %a, i32 noundef %b) {
  %x = zext i64 %a to i128
  %y = zext i32 %b to i128
  %product = mul i128 %x, %y
  %top = lshr i128 %product, 64
  %r = trunc i128 %top to i64
  ret i64 %r
}
`,
	},
	Function: checkWideIntegers,
	Global:   wideIntegers.checkGlobal,
}

func checkWideIntegers(pass *analysis.Pass, f *ir.Function) {
	wideIntegers.checkFunction(pass, f)
	checkArbitraryComparisons(pass, f, model.WideInt)
}

// checkArbitraryComparisons reports what the extension does not lift.
func checkArbitraryComparisons(pass *analysis.Pass, f *ir.Function, widths model.Traits) {
	if !model.Lifted(pass, extArbitraryIntegers) || !model.Uses(pass, backend.LLC22) {
		return
	}
	for in := range pass.Instrs(f, ir.ICmp) {
		if t := in.Operand(0).Type(); model.OwnTraits(t.Scalar())&widths != 0 {
			d := model.At(in).FailsIn(backend.LLC22).Report(pass, "%s compares %s: %s does not cover comparisons everywhere", in, t, extArbitraryIntegers)
			legalTypes.Offer(pass, d, in, t)
			verdict.Advise(d, "compare integers of 8, 16, 32 or 64 bits")
		}
	}
}

var wideIntegers = typeCheck{
	refused: func(t *target.Target) model.Traits { return model.WideInt.Unless(t, extArbitraryIntegers) },
	explain: func(*analysis.Pass, *ir.Type) explanation {
		return explanation{"SPIR-V has no integer wider than 64 bits", "use several i64", extArbitraryIntegers}
	},
	judge: judgeWideInteger,
}

func judgeWideInteger(pass *analysis.Pass, where model.Site, _ *ir.Type) verdict.Outcome {
	switch in := where.Instr; {
	case !in.Valid() || in.Type().IsVector():
	case in.Op() == ir.ZExt || in.Op() == ir.SExt || in.Op() == ir.Trunc || isPromotedInShader(pass, in):
		return verdict.Outcome{Fails: backend.Translator, Legalizes: backend.LLC}
	case in.Op() == ir.Alloca && pass.Target.Family == target.Shader:
		return verdict.Outcome{Fails: backend.LLC22, Legalizes: backend.LLC23}
	}
	return verdict.Outcome{Fails: backend.All}
}
