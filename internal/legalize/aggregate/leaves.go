// Package aggregate takes struct and array values apart, and rids types of arrays that have no elements.
package aggregate

import (
	"slices"
	"strconv"
	"strings"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/legalize/constant"
	"github.com/llegal/llegal/ir"
)

// MaxLeaves bounds the members of one value that is split, so that the text grows in proportion.
const MaxLeaves = 64

// A leaf is a member of an aggregate, at any depth, that is no aggregate itself.
type leaf struct {
	t    *ir.Type
	path []uint64
}

// leavesOf lists the leaves of a type in order. It is false if there are too many, empty members included, or if
// one is scalable, since no GEP reaches that.
func leavesOf(t *ir.Type) (leaves []leaf, ok bool) {
	budget := MaxLeaves
	var visit func(t *ir.Type, path []uint64) bool
	visit = func(t *ir.Type, path []uint64) bool {
		if !t.IsAggregate() {
			leaves = append(leaves, leaf{t, slices.Clone(path)})
		}
		if !t.IsAggregate() || t.Len() == 0 {
			budget--
			return budget >= 0 && t != nil && !t.IsOpaque() && !t.IsScalable()
		}
		for i := range t.Len() {
			if !visit(t.Member(i), append(path, i)) {
				return false
			}
		}
		return true
	}
	ok = visit(t, nil)
	return leaves, ok
}

// within is the range of the leaves that lie under a path.
func within(leaves []leaf, path []uint64) (from, to int) {
	from, _ = slices.BinarySearchFunc(leaves, path, func(l leaf, path []uint64) int { return slices.Compare(l.path, path) })
	to = from
	for to < len(leaves) && len(leaves[to].path) >= len(path) && slices.Equal(leaves[to].path[:len(path)], path) {
		to++
	}
	return from, to
}

func (l leaf) join(separator string) string {
	var b strings.Builder
	for _, i := range l.path {
		b.WriteString(separator + strconv.FormatUint(i, 10))
	}
	return b.String()
}

// indices spells the path for extractvalue and insertvalue.
func (l leaf) indices() string { return l.join(", ") }

// hint names the leaf of the value called name.
func (l leaf) hint(name string) string { return fixes.Hint(name, "m"+l.join(".")[1:]) }

// ofConstant is the leaf of a constant that is written out.
func (l leaf) ofConstant(v ir.Operand) (fixes.Value, bool) {
	for _, i := range l.path {
		switch v.Kind() {
		case ir.ArrayLiteral, ir.StructLiteral:
			v = v.Element(int(i))
		case ir.StringLiteral:
			return fixes.Int(ir.I8, int64(int8(v.Bytes()[i]))), true
		case ir.ZeroInitializer:
			return constant.Zero(l.t), true
		case ir.Undef, ir.Poison:
			return fixes.Const(l.t, v.Text()), true
		default:
			return fixes.Value{}, false
		}
	}
	return fixes.Of(v), true
}

// place writes the address of the leaf within what an access touches, and gives its alignment.
func (l leaf) place(layout *ir.Layout, b fixes.Builder, access ir.Instr) (pointer fixes.Value, align uint64) {
	t := access.AccessType()
	align = address.AlignOf(layout, access)
	for _, i := range l.path {
		offset, _ := layout.Offset(t, i)
		t, align = t.Member(i), address.AlignAt(align, int64(offset))
	}
	return address.EmitMember(b, access.Pointer(), access.AccessType(), l.path), align
}
