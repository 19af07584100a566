package spirv

import (
	"fmt"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

var atomicOperation = &analysis.Analyzer{
	ID:       "spirv/atomic-operation",
	Severity: analysis.Error,
	Applies:  everywhere,
	Doc: analysis.Doc{
		Summary: "An atomic instruction has no SPIR-V form, or none that Vulkan allows.",
		Detail: "SPIR-V lacks `nand` and the wrapping, saturating and NaN-propagating operations, and has no atomics on " +
			"pointers. Floating-point ones need extensions. Vulkan has no system-wide scope, and wants a storage class " +
			"with every ordering but `monotonic`, which llc leaves out. So a shader can have only `monotonic` `atomicrmw` " +
			"with a narrower `syncscope`, and no `fence` or `cmpxchg`.",
		Fix: "Unsafe, for a shader's `atomicrmw`: make it `monotonic`, and narrow a bad scope to `\"device\"`. Other memory " +
			"accesses are then no longer ordered around it.",
		Example: shaderTriple + `
@count = internal addrspace(3) global i32 poison

define void @main() #0 {
  %old = atomicrmw add ptr addrspace(3) @count, i32 1 seq_cst
  ret void
}
` + computeEntry,
	},
	Function: checkAtomics,
}

func checkAtomics(pass *analysis.Pass, f *ir.Function) {
	shader := pass.Target.Family == target.Shader
	for in := range pass.Instrs(f, ir.AtomicRMW, ir.CmpXchg, ir.Fence) {
		switch {
		case in.AccessType().IsPointer():
			model.At(in).Report(pass, "%s of %s: SPIR-V atomics work on numbers only, so spirv-val refuses it", in.Op(), in.AccessType())
		case in.Op() == ir.AtomicRMW:
			if checkOperation(pass, in) && shader {
				checkVulkanSemantics(pass, in)
			}
		case shader && in.Op() == ir.Fence:
			model.At(in).Report(pass, "fence in a shader: llc names no storage class for it to order, so spirv-val refuses it")
		case shader:
			model.At(in).Report(pass, "cmpxchg on %s in a shader: llc casts its pointer, so spirv-val refuses it", in.Pointer())
		}
	}
}

// checkOperation reports whether SPIR-V has the operation of an atomicrmw.
func checkOperation(pass *analysis.Pass, rmw ir.Instr) bool {
	var extensions []string
	switch operation := rmw.Predicate(); operation {
	case "xchg", "add", "sub", "and", "or", "xor", "max", "min", "umax", "umin":
		return true
	case "fadd", "fsub":
		extensions = floatAtomicExtensions(extFloatAdd, rmw.AccessType())
	case "fmin", "fmax":
		extensions = floatAtomicExtensions(extFloatMinMax, rmw.AccessType())
	}
	if model.Lifted(pass, extensions...) {
		return true
	}
	model.At(rmw).LiftedBy(extensions...).Report(pass, "atomicrmw %s of %s has no SPIR-V instruction, so llc aborts", rmw.Predicate(), rmw.AccessType())
	return false
}

// floatAtomicExtensions are those needed for type t by an operation that takes basic for float.
func floatAtomicExtensions(basic string, t *ir.Type) []string {
	switch {
	case t.Elem() == ir.Half && (t.Len() == 2 || t.Len() == 4):
		return []string{"SPV_NV_shader_atomic_fp16_vector"}
	case t.IsVector():
		return nil
	case t == ir.BFloat:
		return []string{basic, "SPV_INTEL_16bit_atomics"}
	case t == ir.Half && basic == extFloatAdd:
		return []string{basic, "SPV_EXT_shader_atomic_float16_add"}
	}
	return []string{basic}
}

func checkVulkanSemantics(pass *analysis.Pass, rmw ir.Instr) {
	scope, scopeSpan := rmw.SyncScope()
	narrow := scope == "singlethread" || scope == "subgroup" || scope == "workgroup" || scope == "device"
	fault := "has the scope of the whole system, which Vulkan lacks"
	if narrow && rmw.Ordering() == ir.Monotonic {
		return
	} else if narrow {
		fault = fmt.Sprintf("is %s, for which llc writes semantics that Vulkan forbids", rmw.Ordering())
	}
	model.At(rmw).Report(pass, "atomicrmw on %s %s, so spirv-val refuses it", rmw.Pointer(), fault).
		UnsafeFix("Make it monotonic, within the device at most (may drop synchronization)", func(e *fixes.Editor) {
			rest := rmw.BodySpan()
			rest.Start = rmw.Operand(1).Span().End
			ordering := rest.Word(rmw.Ordering().String())
			if narrow {
				e.ReplaceText(ordering, "monotonic")
				return
			} else if scopeSpan.Valid() {
				ordering = scopeSpan.Through(ordering)
			}
			e.ReplaceText(ordering, `syncscope("device") monotonic`)
		})
}
