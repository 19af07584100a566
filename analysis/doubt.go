package analysis

import "github.com/llegal/llegal/ir"

// InDoubt reports whether the possible data layouts disagree about anything in the module of the last Run: a rule's
// question, the byte order, the shape of a type, or an object's alignment. It is much cheaper than a Vet of many
// findings, which could otherwise change only a fix that asks about a type of its own making.
func (c *Cache) InDoubt() bool {
	if len(c.layouts.possible) == 1 {
		return false
	}
	s := survey{c.layouts.read[0].Among(c.layouts.read), map[*ir.Type]bool{}}
	s.layout.BigEndian()
	for _, chunk := range c.module.Chunks() {
		s.askAboutChunk(chunk)
	}
	for i := range c.layouts.possible {
		if s.layout.DisputedBy(i) || c.layout.DisputedBy(i) {
			return true
		}
	}
	return false
}

// A survey puts questions to a layout only to learn whether a rival disputes one.
type survey struct {
	layout *ir.Layout
	seen   map[*ir.Type]bool
}

func (s survey) askAboutChunk(chunk *ir.Chunk) {
	for _, g := range chunk.Globals() {
		s.askAbout(g.ValueType)
		if g.IsVariable() && !g.Defined && g.Align() == 0 { // another module decides it, so no fix can choose it
			s.layout.Align(g.ValueType)
		}
		for v := range g.Operands() {
			v.Walk(s.askAboutConstant)
		}
	}
	for _, f := range chunk.Functions() {
		for t := range f.Types() {
			s.askAbout(t)
		}
	}
}

func (s survey) askAboutConstant(v ir.Operand) bool {
	s.askAbout(v.Type())
	s.askAbout(v.Def().StatedType())
	return true
}

func (s survey) askAbout(t *ir.Type) {
	if t == nil || s.seen[t] {
		return
	}
	s.seen[t] = true
	s.layout.Size(t)
	if t.IsPointer() {
		s.layout.IndexBits(t.AddrSpace())
		s.layout.NonIntegral(t.AddrSpace())
	}
	s.askAbout(t.Elem())
	s.askAbout(t.Pointee())
	for i, field := range t.Fields() {
		s.askAbout(field)
		if t.IsStruct() {
			s.layout.Offset(t, uint64(i))
		}
	}
}
