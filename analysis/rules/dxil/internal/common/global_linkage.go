package common

import (
	"cmp"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var GlobalLinkage = &analysis.Analyzer{
	ID:       "dxil/global-linkage",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL, target.DXC),
	Step:     phase.Access,
	Doc: analysis.Doc{
		Summary: "A shader reads or writes a global that is neither `internal` nor groupshared.",
		Detail: "The validator takes every other global for a resource, which instructions may not use " +
			"(`Decl.NotUsedExternal`). The back end turns `private` into `internal`, so that is only a warning before it. " +
			"Resource handles are exempt, and so are globals that are never loaded or stored, such as resource names.\n\n" +
			"In final DXIL any direct use by an instruction is an error, except that of a resource or of `@dx.ishelper` " +
			"in a library.",
		Fix: "Make the global `internal`, if it has an initializer. That is safe for a `private` one. For any other it is " +
			"unsafe, because other modules can no longer see or replace it.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

@primes = private unnamed_addr constant [4 x i32] [i32 2, i32 3, i32 5, i32 7], align 4

define i32 @prime(i32 %i) {
  %p = getelementptr inbounds [4 x i32], ptr @primes, i32 0, i32 %i
  %x = load i32, ptr %p, align 4
  ret i32 %x
}
`,
	},
	Module: checkGlobalLinkage,
}

// foreignGlobalUses holds a function's first use of each global that it may not use.
var foreignGlobalUses = &analysis.Fact[[]ir.Operand]{Compute: func(pass *analysis.Pass, f *ir.Function) (uses []ir.Operand) {
	seen := map[string]bool{}
	note := func(v ir.Operand) {
		if name := v.GlobalName(); name != "" && !seen[name] {
			seen[name] = true
			if isForeignGlobal(pass, pass.Global(name)) {
				uses = append(uses, v)
			}
		}
	}
	if pass.Target.Family == target.DXIL {
		for access := range pass.Instrs(f, ir.Load, ir.Store) {
			note(address.Root(pass, access.Pointer()))
		}
		return uses
	}
	for in := range pass.Instrs(f) {
		for v := range in.Operands() {
			note(v)
		}
	}
	return uses
}}

func isForeignGlobal(pass *analysis.Pass, g *ir.Global) bool {
	switch {
	case !g.IsVariable() || g.Broken || g.IsIntrinsic() || object.IsStaticOrGroupshared(g):
		return false
	case pass.Target.Family == target.DXIL:
		return g.AddrSpace() == 0 && g.ValueType.Find(func(t *ir.Type) bool { return t.Kind() == ir.TargetType }) == nil
	}
	if profile := dxilmodule.ProfileOf(pass); !profile.IsLibrary() {
		return profile.Known()
	}
	module := dxilmodule.Of(pass)
	return g.Name != "dx.ishelper" && module.ResourceOf(g.Name) == nil && len(module.Faults) == 0
}

func checkGlobalLinkage(pass *analysis.Pass) {
	if !shader.MustBeLegal(pass) || !hasForeignGlobal(pass) {
		return
	}
	reported := map[string]bool{}
	for _, uses := range foreignGlobalUses.All(pass) {
		for _, use := range uses {
			if name := use.GlobalName(); !reported[name] {
				reported[name] = true
				reportGlobalLinkage(pass, pass.Global(name), use)
			}
		}
	}
}

func hasForeignGlobal(pass *analysis.Pass) bool {
	for g := range pass.Module().Globals() {
		if isForeignGlobal(pass, g) {
			return true
		}
	}
	return false
}

func reportGlobalLinkage(pass *analysis.Pass, g *ir.Global, use ir.Operand) {
	if pass.Module().Parent != nil && pass.Module().Parent.Global(g.Name) == g {
		return // it is in an earlier section of a dump, and was reported there
	}
	linkage := cmp.Or(g.Linkage(), "external")
	severity, outcome := analysis.Error, "the validator refuses the use"
	if linkage == "private" && pass.Target.Family == target.DXIL {
		severity, outcome = analysis.Warning, "the back end must change the linkage"
	}
	d := pass.Report(object.Variable{Global: g}.Span(), "%s has %s linkage: a shader may use only static variables, which are "+
		"internal and in address space 0, and groupshared ones, so %s", g, linkage, outcome).
		As(severity).
		See(use.Span(), "it is used here")
	switch apply := func(e *fixes.Editor) { makeInternal(e, g) }; {
	case !g.Defined || g.AddrSpace() != 0:
	case linkage == "private":
		d.Fix("Make it internal", apply)
	default:
		d.UnsafeFix("Make it internal (other modules can no longer see it)", apply)
	}
}

func makeInternal(e *fixes.Editor, g *ir.Global) {
	header := g.NameSpan().Through(g.TypeSpan())
	if g.Linkage() != "" {
		e.ReplaceText(header.Word(g.Linkage()), "internal")
	} else {
		e.ReplaceText(header.Word("="), "= internal")
	}
	for _, word := range [...]string{g.Visibility(), g.DLLStorage()} {
		if word != "" {
			e.Delete(header.Word(word))
		}
	}
}
