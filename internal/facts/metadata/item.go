package metadata

import (
	"math/big"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/ir"
)

// An Item is an operand or a field of a node, or what a [Use] has.
type Item struct {
	mdnode.Slot
	holder Node // with no outline in a use
	index  int  // among the holder's slots or the chunk's uses, or -1
}

// IsNode reports whether the item is a reference or a node written in place.
func (it Item) IsNode() bool {
	return it.Form == mdnode.Ref || it.Form == mdnode.Inline || it.Form == mdnode.List
}

// IsSet reports whether the item says more than leaving it out would: it is not null, 0, false or "".
func (it Item) IsSet() bool {
	switch it.Form {
	case mdnode.Absent, mdnode.Null:
		return false
	case mdnode.Number, mdnode.Bool, mdnode.Enum:
		return it.Value != 0
	case mdnode.Quoted:
		return it.Text() != ""
	}
	return true
}

// Node is the node that the item is or names.
func (it Item) Node(pass *analysis.Pass) Node {
	switch it.Form {
	case mdnode.Ref:
		return Defined(pass.PeekMetadata(it.Value))
	case mdnode.Inline, mdnode.List:
		return Node{it.holder.chunk, &it.holder.chunk.Outline().Inline[it.Value]}
	}
	return Node{}
}

// Kind is what the item is or names.
func (it Item) Kind(pass *analysis.Pass) mdnode.Kind {
	switch it.Form {
	case mdnode.Ref, mdnode.Inline, mdnode.List:
		return it.Node(pass).Kind()
	case mdnode.Absent, mdnode.Null:
		return mdnode.Nothing
	case mdnode.String, mdnode.Quoted:
		return mdnode.Text
	}
	return mdnode.Constant
}

// rest is the text from where the slot's offset points.
func (it Item) rest() ir.Span {
	span := it.holder.chunk.Span()
	span.Start = int(it.Value)
	return span
}

// Text is the content of a string, and else "".
func (it Item) Text() string {
	if it.Form != mdnode.String && it.Form != mdnode.Quoted {
		return ""
	}
	text := it.rest().Text()
	return ir.Unquote(text[:strings.IndexByte(text[1:], '"')+2])
}

// Constant is a value with its type. It lives in a scratch chunk, and is not valid for a local value.
func (it Item) Constant() ir.Operand {
	switch it.Form {
	case mdnode.Typed:
		return it.rest().Metadata().Value
	case mdnode.Integer:
		return it.Decode().Value
	}
	return ir.Operand{}
}

// MayFold reports whether the item is a constant expression that LLVM may turn into a literal as it parses. Its value
// is not known here, so it must be taken to be right.
func (it Item) MayFold() bool { return it.Form == mdnode.Typed && mayFold(it.Constant()) }

func mayFold(v ir.Operand) bool {
	op := v.Def().Op()
	isAddress := (op == ir.PtrToInt || op == ir.PtrToAddr) && v.Def().Operand(0).Kind() == ir.GlobalRef
	return v.Kind() == ir.ConstantExpr && !isAddress
}

// Bits is the width of an integer constant with its type, or of one that [Item.MayFold], and 0 for anything else.
func (it Item) Bits() int {
	if it.Form == mdnode.Integer {
		return int(it.Extra)
	}
	if v := it.Constant(); v.Type().IsInt() && (v.Kind() == ir.IntLiteral || v.Kind() == ir.ZeroInitializer || mayFold(v)) {
		return v.Type().Bits()
	}
	return 0
}

// Int is the value of an integer constant with its type, read as signed.
func (it Item) Int() (int64, bool) {
	if it.Form == mdnode.Integer {
		unused := 64 - min(it.Extra, 64)
		return int64(it.Value) << unused >> unused, true
	}
	return it.Constant().Int()
}

// Uint is the value of an integer constant, a number, a boolean or an enumerator. One that is absent is 0.
func (it Item) Uint() (uint64, bool) {
	switch it.Form {
	case mdnode.Integer, mdnode.Number, mdnode.Bool, mdnode.Enum, mdnode.Absent:
		return uint64(it.Value), true
	case mdnode.LongNumber:
		for t := range it.rest().Tokens() {
			n := ParseNumber(t.Text())
			return n.Uint64(), n.IsUint64()
		}
	}
	return it.Constant().Uint()
}

// ParseNumber reads a number of a field. One of very many digits is only sure to be out of every range.
func ParseNumber(text string) *big.Int {
	const longest = 128
	if digits := strings.TrimLeft(text, "0"); len(digits) > longest {
		text = digits[:longest]
	}
	n := new(big.Int)
	if len(text) < 3 || text[1:3] != "0x" {
		n.SetString(text, 10)
		return n
	}
	n.SetString(text[3:], 16)
	if text[0] == 's' && n.Sign() != 0 { // its highest set bit is the sign
		n.Sub(n, new(big.Int).Lsh(big.NewInt(1), uint(n.BitLen())))
	}
	return n
}

// Decode reads an item of a node in full.
func (it Item) Decode() ir.Metadata { return it.holder.Span().Metadata().At(it.index) }

// Span covers the item with its label or kind. For one that is absent, it is the holder's name.
func (it Item) Span() ir.Span {
	switch {
	case it.index < 0:
		return it.holder.NameSpan()
	case it.holder.outline == nil:
		use := it.holder.chunk.Outline().Uses[it.index]
		return ir.Span{Chunk: it.holder.chunk, Start: int(use.Start), End: int(use.End)}
	}
	return ElementSpan(it.holder.Span().Metadata(), it.index)
}

// ElementSpan covers an element of a node with its label.
func ElementSpan(node ir.Metadata, i int) ir.Span {
	span := node.At(i).Span
	if node.At(i).Field == "" {
		return span
	}
	gap := ir.Span{Chunk: span.Chunk, Start: max(node.Span.Start, node.At(i-1).Span.End), End: span.Start}
	for t := range gap.Tokens() {
		if t.Kind == ir.TokenLabel {
			span.Start = t.Start
		}
	}
	return span
}

// Name is how a message calls the item: its number, or else "it".
func (it Item) Name() string {
	if it.Form == mdnode.Ref {
		return refName(it.Value)
	}
	return "it"
}
