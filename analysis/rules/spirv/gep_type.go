package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var gepType = &analysis.Analyzer{
	ID:       "spirv/gep-type",
	Severity: analysis.Error,
	Applies:  inShaders,
	Step:     phase.Address,
	Doc: analysis.Doc{
		Summary: "A GEP indexes another type than its base points to.",
		Detail: "In a shader llc drops a GEP's first index and applies the others to the type that the base really " +
			"has. It adjusts only a GEP that steps through an array by its element type. Anything else gives an invalid " +
			"access chain or a crash. The optimizer makes such GEPs by deleting leading zeros, as for `s.array[i]` or " +
			"`vector[i]`. On a global with no initial value llc may retype the variable instead, which is valid but " +
			"wrong, and a warning.",
		Fix: "Safe: each access through the GEP is made by a path into the variable's own type. An offset that may " +
			"run on from one row into the next is divided, and one that may reach several fields of a struct becomes a " +
			"branch. An access that does not fit the member there is rewritten as for `spirv/type-punning`, and is unsafe " +
			"where that is.",
		Example: shaderTriple + `
@lanes = internal addrspace(3) global <4 x i32> zeroinitializer

define void @main() #0 {
  %id = call i32 @llvm.spv.flattened.thread.id.in.group()
  %lane = getelementptr i32, ptr addrspace(3) @lanes, i32 %id
  store i32 1, ptr addrspace(3) %lane
  ret void
}

declare i32 @llvm.spv.flattened.thread.id.in.group()
` + computeEntry,
	},
	Function: checkGEPTypes,
}

func checkGEPTypes(pass *analysis.Pass, f *ir.Function) {
	withStrayGEPs(pass, f, otherType, func(at siteOfGEP) {
		offerDeclaredPath(pass, at.Report(pass, "GEP into %s from %s, which points to %s: a shader cannot cast a pointer",
			at.gep.StatedType(), at.gep.Pointer(), at.base), at.gep)
	})
}
