package ide

import (
	"strconv"
	"strings"

	"github.com/llegal/llegal/ir"
)

// A space is a set of names that cannot clash with those of another.
type space uint8

const (
	noSpace space = iota
	localSpace
	globalSpace
	typeSpace
	comdatSpace
	groupSpace
	nodeSpace
	namedNodeSpace
)

var sigils = [...]string{"", "%", "@", "%", "$", "#", "!", "!"}

// A symbol is what a name in the text stands for, whether or not it is defined. Symbols are comparable.
type symbol struct {
	space  space
	name   string
	fn     *ir.Function // of a local
	module *ir.Module
}

func (s symbol) String() string { return sigils[s.space] + s.name }

func (s symbol) id() uint32 {
	n, _ := strconv.ParseUint(s.name, 10, 32)
	return uint32(n)
}

func (v View) symbolAt(offset int) (symbol, ir.Token) {
	c := v.cursorAt(offset)
	t := c.token()
	if t.Kind == ir.TokenComment {
		return c.predecessorIn(t)
	}
	return symbolOf(t, c.module), t
}

// predecessorIn finds the block under the cursor in the "; preds = %a, %b" that LLVM prints after a label.
func (c cursor) predecessorIn(comment ir.Token) (symbol, ir.Token) {
	const mark = "; preds = "
	at, f := strings.Index(comment.Text(), mark), c.function()
	if at < 0 || f == nil {
		return symbol{}, comment
	}
	list := comment.Span
	list.Start += at + len(mark)
	for t := range list.Tokens() {
		if t.Kind == ir.TokenLocal && t.Start <= c.at.Start && c.at.Start <= t.End && f.Lookup(t.Name()).Block().Valid() {
			return symbol{localSpace, t.Name(), f, c.module}, t
		}
	}
	return symbol{}, comment
}

var spaceOfToken = map[ir.TokenKind]space{ir.TokenGlobal: globalSpace, ir.TokenComdat: comdatSpace, ir.TokenGroupID: groupSpace, ir.TokenMetadataID: nodeSpace}

func symbolOf(t ir.Token, m *ir.Module) symbol {
	switch t.Kind {
	case ir.TokenLocal:
		return percentSymbol(t, m)
	case ir.TokenLabel:
		if f := t.Chunk.FunctionAt(t.Start); f != nil && t.Start >= f.BodySpan.Start && !t.Chunk.InstrAt(t.Start).Span().Contains(t.Span) {
			return symbol{localSpace, t.Name(), f, m}
		}
	case ir.TokenMetadataName:
		for _, named := range m.NamedMetadata(t.Text()[1:]) {
			if named.NameSpan == t.Span {
				return symbol{namedNodeSpace, named.Name, nil, m}
			}
		}
	case ir.TokenGlobal, ir.TokenComdat, ir.TokenGroupID, ir.TokenMetadataID:
		return symbol{spaceOfToken[t.Kind], t.Name(), nil, m}
	}
	return symbol{}
}

// percentSymbol tells a value or block from a type, which has the same sigil.
func percentSymbol(t ir.Token, m *ir.Module) symbol {
	f, in := t.Chunk.FunctionAt(t.Start), t.Chunk.InstrAt(t.Start)
	asType, asLocal := symbol{typeSpace, t.Name(), nil, m}, symbol{localSpace, t.Name(), f, m}
	if function := functionOfBlockName(t); function.Valid() {
		asLocal.fn = m.Function(function.Name())
		if asLocal.fn == nil {
			return symbol{}
		}
		return asLocal
	}
	isParam := namesParam(t)
	switch {
	case f == nil && isParam: // of a declaration
		return symbol{}
	case f == nil:
		return asType
	case isParam || in.Valid() && in.Span().Start == t.Start:
		return asLocal
	case in.Op() != ir.Bad:
		if operandAt(in, t.Span).Span() == t.Span {
			return asLocal
		}
		return asType
	case m.NamedType(t.Name()) != nil || t.Start < f.BodySpan.Start && !f.Broken: // text that was not parsed
		return asType
	}
	return asLocal
}

// functionOfBlockName is the function whose block a token names in a blockaddress or a uselistorder_bb.
func functionOfBlockName(t ir.Token) ir.Operand {
	for _, order := range t.Chunk.UseListOrders() {
		if order.Block.Span() == t.Span {
			return order.Value
		}
	}
	if !t.Chunk.HasBlockAddress() {
		return ir.Operand{}
	}
	for v := range t.Chunk.Operands() {
		if v.Kind() == ir.BlockAddress && v.Element(1).Span() == t.Span {
			return v.Element(0)
		}
	}
	return ir.Operand{}
}

func namesParam(t ir.Token) bool {
	g := t.Chunk.GlobalAt(t.Start)
	for i := 0; g != nil && t.End <= g.HeaderSpan().End && i < g.NumParams(); i++ {
		if p := g.Param(i); p.Span().End == t.End && p.TypeSpan().End < t.End {
			return true
		}
	}
	return false
}

// operandAt is the innermost operand of an instruction whose text, type included, holds the span.
func operandAt(in ir.Instr, span ir.Span) (found ir.Operand) {
	for operand := range in.Operands() {
		if operand.FullSpan().Contains(span) {
			return innermost(operand, span)
		}
	}
	return found
}

func innermost(v ir.Operand, span ir.Span) ir.Operand {
	for element := range v.Elements() {
		if element.FullSpan().Contains(span) {
			return innermost(element, span)
		}
	}
	return v
}

// definition gives the defining name and the whole of the definition. Neither is valid if there is none.
func (s symbol) definition() (name, whole ir.Span) {
	switch s.space {
	case localSpace:
		local := s.fn.Lookup(s.name)
		if in := local.Instr(); in.Valid() {
			return local.NameSpan(), in.Span()
		} else if local.IsParam() {
			return local.NameSpan(), local.Param().Span()
		}
		return local.NameSpan(), local.NameSpan()
	case globalSpace:
		if g := s.module.Global(s.name); g != nil {
			return g.NameSpan(), g.HeaderSpan()
		}
	case typeSpace:
		if def, ok := typeDef(s.module, s.name); ok {
			return def.NameSpan, def.Span
		}
	case comdatSpace:
		def, _ := s.module.Comdat(s.name)
		return def.NameSpan, def.Span
	case groupSpace:
		def, _ := s.module.AttrGroup(s.id())
		return def.NameSpan, def.Span
	case nodeSpace:
		def := s.module.Metadata(s.id())
		return def.NameSpan(), def.Span()
	case namedNodeSpace:
		for _, def := range s.module.NamedMetadata(s.name) {
			return def.NameSpan, def.Span
		}
	}
	return name, whole
}

func typeDef(m *ir.Module, name string) (ir.TypeDef, bool) {
	if m.Parent != nil {
		m = m.Parent
	}
	for c := range m.HeaderChunks() {
		for _, def := range c.TypeDefs() {
			if def.Name == name {
				return def, true
			}
		}
	}
	return ir.TypeDef{}, false
}

// mayHold is a quick test for whether a chunk can mention the symbol. Escapes may spell a name in other ways.
func (s symbol) mayHold(c *ir.Chunk) bool {
	text := c.Span().Text()
	if s.space == nodeSpace || s.space == groupSpace {
		return strings.Contains(text, s.String())
	}
	return strings.Contains(text, ir.Unquote(s.name)) || strings.Contains(text, `\`) && strings.Contains(text, sigils[s.space]+`"`)
}

// mentions finds the tokens in a span that stand for the symbol.
func (s symbol) mentions(span ir.Span) (tokens []ir.Token) {
	known := map[ir.Span]bool{} // symbolOf searches the whole instruction, which may be a switch of thousands of cases
	if s.space == localSpace {
		for use := range s.fn.Lookup(s.name).Uses() {
			known[use.Span()] = true
		}
	}
	for t := range span.Tokens() {
		if t.Kind >= ir.TokenLabel && t.Kind <= ir.TokenGroupID && t.Name() == s.name && (known[t.Span] || symbolOf(t, s.module) == s) {
			tokens = append(tokens, t)
		}
	}
	return tokens
}
