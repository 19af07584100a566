package inline

import (
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// IsPartOfCall reports whether a parameter's attribute says how the function is called, so that callers must agree.
func IsPartOfCall(attr ir.Attr) bool {
	return attr.Name() == "zeroext" || attr.Name() == "byval" || attr.Name() == "sret"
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
