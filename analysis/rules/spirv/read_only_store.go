package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/ir"
)

var readOnlyStore = &analysis.Analyzer{
	ID:       "spirv/read-only-store",
	Severity: analysis.Error,
	Applies:  everywhere,
	Doc: analysis.Doc{
		Summary: "Constant or input memory is written.",
		Detail: "Address spaces 2 (UniformConstant) and 7 (Input) are read-only, and spirv-val refuses a store or an atomic " +
			"there.",
		Example: kernelTriple + `
define void @set(ptr addrspace(2) %table) {
  store i32 1, ptr addrspace(2) %table
  ret void
}
`,
	},
	Function: checkReadOnlyStores,
}

func isReadOnly(space int) bool {
	return space == addrspace.UniformConstant || space == addrspace.Input
}

func checkReadOnlyStores(pass *analysis.Pass, f *ir.Function) {
	if model.Surveyed.Of(pass, f).Traits&spaceTraits(addrspace.UniformConstant, addrspace.Input) == 0 {
		return
	}
	for in := range pass.Instrs(f, ir.Store, ir.AtomicRMW, ir.CmpXchg) {
		if space := in.Pointer().Type().AddrSpace(); isReadOnly(space) {
			d := model.At(in).Report(pass, "%s to %s in address space %d: that memory is read-only", in.Op(), in.Pointer(), space)
			verdict.Advise(d, "put the data in a space that can be written")
		}
	}
}
