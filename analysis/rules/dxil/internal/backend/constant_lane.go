package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/legalize/scalarize"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

var ConstantLane = &analysis.Analyzer{
	ID:       "dxil/constant-lane",
	Severity: analysis.Error,
	Applies:  func(t target.Target) bool { return verdict.ForDirectX21(t) && !shader.AllowsLaneInstructions(&t) },
	Step:     phase.Shield,
	Doc: analysis.Doc{
		Summary: "A vector that is stored to a resource starts with a constant but is not one, for LLVM 21.",
		Detail: "The back end passes on the lanes that `insertelement` put in the vector, and extracts the others. Constant " +
			"lanes at the start fold into a literal, so an `extractelement` is left, which the validator refuses outside a " +
			"library. This is reported only under `--llvm 21`.",
		Fix: "Safe: compute the first lane with an instruction, which the back end does not fold.",
		Example: `; llegal: llvm 21
target triple = "dxil-pc-shadermodel6.3-compute"

@buffer = internal global target("dx.RawBuffer", <2 x i32>, 1, 0) poison

define void @put(i32 %id) {
  %out = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr @buffer
  %pair = insertelement <2 x i32> <i32 7, i32 poison>, i32 %id, i32 1
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", <2 x i32>, 1, 0) %out, i32 %id)
  store <2 x i32> %pair, ptr %p
  ret void
}
`,
	},
	Function: checkConstantLanes,
}

func checkConstantLanes(pass *analysis.Pass, f *ir.Function) {
	for store := range pass.Instrs(f, ir.Store, ir.Call) {
		vector := store.Operand(0)
		if intrinsic.Is(store.CalleeName(), shader.ResourceIntrinsics+".store") {
			vector = store.Arg(store.NumArgs() - 1)
		} else if store.Op() != ir.Store || shader.MemoryOf(pass, store) != shader.ResourceMemory {
			continue
		}
		_, isConstant := scalarize.ConstantLane(vector, 0)
		if !isConstant || !hasVariableLane(vector) {
			continue
		}
		verdict.ReportIn21(pass, store.Span(), "%s is stored to a resource, and its first lane is a constant: the back end leaves an "+
			"extractelement, which the validator refuses", vector).
			Fix("Compute the first lane", func(e *fixes.Editor) { computeFirstLane(e, vector) })
	}
}

func hasVariableLane(vector ir.Operand) bool {
	const mostLanes = 4 // of any store
	for i := range int(min(vector.Type().Len(), mostLanes)) {
		if _, isConstant := scalarize.ConstantLane(vector, i); !isConstant {
			return true
		}
	}
	return false
}
