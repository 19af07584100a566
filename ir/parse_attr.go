package ir

import (
	"slices"
	"strings"
)

// An attrPlace is where a list of attributes stands, which decides what may follow it.
type attrPlace uint8

const (
	beforeType  attrPlace = iota // of a function's or call's result
	beforeValue                  // of an argument
	onParam
	onFunction
)

// attributes = { keyword [ arguments ] | string [ "=" string ] | group }
func (p *parser) attributes(place attrPlace) {
	for {
		n := attrNode{start: uint32(p.tok.start), word: p.tok.word}
		switch {
		case p.tok.class&AttributeWord != 0:
			n.typ = p.keywordAttribute()
		case p.tok.class&ConventionWord != 0 && place == beforeType:
			p.convention()
		case p.tok.kind == TokenString:
			p.next()
			if p.got('=') {
				p.wantString()
			}
		case p.tok.kind == TokenGroupID && place == onFunction:
			p.id()
			p.next()
		case p.isUnknownWord():
			p.unknownAttribute(place)
			n.word = 0
		default:
			return
		}
		n.end = uint32(p.prevEnd)
		p.c.attrs = append(p.c.attrs, n)
	}
}

// unknownAttribute takes the word for a misspelt type or value instead, if none follows it.
func (p *parser) unknownAttribute(place attrPlace) {
	before := p.lexer
	p.unknownWord("attribute", AttributeWord|ConventionWord|LinkageWord)
	if place == beforeType && p.tok.kind != TokenWord && !p.startsType() {
		p.lexer = before
		p.expectedWord("a type", TypeWord)
	} else if place == beforeValue && (p.tok.punct == ',' || p.tok.punct == ')') {
		p.lexer = before
		p.expectedWord("a value", ConstantWord)
	}
}

func (p *parser) convention() {
	numbered := p.is("cc")
	p.next()
	if numbered {
		p.number("a calling convention's number", 1<<32-1)
	} else if p.tok.punct == '(' {
		p.attributeArguments()
	}
}

func (p *parser) keywordAttribute() (argument typeID) {
	name := words[p.tok.word].text
	p.next()
	switch name {
	case "align", "alignstack":
		if p.got('(') {
			p.alignment()
			p.want(')')
		} else {
			p.got('=')
			p.alignment()
		}
	case "byval", "byref", "sret", "inalloca", "preallocated", "elementtype":
		if p.got('(') {
			argument = p.valueType().typeID()
			p.want(')')
		}
	case "range":
		p.want('(')
		argument = p.valueType().typeID()
		p.wantKind(TokenInt, "the lower bound")
		p.want(',')
		p.wantKind(TokenInt, "the upper bound")
		p.want(')')
	case "dereferenceable", "dereferenceable_or_null", "allocsize", "allockind", "captures", "initializes", "memory",
		"nofpclass", "vscale_range", "denormal_fpenv":
		start := p.tok.start
		p.attributeArguments()
		p.checkArgumentWords(name, p.spanFrom(start))
	default:
		if p.tok.punct == '(' && p.tok.start == p.prevEnd {
			p.attributeArguments()
		}
	}
	return argument
}

var argumentWords = map[string][]string{
	"captures":  strings.Fields("none address address_is_null provenance read_provenance ret:"),
	"memory":    strings.Fields("none read write readwrite argmem: inaccessiblemem: errnomem: target_mem: target_mem0: target_mem1:"),
	"nofpclass": strings.Fields("all nan snan qnan inf ninf pinf norm nnorm pnorm sub nsub psub zero nzero pzero"),
}

func (p *parser) checkArgumentWords(attribute string, arguments Span) {
	allowed := argumentWords[attribute]
	if allowed == nil || arguments.Text() == "(none)" {
		return
	}
	for t := range arguments.Tokens() {
		if (t.Kind == TokenWord || t.Kind == TokenLabel) && !slices.Contains(allowed, t.Text()) {
			p.warnUnknown(t.Span, "argument of "+attribute, 0)
		}
	}
}

// attributeArguments = "(" item { "," item } ")"; item = [ label ] ( words | number | string | attributeArguments )
func (p *parser) attributeArguments() {
	p.enter()
	p.want('(')
	for more := true; more; more = p.more(')') {
		if p.tok.kind == TokenLabel {
			p.next()
		}
		switch {
		case p.tok.punct == '(':
			p.attributeArguments()
		case p.tok.kind == TokenInt || p.tok.kind == TokenString:
			p.next()
		default:
			p.wantKind(TokenWord, "the attribute's argument")
			for !p.tok.first && (p.tok.kind == TokenWord && p.tok.class&TypeWord == 0 || p.tok.punct == '|') {
				p.next()
			}
		}
	}
	p.depth--
}
