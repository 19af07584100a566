package verify

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// lacksOnlySize reports whether a lifetime marker is called as LLVM 22 spells it.
func lacksOnlySize(call ir.Instr) bool {
	return call.Op() == ir.Call && call.NumArgs() == 1 && call.Arg(0).Type().IsPointer() && call.StatedType() == ir.Void
}

// addLifetimeSizes respells all calls of a marker at once, since they share its declaration.
func addLifetimeSizes(pass *analysis.Pass, name string) fixes.Fix {
	type key struct{ name string }
	return fixes.Fix{Title: "Give each call the size -1, for the whole object", Key: key{name}, Apply: func(e *fixes.Editor) {
		prepend := func(span ir.Span, text string) {
			span.End = span.Start
			e.ReplaceText(span, "$V, ", text)
		}
		if declared := pass.Module().Global(name); declared.IsFunction() && declared.NumParams() == 1 {
			prepend(declared.Param(0).Span(), "i64 immarg")
		}
		for _, use := range pass.Module().GlobalUses(name) {
			if call := use.User(); lacksOnlySize(call) && call.Callee() == use {
				prepend(call.Arg(0).FullSpan(), "i64 -1")
			}
		}
	}}
}
