package verify

import (
	"math"
	"strconv"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/reading"
	spell "github.com/llegal/llegal/internal/legalize/constant"
	"github.com/llegal/llegal/internal/llvm/construct"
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
	if own, ok := spell.OfDigits(t, form.Digits).Constant(); ok {
		f := faultf(v.Span(), "%s is read as the bits of a double, which %s cannot hold", v, t)
		return f.rewrite("Take it for the bits of a "+t.String()+": "+own, v.Span(), own)
	}
	switch {
	case !form.HasValue:
		return faultf(v.Span(), "%s is not the 64 bits of a double", v).unless(len(form.Digits) > 16 && t.Bits() <= 64, "LLVM may read it as another number")
	case t.Bits() > 64:
		return faultf(v.Span(), "%s is written as a double, but %s is needed here", v, t)
	}
	return inexact(v, form.Value, t)
}

func checkDecimal(pass *analysis.Pass, v ir.Operand, form ir.FloatForm, t *ir.Type) *fault {
	var f *fault
	name := construct.RoundedDecimal
	switch {
	case t.Bits() > 64:
		f, name = faultf(v.Span(), "%s is written as a double, but %s is needed here", v, t), construct.WideDecimal
	case math.IsInf(form.Value, 0) && reading.Named(pass):
		return faultf(v.Span(), "%s is too large", v).asConstruct(pass, construct.HugeDecimal)
	case holds(t, form.Value):
		return nil
	case !inRange(t, form.Value):
		return faultf(v.Span(), "%s is out of the range of %s", v, t)
	default:
		f = inexact(v, form.Value, t)
	}
	if form.Notation == ir.ScientificFloat && !pass.TypedPointers() && !reading.Named(pass) {
		return nil // that is how LLVM 23 prints a rounded number
	}
	if value, ok := asRead(v, form); ok && form.Notation == ir.ScientificFloat && !pass.TypedPointers() {
		bits, _ := spell.OfDouble(t, value).Constant()
		f.fix = fixes.Fix{Title: "Change to " + bits, Apply: func(e *fixes.Editor) { e.ReplaceText(v.Span(), "$V", bits) }}
	}
	return f.unless(!pass.TypedPointers(), "LLVM 22 and older refuse that").asConstruct(pass, name)
}

// asRead is the value that LLVM 23 gives a decimal. Rounding the nearest double is the same unless that is a tie.
func asRead(v ir.Operand, form ir.FloatForm) (float64, bool) {
	t := v.Type()
	if t == ir.Float {
		value, err := strconv.ParseFloat(v.Text(), 32)
		return value, err == nil
	}
	below, above := t.Round(math.Nextafter(form.Value, math.Inf(-1))), t.Round(math.Nextafter(form.Value, math.Inf(1)))
	return below, below == above
}

func inexact(v ir.Operand, value float64, t *ir.Type) *fault {
	f := faultf(v.Span(), "%s cannot hold %s exactly", t, v)
	if !inRange(t, value) {
		return f
	}
	nearest, _ := spell.OfDouble(t, t.Round(value)).Constant()
	return f.rewrite("Round it to "+nearest, v.Span(), nearest)
}

// holds reports whether a half, bfloat, float or double holds a value exactly.
func holds(t *ir.Type, value float64) bool { return t.Round(value) == value || math.IsNaN(value) }

// inRange reports whether a value stays finite, and other than zero, when it is rounded to t.
func inRange(t *ir.Type, value float64) bool {
	rounded := t.Round(value)
	return rounded != 0 && !math.IsInf(rounded, 0)
}
