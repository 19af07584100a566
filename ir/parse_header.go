package ir

// declaration = "declare" { attachment } functionHeader
func (p *parser) declaration() {
	g := &Global{Span: p.spanOf(p.tok), Kind: GlobalFunction}
	p.next()
	for p.gotAttachment() {
	}
	p.functionHeader(g)
	if p.tok.kind == TokenMetadataName && !p.tok.first && !p.assigns() {
		p.failAt(p.spanOf(p.tok), "a declaration's attachments go right after 'declare'")
	}
}

// functionHeader = linkage attributes type "@name" params [ unnamedAddr ] [ addrSpace ] attributes clauses { attachment }
func (p *parser) functionHeader(g *Global) {
	p.linkage(g)
	p.attributes(beforeType, nil)
	if p.tok.class&TypeWord == 0 {
		p.refuseOutOfOrder("linkage, dso_local, visibility, DLL storage, calling convention, attributes, result type", LinkageWord,
			"dso_local", "hidden", "protected", "dllimport", "dllexport")
		p.refuseBareValue()
	}
	start := p.tok.start
	result := p.typ()
	p.checkResultType(result, start)
	g.typ = extent{uint32(start), uint32(p.prevEnd)}
	p.nameGlobal(g)
	g.ValueType = p.params(g, result)

	space, mark := p.env.addrSpace('P'), len(p.stack)
	p.unknownClauses()
	p.unnamedAddr(g)
	if p.is("addrspace") {
		space, g.StatesAddrSpace = p.addrSpace(), true
	}
	p.attributes(onFunction, nil)
	p.clauses(g)
	for g.Defined && p.gotAttachment() {
	}
	if p.tok.kind == TokenWord || p.tok.kind == TokenGroupID {
		p.refuseOutOfOrder("unnamed_addr, addrspace, attributes, section, partition, comdat, align, gc, prefix, prologue, personality, attachments",
			AttributeWord, "unnamed_addr", "local_unnamed_addr", "addrspace", "section", "partition", "comdat", "gc", "prefix", "prologue", "personality")
	}
	g.Type = p.env.pointerTo(g.ValueType, space)
	p.finishGlobal(g, mark)
}

// clauses = [ "section" string ] [ "partition" string ] [ comdat ] [ "align" number ] [ "prefalign" arguments ]
// [ "gc" string ] [ "prefix" typedValue ] [ "prologue" typedValue ] [ "personality" typedValue ]
func (p *parser) clauses(g *Global) {
	for _, word := range [...]string{"section", "partition", "comdat", "align", "prefalign", "gc", "prefix", "prologue", "personality"} {
		if !p.is(word) {
			continue
		}
		if word != "comdat" {
			p.next()
		}
		switch word {
		case "section", "partition", "gc":
			p.wantString()
		case "comdat":
			p.comdat(g)
		case "align":
			g.align = p.alignment()
		case "prefalign":
			p.looseArguments()
		default:
			p.typedValue()
		}
		p.unknownClauses()
	}
}

func (p *parser) unknownClauses() {
	for p.isUnknownWord() {
		start := p.tok.start
		p.unknownWord("attribute", AttributeWord|StructureWord)
		p.c.attrs = append(p.c.attrs, attrNode{start: uint32(start), end: uint32(p.prevEnd)})
	}
}

// params = "(" [ param { "," param } ] [ "," "..." ] ")"; param = type attributes [ "%name" ]
func (p *parser) params(g *Global, result *Type) *Type {
	p.want('(')
	mark, variadic := len(p.typeStack), false
	g.params = extent{uint32(len(p.c.params)), uint32(len(p.c.params))}
	for more := !p.got(')'); more; more = p.more(')') {
		variadic = p.got('.')
		if variadic {
			p.want(')')
			break
		}
		start := p.tok.start
		t := p.valueType()
		if t.kind == FunctionType {
			p.failAt(p.spanFrom(start), "a parameter cannot have the function type %s", t)
		}
		n := paramNode{start: uint32(start), typeEnd: uint32(p.prevEnd), typ: t.id}
		p.attributes(onParam, t)
		name := extent{uint32(p.prevEnd), uint32(p.prevEnd)}
		if p.tok.kind == TokenLocal {
			name = p.extent()
			p.next()
		}
		n.end = name.end
		p.pushType(t)
		p.c.params = append(p.c.params, n)
		g.params.end++
		if g.Defined {
			p.defineLocal(paramLocal, g.params.end-1, name)
		}
	}
	g.paramsEnd = uint32(p.prevEnd)
	return functionOf(result, variadic, p.popTypes(mark)...)
}
