package ir

import "github.com/llegal/llegal/internal/base/mdnode"

// The productions here check the syntax and return a slot for the outline. They fill in out when it is not nil.

func decodeMetadata(span Span) (m Metadata) {
	if !span.Valid() {
		return m
	}
	c := span.Chunk.blank()
	p := parser{c: c, env: c.env, lexer: lexer{src: c.text[:span.End], pos: span.Start}, instr: none, inMetadata: true}
	p.next()
	if p.attempt(func() { p.metadata(&m) }) != nil {
		return Metadata{}
	}
	m.rehome(span.Chunk)
	return m
}

func (m *Metadata) rehome(c *Chunk) {
	m.Span.Chunk = c
	for i := range m.Elements {
		m.Elements[i].rehome(c)
	}
}

// metadataOperand returns the literal that holds the values inside, or none.
func (p *parser) metadataOperand() uint32 {
	outer, mark, start := p.inMetadata, len(p.stack), p.tok.start
	p.inMetadata = true
	if p.tok.kind == TokenMetadataName && p.text() == "!DIArgList" {
		p.use(mdnode.Operand, start, p.argList())
	} else {
		p.use(mdnode.Operand, start, p.metadata(nil))
	}
	p.inMetadata = outer
	if len(p.stack) == mark {
		return none
	}
	return p.addExpr(instrNode{op: Literal, start: uint32(start)}, mark)
}

// metadataNode reads a reference, a tuple or a specialized node that is no instruction's operand.
func (p *parser) metadataNode() mdnode.Slot {
	p.expect(MetadataRole)
	if p.tok.kind != TokenMetadataID && p.tok.kind != TokenMetadataName && (p.tok.punct != '!' || p.at(p.tok.end) == '"') {
		p.expected("a metadata node")
	}
	mark := len(p.stack)
	p.inMetadata = true
	slot := p.metadata(nil)
	p.inMetadata = false
	p.flush(mark, none)
	return slot
}

// metadata = "null" | "!N" | "!" string | "!" tuple | "!Name" fields | typedValue
func (p *parser) metadata(out *Metadata) (slot mdnode.Slot) {
	start, kind := p.tok.start, MetadataValue
	switch {
	case p.tok.kind == TokenMetadataID:
		kind, slot = MetadataRef, mdnode.Slot{Form: mdnode.Ref, Value: p.id()}
		p.c.mentions = append(p.c.mentions, mention{uint32(start), slot.Value})
		p.next()
		if out != nil {
			out.ID = slot.Value
		}
	case p.tok.kind == TokenMetadataName:
		kind, slot = SpecializedMetadata, p.specializedNode(out)
	case p.got('!'):
		if p.tok.kind == TokenString {
			kind, slot = MetadataString, p.metadataString(mdnode.String, out)
		} else {
			kind, slot = MetadataTuple, p.tuple(start, out)
		}
	case p.gotWord("null"):
		kind, slot.Form = NullMetadata, mdnode.Null
	default:
		p.expect(MetadataRole | TypeRole)
		slot = p.metadataValue(out)
	}
	if out != nil {
		out.Kind, out.Span = kind, p.spanFrom(start)
	}
	return slot
}

func (p *parser) metadataString(form mdnode.Form, out *Metadata) mdnode.Slot {
	slot := mdnode.Slot{Form: form, Value: uint32(p.tok.start)}
	if out != nil {
		out.Text = Unquote(p.text())
	}
	p.next()
	return slot
}

func (p *parser) metadataValue(out *Metadata) mdnode.Slot {
	if p.is("metadata") || p.tok.kind != TokenLocal && !p.startsType() {
		p.expected("metadata or a typed constant")
	}
	slot := mdnode.Slot{Form: mdnode.Typed, Value: uint32(p.tok.start)}
	t := p.typedValue()
	top := len(p.stack) - 1
	if out != nil {
		first, _ := p.flush(top, none)
		out.Value = Operand{p.c, first}
		return slot
	}
	if value := p.stack[top]; value.kind == IntLiteral && t.IsInt() {
		p.stack = p.stack[:top] // by far the commonest value, and nothing is to be checked or resolved
		if integer, ok := integerSlot(t, p.src[value.start:value.end]); ok {
			return integer
		}
	}
	return slot
}

func (m *Metadata) addElement() *Metadata {
	if m == nil {
		return nil
	}
	m.Elements = append(m.Elements, Metadata{})
	return &m.Elements[len(m.Elements)-1]
}

// addSlot leaves a node that is being decoded without an outline.
func (p *parser) addSlot(slot mdnode.Slot, out *Metadata) {
	if out == nil {
		p.slots = append(p.slots, slot)
	}
}

// tuple = "{" [ metadata { "," metadata } ] "}"
func (p *parser) tuple(start int, out *Metadata) mdnode.Slot {
	p.enter()
	p.want('{')
	outer, mark := p.inConstant, len(p.slots)
	p.inConstant = true
	for more := !p.got('}'); more; more = p.more('}') {
		p.addSlot(p.metadata(out.addElement()), out)
	}
	p.inConstant = outer
	p.depth--
	return p.closeNode(mdnode.Tuple, start, mark)
}

// argList = "!DIArgList" "(" [ typedValue { "," typedValue } ] ")"
func (p *parser) argList() mdnode.Slot {
	start, mark := p.tok.start, len(p.slots)
	p.next()
	p.want('(')
	for more := !p.got(')'); more; more = p.more(')') {
		p.expect(TypeRole)
		if p.tok.kind != TokenLocal && !p.startsType() {
			p.expected("a value with its type")
		}
		p.addSlot(p.metadataValue(nil), nil)
	}
	return p.closeNode(mdnode.ArgList, start, mark)
}

// specializedNode = "!Name" "(" [ field { "," field } ] ")"; field = [ label ] fieldValue
func (p *parser) specializedNode(out *Metadata) mdnode.Slot {
	p.enter()
	start := p.tok.start
	kind := p.nodeName(out)
	outer, mark := p.inConstant, len(p.slots)
	p.inConstant = true
	for more := !p.got(')'); more; more = p.more(')') {
		element, field := out.addElement(), mdnode.Field(0)
		p.expectField(kind, mark)
		if p.tok.kind == TokenLabel && kind != mdnode.Expression {
			field = p.fieldLabel(kind, element)
		} else if kind.HasFields() {
			p.expected("a field name and ':'")
		}
		p.expectFieldValue(kind, field)
		slot := p.fieldValue(element)
		slot.Label = uint8(field)
		p.addSlot(slot, out)
	}
	p.inConstant = outer
	p.depth--
	return p.closeNode(kind, start, mark)
}

// nodeName reads a specialized node up to its first field.
func (p *parser) nodeName(out *Metadata) mdnode.Kind {
	name := p.spanOf(p.tok)
	p.next()
	if p.tok.punct != '(' {
		p.failAt(name, "expected a metadata node, found '%s'", shorten(name.Text()))
	}
	p.next()
	name.Start++
	kind := mdnode.KindOf(name.Text())
	switch {
	case out != nil:
		out.Text = name.Text()
	case kind == mdnode.Unknown:
		p.warnUnknown(name, "kind of metadata", MetadataKindWord)
	case kind == mdnode.ArgList:
		p.failAt(name, "!DIArgList can only be an operand of a debug record or a call")
	}
	return kind
}

// fieldLabel gives 0 for a field that the kind does not have.
func (p *parser) fieldLabel(kind mdnode.Kind, out *Metadata) mdnode.Field {
	label, field := Span{p.c, p.tok.start, p.tok.end - 1}, p.tok.field
	if field == 0 {
		field = mdnode.LookUpField(label.Text())
	}
	if field == 0 && kind != mdnode.Unknown {
		p.warnUnknown(label, "metadata field", MetadataFieldWord)
	}
	if out != nil {
		out.Field = label.Text()
	}
	p.next()
	if kind.Spec(field) == nil {
		return 0
	}
	return field
}

// fieldValue = string | tuple | literal { "|" literal } | metadata
func (p *parser) fieldValue(out *Metadata) (slot mdnode.Slot) {
	start, kind := p.tok.start, MetadataLiteral
	switch {
	case p.tok.kind == TokenString:
		kind, slot = MetadataString, p.metadataString(mdnode.Quoted, out)
	case p.tok.punct == '{' && p.instr == none:
		kind, slot = MetadataTuple, p.tuple(start, out)
		slot.Form = mdnode.List
	case p.isFieldLiteral():
		slot = p.literalSlot()
		for p.next(); p.got('|'); p.next() {
			if !p.isFieldLiteral() {
				p.expected("a flag")
			}
			slot = joinFlags(slot, p.literalSlot(), start)
		}
		if out != nil {
			out.Text = p.spanFrom(start).Text()
		}
	default:
		return p.metadata(out)
	}
	if out != nil {
		out.Kind, out.Span = kind, p.spanFrom(start)
	}
	return slot
}

func (p *parser) isFieldLiteral() bool {
	return p.tok.kind == TokenInt || p.tok.kind == TokenWord && p.tok.class&TypeWord == 0 && !p.is("null")
}

// attachment = "!kind" node
func (p *parser) attachment() {
	name := p.wantKind(TokenMetadataName, "a metadata attachment such as !dbg")
	kind := p.src[name.start+1 : name.end]
	p.attached |= filterOf(kind)
	p.use(mdnode.RoleOf(kind), name.start, p.metadataNode())
}
