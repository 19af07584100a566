package spirv

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/internal/llvm/mangled"
	"github.com/llegal/llegal/ir"
)

var variadicFunction = &analysis.Analyzer{
	ID:       "spirv/variadic-function",
	Severity: analysis.Error,
	Applies:  everywhere,
	Doc: analysis.Doc{
		Summary: "A variadic function is defined or called.",
		Detail: "SPIR-V has no variable arguments, and so no `va_arg`, though llc 23 rewrites them in a kernel. A kernel may call `printf` if the format is in address " +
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

// variadicFailures leaves out llc 23 for a kernel, where it passes the arguments in memory.
func variadicFailures(pass *analysis.Pass) backend.Set {
	return backend.All &^ backend.LLC23.If(pass.Target.Family == target.Kernel)
}

func checkVariadicDefinition(pass *analysis.Pass, g *ir.Global) {
	if g.IsFunction() && g.Defined && g.ValueType.IsVariadic() {
		// The translator fails only on the extra arguments of a call.
		d := model.AtGlobal(g).FailsIn(variadicFailures(pass)&^backend.Translator).Report(pass, "%s is variadic: SPIR-V has no variable arguments", g)
		verdict.Advise(d, "pass a pointer to the other arguments")
	}
}

func checkVariadicCalls(pass *analysis.Pass, f *ir.Function) {
	for in := range pass.Instrs(f, ir.Call, ir.Invoke, ir.VAArg) {
		if in.Op() == ir.VAArg {
			if !f.ValueType.IsVariadic() {
				d := model.At(in).FailsIn(variadicFailures(pass)).Report(pass, "%s is a va_arg: SPIR-V has no variable arguments", in)
				verdict.Advise(d, "load the argument through a pointer")
			}
			continue
		}
		callee := pass.GlobalOf(in.Callee())
		if !callee.IsFunction() || callee.Broken || callee.IsIntrinsic() {
			continue
		}
		if name := mangled.SourceName(callee.Name); pass.Target.Family == target.Kernel && (name == "printf" || name == "__spirv_ocl_printf") {
			checkFormat(pass, in)
		} else if callee.ValueType.IsVariadic() && !strings.HasPrefix(name, "__") { // llc takes those for builtins
			fails := variadicFailures(pass) &^ backend.LLC.If(callee.Defined) &^ backend.Translator.If(in.NumArgs() == len(callee.ValueType.Fields()))
			d := model.At(in).FailsIn(fails).Report(pass, "call of the variadic %s: SPIR-V has no variable arguments", callee).
				See(callee.NameSpan(), "it is declared here")
			verdict.Advise(d, "pass a pointer to the other arguments")
		}
	}
}

func checkFormat(pass *analysis.Pass, printf ir.Instr) {
	if format := printf.Arg(0); format.Type().IsPointer() && format.Type().AddrSpace() != addrspace.UniformConstant && !model.Lifted(pass, extRelaxedPrintf) {
		d := model.At(printf).LiftedBy(extRelaxedPrintf).Report(pass, "the printf format %s is in address space %d instead of %d: core SPIR-V reads it only from constant memory",
			format, format.Type().AddrSpace(), addrspace.UniformConstant)
		verdict.Advise(d, "move the string to space 2")
	}
}
