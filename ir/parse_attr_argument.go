package ir

import (
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// choice reads one of the words. Another is only warned of, since a newer LLVM may have it.
func (p *parser) choice(what string, list ...string) string {
	p.expectWords(list...)
	text := p.text()
	if p.tok.kind != TokenWord {
		p.expected("one of " + strings.Join(list, ", "))
	} else if !slices.Contains(list, text) {
		p.warnUnknown(p.spanOf(p.tok), what, 0)
	}
	p.next()
	return text
}

// gotKey reads one of the keys, which end in a colon, or warns of another. LLVM allows a blank before the colon.
func (p *parser) gotKey(what string, keys ...string) bool {
	p.expectWords(keys...)
	span := p.spanOf(p.tok)
	key := span.Text()
	switch {
	case p.tok.kind == TokenWord && strings.HasPrefix(skipBlanks(p.src[p.tok.end:]), ":"):
		key += ":"
		p.next()
	case p.tok.kind != TokenLabel:
		return false
	}
	if !slices.Contains(keys, key) {
		p.warnUnknown(span, what, 0)
	}
	p.next()
	return true
}

// integer reads a literal of either sign. It gives nil for a hexadecimal or an overlong one, which is not judged.
func (p *parser) integer(what string) *big.Int {
	text := p.spanOf(p.wantKind(TokenInt, what)).Text()
	if len(text) > MaxLiteralLength {
		return nil
	}
	n, _ := new(big.Int).SetString(text, 10)
	return n
}

// bounds = integer "," integer ")". Both are nil if either is not known.
func (p *parser) bounds() (lower, upper *big.Int, span Span) {
	start := p.tok.start
	lower = p.integer("the lower bound")
	p.want(',')
	upper = p.integer("the upper bound")
	span = p.spanFrom(start)
	p.want(')')
	if lower == nil || upper == nil {
		return nil, nil, span
	}
	return lower, upper, span
}

// rangeArguments = "(" type bounds
func (p *parser) rangeArguments() *Type {
	p.want('(')
	start := p.tok.start
	t := p.operandType()
	if !t.IsInt() {
		p.failAt(p.spanFrom(start), "a range is of an integer type, not of %s", t)
	}
	lower, upper, span := p.bounds()
	if lower == nil {
		return t
	}
	for _, bound := range [...]*big.Int{lower, upper} {
		if signedBits(bound) > t.Bits() {
			p.failAt(span, "%s does not fit in %s", shorten(bound.String()), t)
		}
	}
	gap := new(big.Int).Sub(upper, lower)
	if lower.Sign() != 0 && (gap.Sign() == 0 || int(gap.TrailingZeroBits()) >= t.Bits()) {
		p.failAt(span, "the bounds of a range must differ as %s, unless both are 0", t)
	}
	return t
}

// signedBits is the width that a literal needs, with a sign only if it is negative.
func signedBits(n *big.Int) int {
	if n.Sign() < 0 {
		return new(big.Int).Not(n).BitLen() + 1
	}
	return n.BitLen()
}

// initializedRanges = "(" "(" bounds { "," "(" bounds } ")"
func (p *parser) initializedRanges() {
	p.want('(')
	var end *big.Int
	for more := true; more; more = p.more(')') {
		p.want('(')
		lower, upper, span := p.bounds()
		if lower != nil && lower.Cmp(upper) >= 0 {
			p.failAt(span, "an initialized range must end after it starts")
		} else if lower != nil && end != nil && lower.Cmp(end) <= 0 {
			p.failAt(span, "initialized ranges must ascend with gaps between them, but the one before ends at %s", shorten(end.String()))
		}
		end = upper
	}
}

// byteCount = "(" number ")"
func (p *parser) byteCount(attribute string) {
	p.want('(')
	span := p.spanOf(p.tok)
	if p.number("a number of bytes", 1<<64-1) == 0 {
		p.failAt(span, "%s needs at least one byte", attribute)
	}
	p.want(')')
}

// numberPair = "(" number [ "," number ] ")"
func (p *parser) numberPair(attribute string) {
	p.want('(')
	first := p.number("a number", 1<<32-1)
	if p.more(')') {
		span := p.spanOf(p.tok)
		second := p.number("a number", 1<<32-1)
		if attribute == "allocsize" && second == first {
			p.failAt(span, "the size and the count of allocsize cannot both be parameter %d", first)
		}
		p.want(')')
	}
}

// allocationKinds = "(" string ")"
func (p *parser) allocationKinds() {
	known := []string{"alloc", "realloc", "free", "uninitialized", "zeroed", "aligned"}
	p.want('(')
	span := p.wantString()
	for kind := range strings.SplitSeq(Unquote(span.Text()), ",") {
		if !slices.Contains(known, kind) {
			p.report(Problem{Span: span, Kind: UnknownKeyword, Message: "unknown kind of allocation '" + shorten(kind) + "': LLVM 23 has " + strings.Join(known, ", ")})
			break
		}
	}
	p.want(')')
}

// memoryEffects = "(" [ location ] access { "," [ location ] access } ")"
func (p *parser) memoryEffects() {
	p.want('(')
	for more, located := true, false; more; more = p.more(')') {
		span := p.spanOf(p.tok)
		keyed := p.gotKey("argument of memory", "argmem:", "inaccessiblemem:", "errnomem:", "target_mem:", "target_mem0:", "target_mem1:")
		if located && !keyed {
			if p.tok.kind == TokenWord {
				p.failAt(span, "the access to all other memory goes first, before any location")
			}
			p.expected("a location such as argmem:")
		}
		p.choice("argument of memory", "none", "read", "write", "readwrite")
		located = keyed
	}
}

// capturedComponents = "(" [ "ret:" ] component { "," [ "ret:" ] component } ")"
func (p *parser) capturedComponents() {
	p.want('(')
	before, returned := "", false
	for more := true; more; more = p.more(')') {
		span := p.spanOf(p.tok)
		if p.gotKey("argument of captures", "ret:") {
			if returned {
				p.failAt(span, "captures takes 'ret:' only once")
			}
			before, returned, span = "", true, p.spanOf(p.tok)
		}
		component := p.choice("argument of captures", "none", "address", "address_is_null", "provenance", "read_provenance")
		if before == "none" || before != "" && component == "none" {
			p.failAt(span, "'none' cannot be listed with anything else that is captured")
		}
		before = component
	}
}

// floatClasses = "(" ( mask | class { class } ) ")"
func (p *parser) floatClasses() {
	const allClasses = 1<<10 - 1
	p.want('(')
	if p.tok.kind == TokenInt {
		span := p.spanOf(p.tok)
		mask := p.number("a mask of classes", 1<<64-1)
		if mask == 0 || mask > allClasses {
			p.failAt(span, "a mask of classes must be from 1 to %d", allClasses)
		}
		p.want(')')
		return
	}
	for more := true; more; more = !p.got(')') {
		p.choice("argument of nofpclass", "nan", "inf", "zero", "sub", "norm", "all", "snan", "qnan", "ninf", "pinf", "nzero", "pzero", "nsub", "psub", "nnorm", "pnorm")
		if p.tok.first && p.tok.punct != ')' && !p.tok.cursor {
			p.expected("')'")
		}
	}
}

// looseArguments = "(" item { "," item } ")"; item = [ label ] ( words | number | string | looseArguments )
func (p *parser) looseArguments() {
	p.enter()
	p.want('(')
	for more := true; more; more = p.more(')') {
		if p.tok.kind == TokenLabel {
			p.next()
		}
		switch {
		case p.tok.punct == '(':
			p.looseArguments()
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

// namedAddrSpace reads a letter that stands for one of the data layout's spaces, or a name that it gives to one.
func (p *parser) namedAddrSpace() int {
	span := p.wantString()
	name := Unquote(span.Text())
	if name == "A" || name == "G" || name == "P" {
		return p.env.addrSpace(name[0])
	}
	for spec := range strings.SplitSeq(p.env.layout, "-") {
		number, _, found := strings.Cut(strings.TrimPrefix(spec, "p"), "("+name+")")
		if found {
			space, _ := strconv.Atoi(strings.TrimLeft(number, "ue"))
			return space
		}
	}
	p.report(Problem{Span: span, Kind: UnknownKeyword, Message: "the address space " + shorten(span.Text()) + ` is not "A", "G", "P" or a name from the data layout`})
	return 0
}
