package ir

import "slices"

// nameGlobal takes the current token for g's name. From here on, g is defined even if the rest is broken.
func (p *parser) nameGlobal(g *Global) {
	if p.tok.kind != TokenGlobal {
		p.refuseBareFunction()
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
	take(&g.linkage, p.isOf(LinkageWord))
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
	space, variableOnly := p.qualifiers(g)
	mark := len(p.stack)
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
	case variableOnly:
		p.expectedWord("'global' or 'constant'", StructureWord)
	case p.gotWord("alias"):
		p.aliasee(g, GlobalAlias)
	case p.gotWord("ifunc"):
		p.aliasee(g, GlobalIFunc)
	default:
		p.expectedWord("'global', 'constant', 'alias' or 'ifunc'", StructureWord|LinkageWord)
	}
	for p.got(',') {
		p.globalProperty(g)
	}
	if g.Kind == GlobalVariable {
		p.expect(GroupRole)
		if p.tok.kind == TokenGroupID || p.tok.kind == TokenString || p.tok.class&AttributeWord != 0 && !p.tok.first {
			p.attributes(onFunction, nil)
		}
	}
	p.finishGlobal(g, mark)
}

func (p *parser) globalType(g *Global) {
	start := p.tok.start
	g.ValueType = p.operandType()
	g.typ = extent{uint32(start), uint32(p.prevEnd)}
}

// qualifiers = [ "thread_local" [ "(" model ")" ] ] [ unnamedAddr ] [ addrSpace ] [ "externally_initialized" ]
func (p *parser) qualifiers(g *Global) (space int, variableOnly bool) {
	g.ThreadLocal = p.gotWord("thread_local")
	if g.ThreadLocal && p.got('(') {
		p.choice("thread-local model", "localdynamic", "initialexec", "localexec")
		p.want(')')
	}
	p.unnamedAddr(g)
	start := p.tok.start
	if p.is("addrspace") {
		space = p.addrSpace()
	}
	p.gotWord("externally_initialized")
	if !p.lexer.is("global") && !p.lexer.is("constant") {
		p.refuseOutOfOrder("linkage, dso_local, visibility, DLL storage, thread_local, unnamed_addr, addrspace, externally_initialized", LinkageWord,
			"dso_local", "hidden", "protected", "dllimport", "dllexport", "thread_local", "unnamed_addr", "local_unnamed_addr", "addrspace")
	}
	return space, p.tok.start > start
}

func (p *parser) unnamedAddr(g *Global) {
	g.UnnamedAddr = p.gotWord("unnamed_addr") || p.gotWord("local_unnamed_addr")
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

// globalProperty reads what follows a comma after a variable, an alias or an ifunc.
func (p *parser) globalProperty(g *Global) {
	switch {
	case p.gotWord("partition"):
		p.wantString()
	case g.Kind != GlobalAlias && p.gotAttachment():
	case g.Kind == GlobalVariable && p.variableProperty(g):
	case p.isUnknownWord():
		p.unknownWord("property", StructureWord|AttributeWord)
	case g.Kind == GlobalVariable:
		p.expected("section, comdat, align or a metadata attachment")
	default:
		p.expected("'partition'")
	}
}

func (p *parser) variableProperty(g *Global) bool {
	switch {
	case p.gotWord("align"):
		g.align = p.alignment()
	case p.is("comdat"):
		p.comdat(g)
	case p.gotWord("section"):
		p.wantString()
	case p.gotWord("code_model"):
		span := p.wantString()
		if !slices.Contains([]string{"tiny", "small", "kernel", "medium", "large"}, Unquote(span.Text())) {
			p.failAt(span, "a code model is tiny, small, kernel, medium or large")
		}
	default:
		return p.gotWord("no_sanitize_address") || p.gotWord("no_sanitize_hwaddress") ||
			p.gotWord("sanitize_address_dyninit") || p.gotWord("sanitize_memtag")
	}
	return true
}

// gotAttachment reads an attachment, but not the definition of named metadata.
func (p *parser) gotAttachment() bool {
	p.expect(AttachmentRole)
	if p.tok.kind != TokenMetadataName || p.assigns() {
		return false
	}
	p.attachment()
	return true
}

// comdat = "comdat" [ "(" "$name" ")" ]
func (p *parser) comdat(g *Global) {
	g.comdat = p.extent()
	p.next()
	if p.got('(') {
		g.comdat = p.extent()
		p.wantKind(TokenComdat, "a comdat such as $name")
		p.want(')')
	} else if g.Name != "" && isDigit(g.Name[0]) {
		p.failAt(p.c.span(g.comdat.start, g.comdat.end), "%s has no name to give its comdat, so write one as in comdat($name)", g)
	}
}
