package spirv

import (
	"fmt"

	"github.com/llegal/llegal/analysis"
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
		Detail: "llc turns `getelementptr i8` into indices from the type that the base points to. That works for a " +
			"constant offset at which a member starts, and for a whole number of elements of an array. It fails if the " +
			"offset ends inside a number or leaves one, and if a variable offset is applied to a struct or a vector. It " +
			"rounds an offset down to a row of an array of arrays, which is valid but wrong.\n\nLLVM 23 writes " +
			"`getelementptr [4 x i8]` to index elements of 4 bytes. llc 22 fails on that. llc 23 reads it as a byte " +
			"offset, but crashes if the index is computed before the base.",
		Fix: "Safe: each access through the GEP is made by a path into the variable's own type. An offset that may " +
			"run on from one row into the next is divided, and one that may reach several fields of a struct becomes a " +
			"branch. An access that does not fit the member there is rewritten as for `spirv/type-punning`, and is unsafe " +
			"where that is.",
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
	withStrayGEPs(pass, f, strayOffset, func(at siteOfGEP) {
		gep, unit := at.gep, "bytes"
		if gep.StatedType() != ir.I8 {
			unit = fmt.Sprintf("times %d bytes", gep.StatedType().Len())
		}
		offerDeclaredPath(pass, at.Report(pass, "offset of %s %s from %s, which points to %s: a shader has no byte addresses, and this one is not turned into the right member",
			gep.Operand(1), unit, gep.Pointer(), at.base), gep)
	})
}
