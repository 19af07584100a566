// Package constant spells the constants that fixes write.
package constant

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/llvm/construct"
	"github.com/llegal/llegal/ir"
)

// Zero is the zero of a type, spelled as LLVM prints it.
func Zero(t *ir.Type) fixes.Value {
	switch {
	case t.IsInt():
		return fixes.Int(t, 0)
	case t.IsPointer():
		return fixes.Const(t, "null")
	case t == ir.Half:
		return fixes.Const(t, "0xH0000")
	case t == ir.Float || t == ir.Double:
		return fixes.Const(t, "0.000000e+00")
	}
	return fixes.Const(t, "zeroinitializer")
}

// OfBits spells the low bits of a pattern as an integer or a float of at most 64 bits.
func OfBits(t *ir.Type, pattern uint64) fixes.Value {
	switch {
	case t.IsInt():
		return fixes.Int(t, address.Wrap(int64(pattern), t.Bits()))
	case pattern == 0:
		return Zero(t)
	case t == ir.Half:
		return fixes.Const(t, fmt.Sprintf("0xH%04X", uint16(pattern)))
	case t == ir.BFloat:
		return fixes.Const(t, fmt.Sprintf("0xR%04X", uint16(pattern)))
	case t == ir.Float:
		// LLVM writes a float as the double of equal value. A NaN is widened here, as a conversion may lose its payload.
		single := uint32(pattern)
		value := float64(math.Float32frombits(single))
		pattern = math.Float64bits(value)
		if math.IsNaN(value) {
			pattern = uint64(single>>31)<<63 | 0x7FF<<52 | uint64(single&(1<<23-1))<<29
		}
	}
	return fixes.Const(t, fmt.Sprintf("0x%016X", pattern))
}

// OfDigits spells the float that has the hexadecimal digits for its bits. It is not valid if they do not fit the type.
func OfDigits(t *ir.Type, digits string) fixes.Value {
	const half = 16
	switch complete := len(digits)*4 == t.Bits(); {
	case complete && t == ir.X86FP80:
		return fixes.Const(t, "0xK"+digits)
	case complete && t == ir.FP128:
		return fixes.Const(t, "0xL"+digits[half:]+digits[:half]) // LLVM writes the low half first
	case complete && t == ir.PPCFP128:
		return fixes.Const(t, "0xM"+digits[half:]+digits[:half])
	}
	pattern, err := strconv.ParseUint(digits, 16, t.Bits())
	if err != nil {
		return fixes.Value{}
	}
	return OfBits(t, pattern)
}

// OfDouble spells a number that a half, bfloat, float or double holds exactly.
func OfDouble(t *ir.Type, value float64) fixes.Value {
	return fixes.Const(t, fmt.Sprintf("0x%016X", math.Float64bits(value)))
}

// Splat is a scalar constant, or a vector of it. An LLVM with typed pointers is too old for "splat".
func Splat(e *fixes.Editor, t *ir.Type, scalar any) fixes.Value {
	lane := fixes.Const(t.Scalar(), fmt.Sprint(scalar))
	switch {
	case !t.IsVector():
		return lane
	case !t.IsScalable() && (e.Module().TypedPointers() || !e.CanWrite(construct.Splat)):
		return Lanes(t, lane)
	case !e.CanWrite(construct.Splat):
		first := fixes.Format("insertelement ($V poison, $T, i32 0)", t, lane).As(t)
		return fixes.Format("shufflevector ($T, $V poison, $V zeroinitializer)", first, t, t.WithScalar(ir.I32)).As(t)
	}
	return fixes.Format("splat ($T)", lane).As(t)
}

// Lanes is a vector of fixed length that lists one constant in every lane.
func Lanes(t *ir.Type, lane fixes.Value) fixes.Value {
	return fixes.Format("<$V>", fixes.List(slices.Repeat([]fixes.Value{lane}, int(t.Len()))...)).As(t)
}
