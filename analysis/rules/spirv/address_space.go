package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var addressSpace = &analysis.Analyzer{
	ID:       "spirv/address-space",
	Severity: analysis.Error,
	Applies:  everywhere,
	Doc: analysis.Doc{
		Summary: "An address space has no storage class on this target.",
		Detail: "A kernel has the spaces 0 (Function), 1, 5 and 6 (CrossWorkgroup), 2 (UniformConstant), 3 (Workgroup), 4 " +
			"(Generic) and 7 (Input), and 9 with `SPV_INTEL_function_pointers`. A shader has 0, 2, 3, 7, 8 (Output), 10 " +
			"(Private), 11 (StorageBuffer), 12 (Uniform) and 13 (PushConstant). No variable can be in space 4, and an " +
			"`alloca` must be in space 0.",
		Example: kernelTriple + `
@counter = addrspace(10) global i32 0

define spir_kernel void @run() {
  ret void
}
`,
	},
	Function: checkSpacesOfInstrs,
	Global:   checkSpacesOfGlobal,
}

func spaceTraits(spaces ...int) (set model.Traits) {
	for _, space := range spaces {
		set |= model.SpaceTrait(space)
	}
	return set
}

var (
	notInKernels = spaceTraits(addrspace.Output, addrspace.Private, addrspace.StorageBuffer, addrspace.Uniform, addrspace.PushConstant, model.UnknownSpace)
	notInShaders = spaceTraits(addrspace.CrossWorkgroup, addrspace.Generic, addrspace.DeviceOnly, addrspace.HostOnly, addrspace.CodeSection, model.UnknownSpace)
)

func refusedSpaces(t *target.Target) model.Traits {
	if t.Family == target.Shader {
		return notInShaders
	}
	return notInKernels | model.SpaceTrait(addrspace.CodeSection).Unless(t, extFunctionPointers)
}

func checkSpacesOfInstrs(pass *analysis.Pass, f *ir.Function) {
	for in, t := range model.Spellings(pass, f, refusedSpaces(pass.Target)) {
		reportSpace(pass, model.At(in), t)
	}
	for alloca := range pass.Instrs(f, ir.Alloca) {
		if space := alloca.Type().AddrSpace(); space != 0 && model.TraitsOfTypes.Of(pass).SpelledByInstr(alloca, refusedSpaces(pass.Target)) == nil {
			d := model.At(alloca).Report(pass, "%s is allocated in address space %d: a local variable must be in space 0", alloca, space)
			verdict.Advise(d, "allocate it in space 0, or make it a global")
		}
	}
}

func checkSpacesOfGlobal(pass *analysis.Pass, g *ir.Global) {
	refused := refusedSpaces(pass.Target)
	if t := model.SpelledByGlobal(pass, g, refused); t != nil {
		reportSpace(pass, model.AtGlobal(g), t)
	} else if !g.IsVariable() || g.IsIntrinsic() {
		return
	} else if model.SpaceTrait(g.AddrSpace())&refused != 0 {
		reportSpace(pass, model.AtGlobal(g), g.Type)
	} else if g.AddrSpace() == addrspace.Generic {
		d := model.AtGlobal(g).Report(pass, "%s is in address space 4: only pointers can be generic", g)
		verdict.Advise(d, "put it in space 1, and cast its address")
	}
}

func reportSpace(pass *analysis.Pass, where model.Site, pointer *ir.Type) {
	space := pointer.AddrSpace()
	if space == addrspace.CodeSection {
		where = where.LiftedBy(extFunctionPointers)
	}
	// The translator writes some storage class for any space, but cannot declare a variable of Output or of code.
	declares := where.Global.IsVariable() && pointer == where.Global.Type && space <= addrspace.CodeSection
	d := where.FailsIn(backend.LLC|backend.Translator.If(declares)).Report(pass, "%s uses address space %d: a %s has no such storage class", where, space, kindOf(pass))
	if pass.Target.Family == target.Shader {
		verdict.Advise(d, "use space 0 for locals, 10 for private globals, 3 for workgroup memory or 11 for a buffer")
	} else {
		verdict.Advise(d, "use space 0 for locals, 1 for global, 2 for constant or 3 for workgroup memory")
	}
}
