package ir

// nameGlobal takes the current token for g's name. From here on, g is defined even if the rest is broken.
func (p *parser) nameGlobal(g *Global) {
	if p.tok.kind != TokenGlobal {
		p.expected("a name such as @f")
	}
	g.Name, g.name = p.name(), p.extent()
	p.c.globals = append(p.c.globals, g)
	p.next()
}

func (p *parser) finishGlobal(g *Global, mark int) {
	first, count := p.flush(mark, none)
	g.operands, g.Broken = extent{first, first + count}, p.suspect
	g.Span.End, g.headerEnd = p.prevEnd, uint32(p.prevEnd)
}

// linkage = [ linkage ] [ preemption ] [ visibility ] [ DLL storage ]
func (p *parser) linkage(g *Global) {
	take := func(into *wordID, present bool) {
		if present {
			*into = p.tok.word
			p.next()
		}
	}
	take(&g.linkage, p.tok.class&LinkageWord != 0)
	_ = p.gotWord("dso_local") || p.gotWord("dso_preemptable")
	take(&g.visibility, p.is("default") || p.is("hidden") || p.is("protected"))
	take(&g.storage, p.is("dllimport") || p.is("dllexport"))
}

// startsUnnamedGlobal recognizes LLVM 3.7's variables with no "@0 =". They get an empty name, because their number
// depends on other chunks.
func (p *parser) startsUnnamedGlobal() bool {
	ahead := p.lexer
	for qualifiers := 0; !ahead.is("global") && !ahead.is("constant"); qualifiers++ {
		if ahead.tok.class&(LinkageWord|StructureWord) == 0 || qualifiers == 6 {
			return false
		}
		ahead.next()
		if ahead.tok.first {
			return false
		}
	}
	return p.tok.first
}

// missingEquals fails on a name with no "=". The name is defined all the same, unless it looks like a function's.
func (p *parser) missingEquals(g *Global) {
	if p.at(p.tok.end) == '(' || !p.tok.first {
		p.next()
	} else {
		p.nameGlobal(g)
	}
	p.expected("'='")
}

// globalDefinition = [ "@name" "=" ] linkage { qualifier } ( variable | alias ) { "," property } attributes
func (p *parser) globalDefinition() {
	g := &Global{Span: p.spanOf(p.tok)}
	switch {
	case p.tok.kind != TokenGlobal:
		g.name = extent{uint32(p.tok.start), uint32(p.tok.start)}
		p.c.globals = append(p.c.globals, g)
	case !p.assigns():
		p.missingEquals(g)
	default:
		p.nameGlobal(g)
		p.want('=')
	}
	p.linkage(g)
	space, mark := p.qualifiers(g), len(p.stack)
	switch {
	case p.is("global") || p.is("constant"):
		g.Kind, g.Constant = GlobalVariable, p.is("constant")
		p.next()
		p.globalType(g)
		g.Type = p.env.pointerTo(g.ValueType, space)
		g.Defined = g.Linkage() != "external" && g.Linkage() != "extern_weak"
		if g.Defined {
			p.valueAfterType(g.ValueType, int(g.typ.start), int(g.typ.end))
		}
	case p.gotWord("alias"):
		p.aliasee(g, GlobalAlias)
	case p.gotWord("ifunc"):
		p.aliasee(g, GlobalIFunc)
	default:
		p.expectedWord("'global', 'constant', 'alias' or 'ifunc'", StructureWord|LinkageWord)
	}
	for p.got(',') {
		if !p.globalProperty(g) {
			if !p.isUnknownWord() {
				p.expected("section, comdat, align or a metadata attachment")
			}
			p.unknownWord("property", StructureWord|AttributeWord)
		}
	}
	if p.tok.kind == TokenGroupID || p.tok.kind == TokenString || p.tok.class&AttributeWord != 0 && !p.tok.first {
		p.attributes(onFunction)
	}
	p.finishGlobal(g, mark)
}

func (p *parser) globalType(g *Global) {
	start := p.tok.start
	g.ValueType = p.valueType()
	g.typ = extent{uint32(start), uint32(p.prevEnd)}
}

func (p *parser) qualifiers(g *Global) (space int) {
	for {
		switch {
		case p.gotWord("thread_local"):
			g.ThreadLocal = true
			if p.tok.punct == '(' {
				p.attributeArguments()
			}
		case p.is("addrspace"):
			space = p.addrSpace()
		case p.gotWord("unnamed_addr"), p.gotWord("local_unnamed_addr"):
			g.UnnamedAddr = true
		case !p.gotWord("externally_initialized"):
			return space
		}
	}
}

// aliasee = [ type "," ] ( typedValue | constantExpr ); LLVM 3.7 writes no value type.
func (p *parser) aliasee(g *Global, kind GlobalKind) {
	g.Kind, g.Defined = kind, true
	stated := p.tok.class&OpcodeWord == 0
	if stated {
		p.globalType(g)
	}
	switch {
	case stated && !p.got(','):
		p.valueAfterType(g.ValueType, int(g.typ.start), int(g.typ.end))
		g.Type, g.ValueType = g.ValueType, g.ValueType.Pointee()
	case p.tok.class&OpcodeWord != 0:
		p.value(nil)
		if target := &p.stack[len(p.stack)-1]; target.kind == ConstantExpr {
			target.typ = p.c.exprs[target.ref].typ
			g.Type = p.c.typeOf(target.typ)
		}
	default:
		g.Type = p.typedValue()
	}
	if g.ValueType == nil {
		g.ValueType = g.Type.Pointee()
	} else if g.Type != nil {
		g.Type = p.env.pointerTo(g.ValueType, g.Type.AddrSpace())
	}
}

// globalProperty reads one of the clauses that variables and functions share, if there is one.
func (p *parser) globalProperty(g *Global) bool {
	switch {
	case p.tok.kind == TokenMetadataName && !p.assigns() && (g.Defined || !p.tok.first):
		p.attachment()
	case p.tok.kind != TokenWord:
		return false
	case p.gotWord("align"):
		g.align = p.alignment()
	case p.is("comdat"):
		g.comdat = p.extent()
		p.next()
		if p.got('(') {
			g.comdat = p.extent()
			p.wantKind(TokenComdat, "a comdat such as $name")
			p.want(')')
		}
	case p.gotWord("section"), p.gotWord("partition"), p.gotWord("code_model"):
		p.wantString()
	default:
		return p.gotWord("no_sanitize_address") || p.gotWord("no_sanitize_hwaddress") ||
			p.gotWord("sanitize_address_dyninit") || p.gotWord("sanitize_memtag")
	}
	return true
}

// functionHeader = ( "define" | "declare" { attachment } ) linkage attributes type "@name" params { clause }
func (p *parser) functionHeader(g *Global, defined bool) {
	g.Span, g.Kind, g.Defined = p.spanOf(p.tok), GlobalFunction, defined
	for p.next(); !defined && p.tok.kind == TokenMetadataName; {
		p.attachment()
	}
	p.linkage(g)
	p.attributes(beforeType)
	start := p.tok.start
	result := p.typ()
	p.checkResultType(result, start)
	g.typ = extent{uint32(start), uint32(p.prevEnd)}
	p.nameGlobal(g)
	g.ValueType = p.params(g, result)

	space, mark := p.env.addrSpace('P'), len(p.stack)
	for {
		p.attributes(onFunction)
		switch {
		case p.gotWord("unnamed_addr"), p.gotWord("local_unnamed_addr"):
			g.UnnamedAddr = true
		case p.is("addrspace"):
			space, g.StatesAddrSpace = p.addrSpace(), true
		case p.gotWord("gc"):
			p.wantString()
		case p.gotWord("prefalign"):
			p.attributeArguments()
		case p.gotWord("prefix"), p.gotWord("prologue"), p.gotWord("personality"):
			p.typedValue()
		case !p.globalProperty(g):
			g.Type = p.env.pointerTo(g.ValueType, space)
			p.finishGlobal(g, mark)
			return
		}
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
		p.attributes(onParam)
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
