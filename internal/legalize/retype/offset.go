package retype

import (
	"math/bits"
	"slices"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/ir"
)

// An Offset is a number of bytes: a constant and a sum of terms.
type Offset struct {
	Constant int64
	Terms    []Term
	// MayWrap reports that a GEP on the way is not inbounds.
	MayWrap bool
}

// A Term is a signed value times a stride.
type Term struct {
	Value  fixes.Value
	Stride int64
	address.Bounds
	// within is the array or vector that a GEP indexed with the value.
	within *ir.Type
	// narrow, if valid, is the i32 that the value extends.
	narrow fixes.Value
}

// Times is a term about whose value nothing is known.
func Times(v fixes.Value, stride int64) Term {
	return Term{Value: v, Stride: stride, Bounds: address.Bounds{Multiple: 1}}
}

// Between is t with bounds for its value.
func (t Term) Between(low, high int64) Term {
	t.Low, t.High, t.Bounded = low, high, true
	return t
}

// step is the bytes that the term is a multiple of.
func (t Term) step() int64 { return t.Stride * t.Multiple }

func (o *Offset) add(term address.Term) {
	if n, constant := address.Literal(term.Index); constant {
		o.Constant += n * term.Stride
		return
	}
	t := Term{Value: fixes.Of(term.Index), Stride: term.Stride, Bounds: address.BoundsOf(term.Index), within: term.Within}
	if def := term.Index.Def(); (def.Op() == ir.ZExt || def.Op() == ir.SExt) && def.Operand(0).Type() == ir.I32 {
		t.narrow = fixes.Of(def.Operand(0))
	}
	o.Terms = append(o.Terms, t)
}

// Plus is the sum of two offsets.
func (o Offset) Plus(other Offset) Offset {
	return Offset{o.Constant + other.Constant, slices.Concat(o.Terms, other.Terms), o.MayWrap || other.MayWrap}
}

func (o Offset) isZero() bool { return o.Constant == 0 && len(o.Terms) == 0 }

// Step is the largest number that divides every term, or 0 if there are none.
func (o Offset) Step() (step int64) {
	for _, t := range o.Terms {
		step = GCD(step, t.step())
	}
	return step
}

// Range encloses the offset, if all its terms have bounds.
func (o Offset) Range() (low, high int64, bounded bool) { return o.rangeIn(nil) }

// rangeIn is Range, but takes an index into an array that is a part of t to stay inside that array, as the target does.
func (o Offset) rangeIn(t *ir.Type) (low, high int64, bounded bool) {
	low, high = o.Constant, o.Constant
	for _, term := range o.Terms {
		length := int64(term.within.Len())
		switch {
		case term.Bounded && (term.Low >= length || term.High < 0): // it certainly does not
			low, high = low+term.Low*term.Stride, high+term.High*term.Stride
		case length > 0 && t.Find(func(part *ir.Type) bool { return part == term.within }) != nil:
			high += (length - 1) * term.Stride
		case term.Bounded:
			low, high = low+term.Low*term.Stride, high+term.High*term.Stride
		default:
			return 0, 0, false
		}
	}
	return low, high, true
}

// GCD is the greatest common divisor, which is not negative.
func GCD(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

// Modulo is the remainder that is not negative.
func Modulo(n, divisor int64) int64 { return (n%divisor + divisor) % divisor }

func floorDivide(n, divisor int64) int64 { return (n - Modulo(n, divisor)) / divisor }

func lowestBit(n int64) int64 { return n & -n }

func highestBit(n int64) int64 { return 1 << log2(n) }

func log2(n int64) int64 { return int64(bits.Len64(uint64(n)) - 1) }

// Count computes an offset as an i32, in units that divide its terms. The constant is rounded down.
func (w *Writer) Count(o Offset, unit int64) fixes.Value {
	sum := fixes.Int(ir.I32, 0)
	for _, t := range o.Terms {
		v, times := w.inUnits(t, unit)
		if v == t.Value && t.narrow.Valid() {
			v = t.narrow
		}
		sum = w.binary("index", ir.Add, sum, w.multiply(w.resize(v, ir.I32, ir.SExt), times))
	}
	return w.binary("index", ir.Add, sum, integer(ir.I32, floorDivide(o.Constant, unit)))
}

// index is Count, but leaves a value that needs no arithmetic in its own width, if the variable allows that.
func (w *Writer) index(into Variable, o Offset, unit int64) fixes.Value {
	if len(o.Terms) == 1 && floorDivide(o.Constant, unit) == 0 && !into.NeedsI32 {
		v, times := w.inUnits(o.Terms[0], unit)
		if times == 1 {
			return v
		}
	}
	return w.Count(o, unit)
}

// inUnits divides a term by a unit, and gives the quotient as a value times a constant.
func (w *Writer) inUnits(t Term, unit int64) (v fixes.Value, times int64) {
	common := GCD(t.Stride, unit)
	times, divisor := t.Stride/common, unit/common
	if divisor > 1 && t.Factor.Valid() {
		return fixes.Of(t.Factor), times * (t.Multiple / divisor)
	}
	return w.binary("units", ir.AShr, t.Value, integer(t.Value.Type, log2(divisor))), times
}

// divide splits an i32 that is not negative.
func (w *Writer) divide(v fixes.Value, divisor int64) (quotient, remainder fixes.Value) {
	if divisor == lowestBit(divisor) {
		return w.binary("index", ir.LShr, v, integer(ir.I32, log2(divisor))), w.binary("rest", ir.And, v, integer(ir.I32, divisor-1))
	}
	return w.binary("index", ir.UDiv, v, integer(ir.I32, divisor)), w.binary("rest", ir.URem, v, integer(ir.I32, divisor))
}

// wrapped adds up an offset in bytes, if it may come back into its variable by wrapping at 32 bits. Counted in larger
// units it would not wrap there.
func (w *Writer) wrapped(p Place) Place {
	v, step := p.Variable, lowestBit(p.Offset.Step())
	isFree := func(t Term) bool { return !t.Bounded && t.within == nil }
	if !p.Offset.MayWrap || v.Element.Valid() || !slices.ContainsFunc(p.Offset.Terms, isFree) || w.pass.Layout.IndexBits(v.Base.Type().AddrSpace()) > 32 {
		return p
	}
	if cell := v.Type.Elem(); v.Parts == nil && v.Type.IsArray() && cell.IsNumber() && step%w.size(cell) == 0 {
		return p // the new GEP wraps as the old ones did
	}
	rest := Modulo(p.Offset.Constant, step)
	sum := Times(w.Count(p.after(-rest).Offset, 1), 1)
	sum.Multiple = step
	p.Offset = Offset{Constant: rest, Terms: []Term{sum}, MayWrap: true}
	return p
}

// aligned adds what an access's alignment says of its offset, where the terms do not show it.
func (w *Writer) aligned(p Place, align uint64) Place {
	p = w.wrapped(p)
	known, step := int64(min(align, p.Variable.Align)), lowestBit(p.Offset.Step())
	if step == 0 || step >= known {
		return p
	}
	unit := GCD(step, p.Offset.Constant)
	sum := Times(w.Count(p.Offset, unit), unit)
	sum.Multiple = known / unit
	low, high, bounded := p.Offset.Range()
	if bounded {
		sum = sum.Between(floorDivide(low+known-1, known)*sum.Multiple, floorDivide(high, known)*sum.Multiple)
	}
	p.Offset = Offset{Terms: []Term{sum}, MayWrap: p.Offset.MayWrap}
	return p
}

// Distance is the bytes, as a t, by which one count of units exceeds another.
func (w *Writer) Distance(x, y fixes.Value, unit int64, t *ir.Type) fixes.Value {
	return w.multiply(w.resize(w.binary("units", ir.Sub, x, y), t, ir.SExt), unit)
}
