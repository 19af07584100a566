package spirv

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/inline"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var parameterAttribute = &analysis.Analyzer{
	ID:       "spirv/parameter-attribute",
	Severity: analysis.Error,
	Applies:  inShaders,
	Step:     phase.Access,
	Doc: analysis.Doc{
		Summary: "A parameter has an attribute that becomes a decoration for kernels.",
		Detail: "llc writes `dereferenceable` as MaxByteOffset, which needs the capability Addresses. llc 22 also " +
			"writes `noalias`, `readonly`, `zeroext`, `byval` and `sret` as FuncParamAttr, which needs the capability " +
			"Kernel. Vulkan has neither. The same attributes on a call are ignored.",
		Fix: "Safe: remove the attributes. `zeroext`, `byval` and `sret` are part of how a function is called, so " +
			"they also go from its calls, and that is unsafe unless the function is internal. For `byval`, the function " +
			"then makes its own copy. There is no fix for `byval` outside address space 0, or for `byval` or `sret` at either " +
			"end of a `musttail` call.",
		Example: shaderTriple + `
@out = internal addrspace(3) global float poison

define internal void @reset(ptr dereferenceable(4) %p) {
  store float 1.0, ptr %p
  ret void
}

define void @main() #0 {
  %a = alloca float
  call void @reset(ptr %a)
  %x = load float, ptr %a
  store float %x, ptr addrspace(3) @out
  ret void
}
` + computeEntry,
	},
	Global: checkParameterAttributes,
}

// decoratingAttributes gives the toolchains that write a decoration for an attribute.
var decoratingAttributes = map[string]backend.Set{
	"dereferenceable": backend.LLC,
	"noalias":         backend.LLC22,
	"readonly":        backend.LLC22,
	"zeroext":         backend.LLC22,
	"byval":           backend.LLC22,
	"sret":            backend.LLC22,
}

func checkParameterAttributes(pass *analysis.Pass, g *ir.Global) {
	if !g.IsFunction() || !g.Defined {
		return
	}
	var fails backend.Set
	var names []string
	found := map[int][]ir.Attr{}
	changesCalls, removable := false, true
	for i := range g.NumParams() {
		for attr := range g.Param(i).Attrs().All() {
			if tools := decoratingAttributes[attr.Name()]; model.Uses(pass, tools) {
				fails, names, found[i] = fails|tools, append(names, attr.Name()), append(found[i], attr)
				changesCalls = changesCalls || inline.IsPartOfCall(attr)
				removable = removable && inline.CanRemove(pass, g, attr)
			}
		}
	}
	if len(names) == 0 {
		return
	}
	slices.Sort(names)
	d := model.AtGlobal(g).FailsIn(fails).Report(pass, "the parameters of %s have %s: that becomes a decoration which only a kernel may have", g, strings.Join(slices.Compact(names), " and "))
	remove := func(e *fixes.Editor) {
		for i := range g.NumParams() {
			for _, attr := range found[i] {
				inline.RemoveAttribute(e, g, i, attr)
			}
		}
	}
	if removable && changesCalls && !inline.IsLocal(g) {
		d.UnsafeFix("Remove the attributes (callers in other modules must drop them too)", remove)
	} else if removable {
		d.Fix("Remove the attributes", remove)
	}
	verdict.Advise(d, "remove the attributes")
}
