package ir

import (
	"iter"
	"strings"

	"github.com/llegal/llegal/internal/base/rare"
)

// MayHave is false if the chunk has none of some constructs. It is for llegal's own checks.
func (c *Chunk) MayHave(constructs rare.Set) bool { return c.constructs&constructs != 0 }

// Types yields, each once, the types of the body's operands and those that its instructions and constants give or
// state, but not their parts. A rule can learn from them that it need not look.
func (f *Function) Types() iter.Seq[*Type] {
	return func(yield func(*Type) bool) {
		c := f.Span.Chunk
		for i := f.types.start; i < f.types.end && yield(c.typeOf(c.usedTypes[i])); i++ {
		}
	}
}

// HasType reports whether match is true of one of [Function.Types].
func (f *Function) HasType(match func(*Type) bool) bool {
	for t := range f.Types() {
		if match(t) {
			return true
		}
	}
	return false
}

// A typeLister lists the distinct types of one body after another.
type typeLister struct {
	listed []bool // by typeID; all false between bodies
	list   []typeID
}

// listTypes takes the body that has just ended, and the position of its first expression.
func (p *parser) listTypes(f *Function, firstExpr int) {
	c, l := p.c, &p.lister
	for _, nodes := range [...][]instrNode{c.instrs[f.instrs.start:], c.exprs[firstExpr:]} {
		for i := range nodes {
			l.note(nodes[i].typ)
			l.note(nodes[i].aux)
		}
	}
	for operands, i := c.operands[f.operands.start:], 0; i < len(operands); i++ {
		l.note(operands[i].typ)
	}
	f.types.start = uint32(len(c.usedTypes))
	for _, id := range l.list {
		l.listed[id] = false
		if id != 0 {
			c.usedTypes = append(c.usedTypes, id)
		}
	}
	f.types.end, l.list = uint32(len(c.usedTypes)), l.list[:0]
}

func (l *typeLister) note(id typeID) {
	if int(id) >= len(l.listed) || !l.listed[id] {
		l.add(id)
	}
}

func (l *typeLister) add(id typeID) {
	if missing := int(id) + 1 - len(l.listed); missing > 0 {
		l.listed = append(l.listed, make([]bool, missing)...)
	}
	l.listed[id], l.list = true, append(l.list, id)
}

// noteGlobal looks at the name that is the current token.
func (p *parser) noteGlobal() {
	if first := p.src[p.tok.start+1]; (first == 'l' || first == '"') && strings.HasPrefix(p.name(), "llvm.") {
		p.c.constructs |= rare.Intrinsic
	}
}

func (p *parser) noteFlags(flags Flags) {
	if flags&MustTail != 0 {
		p.c.constructs |= rare.MustTail
	}
	if flags&(SwiftError|InAlloca) != 0 {
		p.c.constructs |= rare.SpecialArgument
	}
}
