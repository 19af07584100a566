package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/ir"
)

var addressSpaceCast = &analysis.Analyzer{
	ID:       "spirv/address-space-cast",
	Severity: analysis.Error,
	Applies:  inKernels,
	Doc: analysis.Doc{
		Summary: "A pointer is cast into or out of constant or input memory.",
		Detail: "The generic space covers private, global and local memory only. llc ends with \"cannot select: " +
			"G_ADDRSPACE_CAST\" on a cast from or to space 2 or 7.",
		Example: kernelTriple + `
define i32 @read(ptr addrspace(2) %table) {
  %any = addrspacecast ptr addrspace(2) %table to ptr addrspace(4)
  %r = load i32, ptr addrspace(4) %any
  ret i32 %r
}
`,
	},
	Function: checkSpaceCasts,
	Global:   checkSpaceCastsInInitializer,
}

func checkSpaceCasts(pass *analysis.Pass, f *ir.Function) {
	model.WithConstants(pass, f, func(cast ir.Instr) bool { return checkSpaceCast(pass, model.At(cast), cast) }, ir.AddrSpaceCast)
}

func checkSpaceCastsInInitializer(pass *analysis.Pass, g *ir.Global) {
	if !g.IsIntrinsic() {
		model.FindInInitializer(g, func(v ir.Operand) bool {
			return v.Def().Op() == ir.AddrSpaceCast && checkSpaceCast(pass, model.AtGlobal(g), v.Def())
		})
	}
}

func checkSpaceCast(pass *analysis.Pass, where model.Site, cast ir.Instr) bool {
	from, to := cast.Operand(0).Type().AddrSpace(), cast.Type().AddrSpace()
	if !isReadOnly(from) && !isReadOnly(to) {
		return false
	}
	where.Report(pass, "%s is cast from address space %d to %d: spaces 2 and 7 are not part of the generic one, so llc aborts", cast.Operand(0), from, to)
	return true
}
