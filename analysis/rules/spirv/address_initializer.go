package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var addressInitializer = &analysis.Analyzer{
	ID:       "spirv/address-initializer",
	Severity: analysis.Error,
	Applies:  inKernels,
	Doc: analysis.Doc{
		Summary: "An array or a struct is initialized with an address.",
		Detail: "llc 22 and the translator put the variable's address in an ordinary `OpConstantComposite`, which spirv-val refuses. " +
			"A variable that holds just one address passes.",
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
		d := model.AtGlobal(g).FailsIn(backend.LLC22|backend.Translator).Report(pass, "the initializer of %s holds the address of %s: it becomes part of a plain constant", g, v).
			See(v.Span(), "the address is here")
		verdict.Advise(d, "store the address when the kernel starts, or keep an index instead")
	}
}
