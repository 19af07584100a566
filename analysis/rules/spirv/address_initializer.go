package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/ir"
)

var addressInitializer = &analysis.Analyzer{
	ID:       "spirv/address-initializer",
	Severity: analysis.Error,
	Applies:  inKernels,
	Doc: analysis.Doc{
		Summary: "An array or a struct is initialized with an address.",
		Detail: "llc writes a variable's address, or a constant expression, as a specialization constant, and then puts it in " +
			"an ordinary `OpConstantComposite`, which spirv-val refuses. A variable that holds just one address passes.",
		Example: kernelTriple + `
@first = addrspace(1) global i32 0
@table = addrspace(1) global [1 x ptr addrspace(1)] [ptr addrspace(1) @first]

define spir_kernel void @run() {
  ret void
}
`,
	},
	Global: checkAddressInitializer,
}

func checkAddressInitializer(pass *analysis.Pass, g *ir.Global) {
	if !g.IsVariable() || g.IsIntrinsic() || !g.ValueType.IsAggregate() {
		return
	}
	if v := model.FindInInitializer(g, func(v ir.Operand) bool { return pass.GlobalOf(v).IsVariable() }); v.Valid() {
		model.AtGlobal(g).Report(pass, "the initializer of %s holds the address of %s: llc makes it part of a plain constant, which spirv-val refuses", g, v).
			See(v.Span(), "the address is here")
	}
}
