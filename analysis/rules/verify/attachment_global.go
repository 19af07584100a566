package verify

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/facts/metadata"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

func checkGlobalAttachments(pass *analysis.Pass, g *ir.Global) {
	const checked = 1<<mdnode.Prof | 1<<mdnode.KCFIType | 1<<mdnode.Associated | 1<<mdnode.AbsoluteSymbol | 1<<mdnode.ImplicitRef
	if g.Span.Chunk.Outline().Roles&checked == 0 && g.Kind != ir.GlobalIFunc {
		return
	}
	a := attached{pass: pass, asker: g.Name}
	var earlier mdnode.Roles
	for a.use = range metadata.In(g.HeaderSpan()).All() {
		a.node = a.use.Node(pass)
		if a.node.Kind() != mdnode.Unknown {
			a.onGlobal(g, earlier.Has(a.use.Role())).report(pass)
		}
		earlier |= 1 << a.use.Role()
	}
}

func (a *attached) onGlobal(g *ir.Global, repeated bool) *fault {
	switch role := a.use.Role(); {
	case g.Kind == ir.GlobalIFunc && (role == mdnode.Dbg || role == mdnode.Prof):
		return faultf(a.use.Span(), "an ifunc cannot have %s", role).since(a.pass, 22)
	case g.IsFunction() && role == mdnode.Prof:
		return worst(a.onlyOne(g, repeated), a.entryCount(g))
	case g.IsFunction() && role == mdnode.KCFIType:
		return worst(a.onlyOne(g, repeated), a.typeHash()).since(a.pass, 16)
	case role == mdnode.Associated && !repeated:
		return a.otherGlobal(g).since(a.pass, 17)
	case role == mdnode.ImplicitRef && !g.Defined:
		return faultf(a.use.Span(), "%s is only declared, so it cannot have %s", g, role).since(a.pass, 22)
	case role == mdnode.ImplicitRef:
		return a.otherGlobal(g).since(a.pass, 22)
	case role == mdnode.AbsoluteSymbol && !repeated:
		return a.symbolRange(a.addressWidth(g)).since(a.pass, 17)
	}
	return nil
}

func (a *attached) onlyOne(g *ir.Global, repeated bool) *fault {
	if !repeated || !g.Defined {
		return nil
	}
	return faultf(a.use.Span(), "%s has more than one %s", g, a.use.Role()).since(a.pass, release.Oldest)
}

func (a *attached) entryCount(g *ir.Global) *fault {
	switch name := a.node.At(0).Text(); {
	case !g.Defined:
		return faultf(a.use.Span(), "%s is only declared, so it cannot have !prof", g)
	case name == "unknown" && isTuple(a.node, 2, anyNumber):
		return a.unknownProfile()
	case !isTuple(a.node, 2, anyNumber) || name != "function_entry_count" && name != "synthetic_function_entry_count":
		return a.malformed(a.node.NameSpan(), `must be "function_entry_count" or "synthetic_function_entry_count", and a count`)
	case a.node.At(1).Kind(a.pass) != mdnode.Constant:
		return a.malformed(a.operandSpan(1), "must have an integer as its count")
	}
	return nil
}

func (a *attached) typeHash() *fault {
	if !isTuple(a.node, 1, 1) || a.node.At(0).Bits() != 32 {
		return a.malformed(a.node.NameSpan(), "must hold one i32")
	}
	return nil
}

func (a *attached) otherGlobal(g *ir.Global) *fault {
	value := soleConstant(a.node)
	if !value.Type().IsPointer() {
		return a.malformed(a.node.NameSpan(), "must hold one pointer to a global")
	}
	if baseGlobal(a.pass, value) == g.Name {
		return a.malformed(a.node.At(0).Span(), "must name another global than %s itself", g)
	}
	return nil
}

// baseGlobal is the name of the global that a constant is, through casts and aliases, or "".
func baseGlobal(pass *analysis.Pass, v ir.Operand) string {
	for range ir.MaxDepth {
		switch g, op := pass.GlobalOf(v), v.Def().Op(); {
		case op == ir.BitCast || op == ir.AddrSpaceCast:
			v = v.Def().Operand(0)
		case g != nil && g.Kind == ir.GlobalAlias:
			v = g.Initializer()
		default:
			return v.GlobalName()
		}
	}
	return ""
}

// mayNameFunction is true of an undefined global too, which has its own finding.
func mayNameFunction(pass *analysis.Pass, item metadata.Item) bool {
	name := baseGlobal(pass, item.Constant())
	if name == "" {
		return item.MayFold() && item.Constant().Type().IsPointer()
	}
	g := pass.Global(name)
	return g == nil || g.Broken || g.IsFunction()
}

// addressWidth is that of the first bound if the reader picks the data layout.
func (a *attached) addressWidth(g *ir.Global) int {
	if m := a.pass.Module(); m.DataLayout() == "" && m.Triple() != "" && isInteger(a.node.At(0)) {
		return a.node.At(0).Bits()
	}
	return a.pass.Layout.PointerBits(g.AddrSpace())
}
