package object

import (
	"math"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/ir"
)

// maxInnerTerms bounds the variable indices into one element, which every link of a chain has to repeat.
const maxInnerTerms = 8

// A FlatAddress is what a chain of GEPs adds to its root, sorted the way a single GEP on the flattened object needs it.
// That GEP computes the same offset modulo 2^32, so the two agree even where they wrap.
type FlatAddress struct {
	root  ir.Operand
	Flat  *ir.Type // nil if nothing is known
	First ir.Instr // the first instruction of the chain

	constant int64
	// indexed reports a variable number of whole elements. Ragged reports a variable number of bytes, in an array of
	// scalars, that may end inside an element.
	indexed, Ragged bool
	// loose reports a ragged term that is not known to be a whole number of elements.
	loose bool
	// inner holds the variable offsets within an aggregate element or a struct.
	inner []address.Term
	// late is the constant bytes added after the first inner term. They stay with its array, as the -1 in s.list[k - 1].
	late int64
	// flags are those that the single GEP may have.
	flags ir.Flags
}

func AddressAtRoot(root ir.Operand, t *ir.Type) FlatAddress {
	return FlatAddress{root: root, Flat: Flattened(t), flags: ir.InBounds | ir.NUW}
}

var flatAddresses = address.NewFold(
	func(root ir.Operand) FlatAddress { return FlatAddress{root: root} },
	func(pass *analysis.Pass, base FlatAddress, gep ir.Operand) FlatAddress {
		next, _, _ := base.inObject(pass).Through(pass.Layout, gep.Def())
		return next
	},
)

// FlatAddressOf is where a pointer points within an object.
func FlatAddressOf(pass *analysis.Pass, pointer ir.Operand) FlatAddress {
	return flatAddresses.Of(pass, pointer).inObject(pass)
}

// inObject completes the address of a bare root.
func (a FlatAddress) inObject(pass *analysis.Pass) FlatAddress {
	if a.Flat != nil {
		return a
	} else if o, ok := At(pass, a.root); ok {
		return AddressAtRoot(a.root, o.ValueType())
	}
	return FlatAddress{}
}

func IsByteGEP(gep ir.Instr) bool {
	source := gep.StatedType()
	return source == ir.I8 || source.IsArray() && source.Elem() == ir.I8
}

// ElementSize is 0 unless the object is an array of something with a size.
func (a FlatAddress) ElementSize(layout *ir.Layout) int64 {
	if size, ok := layout.Size(a.Flat.Elem()); ok && a.Flat.IsArray() {
		return int64(size)
	}
	return 0
}

// Through is the address after one more GEP. It also gives that GEP's terms that count elements, with their strides in
// elements, and its ragged ones, in bytes.
func (a FlatAddress) Through(layout *ir.Layout, gep ir.Instr) (next FlatAddress, whole, ragged []address.Term) {
	offset, ok := address.OffsetOf(layout, gep)
	if !ok || a.Flat == nil {
		return FlatAddress{}, nil, nil
	}
	if !a.First.Valid() && !gep.IsConstant() {
		a.First = gep
	}
	a.flags &= gep.Flags()
	if !hasNaturalIndices(gep) {
		a.flags &^= ir.NUW
	}
	if indexBits := address.IndexBits(layout, gep); len(a.inner) == 0 {
		a.constant = address.Wrap(a.constant+offset.Constant, indexBits)
	} else {
		// The single GEP adds an inner term last. Unless the chain does too, it may leave the object on the way.
		a.late, a.flags = address.Wrap(a.late+offset.Constant, indexBits), 0
	}
	size, scalars := a.ElementSize(layout), a.Flat.Elem().IsNumber()
	isWhole := func(term address.Term) bool { return size > 0 && term.Stride%size == 0 }
	for _, term := range offset.Terms {
		if term.Index.Kind() == ir.ConstantExpr || gep.IsConstant() {
			return FlatAddress{}, nil, nil
		}
		last := term.Index.Index() == gep.NumOperands()-1
		if factor, ok := unscaled(term, address.IndexBits(layout, gep)); ok && !isWhole(term) && (isWhole(factor) || !scalars && IsByteGEP(gep)) {
			if !term.Index.Def().Has(ir.NSW) { // the product may have wrapped into bounds
				a.flags = 0
			}
			term = factor
		}
		switch {
		case isWhole(term):
			a.indexed, whole = true, append(whole, address.Term{Index: term.Index, Stride: term.Stride / size})
		case scalars:
			a.Ragged, ragged = true, append(ragged, term)
			a.loose = a.loose || (size == 0 || term.Stride*address.BoundsOf(term.Index).Multiple%size != 0)
		case len(a.inner) == maxInnerTerms:
			return FlatAddress{}, nil, nil
		default:
			a.inner = append(slices.Clip(a.inner), term)
			if !last {
				a.flags = 0
			}
		}
	}
	return a, whole, ragged
}

// MayEndInside reports whether the address may lie inside an element, where no GEP to an element reaches.
func (a FlatAddress) MayEndInside(layout *ir.Layout) bool {
	return a.Ragged && (a.loose || a.constant%a.ElementSize(layout) != 0)
}

func hasNaturalIndices(gep ir.Instr) bool {
	for i := 1; i < gep.NumOperands(); i++ {
		if n, ok := gep.Operand(i).Int(); !ok || n < 0 {
			return false
		}
	}
	return true
}

// unscaled moves the constant factor of an index that is a shl or mul into the stride. A product narrower than the
// offset wraps sooner than it, so it must be nsw.
func unscaled(term address.Term, indexBits int) (address.Term, bool) {
	product := term.Index.Def()
	width := product.Type().Bits()
	factor, constant := product.Operand(1).Int()
	switch {
	case !constant || product.Operand(0).Kind() != ir.LocalRef || width < indexBits && !product.Has(ir.NSW):
		return term, false
	case product.Op() == ir.Shl && factor >= 0 && factor < int64(min(width, 31)):
		factor = 1 << factor
	case product.Op() != ir.Mul || !fitsI32(factor):
		return term, false
	}
	return address.Term{Index: product.Operand(0), Stride: term.Stride * factor}, fitsI32(term.Stride)
}

func fitsI32(n int64) bool { return n >= math.MinInt32 && n <= math.MaxInt32 }

// A flatIndex is one index of a GEP: a constant plus terms, whose strides count the members at that level.
type flatIndex struct {
	constant int64
	terms    []address.Term
}

// staysInside reports whether an index with terms is known to stay in an array or a vector. Later rewrites, and the
// back end, take that for granted.
func (i flatIndex) staysInside(t *ir.Type) bool {
	if len(i.terms) == 1 && i.terms[0].Within == t && i.constant == 0 {
		return true
	}
	low, high := i.constant, i.constant
	for _, term := range i.terms {
		bounds := address.BoundsOf(term.Index)
		if !bounds.Bounded || !fitsI32(bounds.Low) || !fitsI32(bounds.High) || !fitsI32(term.Stride) {
			return false
		}
		low += min(bounds.Low*term.Stride, bounds.High*term.Stride)
		high += max(bounds.Low*term.Stride, bounds.High*term.Stride)
	}
	return low >= 0 && high < int64(t.Len())
}

// A FlatPath is the indices of the single GEP after its leading zero, less the terms that count an array's elements.
type FlatPath struct {
	indices []flatIndex
	// part is what the GEP points to.
	part *ir.Type
	// slack is the constant bytes that a ragged offset must round up to a whole element.
	slack int64
	flags ir.Flags
	// MayOverrun reports a variable index that may run past an inner array, into another field.
	MayOverrun bool
}

// PathFor finds the single GEP that can stand for gep, whose address is a.
func (a FlatAddress) PathFor(pass *analysis.Pass, gep ir.Instr) (path FlatPath, ok bool) {
	if a.Flat == nil || address.IndexBits(pass.Layout, gep) > 32 && !a.fitsI32(pass.Layout) {
		return path, false
	}
	path.part, path.flags = a.Flat, a.flags
	rest := a.constant
	if a.Flat.IsArray() {
		size := a.ElementSize(pass.Layout)
		if size == 0 {
			return path, false
		}
		path.indices, path.part = make([]flatIndex, 1), a.Flat.Elem()
		path.indices[0].constant, rest = floorDivide(rest, size)
	}
	if a.Ragged {
		path.slack, rest = rest, 0
	}
	wanted := gep.IndexedType()
	if Innermost(wanted) == path.part {
		wanted = path.part
	}
	for inner, late := a.inner, a.late; rest != 0 || len(inner) > 0 || path.part != wanted && path.part.IsAggregate(); {
		member, within, ok := address.MemberAt(pass.Layout, path.part, uint64(rest))
		if !ok || !fitsI32(int64(member)) {
			return path, false
		}
		index := flatIndex{constant: int64(member)}
		stride, _ := pass.Layout.Size(path.part.Elem())
		rest = int64(within)
		if !path.part.IsStruct() {
			index.terms, inner = takeMultiples(inner, int64(stride))
		}
		if len(index.terms) > 0 {
			path.MayOverrun = path.MayOverrun || !index.staysInside(path.part)
			index.constant, rest = floorDivide(index.constant*int64(stride)+rest+late, int64(stride))
			if late != 0 && index.constant >= int64(path.part.Len()) { // those bytes lead on to another field
				a.constant, a.late = a.constant+a.late, 0
				return a.PathFor(pass, gep)
			}
			late = 0
			if rest != 0 { // this level may end short of the chain's result, outside the object
				path.flags = 0
			}
		}
		path.indices, path.part = append(path.indices, index), path.part.Member(member)
	}
	return path, !pass.TypedPointers() || path.part == gep.IndexedType()
}

// fitsI32 reports whether i32 indices reach the address when offsets are wider, and so do not wrap with them.
func (a FlatAddress) fitsI32(layout *ir.Layout) bool {
	if !a.indexed && !a.Ragged && len(a.inner) == 0 {
		return fitsI32(a.constant)
	}
	size, ok := layout.Size(a.Flat)
	return ok && size > 0 && size <= math.MaxInt32 && a.flags&ir.InBounds != 0
}

func floorDivide(n, size int64) (quotient, rest int64) {
	rest = (n%size + size) % size
	return (n - rest) / size, rest
}

func takeMultiples(terms []address.Term, stride int64) (taken, left []address.Term) {
	for _, term := range terms {
		if term.Stride%stride == 0 {
			taken = append(taken, address.Term{Index: term.Index, Stride: term.Stride / stride, Within: term.Within})
		} else {
			left = append(left, term)
		}
	}
	return taken, left
}

// SingleGEP finds the GEP on the object that can stand for gep. It is exact unless the address is ragged.
func SingleGEP(pass *analysis.Pass, gep ir.Instr) (FlatAddress, FlatPath, bool) {
	at, _, _ := FlatAddressOf(pass, gep.Pointer()).Through(pass.Layout, gep)
	path, ok := at.PathFor(pass, gep)
	return at, path, ok
}
