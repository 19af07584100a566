package ir

import "strings"

// Few rules ask for these parts of a header or an instruction, so they are found in the text and take no room.

// GC is the name of a function's garbage collector.
func (g *Global) GC() (string, bool) {
	rest := g.Span.Chunk.span(g.paramsEnd, g.headerEnd)
	word := rest.Word("gc")
	if !g.IsFunction() || !word.Valid() {
		return "", false
	}
	rest.Start = word.End
	return firstString(rest), true
}

// Personality is a function's personality routine, or the zero Operand.
func (g *Global) Personality() Operand {
	from := int(g.paramsEnd)
	for v := range g.Operands() {
		if g.IsFunction() && v.follows("personality", from) {
			return v
		}
		from = v.Span().End
	}
	return Operand{}
}

// follows reports whether a keyword stands between an offset and the operand's type.
func (v Operand) follows(keyword string, from int) bool {
	before := Span{v.c, from, v.FullSpan().Start}
	return strings.Contains(before.Text(), keyword) && before.Word(keyword).Valid()
}

// DSOLocal reports whether g is written "dso_local".
func (g *Global) DSOLocal() bool {
	return g.Span.Chunk.span(uint32(g.Span.Start), max(g.typ.start, uint32(g.Span.Start))).Word("dso_local").Valid()
}

// NameSpan covers the name of a parameter, and is not valid if none is written.
func (p Param) NameSpan() (name Span) {
	rest := p.c.span(p.node().typeEnd, p.node().end)
	if !strings.Contains(rest.Text(), "%") {
		return Span{}
	}
	for t := range rest.Tokens() {
		if t.Kind == TokenLocal && t.End == rest.End {
			name = t.Span
		}
	}
	return name
}

// IsFilter reports whether an operand of a landingpad is a filter clause, rather than a catch.
func (v Operand) IsFilter() bool {
	pad := v.User()
	return pad.Op() == LandingPad && v.follows("filter", max(pad.StatedTypeSpan().End, pad.Operand(v.Index()-1).Span().End))
}

// UnwindLabel is where an invoke, a catchswitch or a cleanupret unwinds to. It is the zero Operand for the caller.
func (in Instr) UnwindLabel() Operand {
	last := in.Operand(in.NumOperands() - 1)
	switch op := in.Op(); {
	case op == Invoke, op == CleanupRet && in.NumOperands() == 2,
		op == CatchSwitch && last.follows("unwind", in.Operand(in.NumOperands()-2).Span().End):
		return last
	}
	return Operand{}
}

// Wrapper is the keyword of a WrappedGlobal: "dso_local_equivalent", "no_cfi" or "ptrauth".
func (v Operand) Wrapper() string {
	if v.Kind() != WrappedGlobal {
		return ""
	}
	for t := range v.Span().Tokens() {
		return t.Text()
	}
	return ""
}

// Constraints is the second string of inline assembly, without its quotes, and where it is written.
func (v Operand) Constraints() (list string, span Span) {
	if v.Kind() != InlineAsm {
		return "", Span{}
	}
	for t := range v.Span().Tokens() {
		span = t.Span
	}
	return Unquote(span.Text()), span
}

// MayUnwind reports whether inline assembly is written "unwind".
func (v Operand) MayUnwind() bool { return v.Kind() == InlineAsm && v.Span().Word("unwind").Valid() }
