package spirv

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/ir"
)

var pointerIntegerCast = &analysis.Analyzer{
	ID:       "spirv/pointer-integer-cast",
	Severity: analysis.Error,
	Applies:  inShaders,
	Doc: analysis.Doc{
		Summary: "A pointer is converted to or from an integer.",
		Detail: "A shader's pointer has no numeric address. The conversion needs the capability Addresses, which Vulkan " +
			"lacks.",
		Example: shaderTriple + `
@cell = internal addrspace(10) global i32 0

define void @main() #0 {
  %n = ptrtoint ptr addrspace(10) @cell to i32
  store i32 %n, ptr addrspace(10) @cell
  ret void
}
` + computeEntry,
	},
	Function: checkAddressConversions,
	Global:   checkAddressConversionsInInitializer,
}

var addressConversions = []ir.Opcode{ir.PtrToInt, ir.PtrToAddr, ir.IntToPtr}

func checkAddressConversions(pass *analysis.Pass, f *ir.Function) {
	model.WithConstants(pass, f, func(cast ir.Instr) bool {
		reportAddressConversion(pass, model.At(cast), cast)
		return true
	}, addressConversions...)
}

func checkAddressConversionsInInitializer(pass *analysis.Pass, g *ir.Global) {
	if v := model.FindInInitializer(g, func(v ir.Operand) bool { return slices.Contains(addressConversions, v.Def().Op()) }); v.Valid() {
		reportAddressConversion(pass, model.AtGlobal(g), v.Def())
	}
}

func reportAddressConversion(pass *analysis.Pass, where model.Site, cast ir.Instr) {
	where.Report(pass, "%s of %s: a shader's pointer has no numeric address, so spirv-val refuses it", cast.Op(), cast.Operand(0))
}
