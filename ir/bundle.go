package ir

import (
	"iter"
	"strings"
)

// A Bundle is an operand bundle of a call, such as "deopt"(i32 1).
type Bundle struct {
	// Tag has no quotes.
	Tag string
	// Span runs from the tag through the closing parenthesis.
	Span Span

	call         Instr
	first, count int
}

// Len counts the bundle's operands.
func (b Bundle) Len() int { return b.count }

// Operand is operand i of the bundle, or the zero Operand.
func (b Bundle) Operand(i int) Operand {
	if uint(i) >= uint(b.count) {
		return Operand{}
	}
	return b.call.Operand(b.first + i)
}

// Bundles yields a call's operand bundles in text order. It is cheap when there is none.
func (in Instr) Bundles() iter.Seq[Bundle] {
	// This is small enough to be inlined, so that a loop over it allocates nothing.
	return func(yield func(Bundle) bool) { in.eachBundle(yield) }
}

func (in Instr) eachBundle(yield func(Bundle) bool) {
	if !in.Op().IsCall() {
		return
	}
	rest := in.c.span(in.Operand(in.NumArgs()).node().end, in.node().tail)
	if strings.IndexByte(rest.Text(), '[') < 0 {
		return
	}
	depth, inList := min(in.NumArgs(), 1), false // of parentheses; a last argument leaves one open
	b := Bundle{call: in, first: 1 + in.NumArgs()}
	for t := range rest.Tokens() {
		switch text := t.Text(); {
		case text == "(":
			depth++
		case text == ")":
			depth--
			if depth == 0 && inList && !yield(b.endAt(t.End)) {
				return
			}
		case depth > 0:
		case text == "[":
			inList = true
		case text == "]" || text == "to":
			return
		case inList && t.Kind == TokenString:
			b = Bundle{Tag: Unquote(text), Span: t.Span, call: in, first: b.first + b.count}
		}
	}
}

func (b *Bundle) endAt(end int) Bundle {
	b.Span.End = end
	for v := b.call.Operand(b.first); v.Valid() && v.Span().End < end; v = b.call.Operand(b.first + b.count) {
		b.count++
	}
	return *b
}

// Bundle finds a call's first operand bundle with a tag.
func (in Instr) Bundle(tag string) (Bundle, bool) {
	for b := range in.Bundles() {
		if b.Tag == tag {
			return b, true
		}
	}
	return Bundle{}, false
}
