package verify

import (
	"fmt"
	"math"
	"strconv"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

func checkFloatLiteral(pass *analysis.Pass, v ir.Operand, t *ir.Type) *fault {
	if !t.IsFloat() {
		return faultf(v.Span(), "%s is a floating-point number, but %s is needed here", v, t)
	}
	switch form := v.FloatForm(); form.Notation {
	case ir.TaggedBits:
		if form.Format != t {
			return faultf(v.Span(), "%s is written as a %s, but %s is needed here", v, form.Format, t)
		}
	case ir.OwnBits:
		if len(form.Digits)*4 != t.Bits() {
			return faultf(v.Span(), "%s needs %d digits to be the bits of a %s", v, t.Bits()/4, t)
		}
	case ir.DoubleBits:
		return checkDoubleBits(v, form, t)
	case ir.DecimalFloat, ir.ScientificFloat:
		return checkDecimal(pass, v, form, t)
	}
	return nil
}

func checkDoubleBits(v ir.Operand, form ir.FloatForm, t *ir.Type) *fault {
	if form.HasValue && t.Bits() <= 64 && holds(t, form.Value) {
		return nil
	}
	if own := asOwnBits(form, t); own != "" {
		f := faultf(v.Span(), "%s is read as the bits of a double, which %s cannot hold", v, t)
		return f.rewrite("Take it for the bits of a "+t.String()+": "+own, v.Span(), own)
	}
	switch {
	case !form.HasValue:
		return faultf(v.Span(), "%s is not the 64 bits of a double", v)
	case t.Bits() > 64:
		return faultf(v.Span(), "%s is written as a double, but %s is needed here", v, t)
	}
	return inexact(v, form.Value, t)
}

// asOwnBits spells the number that has the digits for its bits in t, or gives "" if they cannot be that.
func asOwnBits(form ir.FloatForm, t *ir.Type) string {
	bits, err := strconv.ParseUint(form.Digits, 16, min(t.Bits(), 64))
	complete := len(form.Digits)*4 == t.Bits()
	switch {
	case t == ir.X86FP80 && complete:
		return "0xK" + form.Digits
	case t == ir.FP128 && complete:
		return "0xL" + form.Digits[16:] + form.Digits[:16] // LLVM writes the low half first
	case err != nil:
		return ""
	case t == ir.Half:
		return fmt.Sprintf("0xH%04X", bits)
	case t == ir.BFloat:
		return fmt.Sprintf("0xR%04X", bits)
	case t == ir.Float:
		return spellFloatBits(uint32(bits))
	}
	return ""
}

// spellFloatBits writes a float as every release reads it. A conversion would quieten a NaN, so one is widened by hand.
func spellFloatBits(bits uint32) string {
	if value := float64(math.Float32frombits(bits)); !math.IsNaN(value) {
		return spellAsDouble(value)
	}
	sign, payload := uint64(bits>>31), uint64(bits&(1<<23-1))
	return fmt.Sprintf("0x%016X", sign<<63|0x7FF<<52|payload<<29)
}

func spellAsDouble(value float64) string { return fmt.Sprintf("0x%016X", math.Float64bits(value)) }

func checkDecimal(pass *analysis.Pass, v ir.Operand, form ir.FloatForm, t *ir.Type) *fault {
	var f *fault
	switch {
	case t.Bits() > 64:
		f = faultf(v.Span(), "%s is written as a double, but %s is needed here", v, t)
	case holds(t, form.Value):
		return nil
	case !inRange(t, form.Value):
		return faultf(v.Span(), "%s is out of the range of %s", v, t)
	default:
		f = inexact(v, form.Value, t)
	}
	if form.Notation == ir.ScientificFloat && !pass.TypedPointers() {
		return nil // that is how LLVM 23 prints a rounded number
	}
	return f.unless(!pass.TypedPointers(), "LLVM 22 and older refuse that")
}

func inexact(v ir.Operand, value float64, t *ir.Type) *fault {
	f := faultf(v.Span(), "%s cannot hold %s exactly", t, v)
	if !inRange(t, value) {
		return f
	}
	nearest := spellAsDouble(t.Round(value))
	return f.rewrite("Round it to "+nearest, v.Span(), nearest)
}

// holds reports whether a half, bfloat, float or double holds a value exactly.
func holds(t *ir.Type, value float64) bool { return t.Round(value) == value || math.IsNaN(value) }

// inRange reports whether a value stays finite, and other than zero, when it is rounded to t.
func inRange(t *ir.Type, value float64) bool {
	rounded := t.Round(value)
	return rounded != 0 && !math.IsInf(rounded, 0)
}
