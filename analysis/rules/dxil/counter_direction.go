package dxil

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/ir"
)

var counterDirection = &analysis.Analyzer{
	ID:       "dxil/counter-direction",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL),
	Doc: analysis.Doc{
		Summary: "A buffer's counter is both incremented and decremented.",
		Detail: "A module may move the hidden counter of a structured buffer in one direction only. The back end compares the " +
			"steps of `llvm.dx.resource.updatecounter` across all functions, and every call on such a buffer is reported. " +
			"A handle that comes from a parameter or from memory is not followed.",
		Example: `target triple = "dxil-pc-shadermodel6.6-library"

define void @push_then_pop() {
  %stack = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %pushed = call i32 @llvm.dx.resource.updatecounter(target("dx.RawBuffer", i32, 1, 0) %stack, i8 1)
  %popped = call i32 @llvm.dx.resource.updatecounter(target("dx.RawBuffer", i32, 1, 0) %stack, i8 -1)
  ret void
}
`,
	},
	Module: checkCounterDirection,
}

func checkCounterDirection(pass *analysis.Pass) {
	var updates []counterUpdate
	for _, flow := range allResourceFlows(pass) {
		updates = append(updates, flow.counts...)
	}
	firstUp, firstDown := map[boundResource]ir.Instr{}, map[boundResource]ir.Instr{}
	for _, update := range updates {
		if update.step > 0 && !firstUp[update.resource].Valid() {
			firstUp[update.resource] = update.call
		} else if update.step < 0 && !firstDown[update.resource].Valid() {
			firstDown[update.resource] = update.call
		}
	}
	for _, update := range updates {
		up, down := firstUp[update.resource], firstDown[update.resource]
		if !up.Valid() || !down.Valid() {
			continue
		}
		d := pass.Report(update.call.Span(), "the counter of %s is both incremented and decremented: the back end allows one direction", update.resource)
		if update.step > 0 {
			d.See(down.Span(), "it is decremented here")
		} else {
			d.See(up.Span(), "it is incremented here")
		}
	}
}
