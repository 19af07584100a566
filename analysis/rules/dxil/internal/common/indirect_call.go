package common

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/ir"
)

var IndirectCall = &analysis.Analyzer{
	ID:       "dxil/indirect-call",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL, target.DXC),
	Doc: analysis.Doc{
		Summary: "A call's callee is not the name of a function.",
		Detail: "DXIL has no function pointers, aliases or inline assembly, so every call must name a function. The " +
			"validator crashes on one that does not. Branch on the choice, and call each function directly.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

define float @apply(ptr %filter, float %x) {
  %y = call float %filter(float %x)
  ret float %y
}
`,
	},
	Function: checkIndirectCalls,
}

func checkIndirectCalls(pass *analysis.Pass, f *ir.Function) {
	for call := range pass.Instrs(f, ir.Call) {
		callee := call.Callee()
		switch callee.Kind() {
		case ir.GlobalRef:
			if g := pass.GlobalOf(callee); g == nil || g.IsFunction() || g.Broken {
				continue
			}
		case ir.LocalRef:
			if !callee.Local().Valid() {
				continue
			}
		}
		if !shader.MustBeLegal(pass) {
			return
		} else if callee.Kind() == ir.InlineAsm {
			pass.Report(call.Span(), "call of inline assembly: DXIL can only call a function by its name")
		} else {
			pass.Report(call.Span(), "call through %s, which is not a function: DXIL can only call a function by its name", callee)
		}
	}
}
