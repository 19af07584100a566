package spirv

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/legalize/respace"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var addressSpaceCast = &analysis.Analyzer{
	ID:       "spirv/address-space-cast",
	Severity: analysis.Error,
	Applies:  inKernels,
	Step:     phase.Address,
	Doc: analysis.Doc{
		Summary: "A pointer is cast between two address spaces that SPIR-V does not connect.",
		Detail: "The generic space covers private, global and local memory only, so no toolchain takes a cast from or to space 2 or " +
			"7. The translator also refuses a cast between two of those three that skips the generic space.",
		Fix: "Safe: cast through the generic space, or, from space 2 or 7, read through the pointer that was not cast. There is no " +
			"fix if that pointer is used for more than reading, or for a cast into space 2 or 7.",
		Example: kernelTriple + `
define i32 @read(ptr addrspace(2) %table) {
  %any = addrspacecast ptr addrspace(2) %table to ptr addrspace(4)
  %r = load i32, ptr addrspace(4) %any
  ret i32 %r
}
`,
	},
	Function: checkSpaceCasts,
	Global:   checkSpaceCastsInInitializer,
}

func checkSpaceCasts(pass *analysis.Pass, f *ir.Function) {
	model.WithConstants(pass, f, func(cast ir.Instr) bool { return checkSpaceCast(pass, model.At(cast), cast) }, ir.AddrSpaceCast)
}

func checkSpaceCastsInInitializer(pass *analysis.Pass, g *ir.Global) {
	if !g.IsIntrinsic() {
		model.FindInInitializer(g, func(v ir.Operand) bool {
			return v.Def().Op() == ir.AddrSpaceCast && checkSpaceCast(pass, model.AtGlobal(g), v.Def())
		})
	}
}

func checkSpaceCast(pass *analysis.Pass, where model.Site, cast ir.Instr) bool {
	source := cast.Operand(0)
	from, to := source.Type().Scalar().AddrSpace(), cast.Type().Scalar().AddrSpace()
	if isReadOnly(from) || isReadOnly(to) {
		d := where.Report(pass, "%s is cast from address space %d to %d: spaces 2 and 7 are not part of the generic one", source, from, to)
		if plan, ok := respace.Follow(pass, slices.Collect(cast.Uses())); ok && !plan.Writes && !isReadOnly(to) && !cast.IsConstant() {
			d.Fix("Read through the pointer that was not cast", func(e *fixes.Editor) {
				plan.Apply(e, fixes.Of(source))
				e.Erase(cast)
			})
		}
		verdict.Advise(d, "keep the pointer in its own space, or move the data to space 1")
		return true
	}
	if !addrspace.WithinGeneric(from) || !addrspace.WithinGeneric(to) {
		return false
	}
	d := where.FailsIn(backend.Translator).Report(pass, "%s is cast from address space %d straight to %d: SPIR-V casts only to and from the generic space", source, from, to)
	if !cast.IsConstant() && !cast.Type().IsVector() {
		d.Fix("Cast through the generic space", func(e *fixes.Editor) {
			generic := pass.PointerTo(source.Type().Pointee(), addrspace.Generic)
			e.Replace(source, e.Before(cast).Emit(fixes.Hint(source.Name(), "generic"), generic, "addrspacecast $T to $V", source, generic))
		})
	}
	verdict.Advise(d, "cast it to space 4 first")
	return true
}
