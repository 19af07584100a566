package ir

import (
	"slices"

	"github.com/llegal/llegal/internal/base/mdnode"
)

// expectField notes the fields that a node has not had since mark, from the one after its last on.
func (p *parser) expectField(kind mdnode.Kind, mark int) {
	if !p.tok.cursor {
		return
	}
	var passed, list []string
	for _, spec := range kind.Specs() {
		at := slices.IndexFunc(p.slots[mark:], func(s mdnode.Slot) bool { return s.Label == uint8(spec.Field) })
		if at >= 0 && mark+at == len(p.slots)-1 {
			passed, list = list, nil
		} else if at < 0 && !spec.Retired {
			list = append(list, spec.Name+":")
		}
	}
	p.expectWords(append(list, passed...)...)
}

// expectFieldValue ends the parse if the cursor is at a field's value, or after its flags so far, and notes only
// what that field takes.
func (p *parser) expectFieldValue(kind mdnode.Kind, field mdnode.Field) {
	if p.probe != nil {
		p.probeFieldValue(kind, field)
	}
}

func (p *parser) probeFieldValue(kind mdnode.Kind, field mdnode.Field) {
	ahead := p.lexer
	for ahead.tok.kind == TokenWord || ahead.tok.kind == TokenInt {
		ahead.next()
		if ahead.tok.punct != '|' {
			return
		}
		ahead.next()
	}
	t := mdnode.ElementOf(mdnode.Operations)
	if spec := kind.Spec(field); spec != nil {
		t = spec.Type
	} else if kind != mdnode.Expression {
		return
	}
	if !ahead.tok.cursor {
		return
	}
	p.lexer = ahead
	p.expectWords(slices.Collect(t.Family.Members())...)
	if !t.Family.Complete() {
		p.probe.EnumeratorPrefix = t.Family.Prefix()
	}
	if t.Takes(mdnode.Bool) {
		p.expectWords("true", "false")
	}
	if t.Takes(mdnode.Ref) {
		p.expect(MetadataRole)
	}
	if t.Takes(mdnode.Null) {
		p.expectWords("null")
	}
	if t.Takes(mdnode.Typed) {
		p.expect(TypeRole)
	}
	p.expected(t.Wants)
}
