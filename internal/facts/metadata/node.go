// Package metadata reads metadata nodes through their outlines, which is what lets a rule look at every one of a large
// module. Only positions are dear, because they decode the node: a rule asks for one when it reports.
//
// What is read here is recorded node by node, so a fact may keep none of these handles.
package metadata

import (
	"iter"
	"strconv"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/ir"
)

// A Node is a tuple or a specialized node. Two are equal if they are written in one place. The zero Node is unknown.
type Node struct {
	chunk   *ir.Chunk
	outline *mdnode.Node
}

// Defined is the node that a definition has.
func Defined(def ir.MetadataDef) Node {
	chunk, outline := def.Outline()
	return Node{chunk, outline}
}

// Inline yields the nodes of a chunk that have no number.
func Inline(c *ir.Chunk) iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for i, list := 0, c.Outline().Inline; i < len(list) && yield(Node{c, &list[i]}); i++ {
		}
	}
}

// Kind is what the node is.
func (n Node) Kind() mdnode.Kind {
	if n.outline == nil {
		return mdnode.Unknown
	}
	return n.outline.Kind
}

// Distinct reports whether the node is written "distinct".
func (n Node) Distinct() bool { return n.outline != nil && n.outline.Distinct }

// Slots are the node's operands or fields, as they are written.
func (n Node) Slots() []mdnode.Slot {
	if n.outline == nil {
		return nil
	}
	return n.chunk.Outline().Of(n.outline)
}

// Len counts the slots.
func (n Node) Len() int { return len(n.Slots()) }

// At is operand i. It is absent if there is none.
func (n Node) At(i int) Item {
	if slots := n.Slots(); uint(i) < uint(len(slots)) {
		return Item{slots[i], n, i}
	}
	return Item{holder: n, index: -1}
}

// Items yields the operands or fields.
func (n Node) Items() iter.Seq2[int, Item] {
	return func(yield func(int, Item) bool) {
		for i, slot := range n.Slots() {
			if !yield(i, Item{slot, n, i}) {
				return
			}
		}
	}
}

// Field is a field of a specialized node. It is absent if the node leaves it out.
func (n Node) Field(field mdnode.Field) Item {
	for i, slot := range n.Slots() {
		if slot.Field() == field {
			return Item{slot, n, i}
		}
	}
	return Item{Slot: mdnode.Slot{Label: uint8(field)}, holder: n, index: -1}
}

// Span covers the node, without its number.
func (n Node) Span() ir.Span {
	if n.outline == nil || n.outline.End == 0 {
		return ir.Span{}
	}
	return ir.Span{Chunk: n.chunk, Start: int(n.outline.Start), End: int(n.outline.End)}
}

// NameSpan covers a specialized node's name, or the whole of a tuple.
func (n Node) NameSpan() ir.Span {
	span := n.Span()
	if n.Kind() > mdnode.Tuple {
		span.End = span.Start + len("!") + len(n.Kind().String())
	}
	return span
}

// Keep lets a fact hold a span within a numbered node, by making it fall with the span's chunk.
func Keep(pass *analysis.Pass, span ir.Span) {
	if !span.Valid() {
		return
	}
	for def := range span.Chunk.MetadataDefs() {
		if def.Span().Contains(span) {
			pass.Metadata(def.ID())
			return
		}
	}
}

// Same reports whether LLVM takes two nodes as one, as it does those that are alike and not distinct. It errs towards
// yes.
func Same(pass *analysis.Pass, a, b Node) bool {
	budget := ir.MaxDepth
	return same(pass, a, b, &budget)
}

func same(pass *analysis.Pass, a, b Node, budget *int) bool {
	*budget--
	switch {
	case a == b || *budget < 0 || a.Kind() == mdnode.Unknown || b.Kind() == mdnode.Unknown:
		return true
	case a.Kind() != b.Kind() || a.Distinct() || b.Distinct() || a.At(0).Node(pass) == a || b.At(0).Node(pass) == b:
		return false
	case a.Kind().HasFields():
		return hasFieldsOf(pass, a, b, budget) && hasFieldsOf(pass, b, a, budget)
	}
	// Names and numbers go first, since they tell most nodes apart with no descent.
	return a.Len() == b.Len() && sameOperands(pass, a, b, false, budget) && sameOperands(pass, a, b, true, budget)
}

// sameOperands compares those operands of a that are nodes, or those that are not.
func sameOperands(pass *analysis.Pass, a, b Node, nodes bool, budget *int) bool {
	for i, item := range a.Items() {
		if item.IsNode() == nodes && !sameItem(pass, item, b.At(i), budget) {
			return false
		}
	}
	return true
}

func hasFieldsOf(pass *analysis.Pass, a, b Node, budget *int) bool {
	for _, item := range b.Items() {
		if other := a.Field(item.Field()); (item.IsSet() || other.IsSet()) && !sameItem(pass, item, other, budget) {
			return false
		}
	}
	return true
}

// SameItem is [Same] for operands of any kind.
func SameItem(pass *analysis.Pass, a, b Item) bool {
	budget := ir.MaxDepth
	return sameItem(pass, a, b, &budget)
}

func sameItem(pass *analysis.Pass, a, b Item, budget *int) bool {
	switch {
	case a.IsNode() && b.IsNode():
		return same(pass, a.Node(pass), b.Node(pass), budget)
	case a.Kind(pass) != b.Kind(pass):
		return false
	case a.Form == mdnode.Typed || b.Form == mdnode.Typed:
		x, xOK := a.Int()
		y, yOK := b.Int()
		return a.MayFold() || b.MayFold() || a.Constant().Same(b.Constant()) || xOK && yOK && x == y
	case a.Form == mdnode.String || a.Form == mdnode.Quoted:
		return a.Text() == b.Text()
	case a.Form == mdnode.Word || a.Form == mdnode.LongNumber:
		return a.Decode().Text == b.Decode().Text
	}
	return a.Value == b.Value && (a.Form != mdnode.Integer || a.Extra == b.Extra)
}

// Describe names a kind with its article, for a message.
func Describe(kind mdnode.Kind) string {
	if kind == mdnode.Nothing {
		return "null"
	}
	return "a " + kind.String()
}

// refName spells the reference to a node.
func refName(id uint32) string { return "!" + strconv.FormatUint(uint64(id), 10) }
