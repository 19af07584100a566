package common

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/callgraph"
)

var Recursion = &analysis.Analyzer{
	ID:       "dxil/recursion",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL, target.DXC),
	Doc: analysis.Doc{
		Summary: "A function calls itself, directly or through others.",
		Detail: "A shader has no call stack, so the validator refuses any cycle of calls (`Flow.NoRecursion`). Each call on " +
			"the cycle is reported; calls into it and out of it are not. Rewrite the function as a loop.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

define i32 @gcd(i32 %a, i32 %b) {
entry:
  %finished = icmp eq i32 %b, 0
  br i1 %finished, label %done, label %more

more:
  %rest = urem i32 %a, %b
  %r = call i32 @gcd(i32 %b, i32 %rest)
  ret i32 %r

done:
  ret i32 %a
}
`,
	},
	Module: checkRecursion,
}

func checkRecursion(pass *analysis.Pass) {
	if !shader.MustBeLegal(pass) {
		return
	}
	for call := range callgraph.Of(pass).RecursiveCalls(pass) {
		caller, callee := call.Function(), pass.GlobalOf(call.Callee())
		if callee.Name == caller.Name {
			pass.Report(call.Span(), "%s calls itself: the validator refuses recursion", caller)
		} else {
			pass.Report(call.Span(), "%s calls %s, whose calls lead back to it: the validator refuses recursion", caller, callee).
				See(callee.NameSpan(), "%s is defined here", callee)
		}
	}
}
