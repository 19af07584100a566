package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var floatType = &analysis.Analyzer{
	ID:       "spirv/float-type",
	Severity: analysis.Error,
	Applies:  everywhere,
	Doc: analysis.Doc{
		Summary: "A floating-point format is not one of SPIR-V's.",
		Detail: "`fp128`, `x86_fp80` and `ppc_fp128` have no SPIR-V type. `bfloat` needs `SPV_KHR_bfloat16`, which only " +
			"stores and converts it: arithmetic and comparisons also need `SPV_INTEL_bfloat16_arithmetic`.",
		Example: kernelTriple + `
define void @copy(ptr addrspace(1) %from, ptr addrspace(1) %to) {
  %x = load bfloat, ptr addrspace(1) %from
  store bfloat %x, ptr addrspace(1) %to
  ret void
}
`,
	},
	Function: checkFloatTypes,
	Global:   floatTypes.checkGlobal,
}

const (
	extBFloat           = "SPV_KHR_bfloat16"
	extBFloatArithmetic = "SPV_INTEL_bfloat16_arithmetic"
)

var floatTypes = typeCheck{
	refused: func(t *target.Target) model.Traits { return model.ForeignFloat | model.BrainFloat.Unless(t, extBFloat) },
	explain: func(_ *analysis.Pass, t *ir.Type) explanation {
		if t == ir.BFloat {
			return explanation{"SPIR-V's only float of 16 bits is half", "keep its bits in an i16, and compute in float", extBFloat}
		}
		return explanation{reason: "SPIR-V has no float wider than double", advice: "use double"}
	},
	judge:       func(*analysis.Pass, model.Site, *ir.Type) verdict.Outcome { return verdict.Outcome{Fails: backend.All} },
	staysAsItIs: true,
}

func checkFloatTypes(pass *analysis.Pass, f *ir.Function) {
	floatTypes.checkFunction(pass, f)
	if !model.Lifted(pass, extBFloat) || model.Lifted(pass, extBFloatArithmetic) {
		return
	}
	for in := range pass.Instrs(f, ir.FNeg, ir.FAdd, ir.FSub, ir.FMul, ir.FDiv, ir.FRem, ir.FCmp) {
		if in.Operand(0).Type().Scalar() == ir.BFloat {
			d := model.At(in).LiftedBy(extBFloatArithmetic).Report(pass, "%s is an %s of bfloat: %s only stores and converts it", in, in.Op(), extBFloat)
			verdict.Advise(d, "extend it to float, and compute there")
		}
	}
}
