package ir

import (
	"math"

	"github.com/llegal/llegal/internal/base/mdnode"
)

// Outline is what the chunk says in metadata, for llegal's own checks. It must not be changed.
func (c *Chunk) Outline() *mdnode.Outline { return &c.outline }

// Outline is the node's place in its chunk's [Chunk.Outline]. Both are nil if d is not valid.
func (d MetadataDef) Outline() (*Chunk, *mdnode.Node) {
	if d.c == nil {
		return nil, nil
	}
	return d.c, &d.c.nodes[d.i].body
}

// metadataState is what the parser keeps while it reads metadata.
type metadataState struct {
	slots []mdnode.Slot // of the nodes being parsed, innermost last
}

// A metadataMark is how much a chunk has recorded about metadata.
type metadataMark struct{ mentions, inline, slots, uses int }

func (c *Chunk) markMetadata() metadataMark {
	o := c.Outline()
	return metadataMark{len(c.mentions), len(o.Inline), len(o.Slots), len(o.Uses)}
}

// dropMetadata forgets what a statement with a syntax error recorded.
func (p *parser) dropMetadata(mark metadataMark) {
	o := p.c.Outline()
	o.Inline, o.Slots, o.Uses = o.Inline[:mark.inline], o.Slots[:mark.slots], o.Uses[:mark.uses]
	p.c.mentions, p.slots = p.c.mentions[:mark.mentions], p.slots[:0]
}

// closeNode records a node that began at start, whose slots are those from mark on.
func (p *parser) closeNode(kind mdnode.Kind, start, mark int) mdnode.Slot {
	o, own := p.c.Outline(), p.slots[mark:]
	o.Inline = append(o.Inline, mdnode.Node{
		Start: uint32(start), End: uint32(p.prevEnd), First: uint32(len(o.Slots)), Count: uint32(len(own)), Kind: kind,
	})
	o.Slots, p.slots = append(o.Slots, own...), p.slots[:mark]
	return mdnode.Slot{Form: mdnode.Inline, Value: uint32(len(o.Inline) - 1)}
}

// use records metadata that began at start, and stands in no node.
func (p *parser) use(role mdnode.Role, start int, slot mdnode.Slot) {
	instr := mdnode.NoInstr
	if p.instr != none {
		instr = p.instr - p.c.functions[len(p.c.functions)-1].instrs.start
	}
	o := p.c.Outline()
	slot.Label = uint8(role)
	o.Roles |= 1 << role
	o.Uses = append(o.Uses, mdnode.Use{Slot: slot, Start: uint32(start), End: uint32(p.prevEnd), Instr: instr})
}

// literalSlot describes the number or word that is the current token.
func (p *parser) literalSlot() mdnode.Slot {
	if p.tok.number != 0 {
		return mdnode.Slot{Form: mdnode.Number, Value: p.tok.number - 1}
	}
	text := p.text()
	switch {
	case p.tok.kind == TokenInt:
		if n, ok := parseNumber(text); ok {
			return mdnode.Slot{Form: mdnode.Number, Value: n}
		}
		return mdnode.Slot{Form: mdnode.LongNumber, Value: uint32(p.tok.start)}
	case text == "true":
		return mdnode.Slot{Form: mdnode.Bool, Value: 1}
	case text == "false":
		return mdnode.Slot{Form: mdnode.Bool}
	}
	if slot, ok := mdnode.EnumOf(text); ok {
		return slot
	}
	return mdnode.Slot{Form: mdnode.Word, Value: uint32(p.tok.start)}
}

// joinFlags describes "a | b", which began at start.
func joinFlags(a, b mdnode.Slot, start int) mdnode.Slot {
	if a.Form != mdnode.Enum || b.Form != mdnode.Enum || a.Extra != b.Extra || !mdnode.Family(a.Extra).Combines() {
		return mdnode.Slot{Form: mdnode.Word, Value: uint32(start)}
	}
	a.Value |= b.Value
	return a
}

// integerSlot describes an integer literal of a type, and is false if its value does not fit a slot as written.
func integerSlot(t *Type, literal string) (mdnode.Slot, bool) {
	n, ok := parseNumber(literal)
	fits := ok && t.Bits() <= math.MaxUint16 && uint64(n)>>t.Bits() == 0
	return mdnode.Slot{Form: mdnode.Integer, Value: n, Extra: uint16(t.Bits())}, fits
}
