package spirv

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var pointerIntegerCast = &analysis.Analyzer{
	ID:       "spirv/pointer-integer-cast",
	Severity: analysis.Error,
	Applies:  inShaders,
	Step:     phase.Split,
	Doc: analysis.Doc{
		Summary: "A pointer is converted to or from an integer.",
		Detail: "A shader's pointer has no numeric address. The conversion needs the capability Addresses, which " +
			"Vulkan lacks.",
		Fix: "Safe, where the integers are only subtracted and both pointers are in one variable: subtract their " +
			"indices. It is unsafe if a GEP is not `inbounds`, because indices have 32 bits.",
		Example: shaderTriple + `
@row = internal addrspace(10) global [8 x i32] zeroinitializer
@at = internal addrspace(10) global i32 0

define void @main() #0 {
  %i = load i32, ptr addrspace(10) @at
  %cell = getelementptr inbounds [8 x i32], ptr addrspace(10) @row, i32 0, i32 %i
  %end = ptrtoint ptr addrspace(10) %cell to i32
  %start = ptrtoint ptr addrspace(10) @row to i32
  %bytes = sub i32 %end, %start
  store i32 %bytes, ptr addrspace(10) @at
  ret void
}
` + computeEntry,
	},
	Function: checkAddressConversions,
	Global:   checkAddressConversionsInInitializer,
}

var addressConversions = []ir.Opcode{ir.PtrToInt, ir.PtrToAddr, ir.IntToPtr}

const addressAdvice = "compute with an index into the variable"

func checkAddressConversions(pass *analysis.Pass, f *ir.Function) {
	model.WithConstants(pass, f, func(cast ir.Instr) bool {
		d := reportAddressConversion(pass, unlessReduced(pass, cast), cast)
		merger.Offer(pass, d, mergeTitle, cast)
		verdict.Advise(d, addressAdvice)
		return true
	}, addressConversions...)
}

func checkAddressConversionsInInitializer(pass *analysis.Pass, g *ir.Global) {
	v := model.FindInInitializer(g, func(v ir.Operand) bool { return slices.Contains(addressConversions, v.Def().Op()) })
	if v.Valid() {
		verdict.Advise(reportAddressConversion(pass, model.AtGlobal(g), v.Def()), addressAdvice)
	}
}

func reportAddressConversion(pass *analysis.Pass, where model.Site, cast ir.Instr) *analysis.Diagnostic {
	return where.Report(pass, "%s of %s: a shader's pointer has no numeric address", cast.Op(), cast.Operand(0))
}
