package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/legalize/expand"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var relaxedAtomic = &analysis.Analyzer{
	ID:       "spirv/relaxed-atomic",
	Severity: analysis.Error,
	Applies:  inShaders,
	Step:     phase.Expand,
	Doc: analysis.Doc{
		Summary: "A shader's atomic access is `monotonic` or `unordered`, which llc 23 gets wrong.",
		Detail: "llc 23 adds the pointer's storage class to the memory semantics of every atomic access, and Vulkan forbids " +
			"that where nothing is ordered. llc 22 never adds it, and so takes only `monotonic`. No `atomicrmw` suits both.",
		Fix: "Safe: make it acquire and release. An `atomicrmw` that llc 22 may compile too has a fix only in the memory of a " +
			"workgroup of one invocation, where it becomes a plain load and store.",
		Example: "; llegal: llvm 23\n" + shaderTriple + `
@count = internal addrspace(3) global i32 poison

define void @main() #0 {
  %old = atomicrmw add ptr addrspace(3) @count, i32 1 syncscope("workgroup") monotonic
  ret void
}
` + computeEntry,
	},
	Function: checkRelaxedAtomics,
}

func isRelaxedInShader(pass *analysis.Pass, in ir.Instr) bool {
	scope, _ := in.SyncScope()
	return pass.Target.Family == target.Shader && in.Ordering() <= ir.Monotonic && isVulkanScope(scope)
}

func checkRelaxedAtomics(pass *analysis.Pass, f *ir.Function) {
	for in := range pass.Instrs(f, atomicOpcodes...) {
		if !isAtomicAccess(pass, in) || !isRelaxedInShader(pass, in) || operationRefusers(pass, in) != 0 {
			continue
		}
		refusers := refusersOf(pass, backend.SynchronizationOf(in))
		d := model.At(in).FailsIn(refusers).
			Report(pass, "%s on %s is %s: it gets a storage class, which Vulkan forbids without an ordering", in.Op(), in.Pointer(), in.Ordering())
		if in.Op() == ir.AtomicRMW && refusers != 0 && model.Uses(pass, backend.LLC22) && isUnshared(pass, in.Pointer()) && expand.IsAtomicKnown(in) {
			d.Offer(expand.PlainAccess(in, expansionTarget(pass)))
		}
		offerSynchronization(pass, d, in, refusers)
	}
}
