package spirv

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

var externalLinkage = &analysis.Analyzer{
	ID:       "spirv/external-linkage",
	Severity: analysis.Error,
	Applies:  inShaders,
	Doc: analysis.Doc{
		Summary: "A shader exports or imports something.",
		Detail: "Vulkan has no linker. llc declares the capability Linkage for every variable or function that is not " +
			"`internal`, `private`, `hidden` or an entry point, and for every declared function that is called. spirv-val " +
			"then refuses the module. Nothing is reported for a triple that ends in `-library`, which is meant to be " +
			"linked first.",
		Fix: "Unsafe, except on a function's declaration: make it `hidden`. Other modules can then no longer link to it.",
		Example: shaderTriple + `
@state = addrspace(10) global i32 0

define void @main() #0 {
  store i32 1, ptr addrspace(10) @state
  ret void
}
` + computeEntry,
	},
	Global: checkLinkage,
}

func isLibrary(pass *analysis.Pass) bool { return pass.Target.Stage == "library" }

func checkLinkage(pass *analysis.Pass, g *ir.Global) {
	if isLibrary(pass) || g.IsIntrinsic() || !g.IsFunction() && !g.IsVariable() {
		return
	}
	if g.IsFunction() && !g.Defined {
		name := sourceName(g.Name)
		if !strings.HasPrefix(name, "__spirv_") && !strings.HasPrefix(name, "__hlsl_") && model.CalledNames.Of(pass)[g.Name] {
			model.AtGlobal(g).Report(pass, "%s is called but not defined: Vulkan has no linker, so the module is invalid", g)
		}
		return
	}
	switch g.Linkage() {
	case "internal", "private", "available_externally":
		return
	}
	// A fragment may lack the attribute group that makes a function an entry.
	if g.Visibility() == "hidden" || g.ValueType.Kind() == ir.TargetType || isEntry(pass, g) || g.IsFunction() && pass.Partial() {
		return
	}
	d := model.AtGlobal(g).Report(pass, "%s is visible to other modules: Vulkan has no linker, so spirv-val refuses the capability Linkage", g)
	if g.DLLStorage() == "" { // which a hidden global cannot have
		d.UnsafeFix("Make it hidden (other modules can no longer link to it)", func(e *fixes.Editor) { hide(e, g) })
	}
}

// hide writes the visibility where LLVM wants it: after the linkage and the preemption.
func hide(e *fixes.Editor, g *ir.Global) {
	rest := g.HeaderSpan()
	if g.IsVariable() {
		rest.Start = g.NameSpan().End
	}
	for token := range rest.Tokens() {
		if token.Kind == ir.TokenComment {
			continue
		}
		switch token.Text() {
		case "=", "define", "dso_local", "dso_preemptable", g.Linkage():
		case g.Visibility():
			e.ReplaceText(token.Span, "hidden")
			return
		default:
			e.ReplaceText(token.Span, "hidden $V", token.Text())
			return
		}
	}
}
