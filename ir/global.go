package ir

import (
	"iter"
	"strings"
)

// A GlobalKind classifies a [Global].
type GlobalKind uint8

// The kinds of global. UnknownGlobal is one whose line broke off before saying.
const (
	UnknownGlobal GlobalKind = iota
	GlobalVariable
	GlobalFunction
	GlobalAlias
	GlobalIFunc
)

// A Global is a global variable, an alias, an ifunc, or the header of a function. Its fields must not be changed.
type Global struct {
	// Name is canonical and has no sigil. It is empty for a variable that LLVM 3.7 lets go without one.
	Name string
	// ValueType is the type of a variable's content, or a function's type. Type is that of the address.
	ValueType, Type *Type
	// Span covers the whole entity, a body included.
	Span Span
	Kind GlobalKind
	// Defined is true of a function with a body, a variable with an initializer, and any alias.
	Defined bool
	// Constant is true of a variable that is written "constant".
	Constant    bool
	ThreadLocal bool
	// UnnamedAddr is true of a global that is written "unnamed_addr" or "local_unnamed_addr".
	UnnamedAddr bool
	// StatesAddrSpace is true of a function that names its address space, rather than leave it to the data layout.
	StatesAddrSpace bool
	// Broken marks a header with a syntax error or an undefined type; the other fields may then be missing.
	Broken bool

	linkage, visibility, storage wordID
	align                        uint8
	name, typ, params, operands  extent
	paramsEnd, headerEnd         uint32
	comdat                       extent
	body                         *Function
}

func (g *Global) String() string { return "@" + g.Name }

// IsFunction reports whether g is a declared or defined function. It is false of nil.
func (g *Global) IsFunction() bool { return g != nil && g.Kind == GlobalFunction }

// IsVariable reports whether g is a global variable. It is false of nil.
func (g *Global) IsVariable() bool { return g != nil && g.Kind == GlobalVariable }

// IsIntrinsic reports whether the name starts with "llvm.".
func (g *Global) IsIntrinsic() bool { return g != nil && strings.HasPrefix(g.Name, "llvm.") }

// NameSpan covers the name with its sigil.
func (g *Global) NameSpan() Span { return g.Span.Chunk.span(g.name.start, g.name.end) }

// TypeSpan covers a variable's type or a function's return type.
func (g *Global) TypeSpan() Span { return g.Span.Chunk.span(g.typ.start, g.typ.end) }

// HeaderSpan covers the entity without a function's body.
func (g *Global) HeaderSpan() Span { return Span{g.Span.Chunk, g.Span.Start, int(g.headerEnd)} }

// Linkage is the linkage as written, or "".
func (g *Global) Linkage() string { return words[g.linkage].text }

// Visibility is "default", "hidden" or "protected" as written, or "".
func (g *Global) Visibility() string { return words[g.visibility].text }

// DLLStorage is "dllimport", "dllexport" or "".
func (g *Global) DLLStorage() string { return words[g.storage].text }

// Align is the alignment of a variable as written, and 0 if there is none.
func (g *Global) Align() uint64 { return 1 << g.align >> 1 }

// AddrSpace is the address space that g lives in.
func (g *Global) AddrSpace() int { return g.Type.AddrSpace() }

// Comdat is the name of g's comdat and where g names it. The span is not valid if there is none.
func (g *Global) Comdat() (string, Span) {
	if g.comdat.end == 0 {
		return "", Span{}
	}
	span := g.Span.Chunk.span(g.comdat.start, g.comdat.end)
	if name, explicit := strings.CutPrefix(span.Text(), "$"); explicit {
		return canonicalName(name), span
	}
	return g.Name, span
}

// Initializer is a variable's initial value, or the target of an alias or ifunc.
func (g *Global) Initializer() Operand {
	if g.Kind == GlobalFunction || g.operands.start == g.operands.end {
		return Operand{}
	}
	return Operand{g.Span.Chunk, g.operands.start}
}

// Operands yields the initializer, or a function's prefix, prologue and personality.
func (g *Global) Operands() iter.Seq[Operand] {
	return g.Span.Chunk.operandRange(g.operands.start, g.operands.end)
}

// NumParams counts a function's parameters.
func (g *Global) NumParams() int { return int(g.params.end - g.params.start) }

// Param is parameter i, or the zero Param.
func (g *Global) Param(i int) Param {
	if uint(i) >= uint(g.NumParams()) {
		return Param{}
	}
	return Param{g.Span.Chunk, g.params.start + uint32(i)}
}

// ResultAttrs are a function's calling convention and return attributes.
func (g *Global) ResultAttrs() Attrs { return g.Span.Chunk.attrsIn(uint32(g.Span.Start), g.typ.start) }

// Attrs are the attributes written on a function or variable. Groups are not expanded.
func (g *Global) Attrs() Attrs { return g.Span.Chunk.attrsIn(max(g.paramsEnd, g.typ.end), g.headerEnd) }

// SameHeader reports whether g and other, either of which may be nil, are written alike apart from a function's body.
func (g *Global) SameHeader(other *Global) bool {
	if g == nil || other == nil || g == other {
		return g == other
	}
	return g.Broken == other.Broken && g.HeaderSpan().Text() == other.HeaderSpan().Text()
}

// A Param is a parameter in a function's header.
type Param struct {
	c *Chunk
	i uint32
}

type paramNode struct {
	start, typeEnd, end uint32
	typ                 typeID
}

func (p Param) node() paramNode {
	if p.c == nil {
		return paramNode{}
	}
	return p.c.params[p.i]
}

// Type is the parameter's type.
func (p Param) Type() *Type { return p.c.typeOf(p.node().typ) }

// Span covers the type, attributes and name.
func (p Param) Span() Span { return p.c.span(p.node().start, p.node().end) }

// TypeSpan covers the type.
func (p Param) TypeSpan() Span { return p.c.span(p.node().start, p.node().typeEnd) }

// Attrs are the parameter's attributes.
func (p Param) Attrs() Attrs { return p.c.attrsIn(p.node().typeEnd, p.node().end) }
