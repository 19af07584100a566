package final

import (
	"cmp"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var BarrierMode = &analysis.Analyzer{
	ID:       "dxil/barrier-mode",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Step:     phase.Expand,
	Doc: analysis.Doc{
		Summary: "A barrier has a mode that its stage does not allow.",
		Detail: "The bits of `Barrier` are 1 (synchronize the group), 2 (fence UAVs for the device), 4 (fence UAVs for the " +
			"group) and 8 (fence groupshared memory). A stage with thread groups needs at least one fence, and not both 2 " +
			"and 4. Any other stage may only use 2. The barriers of shader model 6.8 may not set undefined bits.",
		Fix: "Safe: where 2 and 4 are both set, clear 4, which 2 implies.",
		Example: shaderExample("cs", `define void @main() {
  call void @dx.op.barrier(i32 80, i32 7)
  ret void
}

declare void @dx.op.barrier(i32, i32)
`, `!2 = !{void ()* @main, !"main", null, null, !{i32 4, !{i32 64, i32 1, i32 1}}}
`),
	},
	Function: eachOperation(checkBarrierMode),
}

const (
	deviceUAVFence   = 2
	groupUAVFence    = 4
	groupsharedFence = 8
)

func checkBarrierMode(pass *analysis.Pass, module *dxilmodule.Module, call dxilmodule.Call) {
	if strings.HasPrefix(call.Operation.Name, "BarrierBy") {
		checkBarrierFlags(pass, call)
	}
	if call.Operation.Name != "Barrier" {
		return
	}
	mode, literal := call.Arg(1).Uint()
	switch stage := module.StageOf(call.Function().Name); {
	case !literal || stage == dxilmodule.UnknownStage:
	case !stage.In(dxilmodule.Compute, dxilmodule.Mesh, dxilmodule.Amplification, dxilmodule.NodeShader, dxilmodule.Library):
		if mode != deviceUAVFence {
			pass.Report(call.Span(), "the %s stage has no thread groups, so a barrier's mode must be 2 (fence UAVs for the device), not %d", stage, mode)
		}
	case mode&deviceUAVFence != 0 && mode&groupUAVFence != 0:
		pass.Report(call.Span(), "barrier mode %d fences UAVs for the device (2) and for the group (4): the validator refuses both together", mode).
			Fix("Drop the group fence, which the device fence implies", func(e *fixes.Editor) {
				e.Replace(call.Arg(1), fixes.Int(ir.I32, int64(int32(mode&^groupUAVFence))))
			})
	case mode&(deviceUAVFence|groupUAVFence|groupsharedFence) == 0:
		pass.Report(call.Span(), "barrier mode %d fences no memory: the validator needs one of the bits 2, 4 and 8", mode)
	}
}

func checkBarrierFlags(pass *analysis.Pass, call dxilmodule.Call) {
	scopeBits := 4
	if profile := dxilmodule.ProfileOf(pass); profile.Known() && !profile.AtLeast(9) {
		scopeBits = 3
	}
	if fault := cmp.Or(limitFault(call, "MemoryTypeFlags", 1<<4), limitFault(call, "SemanticFlags", 1<<scopeBits)); fault != "" {
		pass.Report(call.Span(), "%s: the validator refuses undefined flags", fault)
	}
}
