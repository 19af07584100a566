package common

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/legalize/restructure"
	"github.com/llegal/llegal/ir"
)

var IndirectCall = &analysis.Analyzer{
	ID:       "dxil/indirect-call",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL, target.DXC),
	Step:     phase.Expand,
	Doc: analysis.Doc{
		Summary: "A call's callee is not the name of a function.",
		Detail: "DXIL has no function pointers, aliases or inline assembly, so every call must name a function. The " +
			"validator crashes on one that does not. Branch on the choice, and call each function directly.",
		Fix: "Where a `select` chooses the callee, branch on its condition and make one call in each arm. That is safe unless the " +
			"call may be convergent.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

define internal float @keep(float %x) {
  ret float %x
}

define internal float @clear(float %x) {
  ret float 0.0
}

define float @apply(i1 %on, float %x) {
  %filter = select i1 %on, ptr @keep, ptr @clear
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
			d := pass.Report(call.Span(), "call through %s, which is not a function: DXIL can only call a function by its name", callee)
			if pass.Target.Family == target.DXIL {
				restructure.OfferDirectCalls(pass, d, call)
			}
		}
	}
}
