// Package word writes arithmetic on integers of at most 64 bits, and leaves out whatever known bits decide. Rewrites
// that take numbers apart can so state the general formula, and still write short code.
package word

import (
	"math/bits"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/constant"
	"github.com/llegal/llegal/ir"
)

// A Value is an integer with what is known of its bits.
type Value struct {
	fixes.Value
	// mayBeSet has a 0 for each bit that is known to be 0. For a literal it is the value.
	mayBeSet uint64
	literal  bool
	// copies counts the bits below the sign that are known to equal it.
	copies int
}

// Mask has the n lowest bits set.
func Mask(n int) uint64 { return 1<<uint(n) - 1 }

// Const is a literal with the low bits of n.
func Const(t *ir.Type, n uint64) Value {
	v := Value{Value: constant.OfBits(t, n), mayBeSet: n & Mask(t.Bits()), literal: true}
	top := v.signed() ^ v.signed()>>63
	v.copies = t.Bits() - 1 - bits.Len64(uint64(top))
	return v
}

// Unknown is a value of which nothing is known.
func Unknown(v fixes.Value) Value { return Value{Value: v, mayBeSet: Mask(v.Type.Bits())} }

// Of is an operand. Undef and poison become 0.
func Of(v ir.Operand) Value {
	n, literal := v.Uint()
	switch {
	case !v.Type().IsInt():
	case literal || v.IsUndefined():
		return Const(v.Type(), n)
	case v.Def().Op() == ir.ZExt:
		return Unknown(fixes.Of(v)).Below(v.Def().Operand(0).Type().Bits())
	}
	return Unknown(fixes.Of(v))
}

// Below is v, known to be less than 2 to the nth.
func (v Value) Below(n int) Value {
	v.mayBeSet &= Mask(n)
	return v
}

// Literal is the value of a literal.
func (v Value) Literal() (uint64, bool) { return v.mayBeSet, v.literal }

// Is reports whether v is the literal with the low bits of n.
func (v Value) Is(n int64) bool { return v.literal && v.mayBeSet == uint64(n)&Mask(v.width()) }

// Active counts the low bits that may be set.
func (v Value) Active() int { return bits.Len64(v.mayBeSet) }

// Significant counts the low bits of which v is the sign extension.
func (v Value) Significant() int { return min(v.width()-v.copies, v.Active()+1) }

func (v Value) width() int { return v.Type.Bits() }

func (v Value) signed() int64 {
	spare := 64 - v.width()
	return int64(v.mayBeSet) << spare >> spare
}
