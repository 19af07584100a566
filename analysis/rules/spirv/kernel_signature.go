package spirv

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/ir"
)

var kernelSignature = &analysis.Analyzer{
	ID:       "spirv/kernel-signature",
	Severity: analysis.Warning,
	Applies:  inKernels,
	Doc: analysis.Doc{
		Summary: "A kernel takes an `i1`.",
		Detail: "A boolean has no size in OpenCL, so the host cannot pass one. llc and spirv-val accept the module, and the " +
			"runtime refuses it (CHIP-SPV/chipStar#849). Pass an `i8` and compare it with zero.",
		Example: kernelTriple + `
define spir_kernel void @fill(ptr addrspace(1) %out, i1 %on) {
  %v = zext i1 %on to i32
  store i32 %v, ptr addrspace(1) %out
  ret void
}
`,
	},
	Global: checkKernelSignature,
}

func checkKernelSignature(pass *analysis.Pass, g *ir.Global) {
	if !g.IsFunction() || !g.Defined {
		return
	}
	if i := slices.Index(g.ValueType.Fields(), ir.I1); i >= 0 && model.IsKernel(g) {
		pass.Report(g.NameSpan(), "parameter %d of the kernel %s is an i1: OpenCL runtimes refuse a boolean argument", i+1, g).
			See(g.Param(i).Span(), "the parameter is here")
	}
}
