package address

import (
	"github.com/llegal/llegal/ir"
)

// A Term is a variable index, sign-extended or truncated to the index width, times a number of bytes.
type Term struct {
	Index  ir.Operand
	Stride int64
	// Within is the array or vector that the index picks from, or nil for a GEP's first index.
	Within *ir.Type
}

// An Offset is the bytes that a GEP adds to its base. Like the GEP, it wraps at the index width.
type Offset struct {
	Constant int64
	Terms    []Term
}

// IndexBits is the width in which a GEP computes its offset.
func IndexBits(layout *ir.Layout, gep ir.Instr) int {
	return layout.IndexBits(gep.Pointer().Type().AddrSpace())
}

// Wrap truncates n to a width and reads it as signed.
func Wrap(n int64, bits int) int64 {
	unused := max(0, 64-bits)
	return n << unused >> unused
}

// OffsetOf takes one GEP apart. It is false for a GEP of vectors of pointers, through a type with no fixed size, or
// with an index width above 64.
func OffsetOf(layout *ir.Layout, gep ir.Instr) (offset Offset, ok bool) {
	bits := IndexBits(layout, gep)
	if gep.Op() != ir.GetElementPtr || !gep.Type().IsPointer() || bits > 64 {
		return Offset{}, false
	}
	t := gep.StatedType()
	for i := 1; i < gep.NumOperands(); i++ {
		index := gep.Operand(i)
		n, constant := index.Int()
		if i > 1 && t.IsStruct() {
			start, ok := layout.Offset(t, uint64(n))
			if !ok || !constant {
				return Offset{}, false
			}
			offset.Constant, t = offset.Constant+int64(start), t.Member(uint64(n))
			continue
		}
		var container *ir.Type
		if i > 1 {
			container, t = t, t.Elem()
		}
		stride, sized := layout.Size(t)
		switch {
		case !sized || container.IsVector() && !HasPlainLanes(layout, container):
			return Offset{}, false
		case constant:
			offset.Constant += n * int64(stride)
		case stride != 0:
			offset.Terms = append(offset.Terms, Term{index, int64(stride), container})
		}
	}
	offset.Constant = Wrap(offset.Constant, bits)
	return offset, true
}

// ConstantOffset is the bytes that one GEP adds to its base, if its indices are literals.
func ConstantOffset(layout *ir.Layout, gep ir.Instr) (int64, bool) {
	offset, ok := OffsetOf(layout, gep)
	return offset.Constant, ok && len(offset.Terms) == 0
}

// HasPlainLanes reports whether a vector's lanes lie in memory as the elements of an array would. Lanes are packed bit
// by bit, so those of i1, or of a type that the layout pads, do not.
func HasPlainLanes(layout *ir.Layout, vector *ir.Type) bool {
	lane := vector.Elem()
	size, ok := layout.Size(lane)
	bits := lane.Bits()
	if lane.IsPointer() {
		bits = layout.PointerBits(lane.AddrSpace())
	}
	return ok && !vector.IsScalable() && uint64(bits) == 8*size
}

// AlignAt is the alignment that is certain at an offset from an address with the given one.
func AlignAt(align uint64, offset int64) uint64 {
	both := max(align, 1) | uint64(offset)
	return both & -both
}

// AlignOf is the alignment of a load or a store: as written, or else the least that its type may have.
func AlignOf(layout *ir.Layout, access ir.Instr) uint64 {
	return CertainAlign(layout, access.Align(), access.AccessType())
}

// CertainAlign is a stated alignment, or for 0 the one that t has under every layout that is possible.
func CertainAlign(layout *ir.Layout, stated uint64, t *ir.Type) uint64 {
	if stated != 0 {
		return stated
	}
	least, _, _ := layout.AlignRange(t)
	return least
}
