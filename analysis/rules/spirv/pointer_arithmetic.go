package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var pointerArithmetic = &analysis.Analyzer{
	ID:       "spirv/pointer-arithmetic",
	Severity: analysis.Warning,
	Applies:  inShaders,
	Step:     phase.Address,
	Doc: analysis.Doc{
		Summary: "A GEP steps from one object to the next, and the step is lost.",
		Detail: "A shader's pointer can only go deeper into its variable, so llc drops a GEP's first index: `%p + 1` becomes " +
			"`%p`. llc and spirv-val pass the module, unless that was the only index of a pointer into a storage buffer, " +
			"where llc crashes and this is an error. Indexing an array by its element type is compiled correctly, and is " +
			"not reported.",
		Fix: "Safe, if the base is an element of an array: add the step to the base's index. There is no fix where the sum " +
			"may run on from one row of an array into the next.",
		Example: shaderTriple + `
@row = internal addrspace(3) global [8 x i32] poison

define void @main() #0 {
  %id = call i32 @llvm.spv.flattened.thread.id.in.group()
  %this = getelementptr inbounds [8 x i32], ptr addrspace(3) @row, i32 0, i32 %id
  %next = getelementptr inbounds i32, ptr addrspace(3) %this, i32 1
  store i32 1, ptr addrspace(3) %next
  ret void
}

declare i32 @llvm.spv.flattened.thread.id.in.group()
` + computeEntry,
	},
	Function: checkPointerArithmetic,
}

func checkPointerArithmetic(pass *analysis.Pass, f *ir.Function) {
	model.WithConstants(pass, f, func(gep ir.Instr) bool {
		base, first := gep.Pointer(), gep.Operand(1)
		if !first.Valid() || first.IsZero() || gep.Type().IsVector() || declaredPointee(pass, base) != gep.StatedType() {
			return false
		}
		severity, outcome := analysis.Warning, "so the wrong element is used"
		if gep.NumOperands() == 2 && inBuffer(base) && !model.IsDead(pass, gep.Holder()) {
			severity, outcome = analysis.Error, "and crashes on the empty path into a buffer"
		}
		d := model.At(gep).Report(pass, "GEP steps by %s from %s, which points to one %s: llc drops that index in a shader, %s", first, base, gep.StatedType(), outcome).
			As(severity).
			See(originOf(pass, base), "it gets that type here")
		offerStep(pass, d, gep)
		return true
	}, ir.GetElementPtr)
}
