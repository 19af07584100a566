package spirv

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var entryPoint = &analysis.Analyzer{
	ID:       "spirv/entry-point",
	Severity: analysis.Error,
	Applies:  everywhere,
	Doc: analysis.Doc{
		Summary: "An entry point is called, is missing, or has a shape that Vulkan refuses.",
		Detail: "An entry is a `spir_kernel` function or one with the attribute `\"hlsl.shader\"`. For llc, no function may call one. A " +
			"shader needs an entry, unless its triple ends in `-library`. That entry takes and returns nothing, names its " +
			"stage with `\"hlsl.shader\"`, and for `\"compute\"` gives its size with `\"hlsl.numthreads\"`.",
		Example: kernelTriple + `
define spir_kernel void @inner() {
  ret void
}

define spir_kernel void @outer() {
  call spir_func void @inner()
  ret void
}
`,
	},
	Function: checkEntryCalls,
	Global:   checkEntryShape,
	Module:   checkEntryExists,
}

func checkEntryCalls(pass *analysis.Pass, f *ir.Function) {
	for call := range pass.Instrs(f, ir.Call, ir.Invoke) {
		if callee := pass.GlobalOf(call.Callee()); model.IsEntry(pass, callee) {
			d := model.At(call).FailsIn(backend.LLC).Report(pass, "call of the entry point %s: a SPIR-V function cannot be both an entry and a callee", callee).
				See(callee.NameSpan(), "the entry point is here")
			verdict.Advise(d, "move its body to a function that both call")
		}
	}
}

func checkEntryExists(pass *analysis.Pass) {
	if pass.Target.Family != target.Shader || isLibrary(pass) || pass.Partial() {
		return
	}
	functions := pass.Module().Functions()
	mayBeEntry := func(f *ir.Function) bool {
		return f.Broken || f.Headless || hasUndefinedGroup(pass, f.Attrs()) || model.IsEntry(pass, f.Global)
	}
	if len(functions) > 0 && !slices.ContainsFunc(functions, mayBeEntry) {
		// By name, so that moving functions about does not move the finding.
		first := slices.MinFunc(functions, func(a, b *ir.Function) int { return strings.Compare(a.Name, b.Name) })
		d := model.AtGlobal(first.Global).Report(pass, "neither %s nor any other function has the attribute %s: a module with no entry point is a library, which Vulkan refuses", first, model.StageAttr)
		verdict.Advise(d, "give the entry that attribute, or end the triple in -library")
	}
}

func hasUndefinedGroup(pass *analysis.Pass, attrs ir.Attrs) bool {
	for attr := range attrs.All() {
		if id, isGroup := attr.Group(); isGroup {
			if _, defined := pass.AttrGroup(id); !defined {
				return true
			}
		}
	}
	return false
}

func checkEntryShape(pass *analysis.Pass, g *ir.Global) {
	if pass.Target.Family != target.Shader || !g.Defined || !model.IsEntry(pass, g) {
		return
	}
	stage, staged := pass.Attr(g.Attrs(), model.StageAttr)
	_, sized := pass.Attr(g.Attrs(), `"hlsl.numthreads"`)
	switch {
	case !staged && !pass.Partial():
		d := model.AtGlobal(g).Report(pass, "%s is a spir_kernel with no %s attribute: its stage is unknown", g, model.StageAttr)
		verdict.Advise(d, "add the attribute")
	case g.NumParams() > 0 || g.ValueType.Result() != ir.Void:
		d := model.AtGlobal(g).Report(pass, "the entry point %s has the type %s: Vulkan allows no parameter or result", g, g.ValueType)
		verdict.Advise(d, "pass the data through buffers")
	case stage.Value() == "compute" && !sized && !pass.Partial():
		d := model.AtGlobal(g).Report(pass, `the compute entry %s has no "hlsl.numthreads": Vulkan needs a workgroup size`, g)
		verdict.Advise(d, "add the attribute")
	}
}
