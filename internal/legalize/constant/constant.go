// Package constant spells the constants that fixes write.
package constant

import (
	"fmt"
	"math"
	"strings"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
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

// Splat is a scalar constant, or a vector of it. An LLVM with typed pointers is too old for "splat".
func Splat(e *fixes.Editor, t *ir.Type, scalar any) fixes.Value {
	text := fmt.Sprint(scalar)
	if lane := t.Elem().String() + " " + text; t.IsVector() && e.Module().TypedPointers() && !t.IsScalable() {
		text = "<" + strings.Repeat(lane+", ", int(t.Len())-1) + lane + ">"
	} else if t.IsVector() {
		text = "splat (" + lane + ")"
	}
	return fixes.Const(t, text)
}
