package spirv

import (
	"fmt"
	"math/bits"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

// This file judges and mends the scopes and orderings of a shader's atomics. A kernel may have any.

func isVulkanScope(scope string) bool {
	return scope == "singlethread" || scope == "subgroup" || scope == "workgroup" || scope == "device"
}

func checkSynchronization(pass *analysis.Pass, in ir.Instr) {
	refusers := refusersOf(pass, backend.SynchronizationOf(in))
	if refusers == 0 {
		return
	}
	fault := "has the scope of the whole system: Vulkan has none beyond the device"
	if scope, _ := in.SyncScope(); isVulkanScope(scope) {
		fault = fmt.Sprintf("is %s: the memory semantics that it gets are not valid in Vulkan", in.Ordering())
	}
	d := model.At(in).FailsIn(refusers).Report(pass, "%s on %s %s", in.Op(), in.Pointer(), fault)
	offerSynchronization(pass, d, in, refusers)
}

// offerSynchronization offers the scope and ordering that the fewest toolchains refuse, among those that lose none.
func offerSynchronization(pass *analysis.Pass, d *analysis.Diagnostic, in ir.Instr, refusers backend.Set) {
	own, _ := in.SyncScope()
	ordered := map[ir.Opcode]ir.Ordering{ir.AtomicRMW: ir.AcqRel, ir.Load: ir.Acquire, ir.Store: ir.Release}[in.Op()]
	var best fixes.Fix
	fewest := refusers
	for _, scope := range []string{own, "device"} {
		for _, ordering := range []ir.Ordering{ir.Monotonic, in.Ordering(), ordered} {
			left := refusersOf(pass, backend.Synchronization(in.Op(), scope, ordering))
			if left&^refusers == 0 && bits.OnesCount(uint(left)) < bits.OnesCount(uint(fewest)) {
				best, fewest = synchronize(in, scope, ordering), left
			}
		}
	}
	if best.Apply != nil {
		d.Offer(best)
	}
	verdict.Advise(d, "name the LLVM release, since llc 22 takes only monotonic here and llc 23 only acquire and release")
}

func synchronize(in ir.Instr, scope string, ordering ir.Ordering) fixes.Fix {
	own, scopeSpan := in.SyncScope()
	spelled := fmt.Sprintf("syncscope(%q) %s", scope, ordering)
	fix := fixes.Fix{Title: "Make it " + spelled, Apply: func(e *fixes.Editor) {
		rest := in.BodySpan()
		rest.Start = in.Operand(in.NumOperands() - 1).Span().End
		old := rest.Word(in.Ordering().String())
		if scopeSpan.Valid() {
			old = scopeSpan.Through(old)
		}
		e.ReplaceText(old, "$V", spelled)
	}}
	if !isVulkanScope(own) || ordering < in.Ordering() {
		fix.Title, fix.Unsafe = fix.Title+" (may drop synchronization)", true
	}
	return fix
}

func checkFence(pass *analysis.Pass, fence ir.Instr) {
	refusers := refusersOf(pass, backend.SynchronizationOf(fence))
	if refusers == 0 {
		return
	}
	d := model.At(fence).FailsIn(refusers).Report(pass, "fence in a shader: it gets no storage class to order, which Vulkan requires")
	const barrier = "spv.all.memory.barrier"
	if refusersOf(pass, backend.Intrinsic(barrier, nil)) != 0 {
		d.UnsafeFix("Delete the fence (drops synchronization)", func(e *fixes.Editor) { e.Erase(fence) })
		return
	}
	d.UnsafeFix("Replace with a memory barrier (acquires and releases, within the device)", func(e *fixes.Editor) {
		e.Declare("llvm."+barrier, "declare void @llvm."+barrier+"()")
		e.Rewrite(fence, ir.Void, "call void @llvm.$V()", barrier)
	})
}

// isPrivate reports whether a shader's pointer is certainly to memory of one invocation.
func isPrivate(pointer ir.Operand) bool {
	for steps := 0; pointer.Def().Op() == ir.GetElementPtr && steps < 64; steps++ { // unreachable code may form a cycle
		pointer = pointer.Def().Operand(0)
	}
	return pointer.Type().AddrSpace() == addrspace.Private || pointer.Def().Op() == ir.Alloca
}

// isUnshared reports whether a shader's pointer is to the memory of a workgroup that has one invocation.
func isUnshared(pass *analysis.Pass, pointer ir.Operand) bool {
	return pointer.Type().AddrSpace() == addrspace.Workgroup && runsAlone.Of(pass)
}

// runsAlone says whether the module is whole, and each of its entry points has workgroups of one invocation.
var runsAlone = &analysis.ModuleFact[bool]{
	Compute: func(pass *analysis.Pass) bool {
		found := false
		for _, f := range pass.Module().Functions() {
			size, _ := pass.Attr(f.Attrs(), `"hlsl.numthreads"`)
			entry := model.IsEntry(pass, f.Global)
			if f.Broken || entry && size.Value() != "1,1,1" {
				return false
			}
			found = found || entry
		}
		return found && !pass.Partial() && !isLibrary(pass)
	},
	Equal: func(a, b bool) bool { return a == b },
}
