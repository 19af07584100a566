package spirv

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var functionPointer = &analysis.Analyzer{
	ID:       "spirv/function-pointer",
	Severity: analysis.Error,
	Applies:  everywhere,
	Doc: analysis.Doc{
		Summary: "A function is called through a pointer, or its address is taken.",
		Detail: "A SPIR-V function can only be called by name. llc aborts on an indirect call, and writes an invalid module " +
			"for an address, even one in `@llvm.used` or `@llvm.global_ctors`. `SPV_INTEL_function_pointers` allows both " +
			"in a kernel. Aliases, personalities, `blockaddress` and `@llvm.global.annotations` pass.",
		Example: kernelTriple + `
define void @run(ptr %callback) {
  call void %callback()
  ret void
}
`,
	},
	Function: checkFunctionPointers,
	Global:   checkStoredFunctions,
}

func checkFunctionPointers(pass *analysis.Pass, f *ir.Function) {
	if model.Lifted(pass, extFunctionPointers) {
		return
	}
	reported := map[ir.Instr]bool{}
	for call := range pass.Instrs(f, ir.Call, ir.Invoke) {
		if callee := model.Uncast(call.Callee()); callee.Kind() != ir.InlineAsm && (callee.Kind() != ir.GlobalRef || pass.GlobalOf(callee).IsVariable()) {
			reported[call] = true
			d := model.At(call).LiftedBy(extFunctionPointers).Report(pass, "indirect call through %s: a SPIR-V function is called by name", callee)
			verdict.Advise(d, "switch over the possible callees")
		}
	}
	for _, v := range model.Surveyed.Of(pass, f).Addresses {
		if in := v.User().Holder(); isFunctionAddress(pass, v) && !reported[in] && !pass.Faulty(in) && model.Uncast(in.Callee()) != v {
			reported[in] = true
			reportAddress(pass, model.At(in), v)
		}
	}
}

func checkStoredFunctions(pass *analysis.Pass, g *ir.Global) {
	if !g.IsVariable() || g.Name == globalAnnotations || model.Lifted(pass, extFunctionPointers) {
		return
	}
	if v := model.FindInInitializer(g, func(v ir.Operand) bool { return isFunctionAddress(pass, v) }); v.Valid() {
		reportAddress(pass, model.AtGlobal(g), v)
	}
}

func reportAddress(pass *analysis.Pass, where model.Site, function ir.Operand) {
	d := where.LiftedBy(extFunctionPointers).FailsIn(backend.All&^backend.LLC23.If(where.Global.IsVariable() && where.Global.IsIntrinsic())).Report(pass, "%s uses the address of the function %s: a SPIR-V function has none", where, function)
	verdict.Advise(d, "keep a number that says which function is meant")
}

func isFunctionAddress(pass *analysis.Pass, v ir.Operand) bool {
	if !pass.GlobalOf(v).IsFunction() || v.User().Operand(1).Kind() == ir.BlockName {
		return false
	}
	// OpenCL's enqueue_kernel and its queries take the block to run, which llc passes by name.
	callee := v.User().Holder().CalleeName()
	return !strings.HasPrefix(callee, "__enqueue_kernel") && !strings.HasPrefix(callee, "__get_kernel_")
}
