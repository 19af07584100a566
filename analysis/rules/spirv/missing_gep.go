package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var missingGEP = &analysis.Analyzer{
	ID:       "spirv/missing-gep",
	Severity: analysis.Error,
	Applies:  inShaders,
	Step:     phase.Access,
	Doc: analysis.Doc{
		Summary: "A first member is accessed straight through the address of its container.",
		Detail: "A shader's pointer is a path into a variable, so reaching a member takes a GEP even at offset 0. The " +
			"optimizer deletes such GEPs. llc puts them back for scalars and vectors, except in a store to an array. For " +
			"an array or a struct, or a vector that is kept in an array inside another type, it crashes or casts the " +
			"pointer.",
		Fix: "Safe: insert an all-zero GEP before the access.",
		Example: shaderTriple + `
@tile = internal addrspace(3) global [4 x i32] poison

define void @main() #0 {
  store i32 9, ptr addrspace(3) @tile
  ret void
}
` + computeEntry,
	},
	Function: checkMissingGEPs,
}

func checkMissingGEPs(pass *analysis.Pass, f *ir.Function) {
	for _, m := range misfits.Of(pass, f) {
		if m.member == nil {
			continue
		}
		pointer := m.access.Pointer()
		model.At(m.access).Report(pass, "%s of %s straight through %s, which points to %s: a shader needs a GEP to the first member, and llc fails to insert it",
			m.access.Op(), m.access.AccessType(), pointer, m.pointee).
			See(originOf(pass, pointer), "it gets that type here").
			Fix("Insert GEP", func(e *fixes.Editor) { e.Replace(pointer, m.emitGEP(e)) })
	}
}
