package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/analysis/target"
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
	Global:   floatTypes.Global,
}

const (
	extBFloat           = "SPV_KHR_bfloat16"
	extBFloatArithmetic = "SPV_INTEL_bfloat16_arithmetic"
)

var floatTypes = model.TypeCheck{
	Refused: func(t *target.Target) model.Traits { return model.ForeignFloat | model.BrainFloat.Unless(t, extBFloat) },
	Report: func(pass *analysis.Pass, where model.Site, t *ir.Type) {
		if t == ir.BFloat {
			where.LiftedBy(extBFloat).Report(pass, "%s uses bfloat: llc aborts on it", where)
		} else {
			where.Report(pass, "%s uses %s: SPIR-V has no float wider than double, so the module is invalid", where, t)
		}
	},
}

func checkFloatTypes(pass *analysis.Pass, f *ir.Function) {
	floatTypes.Function(pass, f)
	if !model.Lifted(pass, extBFloat) || model.Lifted(pass, extBFloatArithmetic) {
		return
	}
	for in := range pass.Instrs(f, ir.FNeg, ir.FAdd, ir.FSub, ir.FMul, ir.FDiv, ir.FRem, ir.FCmp) {
		if in.Operand(0).Type().Scalar() == ir.BFloat {
			model.At(in).LiftedBy(extBFloatArithmetic).Report(pass, "%s is an %s of bfloat: llc aborts on it", in, in.Op())
		}
	}
}
