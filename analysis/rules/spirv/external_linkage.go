package spirv

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/internal/llvm/mangled"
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
		Fix: "Unsafe, except on a function's declaration: make it `hidden`, or define a variable that is only declared, if its " +
			"type has a size. Other modules can then no longer link to it.",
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
		name := mangled.SourceName(g.Name)
		if !strings.HasPrefix(name, "__spirv_") && !strings.HasPrefix(name, "__hlsl_") && model.CalledNames.Of(pass)[g.Name] {
			d := model.AtGlobal(g).Report(pass, "%s is called but not defined: Vulkan has no linker", g)
			verdict.Advise(d, "link its definition in first, with llvm-link")
		}
		return
	}
	switch g.Linkage() {
	case "internal", "private", "available_externally":
		return
	}
	// A fragment may lack the attribute group that makes a function an entry.
	if g.ValueType.Kind() == ir.TargetType || model.IsEntry(pass, g) || g.IsFunction() && pass.Partial() {
		return
	}
	if !g.Defined {
		checkImportedVariable(pass, g)
		return
	} else if g.Visibility() == "hidden" {
		return
	}
	d := model.AtGlobal(g).Report(pass, "%s is visible to other modules: Vulkan has no linker", g)
	offerHiding(d, g)
}

func offerHiding(d *analysis.Diagnostic, g *ir.Global) {
	if g.DLLStorage() == "" { // which a hidden global cannot have
		d.UnsafeFix("Make it hidden (other modules can no longer link to it)", func(e *fixes.Editor) { hide(e, g) })
	}
	verdict.Advise(d, "make it internal")
}

// checkImportedVariable knows that llc 22 imports no hidden variable, and llc 23 none that the pipeline provides.
func checkImportedVariable(pass *analysis.Pass, g *ir.Global) {
	space := g.AddrSpace()
	ownMemory := space == 0 || space == addrspace.Workgroup || space == addrspace.Private
	fails := backend.LLC22.If(g.Visibility() != "hidden") | backend.LLC23.If(ownMemory)
	d := model.AtGlobal(g).FailsIn(fails).Report(pass, "%s is declared but not defined: Vulkan has no linker", g)
	if !ownMemory || g.DLLStorage() != "" || !g.ValueType.IsSized() {
		if ownMemory && model.Uses(pass, backend.LLC23) {
			verdict.Advise(d, "define it as an internal variable, of a type that has a size")
		} else {
			offerHiding(d, g)
		}
		return
	}
	d.UnsafeFix("Define it here, with no initial value (no other module provides it)", func(e *fixes.Editor) {
		if g.Visibility() == "" {
			e.ReplaceText(g.HeaderSpan().Word(g.Linkage()), "internal")
		} else {
			e.Delete(g.HeaderSpan().Word(g.Linkage()))
		}
		e.ReplaceText(g.TypeSpan(), "$T", e.Undefined(g.ValueType))
	})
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
