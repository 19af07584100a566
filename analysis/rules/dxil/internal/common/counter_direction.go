package common

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/callgraph"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/ir"
)

var CounterDirection = &analysis.Analyzer{
	ID:       "dxil/counter-direction",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL, target.DXC),
	Doc: analysis.Doc{
		Summary: "A buffer's counter is both incremented and decremented.",
		Detail: "A module may move the hidden counter of a structured buffer in one direction only. The back end compares the " +
			"steps of `llvm.dx.resource.updatecounter` across all functions, and every call on such a buffer is reported. " +
			"A handle that comes from a parameter or from memory is not followed.\n\n" +
			"In final DXIL the validator compares the `BufferUpdateCounter` calls on handles from `createHandle`, and takes any " +
			"step other than 1 for a decrement.",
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
	var updates []shader.CounterUpdate
	if pass.Target.Family == target.DXIL {
		for _, flow := range shader.AllResourceFlows(pass) {
			updates = append(updates, flow.Counts...)
		}
	} else if profile := dxilmodule.ProfileOf(pass); profile.Known() && !profile.IsLibrary() {
		updates = finalCounterUpdates(pass)
	}
	firstUp, firstDown := map[shader.BoundResource]ir.Instr{}, map[shader.BoundResource]ir.Instr{}
	for _, update := range updates {
		if update.Step > 0 && !firstUp[update.Resource].Valid() {
			firstUp[update.Resource] = update.Call
		} else if update.Step < 0 && !firstDown[update.Resource].Valid() {
			firstDown[update.Resource] = update.Call
		}
	}
	for _, update := range updates {
		up, down := firstUp[update.Resource], firstDown[update.Resource]
		if !up.Valid() || !down.Valid() {
			continue
		}
		d := pass.Report(update.Call.Span(), "the counter of %s is both incremented and decremented: DXIL allows one direction", update.Resource)
		if update.Step > 0 {
			d.See(down.Span(), "it is decremented here")
		} else {
			d.See(up.Span(), "it is incremented here")
		}
	}
}

func finalCounterUpdates(pass *analysis.Pass) (updates []shader.CounterUpdate) {
	const update, create = "dx.op.bufferUpdateCounter", "dx.op.createHandle"
	uavs := dxilmodule.Of(pass).Resources[dxilmodule.UAV]
	for _, position := range callgraph.Callers(pass, func(callee string) bool { return callee == update }) {
		for call := range pass.Instrs(pass.Module().Functions()[position], ir.Call) {
			handle := call.Arg(1).Def()
			if call.CalleeName() != update || handle.CalleeName() != create {
				continue
			}
			class, _ := handle.Arg(1).Uint()
			id, known := handle.Arg(2).Uint()
			step, constant := call.Arg(2).Int()
			if record := uavs.At(id); class == uint64(dxilmodule.UAV) && known && constant && record != nil {
				if step != 1 {
					step = -1
				}
				updates = append(updates, shader.CounterUpdate{Call: call, Resource: shader.RecordedResource(record), Step: step})
			}
		}
	}
	return updates
}
