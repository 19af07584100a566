package dxil

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/address"
	"github.com/llegal/llegal/ir"
)

// maxRangeScalars is the most scalars that a memory intrinsic is expanded to.
const maxRangeScalars = 1024

// A memoryRange is the bytes of an object that an argument of a memory intrinsic covers.
type memoryRange struct {
	object   object
	base     ir.Operand
	argument ir.Operand
	*rangeContent
}

// A rangeKey is some bytes of a type.
type rangeKey struct {
	t             *ir.Type
	start, length uint64
}

type rangeContent struct {
	rangeKey
	scalars []rangeScalar
	// padded reports bytes that belong to no scalar.
	padded bool
}

type rangeScalar struct {
	t      *ir.Type
	offset uint64 // from the start of the range
}

// A rangeReader finds the scalars of ranges, once for each shape.
type rangeReader struct {
	pass     *analysis.Pass
	contents map[rangeKey]*rangeContent
}

// constantLength is the length of a call of memcpy, memmove or memset, or else says why it cannot be expanded.
func constantLength(call ir.Instr) (length uint64, obstacle string) {
	length, constant := call.Arg(2).Uint()
	switch {
	case call.NumArgs() < 4 || !call.Arg(call.NumArgs()-1).IsZero():
		return 0, "it is volatile"
	case !constant:
		return 0, "its length is not a constant"
	}
	return length, ""
}

// read finds the scalars that a pointer and a length cover, or else says why it cannot.
func (r *rangeReader) read(pointer ir.Operand, length uint64) (memoryRange, string) {
	place := address.Locate(r.pass, pointer)
	o, ok := objectAt(r.pass, place.Base)
	if !ok {
		return memoryRange{}, pointer.String() + " is not a constant offset into a variable"
	}
	key := rangeKey{o.valueType(), uint64(place.Offset), length}
	content, known := r.contents[key]
	if !known {
		if content = contentOf(r.pass.Layout, key); r.contents == nil {
			r.contents = map[rangeKey]*rangeContent{}
		}
		r.contents[key] = content
	}
	if content == nil {
		return memoryRange{}, "it does not cover whole integers and floats of " + o.String() + ", or covers over " + strconv.Itoa(maxRangeScalars)
	}
	return memoryRange{o, place.Base, pointer, content}, ""
}

// contentOf gives nil unless the range lies within the type, and holds only padding and a few whole, plain scalars.
func contentOf(layout *ir.Layout, key rangeKey) *rangeContent {
	size, sized := layout.Size(key.t)
	content := &rangeContent{rangeKey: key}
	if !sized || size > math.MaxInt32 || key.start > size || key.length > size-key.start || !content.gather(layout, key.t, 0, 0) {
		return nil
	}
	var covered uint64
	for _, scalar := range content.scalars {
		covered += uint64(scalar.t.Bits() / 8)
	}
	content.padded = covered < key.length
	return content
}

// gather adds the scalars of a part that starts at the given byte of the whole.
func (c *rangeContent) gather(layout *ir.Layout, t *ir.Type, at uint64, depth int) bool {
	end := c.start + c.length
	size, _ := layout.StoreSize(t)
	switch {
	case size == 0 || at+size <= c.start || at >= end:
		return true
	case t.IsNumber():
		c.scalars = append(c.scalars, rangeScalar{t, at - c.start})
		return at >= c.start && at+size <= end && t.Bits()%8 == 0 && t.Bits() <= 64 && len(c.scalars) <= maxRangeScalars
	case depth == ir.MaxDepth || !t.IsAggregate() && !(t.IsVector() && address.HasPlainLanes(layout, t)):
		return false
	}
	for i, _, _ := address.MemberAt(layout, t, max(at, c.start)-at); i < t.Len(); i++ {
		offset, _ := layout.Offset(t, i)
		if at+offset >= end {
			break
		} else if !c.gather(layout, t.Member(i), at+offset, depth+1) {
			return false
		}
	}
	return true
}

func (r memoryRange) sameScalars(other memoryRange) bool {
	return r.rangeContent == other.rangeContent || slices.Equal(r.scalars, other.scalars)
}

// pointerTo writes the GEP for a scalar of the range, and gives the alignment that the scalar is known to have.
func (r memoryRange) pointerTo(layout *ir.Layout, b fixes.Builder, scalar rangeScalar) (pointer fixes.Value, align uint64) {
	stated, _ := r.argument.Attrs().Find("align")
	align, _ = stated.Int()
	offset := r.start + scalar.offset
	align = max(address.AlignAt(align, int64(scalar.offset)), address.AlignAt(r.object.align(), int64(offset)))
	_, path := address.PathTo(layout, r.t, offset, (*ir.Type).IsNumber)
	if len(path) == 0 {
		return fixes.Of(r.base), align
	}
	var indices strings.Builder
	for _, index := range path {
		indices.WriteString(", i32 " + strconv.FormatUint(index, 10))
	}
	return b.Emit(fixes.Hint(r.base.Name(), "gep"), b.Editor.Module().PointerTo(scalar.t, r.base.Type().AddrSpace()),
		"getelementptr inbounds $V, $T, i32 0$V", r.t, r.base, indices.String()), align
}

func (r memoryRange) store(layout *ir.Layout, b fixes.Builder, scalar rangeScalar, v fixes.Value) {
	pointer, align := r.pointerTo(layout, b, scalar)
	b.Do("store $T, $T, align $V", v, pointer, align)
}

// offerExpansion offers to replace a call by what expand writes before it. Padding is left out, which is unsafe.
func offerExpansion(d *analysis.Diagnostic, call ir.Instr, title string, padded bool, expand func(fixes.Builder)) {
	if padded {
		title += " (padding is no longer written)"
	}
	d.Offer(fixes.Fix{Title: title, Unsafe: padded, Apply: func(e *fixes.Editor) {
		expand(e.Before(call))
		e.Erase(call)
	}})
}

func offerDeletion(d *analysis.Diagnostic, call ir.Instr) {
	d.Fix("Delete the call, whose length is 0", func(e *fixes.Editor) { e.Erase(call) })
}
