package spirv

import (
	"github.com/llegal/llegal/analysis"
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
		Detail: "A shader's pointer can only go deeper into its variable, so llc drops a GEP's first index: `%p + 1` " +
			"becomes `%p`. llc and spirv-val pass the module, unless that was the only index of a pointer into a storage " +
			"buffer, where llc crashes and this is an error. Indexing an array by its element type is compiled correctly, " +
			"and is not reported.",
		Fix: "Safe: each access through the GEP is made by a path into the variable's own type. An offset that may " +
			"run on from one row into the next is divided, and one that may reach several fields of a struct becomes a " +
			"branch. An access that does not fit the member there is rewritten as for `spirv/type-punning`, and is unsafe " +
			"where that is.",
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
	withStrayGEPs(pass, f, lostStep, func(at siteOfGEP) {
		_, indices := withoutEmptyArray(at.gep)
		offerDeclaredPath(pass, at.Report(pass, "GEP steps by %s from %s, which points to one %s: a shader's pointer cannot leave its object",
			indices[0], at.gep.Pointer(), at.base), at.gep)
	})
}
