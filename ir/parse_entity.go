package ir

import (
	"fmt"
	"strings"
)

// entities parses the text between two cuts, which nearly always holds one entity.
func (p *parser) entities(start, end int) {
	p.src, p.pos, p.tok, p.unclosed = p.c.text[:end], start, token{end: start}, false
	p.next()
	p.tok.first = true
	p.topLevel()
}

func (p *parser) topLevel() {
	afterError := false // what follows an error is most likely the rest of the same mistake
	for p.tok.kind != tokenEOF {
		switch {
		case p.is("define") || p.startsMisspeltDefinition():
			p.definition()
			closedAtMargin := strings.HasSuffix(p.src[:p.prevEnd], "\n}")
			afterError = p.c.functions[len(p.c.functions)-1].Incomplete && (!closedAtMargin || p.startsBody() || p.tok.punct == '}')
		case p.tok.punct == '.':
			p.extra.elided = true
			p.next()
		case p.tok.punct == '(' && p.tok.first && strings.HasPrefix(p.src[p.tok.start:], "(loop: "):
			for p.next(); !p.tok.first; { // -print-loop-func-scope names the loop below its banner
				p.next()
			}
		case p.startsBody():
			p.headlessBody(afterError)
		default:
			start := p.tok.start
			problem := p.attempt(p.entity)
			if problem != nil {
				if !afterError {
					p.report(*problem)
				}
				p.skipStatement(start)
				p.salvage(start)
			}
			afterError = problem != nil
		}
	}
	if p.tok.cursor {
		p.expectStatement(false)
	}
}

func (p *parser) startsBody() bool {
	if p.tok.kind != TokenLocal {
		return p.tok.kind == TokenLabel || p.startsInstruction()
	}
	ahead := p.lexer
	ahead.next()
	ahead.next()
	return p.assigns() && ahead.startsInstruction()
}

// salvage extends what a broken entity that began at start has defined over the text that was skipped.
func (p *parser) salvage(start int) {
	if n := len(p.c.globals); n > 0 && p.c.globals[n-1].Span.Start == start {
		g := p.c.globals[n-1]
		g.Span.End, g.headerEnd, g.operands, g.Broken = p.prevEnd, uint32(p.prevEnd), extent{}, true
	} else if n := len(p.c.nodes); n > 0 && int(p.c.nodes[n-1].start) == start {
		p.c.nodes[n-1].end = uint32(p.prevEnd)
	} else if g := p.namedOnBrokenLine(start); g != nil {
		p.c.globals = append(p.c.globals, g)
	}
}

// namedOnBrokenLine finds the function that a header names after its error, so that its callers get no error too.
func (p *parser) namedOnBrokenLine(start int) *Global {
	line := p.spanFrom(start)
	for t := range line.Tokens() {
		if t.Kind == TokenGlobal && p.at(t.End) == '(' {
			return &Global{Name: t.Name(), Span: line, Broken: true, name: extent{uint32(t.Start), uint32(t.End)}, headerEnd: uint32(line.End)}
		}
	}
	return nil
}

func (p *parser) entity() {
	switch start := p.tok.start; {
	case p.tok.kind == TokenMetadataID:
		p.numberedNode()
	case p.tok.kind == TokenGlobal || p.startsUnnamedGlobal():
		p.globalDefinition()
	case p.is("declare"):
		p.declaration()
	case p.tok.kind == TokenLocal:
		p.typeDefinition()
	case p.tok.kind == TokenMetadataName:
		p.namedNode()
	case p.tok.kind == TokenComdat:
		p.comdatDefinition()
	case p.tok.kind == TokenSummaryID:
		p.summaryEntry()
	case p.gotWord("attributes"):
		p.groupDefinition(start)
	case p.gotWord("target"):
		if !p.is("triple") && !p.is("datalayout") {
			p.expected("'triple' or 'datalayout'")
		}
		fallthrough
	case p.is("source_filename"):
		p.property(start)
	case p.gotWord("module"):
		p.moduleAsm(start)
	case p.gotWord("deplibs"):
		p.want('=')
		p.want('[')
		for more := !p.got(']'); more; more = p.more(']') {
			p.wantString()
		}
	case p.is("uselistorder") || p.is("uselistorder_bb"):
		p.useListOrder()
	default:
		p.expectedWord("a definition or a declaration", StructureWord|OpcodeWord)
	}
}

func (p *parser) property(start int) {
	key := p.text()
	p.next()
	p.want('=')
	span := p.wantString()
	value := Unquote(span.Text())
	p.extra.properties = append(p.extra.properties, Property{p.spanFrom(start), span, key, value})
	if p.env.building && key == "triple" {
		p.env.triple = value
	} else if p.env.building && key == "datalayout" {
		p.env.layout = value
	}
}

// moduleAsm = "module" "asm" [ "(" label string { "," label string } ")" ] string { string }
func (p *parser) moduleAsm(start int) {
	p.wantWord("asm")
	for more := p.got('('); more; more = p.more(')') {
		p.expectWords("target_cpu:", "target_features:")
		name := p.spanOf(p.wantKind(TokenLabel, "target_cpu: or target_features:"))
		name.End--
		if name.Text() != "target_cpu" && name.Text() != "target_features" {
			p.warnUnknown(name, "property of module asm", 0)
		}
		p.wantString()
	}
	first := p.wantString()
	lines := []string{Unquote(first.Text())}
	for p.tok.kind == TokenString {
		lines = append(lines, Unquote(p.wantString().Text()))
	}
	p.extra.properties = append(p.extra.properties, Property{p.spanFrom(start), p.spanFrom(first.Start), "asm", strings.Join(lines, "\n")})
}

// typeDefinition = "%name" "=" "type" ( "opaque" | type )
func (p *parser) typeDefinition() {
	def := TypeDef{Name: p.name(), NameSpan: p.spanOf(p.tok)}
	var body *Type
	opaque := false
	defer func() { // a broken definition still defines its name, as an opaque struct
		p.env.define(def.Name, body, !opaque)
		def.Span, def.Type = p.spanFrom(def.NameSpan.Start), p.env.lookup(def.Name)
		p.extra.types = append(p.extra.types, def)
	}()
	p.next()
	p.want('=')
	if !p.gotWord("type") {
		p.expectOpcode()
		if p.tok.cursor {
			p.probe.Named = true
		}
		p.expectedWord("'type' or an instruction", StructureWord|OpcodeWord)
	}
	opaque = p.gotWord("opaque")
	if !opaque {
		body = p.valueType()
	}
	if p.env.tooDeep[p.env.named[def.Name]] {
		p.report(Problem{Span: def.NameSpan, Kind: LimitExceeded, Message: fmt.Sprintf("structs nest more than %d levels deep here, which is the limit", MaxDepth)})
	}
}

// comdatDefinition = "$name" "=" "comdat" kind
func (p *parser) comdatDefinition() {
	if p.extra.comdats == nil {
		p.extra.comdats = make([]Comdat, 0, strings.Count(p.c.text, "comdat"))
	}
	def := Comdat{Name: p.name(), NameSpan: p.spanOf(p.tok)}
	defer func() {
		def.Span = p.spanFrom(def.NameSpan.Start)
		p.extra.comdats = append(p.extra.comdats, def)
	}()
	p.next()
	p.want('=')
	if isDigit(def.NameSpan.Text()[1]) {
		p.failAt(def.NameSpan, "a comdat has a name, not a number")
	}
	p.wantWord("comdat")
	p.expectWords("any", "exactmatch", "largest", "nodeduplicate", "samesize")
	switch def.Kind = p.text(); def.Kind {
	case "any", "exactmatch", "largest", "nodeduplicate", "noduplicates", "samesize":
		p.next()
	default:
		p.expected("any, exactmatch, largest, nodeduplicate or samesize")
	}
}

// groupDefinition = "attributes" "#N" "=" "{" attributes "}"
func (p *parser) groupDefinition(start int) {
	if p.tok.kind != TokenGroupID {
		p.expected("a group such as #0")
	}
	def := AttrGroup{ID: p.id(), NameSpan: p.spanOf(p.tok)}
	defer func() {
		def.Span = p.spanFrom(start)
		p.extra.groups = append(p.extra.groups, def)
	}()
	p.next()
	p.want('=')
	p.want('{')
	first := len(p.c.attrs)
	p.attributes(inGroup, nil)
	p.want('}')
	if len(p.c.attrs) == first {
		p.failAt(def.NameSpan, "the group %s has no attributes", def.NameSpan.Text())
	}
}

// summaryEntry = "^N" "=" kind ":" ( number | "(" ... ")" )
func (p *parser) summaryEntry() {
	p.id()
	p.next()
	p.want('=')
	kind := strings.TrimSuffix(p.text(), ":")
	if !p.gotKey("kind of summary entry", "gv:", "module:", "typeid:", "typeidCompatibleVTable:", "flags:", "blockcount:") {
		p.expected("a kind of summary entry")
	}
	switch {
	case kind == "flags" || kind == "blockcount":
		p.number("a number", 1<<64-1)
	case p.tok.punct == '(':
		p.skipParentheses()
	default:
		p.expected("'('")
	}
}
