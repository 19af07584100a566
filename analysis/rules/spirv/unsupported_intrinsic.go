package spirv

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

var unsupportedIntrinsic = &analysis.Analyzer{
	ID:       "spirv/unsupported-intrinsic",
	Severity: analysis.Error,
	Applies:  everywhere,
	Doc: analysis.Doc{
		Summary: "The back end cannot compile a call of this intrinsic.",
		Detail: "llc ends with \"unable to legalize\", \"cannot select\" or \"Intrinsic selection not implemented\". Shaders lack " +
			"more intrinsics than kernels, because many map to OpenCL's library or become exported functions. Constrained " +
			"floating-point arithmetic compiles only with `round.dynamic`, and HLSL's `GroupMemoryBarrierWithGroupSync` " +
			"gets an ordering that Vulkan forbids. A declaration alone is harmless.",
		Example: kernelTriple + `
define float @decibels(float %x) {
  %r = call float @llvm.exp10.f32(float %x)
  ret float %r
}

declare float @llvm.exp10.f32(float)
`,
	},
	Function: checkIntrinsics,
}

// A gap says where an intrinsic is missing.
type gap struct {
	kernel, shader bool
	extension      string
}

var (
	missing = gap{kernel: true, shader: true}
	openCL  = gap{shader: true}
)

var intrinsicGaps = intrinsic.Table[gap]{
	"sadd.with.overflow": missing, "ssub.with.overflow": missing, "sshl.sat": missing, "ushl.sat": missing, "smul.fix": missing,
	"umul.fix": missing, "sdiv.fix": missing, "udiv.fix": missing, "clmul": missing, "exp10": missing, "ldexp": missing, "frexp": missing, "sincos": missing, "sincospi": missing,
	"lrint": missing, "llrint": missing, "canonicalize": missing, "minimumnum": missing, "maximumnum": missing, "vector.reverse": missing, "vscale": missing,
	"prefetch": missing, "readcyclecounter": missing, "readsteadycounter": missing, "frameaddress": missing, "returnaddress": missing,
	"get.rounding": missing, "set.rounding": missing, "get.fpenv": missing, "reset.fpenv": missing, "get.fpmode": missing,
	"experimental.constrained": missing, "spv.resource.getdimensions": missing, "nvvm": missing, "dx": missing, "amdgcn": missing,

	"bswap": openCL, "fshl": openCL, "fshr": openCL, "ctlz": openCL, "cttz": openCL, "sadd.sat": openCL, "uadd.sat": openCL, "ssub.sat": openCL, "usub.sat": openCL, "copysign": openCL,
	"powi": openCL, "modf": openCL, "fptosi.sat": openCL, "fptoui.sat": openCL,

	"stacksave":    {kernel: true, shader: true, extension: extVariableArrays},
	"stackrestore": {kernel: true, shader: true, extension: extVariableArrays},
	"bitreverse":   {kernel: true, extension: extBitInstructions},
}

const groupBarrier = "llvm.spv.group.memory.barrier.with.group.sync"

func checkIntrinsics(pass *analysis.Pass, f *ir.Function) {
	for call := range pass.Instrs(f, ir.Call) {
		key, g, listed := intrinsicGaps.Lookup(call.CalleeName())
		if !listed {
			if call.CalleeName() == groupBarrier && pass.Target.Family == target.Shader {
				model.At(call).Report(pass, "call of %s: llc makes the barrier sequentially consistent, which Vulkan forbids, so spirv-val refuses it", call.Callee())
			}
			continue
		}
		lacks := g.kernel
		if pass.Target.Family == target.Shader {
			lacks = g.shader
		}
		extensions := strings.Fields(g.extension)
		if !lacks || model.Lifted(pass, extensions...) || key == "amdgcn" && pass.Target.Vendor == "amd" {
			continue
		} else if key != "experimental.constrained" || checkConstrained(pass, call) {
			model.At(call).LiftedBy(extensions...).Report(pass, "call of %s: llc cannot compile it for a %s", call.Callee(), kindOf(pass))
		}
	}
}

// checkConstrained handles the constrained intrinsics that llc knows, and reports whether the call is of another.
func checkConstrained(pass *analysis.Pass, call ir.Instr) (unknown bool) {
	switch strings.TrimPrefix(intrinsic.Base(call.CalleeName()), "llvm.experimental.constrained.") {
	case "fcmp", "fcmps":
	case "fadd", "fsub", "fmul", "fdiv", "frem", "fma", "sqrt", "ldexp":
		if mode := call.Arg(call.NumArgs() - 2).Metadata(); mode.Kind == ir.MetadataString && mode.Text != "round.dynamic" {
			model.At(call).Report(pass, "call of %s with %s: SPIR-V has rounding modes only on conversions, so spirv-val refuses it", call.Callee(), mode.Text)
		}
	default:
		return true
	}
	return false
}
