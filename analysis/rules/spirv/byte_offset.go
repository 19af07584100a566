package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var byteOffset = &analysis.Analyzer{
	ID:       "spirv/byte-offset",
	Severity: analysis.Error,
	Applies:  inShaders,
	Step:     phase.Address,
	Doc: analysis.Doc{
		Summary: "A byte offset does not lead to a member.",
		Detail: "llc turns `getelementptr i8` into indices from the type that the base points to. That works for a constant " +
			"offset at which a member starts, and for any offset into an array. It fails if the offset ends inside a " +
			"number or leaves one, and if a variable offset is applied to a struct or a vector.",
		Fix: "Safe, if the base is an element of an array and the offset is a whole number of elements: add that number to " +
			"the base's index.",
		Example: shaderTriple + `
@row = internal addrspace(3) global [8 x i32] poison

define void @main() #0 {
  %id = call i32 @llvm.spv.flattened.thread.id.in.group()
  %this = getelementptr inbounds [8 x i32], ptr addrspace(3) @row, i32 0, i32 %id
  %next = getelementptr inbounds i8, ptr addrspace(3) %this, i32 4
  store i32 1, ptr addrspace(3) %next
  ret void
}

declare i32 @llvm.spv.flattened.thread.id.in.group()
` + computeEntry,
	},
	Function: checkByteOffsets,
}

func checkByteOffsets(pass *analysis.Pass, f *ir.Function) {
	model.WithConstants(pass, f, func(gep ir.Instr) bool {
		if gep.StatedType() != ir.I8 || gep.Type().IsVector() {
			return false
		}
		base, index := gep.Pointer(), gep.Operand(1)
		pointee := declaredPointee(pass, base)
		if _, stranded := byteTarget(pass.Layout, pointee, index); !stranded {
			return false
		}
		d := model.At(gep).Report(pass, "offset of %s bytes from %s, which points to %s: llc finds no member there, and a shader has no byte addresses", index, base, pointee).
			See(originOf(pass, base), "it gets that type here")
		offerStep(pass, d, gep)
		return true
	}, ir.GetElementPtr)
}
