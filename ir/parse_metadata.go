package ir

// The productions here fill in out when it is not nil, and otherwise only check the syntax.

func decodeMetadata(span Span) (m Metadata) {
	if !span.Valid() {
		return m
	}
	c := &Chunk{text: span.Chunk.text, env: span.Chunk.env, extras: noExtras}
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
	p.metadata(nil)
	p.inMetadata = outer
	if len(p.stack) == mark {
		return none
	}
	return p.addExpr(instrNode{op: Literal, start: uint32(start)}, mark)
}

// metadataNode reads a reference, a tuple or a specialized node that is no instruction's operand.
func (p *parser) metadataNode() {
	if p.tok.kind != TokenMetadataID && p.tok.kind != TokenMetadataName && p.tok.punct != '!' {
		p.expected("a metadata node")
	}
	mark := len(p.stack)
	p.inMetadata = true
	p.metadata(nil)
	p.inMetadata = false
	p.flush(mark, none)
}

// metadata = "null" | "!N" | "!" string | "!" tuple | "!Name" fields | typedValue
func (p *parser) metadata(out *Metadata) {
	start, kind := p.tok.start, MetadataValue
	switch {
	case p.tok.kind == TokenMetadataID:
		kind = MetadataRef
		p.c.mentions = append(p.c.mentions, mention{uint32(start), p.id()})
		p.next()
		if out != nil {
			out.ID = p.c.mentions[len(p.c.mentions)-1].id
		}
	case p.tok.kind == TokenMetadataName:
		kind = SpecializedMetadata
		p.specializedNode(out)
	case p.got('!'):
		kind = MetadataTuple
		if p.tok.kind == TokenString {
			kind = MetadataString
			p.metadataString(out)
		} else {
			p.tuple(out)
		}
	case p.gotWord("null"):
		kind = NullMetadata
	default:
		p.metadataValue(out)
	}
	if out != nil {
		out.Kind, out.Span = kind, p.spanFrom(start)
	}
}

func (p *parser) metadataString(out *Metadata) {
	if out != nil {
		out.Text = Unquote(p.text())
	}
	p.next()
}

func (p *parser) metadataValue(out *Metadata) {
	if p.is("metadata") || p.tok.kind != TokenLocal && !p.startsType() {
		p.expected("metadata or a typed constant")
	}
	t := p.typedValue()
	if top := len(p.stack) - 1; out != nil {
		first, _ := p.flush(top, none)
		out.Value = Operand{p.c, first}
	} else if p.stack[top].kind == IntLiteral && t.IsInt() {
		p.stack = p.stack[:top] // by far the commonest value, and nothing is to be checked or resolved
	}
}

func (m *Metadata) addElement() *Metadata {
	if m == nil {
		return nil
	}
	m.Elements = append(m.Elements, Metadata{})
	return &m.Elements[len(m.Elements)-1]
}

// tuple = "{" [ metadata { "," metadata } ] "}"
func (p *parser) tuple(out *Metadata) {
	p.enter()
	p.want('{')
	outer := p.inConstant
	p.inConstant = true
	for more := !p.got('}'); more; more = p.more('}') {
		p.metadata(out.addElement())
	}
	p.inConstant = outer
	p.depth--
}

// specializedNode = "!Name" "(" [ field { "," field } ] ")"; field = [ label ] fieldValue
func (p *parser) specializedNode(out *Metadata) {
	p.enter()
	name, nameSpan := p.text()[1:], p.spanOf(p.tok)
	known := words[lookupWord(name, hashWord(name))].class&MetadataKindWord != 0
	p.next()
	if p.tok.punct != '(' {
		p.failAt(nameSpan, "expected a metadata node, found '%s'", shorten(nameSpan.Text()))
	}
	nameSpan.Start++
	if !known {
		p.warnUnknown(nameSpan, "kind of metadata", MetadataKindWord)
	}
	p.next()
	if out != nil {
		out.Text = name
	}
	labelled := known && name != "DIExpression" && name != "DIArgList"
	for more := !p.got(')'); more; more = p.more(')') {
		element := out.addElement()
		if p.tok.kind == TokenLabel {
			field := Span{p.c, p.tok.start, p.tok.end - 1}
			if known && p.tok.class&MetadataFieldWord == 0 {
				p.warnUnknown(field, "metadata field", MetadataFieldWord)
			}
			p.next()
			if element != nil {
				element.Field = field.Text()
			}
		} else if labelled {
			p.expected("a field name and ':'")
		}
		p.fieldValue(element)
	}
	p.depth--
}

// fieldValue = string | tuple | literal { "|" literal } | metadata
func (p *parser) fieldValue(out *Metadata) {
	start, kind := p.tok.start, MetadataLiteral
	switch {
	case p.tok.kind == TokenString:
		kind = MetadataString
		p.metadataString(out)
	case p.tok.punct == '{' && p.instr == none:
		kind = MetadataTuple
		p.tuple(out)
	case p.isFieldLiteral():
		for p.next(); p.got('|'); p.next() {
			if !p.isFieldLiteral() {
				p.expected("a flag")
			}
		}
		if out != nil {
			out.Text = p.spanFrom(start).Text()
		}
	default:
		p.metadata(out)
		return
	}
	if out != nil {
		out.Kind, out.Span = kind, p.spanFrom(start)
	}
}

func (p *parser) isFieldLiteral() bool {
	return p.tok.kind == TokenInt || p.tok.kind == TokenWord && p.tok.class&TypeWord == 0 && !p.is("null")
}

// attachment = "!kind" node
func (p *parser) attachment() {
	kind := p.wantKind(TokenMetadataName, "a metadata attachment such as !dbg")
	p.attached |= filterOf(p.src[kind.start+1 : kind.end])
	p.metadataNode()
}
