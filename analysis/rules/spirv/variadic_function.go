package spirv

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/ir"
)

var variadicFunction = &analysis.Analyzer{
	ID:       "spirv/variadic-function",
	Severity: analysis.Error,
	Applies:  everywhere,
	Doc: analysis.Doc{
		Summary: "A variadic function is defined or called.",
		Detail: "SPIR-V has no variable arguments, and so no `va_arg`. A kernel may call `printf` if the format is in address " +
			"space 2, or anywhere with `SPV_EXT_relaxed_printf_string_address_space`. An unused declaration is harmless.",
		Example: kernelTriple + `
declare void @trace(i32, ...)

define void @step(i32 %x) {
  call void (i32, ...) @trace(i32 1, i32 %x)
  ret void
}
`,
	},
	Function: checkVariadicCalls,
	Global:   checkVariadicDefinition,
}

const extRelaxedPrintf = "SPV_EXT_relaxed_printf_string_address_space"

func checkVariadicDefinition(pass *analysis.Pass, g *ir.Global) {
	if g.IsFunction() && g.Defined && g.ValueType.IsVariadic() {
		model.AtGlobal(g).Report(pass, "%s is variadic: llc refuses it, because SPIR-V has no variable arguments", g)
	}
}

func checkVariadicCalls(pass *analysis.Pass, f *ir.Function) {
	for in := range pass.Instrs(f, ir.Call, ir.Invoke, ir.VAArg) {
		if in.Op() == ir.VAArg {
			if !f.ValueType.IsVariadic() {
				model.At(in).Report(pass, "%s is a va_arg: llc aborts, because SPIR-V has no variable arguments", in)
			}
			continue
		}
		callee := pass.GlobalOf(in.Callee())
		if !callee.IsFunction() || callee.Broken || callee.Defined || callee.IsIntrinsic() {
			continue
		}
		if name := sourceName(callee.Name); pass.Target.Family == target.Kernel && (name == "printf" || name == "__spirv_ocl_printf") {
			checkFormat(pass, in)
		} else if callee.ValueType.IsVariadic() && !strings.HasPrefix(name, "__") { // llc takes those for builtins
			model.At(in).Report(pass, "call of the variadic %s: llc refuses it, because SPIR-V has no variable arguments", callee).
				See(callee.NameSpan(), "it is declared here")
		}
	}
}

func checkFormat(pass *analysis.Pass, printf ir.Instr) {
	if format := printf.Arg(0); format.Type().IsPointer() && format.Type().AddrSpace() != addrspace.UniformConstant && !model.Lifted(pass, extRelaxedPrintf) {
		model.At(printf).LiftedBy(extRelaxedPrintf).Report(pass, "the printf format %s is in address space %d instead of %d: llc aborts",
			format, format.Type().AddrSpace(), addrspace.UniformConstant)
	}
}
