// Package retype turns any access of a variable into accesses of the whole members that it was declared with.
//
// An address is read as a [Place]: a variable, and a sum of bytes in which each term has a known multiple and perhaps
// bounds. That sum is divided by the variable's type, level by level, into a path. Where a path cannot say it, as for a
// variable offset into a struct, the code branches. The bytes of the value are then taken from, or put into, the numbers
// at the ends of the paths, which are called cells.
//
// Indices are computed in 32 bits. They may wrap where the GEPs did not, but an address that is used lies inside its
// variable, so a whole sum comes out right. No partial sum is ever extended.
package retype

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/ir"
)

// A Variable is memory with a declared type.
type Variable struct {
	// Base is its address, or the handle of a buffer.
	Base ir.Operand
	Type *ir.Type
	// Align is the alignment that its address certainly has.
	Align uint64
	// Shared reports that other threads may write it.
	Shared bool
	// IsPart reports that it is a member of something larger, into which an address may run on.
	IsPart bool
	// Element is set for a buffer, whose Type is an array. It is a call that takes the handle and an index, and gives the
	// address of that element.
	Element ir.Instr
	// IsRigid reports that a path into it, or for a buffer into an element, must be constant. So the code branches on a
	// variable index, and copies ranges without a loop.
	IsRigid bool
	// NeedsI32 reports that every index into it must be an i32.
	NeedsI32 bool
	// Parts, if set, finds the new variables that hold its cells.
	Parts Parts
}

func (v Variable) mayAlias() bool { return v.Element.Valid() || v.IsPart }

// A Memory says which variable a pointer is the address of, on some target. For a buffer it is given an element's address.
type Memory func(pass *analysis.Pass, root ir.Operand) (Variable, bool)

// A Place is some bytes into a variable.
type Place struct {
	Variable Variable
	Offset   Offset

	// Once a path has been taken, the offset counts from the member that it leads to.
	path   []fixes.Value
	member *ir.Type
	align  uint64
}

// At is the place at an offset from the start of v.
func (v Variable) At(offset Offset) Place {
	return Place{Variable: v, Offset: offset, member: v.Type, align: v.Align}
}

func (p Place) plus(offset Offset) Place {
	p.Offset = p.Offset.Plus(offset)
	return p
}

func (p Place) after(bytes int64) Place {
	p.Offset.Constant += bytes
	return p
}

// An Origin is what a pointer is derived from, by GEPs and casts.
type Origin struct {
	// Root is where the derivation starts.
	Root ir.Operand
	// Variable is the root's, unless its Type is nil.
	Variable Variable
	Offset   Offset
}

const (
	// maxLinks bounds the casts and the GEPs with a variable index that are followed.
	maxLinks = 512
	// maxBytes is the size from which 32 bits cannot address a variable.
	maxBytes = 1 << 31
)

// IsCast reports whether in gives the same address under another pointer type.
func IsCast(in ir.Instr) bool {
	return (in.Op() == ir.AddrSpaceCast || in.Op() == ir.BitCast) && in.Type().IsPointer() && in.Operand(0).Type().IsPointer()
}

// Trace follows a pointer to its root.
func (m Memory) Trace(pass *analysis.Pass, pointer ir.Operand) (Origin, bool) {
	var offset Offset
	for range maxLinks {
		place := address.Locate(pass, pointer)
		def := place.Base.Def()
		offset.Constant += place.Offset
		offset.MayWrap = offset.MayWrap || !place.InBounds
		switch {
		case !place.Base.Valid() || def.Valid() && pass.Faulty(def):
			return Origin{}, false
		case def.Op() == ir.GetElementPtr:
			step, ok := address.OffsetOf(pass.Layout, def)
			if !ok {
				return Origin{}, false
			}
			offset.Constant += step.Constant
			offset.MayWrap = offset.MayWrap || !def.Has(ir.InBounds)
			for _, term := range slices.Backward(step.Terms) {
				offset.add(term)
			}
		case !IsCast(def):
			return m.origin(pass, place.Base, offset)
		}
		pointer = def.Operand(0)
	}
	return Origin{}, false
}

// origin completes an offset whose terms were gathered backwards.
func (m Memory) origin(pass *analysis.Pass, root ir.Operand, offset Offset) (Origin, bool) {
	v, known := m(pass, root)
	if known && v.Element.Valid() {
		stride, _ := pass.Layout.Size(v.Type.Elem())
		offset.add(address.Term{Index: v.Element.Arg(1), Stride: int64(stride)})
	}
	slices.Reverse(offset.Terms)
	offset.Constant = address.Wrap(offset.Constant, pass.Layout.IndexBits(root.Type().AddrSpace()))
	size, sized := pass.Layout.Size(v.Type)
	if !known || !sized || size >= maxBytes {
		v = Variable{}
	}
	usable := !slices.ContainsFunc(offset.Terms, func(t Term) bool { return t.Stride <= 0 || t.Stride >= maxBytes })
	return Origin{root, v, offset}, usable
}

// A Choice is the place that a pointer has if a condition holds. A pointer's only choice needs none.
type Choice struct {
	When  fixes.Value
	Place Place
}

// A Resolver gives the places that a pointer may have, or none if they are not known.
type Resolver func(pointer ir.Operand) []Choice

// Resolver resolves the pointers that lead to one variable.
func (m Memory) Resolver(pass *analysis.Pass) Resolver {
	return func(pointer ir.Operand) []Choice {
		origin, ok := m.Trace(pass, pointer)
		if !ok || origin.Variable.Type == nil {
			return nil
		}
		return []Choice{{Place: origin.Variable.At(origin.Offset)}}
	}
}
