package ir

import "github.com/llegal/llegal/internal/base/rare"

// An attrPlace is where a list of attributes stands, which decides what may follow it.
type attrPlace uint8

const (
	beforeType  attrPlace = iota // of a function's or call's result
	beforeValue                  // of an argument
	onParam
	onFunction
	inGroup
)

var attributeRoles = [...]Role{
	beforeType: ResultAttributeRole, beforeValue: ParamAttributeRole, onParam: ParamAttributeRole,
	onFunction: FunctionAttributeRole | GroupRole, inGroup: FunctionAttributeRole,
}

// attributes = [ convention ] { keyword [ arguments ] | string [ "=" string ] | group }. They are about a value of
// type t, if that is known.
func (p *parser) attributes(place attrPlace, t *Type) {
	for mayNameConvention := place == beforeType; ; {
		n := attrNode{start: uint32(p.tok.start), word: p.tok.word}
		switch {
		case p.isOf(AttributeWord):
			n.typ = p.keywordAttribute(place)
		case mayNameConvention && p.isOf(ConventionWord):
			p.convention()
			if p.instr != none {
				p.c.constructs |= rare.CallConvention
			}
		case p.tok.kind == TokenString:
			p.c.constructs |= rare.StringAttribute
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
		case p.tok.class&ConventionWord != 0 && !p.tok.first:
			p.failAt(p.spanOf(p.tok), "the one calling convention goes before the result's attributes and type")
		default:
			if p.tok.cursor {
				p.expect(attributeRoles[place])
				p.probe.Type = t
			}
			return
		}
		n.end = uint32(p.prevEnd)
		p.c.attrs = append(p.c.attrs, n)
		mayNameConvention = mayNameConvention && n.word == 0 // an unknown word may be a linkage
	}
}

// unknownAttribute takes the word for a misspelt type or value instead, if none follows it.
func (p *parser) unknownAttribute(place attrPlace) {
	before := p.lexer
	p.unknownWord("attribute", AttributeWord|ConventionWord|LinkageWord)
	if p.tok.cursor {
		return
	}
	if place == beforeType && p.tok.kind != TokenWord && !p.startsType() {
		p.lexer = before
		p.expectedWord("a type", TypeWord)
	} else if place == beforeValue && (p.tok.punct == ',' || p.tok.punct == ')' || p.tok.start == p.prevEnd && p.tok.kind == TokenInvalid) {
		p.lexer = before
		p.expectedWord("a value", ConstantWord)
	}
}

// convention = "cc" number | "riscv_vls_cc" "(" number ")" | keyword
func (p *parser) convention() {
	name := words[p.tok.word].text
	p.next()
	switch name {
	case "cc":
		p.number("a calling convention's number", 1<<32-1)
	case "riscv_vls_cc":
		p.want('(')
		span := p.spanOf(p.tok)
		length := p.number("a vector length", 1<<32-1)
		if length < 32 || length > 1<<16 || length&(length-1) != 0 {
			p.failAt(span, "the vector length must be a power of two from 32 to 65536")
		}
		p.want(')')
	}
}

func (p *parser) keywordAttribute(place attrPlace) (argument typeID) {
	name, span := words[p.tok.word].text, p.spanOf(p.tok)
	if name == "swifterror" || name == "inalloca" || name == "preallocated" {
		p.c.constructs |= rare.SpecialArgument
	}
	p.next()
	switch name {
	case "align", "alignstack":
		p.alignmentArgument(name, span, place)
	case "byval", "byref", "sret", "inalloca", "preallocated", "elementtype":
		if p.got('(') {
			argument = p.valueType().typeID()
			p.want(')')
		}
	case "range":
		argument = p.rangeArguments().typeID()
	case "dereferenceable", "dereferenceable_or_null":
		p.byteCount(name)
	case "allocsize", "vscale_range":
		p.numberPair(name)
	case "allockind":
		p.allocationKinds()
	case "captures":
		p.capturedComponents()
	case "initializes":
		p.initializedRanges()
	case "memory":
		p.memoryEffects()
	case "nofpclass":
		p.floatClasses()
	case "denormal_fpenv":
		p.looseArguments()
	case "uwtable":
		if p.got('(') {
			p.choice("kind of unwind table", "sync", "async")
			p.want(')')
		}
	case "dead_on_return":
		if p.tok.punct == '(' {
			p.byteCount(name)
		}
	default:
		if p.tok.punct == '(' && p.tok.start == p.prevEnd {
			p.looseArguments()
			p.warnUnknown(p.spanFrom(span.Start), "form of attribute", 0)
		}
	}
	return argument
}

// alignmentArgument reads "=N" in a group, and elsewhere "(N)", or for align a plain N.
func (p *parser) alignmentArgument(name string, span Span, place attrPlace) {
	opener := p.tok.punct
	parenthesized := p.got('(')
	if !parenthesized {
		p.got('=')
	}
	number := p.text()
	p.alignment()
	if parenthesized {
		p.want(')')
	}
	switch {
	case place == inGroup && opener != '=':
		p.failMeaning(p.spanFrom(span.Start), name+"="+number, "in an attribute group, %s takes '='", name)
	case place != inGroup && name == "align" && opener == '=':
		p.failMeaning(p.spanFrom(span.Start), "align "+number, "align takes '=' only in an attribute group")
	case place != inGroup && name == "alignstack" && !parenthesized:
		p.failMeaning(p.spanFrom(span.Start), "alignstack("+number+")", "outside an attribute group, alignstack takes parentheses")
	}
}
