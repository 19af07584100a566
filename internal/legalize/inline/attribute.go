package inline

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/union"
	"github.com/llegal/llegal/ir"
)

// IsPartOfCall reports whether a parameter's attribute says how the function is called, so that callers must agree.
func IsPartOfCall(attr ir.Attr) bool {
	return attr.Name() == "zeroext" || attr.Name() == "byval" || attr.Name() == "sret"
}

// CanRemove reports whether [RemoveAttribute] leaves valid IR, for an attribute of a function's parameter.
func CanRemove(pass *analysis.Pass, g *ir.Global, attr ir.Attr) bool {
	if pass.Global(g.Name) != g { // an earlier global has the name, and so the calls
		return false
	}
	switch attr.Name() {
	case "byval":
		return canCopyArguments(g) && !inMustTailCall.Of(pass)[g.Name]
	case "sret":
		return !inMustTailCall.Of(pass)[g.Name]
	}
	return true
}

// inMustTailCall has the functions at either end of a musttail call, which must agree on byval and sret.
var inMustTailCall = union.Of(mustTailEnds)

var mustTailEnds = &analysis.Fact[[]string]{
	Compute: func(_ *analysis.Pass, f *ir.Function) (names []string) {
		for call := range f.Instrs(ir.Call) {
			if call.Has(ir.MustTail) && !f.Headless {
				names = append(names, f.Name, call.CalleeName())
			}
		}
		return names
	},
	Equal: slices.Equal[[]string],
}

// RemoveAttribute removes an attribute of the parameter i of a defined function, and from its calls if it is part of
// them. For byval, the function then makes its own copy.
func RemoveAttribute(e *fixes.Editor, g *ir.Global, i int, attr ir.Attr) {
	e.Delete(attr.Span())
	if !IsPartOfCall(attr) {
		return
	}
	for _, use := range e.Module().GlobalUses(g.Name) {
		repeated, found := use.User().Arg(i).Attrs().Find(attr.Name())
		if found && use.User().Callee() == use {
			e.Delete(repeated.Span())
		}
	}
	if attr.Name() == "byval" {
		CopyArgument(e, e.Module().Function(g.Name), i)
	}
}
