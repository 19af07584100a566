package spirv

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/expand"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var unsupportedIntrinsic = &analysis.Analyzer{
	ID:       "spirv/unsupported-intrinsic",
	Severity: analysis.Error,
	Applies:  everywhere,
	Step:     phase.Expand,
	Doc: analysis.Doc{
		Summary: "A toolchain cannot compile a call of this intrinsic on this type.",
		Detail: "The verdicts come from trying each intrinsic on each type with each toolchain. Shaders lack more than kernels, " +
			"because many intrinsics map to OpenCL's library or become exported functions, and Vulkan counts and reverses only " +
			"32 bits. llc 22 gives HLSL's `GroupMemoryBarrierWithGroupSync` an ordering that Vulkan forbids, and has no other " +
			"barrier for shaders. A declaration alone is harmless.",
		Fix: "Safe: write it as plain instructions and intrinsics that every possible toolchain has, or delete a hint. An " +
			"argument that is read twice is frozen first. A masked access branches around each lane, and `powi` multiplies.\n\n" +
			"Unsafe, where nothing exact is left: an approximation such as `pow` for `exp10`, `float` for a shader's `double`, " +
			"the plain form of a constrained operation, or deleting a trap.",
		Example: shaderTriple + `
@health = internal addrspace(3) global i32 poison

define void @main() #0 {
  %old = load i32, ptr addrspace(3) @health
  %new = call i32 @llvm.usub.sat.i32(i32 %old, i32 10)
  store i32 %new, ptr addrspace(3) @health
  ret void
}

declare i32 @llvm.usub.sat.i32(i32, i32)
` + computeEntry,
	},
	Function: checkIntrinsics,
}

// A lift is an extension with which some toolchains compile an intrinsic.
type lift struct {
	extension string
	tools     backend.Set
}

var kernelLifts = map[string]lift{
	"stacksave":      {extVariableArrays, backend.All},
	"stackrestore":   {extVariableArrays, backend.All},
	"bitreverse":     {extBitInstructions, backend.All},
	"masked.gather":  {"SPV_INTEL_masked_gather_scatter", backend.LLC23},
	"masked.scatter": {"SPV_INTEL_masked_gather_scatter", backend.LLC23},
}

func checkIntrinsics(pass *analysis.Pass, f *ir.Function) {
	for call := range pass.Instrs(f, ir.Call) {
		operation := backend.OperationOf(call)
		refusers := refusersOf(pass, operation)
		// llc splits a masked access into lanes by stepping its pointer, which a shader's cannot do.
		steppers := backend.LLC.If(pass.Target.Family == target.Shader && strings.HasPrefix(operation.Name(), "masked.")) &^ refusers
		if refusers|steppers == 0 || computesOnBooleans(call) || operation.Name() == "amdgcn" && pass.Target.Vendor == "amd" {
			continue
		}
		site := model.At(call).FailsIn(refusers).MayFailIn(steppers)
		if lift := liftOf(pass, operation); lift.tools != 0 && refusers&^lift.tools == 0 {
			site = site.LiftedBy(lift.extension)
		}
		offerExpansion(pass, site.Report(pass, "call of %s: it has no valid lowering in a %s", call.Callee(), kindOf(pass)), call)
	}
}

func liftOf(pass *analysis.Pass, operation backend.Operation) lift {
	if pass.Target.Family != target.Kernel {
		return lift{}
	}
	return kernelLifts[operation.Name()]
}

// refusersOf is the possible toolchains that cannot compile an operation, with the extensions that are enabled.
func refusersOf(pass *analysis.Pass, operation backend.Operation) backend.Set {
	refusers := operation.Refusers(pass.Target.Family == target.Shader)
	if refusers == 0 {
		return backend.None
	} else if lift := liftOf(pass, operation); lift.tools != 0 && model.Lifted(pass, lift.extension) {
		refusers &^= lift.tools
	}
	return refusers & verdict.Possible(pass.Target)
}

// expansionTarget allows the intrinsics that every possible toolchain has. The types that were not tried are those
// which other fixes take apart, and they do that best on plain instructions.
func expansionTarget(pass *analysis.Pass) expand.Target {
	return expand.Target{Freeze: true, Has: func(name string, t *ir.Type) bool {
		return t != nil && model.OwnTraits(t.Scalar()) == 0 && refusersOf(pass, backend.Intrinsic(name, t)) == 0
	}}
}

func offerExpansion(pass *analysis.Pass, d *analysis.Diagnostic, call ir.Instr) {
	if fix, found := expand.Call(call, expansionTarget(pass)); found {
		d.Offer(fix)
	}
	operation := backend.OperationOf(call)
	if passing := backend.LLC &^ operation.Refusers(pass.Target.Family == target.Shader); passing != 0 {
		verdict.Advise(d, "remove the call, or compile with %s", passing)
		return
	}
	verdict.Advise(d, "remove the call, or compute its result with plain instructions")
}
