package spirv

import (
	"github.com/llegal/llegal/analysis"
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
	Global:   floatTypes.global,
}

const (
	extBFloat           = "SPV_KHR_bfloat16"
	extBFloatArithmetic = "SPV_INTEL_bfloat16_arithmetic"
)

var floatTypes = typeCheck{
	refused: func(t *target.Target) traits { return foreignFloat | brainFloat.unless(t, extBFloat) },
	report: func(pass *analysis.Pass, where site, t *ir.Type) {
		if t == ir.BFloat {
			where.liftedBy(extBFloat).report(pass, "%s uses bfloat: llc aborts on it", where)
		} else {
			where.report(pass, "%s uses %s: SPIR-V has no float wider than double, so the module is invalid", where, t)
		}
	},
}

func checkFloatTypes(pass *analysis.Pass, f *ir.Function) {
	floatTypes.function(pass, f)
	if !lifted(pass, extBFloat) || lifted(pass, extBFloatArithmetic) {
		return
	}
	for in := range pass.Instrs(f, ir.FNeg, ir.FAdd, ir.FSub, ir.FMul, ir.FDiv, ir.FRem, ir.FCmp) {
		if in.Operand(0).Type().Scalar() == ir.BFloat {
			at(in).liftedBy(extBFloatArithmetic).report(pass, "%s is an %s of bfloat: llc aborts on it", in, in.Op())
		}
	}
}
