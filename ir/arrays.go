package ir

import "github.com/llegal/llegal/internal/base/mdnode"

// A chunk is parsed into arrays that the parser reuses, and then gets copies of the exact size.

func (c *Chunk) borrow(from *Chunk) {
	c.ops, c.instrs, c.exprs, c.operands = from.ops[:0], from.instrs[:0], from.exprs[:0], from.operands[:0]
	c.locals, c.blocks, c.params = from.locals[:0], from.blocks[:0], from.params[:0]
	c.attrs, c.usedTypes = from.attrs[:0], from.usedTypes[:0]
	c.metadataArrays = from.metadataArrays // which detach has emptied
}

// slabs are the unused ends of blocks that many chunks' arrays are cut from. That spares a large module 200,000
// allocations, and the 6% that their size classes would waste.
type slabs struct {
	instrs   []instrNode
	operands []operandNode
	locals   []localNode
	blocks   []blockNode
	params   []paramNode
	attrs    []attrNode
	ops      []opcodeOctet
	types    []typeID
	inline   []mdnode.Node
	uses     []mdnode.Use
}

func (s *slabs) detach(c *Chunk, inBulk bool) {
	c.instrs, c.exprs = cut(&s.instrs, c.instrs, inBulk), cut(&s.instrs, c.exprs, inBulk)
	c.operands, c.locals = cut(&s.operands, c.operands, inBulk), cut(&s.locals, c.locals, inBulk)
	c.blocks, c.params = cut(&s.blocks, c.blocks, inBulk), cut(&s.params, c.params, inBulk)
	c.attrs, c.ops = cut(&s.attrs, c.attrs, inBulk), cut(&s.ops, c.ops, inBulk)
	c.usedTypes, c.metadataArrays = cut(&s.types, c.usedTypes, inBulk), s.detachMetadata(c.metadataArrays, inBulk)
}

func (s *slabs) detachMetadata(m *metadataArrays, inBulk bool) *metadataArrays {
	own, o := noMetadata, &m.outline
	if len(m.mentions)+len(m.nodes)+len(o.Inline)+len(o.Slots)+len(o.Uses) > 0 {
		own = &metadataArrays{append([]mention(nil), m.mentions...), append([]metadataNode(nil), m.nodes...), mdnode.Outline{
			Inline: cut(&s.inline, o.Inline, inBulk), Slots: append([]mdnode.Slot(nil), o.Slots...), Uses: cut(&s.uses, o.Uses, inBulk), Roles: o.Roles,
		}}
	}
	*m = metadataArrays{m.mentions[:0], m.nodes[:0], mdnode.Outline{Inline: o.Inline[:0], Slots: o.Slots[:0], Uses: o.Uses[:0]}}
	return own
}

func cut[T any](slab *[]T, list []T, inBulk bool) []T {
	const slabLength = 4096
	if len(list) > len(*slab) && inBulk && len(list) <= slabLength/8 {
		*slab = make([]T, slabLength)
	}
	if len(list) == 0 || len(list) > len(*slab) || !inBulk {
		return append([]T(nil), list...)
	}
	own := (*slab)[:len(list):len(list)]
	*slab = (*slab)[copy(own, list):]
	return own
}

// reserve sizes the arrays for a function of typical instructions, one to a line.
func (c *Chunk) reserve(lines int) {
	lines = min(lines, len(c.text)/16)
	c.instrs, c.operands, c.locals = make([]instrNode, 0, lines), make([]operandNode, 0, 2*lines), make([]localNode, 0, lines)
	c.ops, c.blocks = make([]opcodeOctet, 0, lines/8), make([]blockNode, 0, lines/4)
}
