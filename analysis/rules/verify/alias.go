package verify

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

var alias = &analysis.Analyzer{
	ID:       "verify/alias",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "An alias or an ifunc whose target is not defined in the module.",
		Detail: "An alias leads to a definition, without a cycle and without passing an alias that the linker may replace. " +
			"The resolver of an ifunc is a function that returns a pointer.",
		Example: "declare void @f()\n\n@g = alias void (), ptr @f\n",
	},
	Global: eachGlobal(checkAlias),
}

// maxAliasChain bounds the search for a cycle.
const maxAliasChain = 64

func checkAlias(pass *analysis.Pass, g *ir.Global) *fault {
	if g.Kind != ir.GlobalAlias && g.Kind != ir.GlobalIFunc || pass.Partial() {
		return nil
	}
	v := g.Initializer()
	if kind := v.Kind(); known(v.Type()) && !v.Type().IsPointer() || kind != ir.GlobalRef && kind != ir.ConstantExpr {
		return faultf(v.FullSpan(), "the target of %s must be the address of a global", g)
	}
	to := aliasee(pass, g)
	switch {
	case to == nil:
		return checkAliasParts(pass, g)
	case (g.Linkage() == "available_externally") != (to.Linkage() == "available_externally") && to.Defined:
		return faultf(v.Span(), "%s leads to %s, but only one of them is available_externally", g, to).since(pass, release.Oldest)
	case g.Kind == ir.GlobalIFunc && to.IsFunction() && to.Defined && !to.ValueType.Result().IsPointer():
		return faultf(v.Span(), "the resolver of %s must return a pointer, but %s returns %s", g, to, to.ValueType.Result()).since(pass, 16)
	case !to.Defined:
		return faultf(v.Span(), "%s leads to %s, which is only declared", g, to).see(to.NameSpan(), "it is declared here")
	case g.Kind == ir.GlobalIFunc && to.IsVariable():
		return faultf(v.Span(), "the resolver of %s must be a function, but %s is a variable", g, to)
	case to.Kind == ir.GlobalAlias && g.Kind == ir.GlobalAlias && (to.Linkage() == "weak" || to.Linkage() == "linkonce"):
		return faultf(v.Span(), "%s leads to the %s alias %s, which the linker may replace", g, to.Linkage(), to)
	}
	for i := 0; i < maxAliasChain && to != nil && to.Kind == ir.GlobalAlias; i, to = i+1, aliasee(pass, to) {
		if to.Name == g.Name {
			return faultf(v.Span(), "alias %s leads back to itself", g)
		}
	}
	return nil
}

// checkAliasParts looks at every global in a target that is computed by more than casts and GEPs.
func checkAliasParts(pass *analysis.Pass, g *ir.Global) (found *fault) {
	g.Initializer().Walk(func(part ir.Operand) bool {
		if to := pass.GlobalOf(part); to != nil && !to.Broken && !to.Defined {
			found = faultf(part.Span(), "%s leads to %s, which is only declared", g, to).see(to.NameSpan(), "it is declared here")
		}
		return found == nil
	})
	return found
}

// aliasee is the global that an alias points to or into, or nil.
func aliasee(pass *analysis.Pass, g *ir.Global) *ir.Global {
	if to := pass.GlobalOf(addressBase(g.Initializer())); to != nil && !to.Broken {
		return to
	}
	return nil
}

// addressBase looks through the casts and GEPs of a constant.
func addressBase(v ir.Operand) ir.Operand {
	for op := v.Def().Op(); op == ir.GetElementPtr || op.IsCast(); op = v.Def().Op() {
		v = v.Element(0)
	}
	return v
}
