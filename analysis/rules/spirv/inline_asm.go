package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var inlineAsm = &analysis.Analyzer{
	ID:       "spirv/inline-asm",
	Severity: analysis.Error,
	Applies:  everywhere,
	Doc: analysis.Doc{
		Summary: "The module holds assembly.",
		Detail: "llc aborts on it. `SPV_INTEL_inline_assembly` allows a call of `asm` in a kernel, but nothing allows `module " +
			"asm`.",
		Example: kernelTriple + `
define void @wait() {
  call void asm sideeffect "nop", ""()
  ret void
}
`,
	},
	Function: checkInlineAsm,
	Chunk:    checkModuleAsm,
}

func checkInlineAsm(pass *analysis.Pass, f *ir.Function) {
	for call := range pass.Instrs(f, ir.Call, ir.Invoke, ir.CallBr) {
		if call.Callee().Kind() == ir.InlineAsm && !model.Lifted(pass, extInlineAssembly) {
			d := model.At(call).LiftedBy(extInlineAssembly).Report(pass, "call of inline assembly: core SPIR-V has none")
			verdict.Advise(d, "call a builtin instead")
		}
	}
}

func checkModuleAsm(pass *analysis.Pass, c *ir.Chunk) {
	for _, property := range c.Properties() {
		if property.Key == "asm" && property.Value != "" {
			d := model.AtSpan(property.Span).FailsIn(backend.LLC).Report(pass, "module-level assembly: SPIR-V has no assembly parser")
			verdict.Advise(d, "delete it")
		}
	}
}
