package backend

import (
	"math"
	"slices"
	"strconv"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/ir"
)

// maxRangeScalars is the most scalars that a memory intrinsic is expanded to.
const maxRangeScalars = 1024

// A memoryRange is the bytes of an object that an argument of a memory intrinsic covers.
type memoryRange struct {
	object   object.Variable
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
	padded   bool
	obstacle obstacle
}

type rangeScalar struct {
	t      *ir.Type
	offset uint64 // from the start of the range
}

// An obstacle says why a call is not expanded here. The zero value is none.
type obstacle struct {
	reason string
	// fatal is set if the back end cannot expand the call either.
	fatal bool
}

var (
	volatileCall   = obstacle{"it is volatile", true}
	variableLength = obstacle{"its length is not a constant", true}
	untypedPointer = obstacle{"nothing tells what one of its pointers points to", true}
	outOfRange     = obstacle{"it reaches outside a variable", true}
	splitScalar    = obstacle{"it covers only part of a scalar", true}
	unlikeRanges   = obstacle{"the two ranges hold different types", true}
	variablePlace  = obstacle{"one of its pointers is not a constant offset into a variable", false}
	unusualScalar  = obstacle{"it covers more than plain integers and floats", false}
	tooManyScalars = obstacle{"it covers more than " + strconv.Itoa(maxRangeScalars) + " scalars", false}
)

func (o obstacle) exists() bool { return o.reason != "" }

// A rangeReader finds the scalars of ranges, once for each shape.
type rangeReader struct {
	pass     *analysis.Pass
	contents map[rangeKey]*rangeContent
}

// constantLength is the length of a call of memcpy, memmove or memset.
func constantLength(call ir.Instr) (uint64, obstacle) {
	length, constant := call.Arg(2).Uint()
	switch {
	case call.NumArgs() < 4 || !call.Arg(call.NumArgs()-1).IsZero():
		return 0, volatileCall
	case !constant:
		return 0, variableLength
	}
	return length, obstacle{}
}

// read finds the scalars that a pointer and a length cover.
func (r *rangeReader) read(pointer ir.Operand, length uint64) (memoryRange, obstacle) {
	place := address.Locate(r.pass, pointer)
	o, ok := object.At(r.pass, place.Base)
	if !ok {
		if place.Base.Local().Valid() && !object.IsDerived(pointer) && !shader.IsGetPointer(place.Base.Def()) {
			return memoryRange{}, untypedPointer
		}
		return memoryRange{}, variablePlace
	}
	key := rangeKey{o.ValueType(), uint64(place.Offset), length}
	content := r.contents[key]
	if content == nil {
		content = contentOf(r.pass.Layout, key)
		if r.contents == nil {
			r.contents = map[rangeKey]*rangeContent{}
		}
		r.contents[key] = content
	}
	return memoryRange{o, place.Base, pointer, content}, content.obstacle
}

func contentOf(layout *ir.Layout, key rangeKey) *rangeContent {
	content := &rangeContent{rangeKey: key}
	switch size, sized := layout.Size(key.t); {
	case !sized:
		content.obstacle = unusualScalar
	case key.start > size || key.length > size-key.start:
		content.obstacle = outOfRange
	case size > math.MaxInt32:
		content.obstacle = tooManyScalars
	default:
		content.obstacle = content.gather(layout, key.t, 0, 0)
	}
	var covered uint64
	for _, scalar := range content.scalars {
		covered += uint64(scalar.t.Bits() / 8)
	}
	content.padded = covered < key.length
	return content
}

// gather adds the scalars of a part that starts at the given byte of the whole.
func (c *rangeContent) gather(layout *ir.Layout, t *ir.Type, at uint64, depth int) obstacle {
	end := c.start + c.length
	size, _ := layout.StoreSize(t)
	switch {
	case size == 0 || at+size <= c.start || at >= end:
		return obstacle{}
	case t.IsNumber() && (at < c.start || at+size > end):
		return splitScalar
	case len(c.scalars) == maxRangeScalars:
		return tooManyScalars
	case t.IsNumber() && t.Bits()%8 == 0 && t.Bits() <= 64:
		c.scalars = append(c.scalars, rangeScalar{t, at - c.start})
		return obstacle{}
	case depth == ir.MaxDepth || !t.IsAggregate() && !(t.IsVector() && address.HasPlainLanes(layout, t)):
		return unusualScalar
	}
	for i, _, _ := address.MemberAt(layout, t, max(at, c.start)-at); i < t.Len(); i++ {
		offset, _ := layout.Offset(t, i)
		if at+offset >= end {
			break
		}
		found := c.gather(layout, t.Member(i), at+offset, depth+1)
		if found.exists() {
			return found
		}
	}
	return obstacle{}
}

func (r memoryRange) sameScalars(other memoryRange) bool {
	return r.rangeContent == other.rangeContent || slices.Equal(r.scalars, other.scalars)
}

// pointerTo writes the GEP for a scalar of the range, and gives the alignment that the scalar is known to have.
func (r memoryRange) pointerTo(layout *ir.Layout, b fixes.Builder, scalar rangeScalar) (pointer fixes.Value, align uint64) {
	stated, _ := r.argument.Attrs().Find("align")
	align, _ = stated.Int()
	offset := r.start + scalar.offset
	align = max(address.AlignAt(align, int64(scalar.offset)), address.AlignAt(r.object.Align(), int64(offset)))
	_, path := address.PathTo(layout, r.t, offset, (*ir.Type).IsNumber)
	if len(path) == 0 {
		return fixes.Of(r.base), align
	}
	return address.EmitMember(b, r.base, r.t, path), align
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
