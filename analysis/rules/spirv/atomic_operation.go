package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/base/rare"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/expand"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var atomicOperation = &analysis.Analyzer{
	ID:       "spirv/atomic-operation",
	Severity: analysis.Error,
	Applies:  everywhere,
	Step:     phase.Expand,
	Doc: analysis.Doc{
		Summary: "An atomic instruction has no SPIR-V form, or none that Vulkan allows.",
		Detail: "SPIR-V lacks `nand` and the wrapping, saturating and NaN-propagating operations, and has no atomics on " +
			"pointers. Floating-point ones need extensions. Vulkan has no system-wide scope and no `seq_cst`, and wants a " +
			"storage class with every ordering but `monotonic`, which llc 22 leaves out. No llc compiles a shader's `fence`, " +
			"its `cmpxchg`, or its atomics on 64 bits.",
		Fix: "Safe, in a kernel: a loop around `cmpxchg`. Safe, in a shader: a plain load and store, if the memory is private " +
			"or belongs to a workgroup of one invocation. Other shaders have no substitute for a missing operation.\n\n" +
			"Unsafe: exchange a pointer as an integer, or give a shader's access the scope and ordering that the toolchain " +
			"takes. A shader's `fence` becomes a barrier for llc 23, and is deleted for llc 22. Other memory accesses may then " +
			"no longer be ordered around it.",
		Example: kernelTriple + `
define i32 @clear(ptr addrspace(1) %flags, i32 %bits) {
  %old = atomicrmw nand ptr addrspace(1) %flags, i32 %bits acq_rel
  ret i32 %old
}
`,
	},
	Function: checkAtomics,
}

var atomicOpcodes = []ir.Opcode{ir.AtomicRMW, ir.CmpXchg, ir.Load, ir.Store}

// isAtomicAccess leaves out the loads and stores of an alloca that llc turns into plain values.
func isAtomicAccess(pass *analysis.Pass, in ir.Instr) bool {
	if !model.IsLoadOrStore(in) {
		return true
	}
	return in.Has(ir.Atomic) && (pass.Target.Family != target.Shader || !model.IsPromoted(pass, in.Pointer().Def()))
}

func checkAtomics(pass *analysis.Pass, f *ir.Function) {
	if !f.Span.Chunk.MayHave(rare.Atomic) {
		return
	}
	for fence := range pass.Instrs(f, ir.Fence) {
		checkFence(pass, fence)
	}
	for in := range pass.Instrs(f, atomicOpcodes...) {
		if !isAtomicAccess(pass, in) {
			continue
		}
		if refusers := operationRefusers(pass, in); refusers != 0 {
			reportOperation(pass, in, refusers)
		} else if !isRelaxedInShader(pass, in) {
			checkSynchronization(pass, in)
		}
	}
}

// operationRefusers judges an atomic access apart from its scope and ordering.
func operationRefusers(pass *analysis.Pass, in ir.Instr) backend.Set {
	if pass.Target.Family == target.Shader && isPrivate(in.Pointer()) {
		return verdict.Possible(pass.Target) &^ backend.LLC22.If(model.IsLoadOrStore(in)) // which it makes plain
	} else if model.Lifted(pass, atomicExtensions(in)...) {
		return backend.None
	}
	return refusersOf(pass, backend.OperationOf(in))
}

func reportOperation(pass *analysis.Pass, in ir.Instr, refusers backend.Set) {
	name, t := in.Op().String(), in.AccessType()
	if in.Op() == ir.AtomicRMW {
		name += " " + in.Predicate()
	} else if model.IsLoadOrStore(in) {
		name = "atomic " + name
	}
	site := model.At(in).FailsIn(refusers | refusersOf(pass, backend.SynchronizationOf(in)))
	shader := pass.Target.Family == target.Shader
	private := shader && isPrivate(in.Pointer())
	var d *analysis.Diagnostic
	if private {
		d = site.Report(pass, "%s on %s: Vulkan has no atomics on private memory", name, in.Pointer())
	} else {
		d = site.LiftedBy(atomicExtensions(in)...).Report(pass, "%s of %s: it has no valid lowering in a %s", name, t, kindOf(pass))
	}
	swaps := refusersOf(pass, backend.Intrinsic("cmpxchg", ir.Int(max(8, bitsOf(pass, t))))) == 0
	switch {
	case !expand.IsAtomicKnown(in):
	case private || shader && isUnshared(pass, in.Pointer()):
		d.Offer(expand.PlainAccess(in, expansionTarget(pass)))
	case swaps && t.IsPointer():
		d.Offer(expand.IntegerAccess(in, pass.Layout))
	case swaps && in.Op() == ir.AtomicRMW && bitsOf(pass, t) <= 64:
		d.Offer(expand.CompareAndSwapLoop(in, expansionTarget(pass)))
	}
	verdict.Advise(d, "use an integer add, minimum, maximum, exchange or bitwise operation on 32 bits")
}

func bitsOf(pass *analysis.Pass, t *ir.Type) int {
	size, _ := pass.Layout.StoreSize(t)
	return 8 * int(min(size, 1024))
}

// atomicExtensions are those that together give an access its instruction.
func atomicExtensions(in ir.Instr) []string {
	switch in.Predicate() {
	case "fadd", "fsub":
		return floatAtomicExtensions(extFloatAdd, in.AccessType())
	case "fmin", "fmax":
		return floatAtomicExtensions(extFloatMinMax, in.AccessType())
	case "nand", "uinc_wrap", "udec_wrap", "usub_cond", "usub_sat":
		return nil
	}
	if in.AccessType() == ir.I16 {
		return []string{extShortAtomics}
	}
	return nil
}

const extShortAtomics = "SPV_INTEL_16bit_atomics"

// floatAtomicExtensions are those needed for type t by an operation that takes basic for float.
func floatAtomicExtensions(basic string, t *ir.Type) []string {
	switch {
	case t.Elem() == ir.Half && (t.Len() == 2 || t.Len() == 4):
		return []string{"SPV_NV_shader_atomic_fp16_vector"}
	case t.IsVector():
		return nil
	case t == ir.BFloat:
		return []string{basic, extShortAtomics}
	case t == ir.Half && basic == extFloatAdd:
		return []string{basic, "SPV_EXT_shader_atomic_float16_add"}
	}
	return []string{basic}
}
