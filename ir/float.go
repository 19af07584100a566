package ir

import (
	"math"
	"strconv"
	"strings"
)

// A FloatNotation is a way to write a floating-point literal.
type FloatNotation uint8

// The notations. The last three are LLVM 23's.
const (
	NotAFloat       FloatNotation = iota
	DecimalFloat                  // 1.5
	ScientificFloat               // 1.500000e+00
	DoubleBits                    // 0x3FF8000000000000, whatever the type
	TaggedBits                    // 0xH3E00, where the letter names the type
	OwnBits                       // f0x3FC00000
	HexFloat                      // 0x1.8p0
	NamedFloat                    // +inf, -qnan, +nan(0x1)
)

// A FloatForm is a floating-point literal as written.
type FloatForm struct {
	Notation FloatNotation
	// Digits are the hexadecimal digits of a notation that gives bits, and Format is the type whose bits they are.
	Digits string
	Format *Type
	// Value is the nearest double to what is written. HasValue is false if that is malformed, or the bits of a wider type.
	Value    float64
	HasValue bool
}

var taggedFormats = [256]*Type{'H': Half, 'R': BFloat, 'K': X86FP80, 'L': FP128, 'M': PPCFP128}

// FloatForm takes a [FloatLiteral] apart, and is the zero FloatForm for other operands.
func (v Operand) FloatForm() FloatForm {
	if v.Kind() != FloatLiteral {
		return FloatForm{}
	}
	text := v.Text()
	digits, hex := strings.CutPrefix(strings.TrimLeft(text, "+-"), "0x")
	switch {
	case text[0] == 'f':
		return bitsForm(OwnBits, text[len("f0x"):], v.Type())
	case hex && taggedFormats[digits[0]] != nil:
		return bitsForm(TaggedBits, digits[1:], taggedFormats[digits[0]])
	case hex && text[0] == '0' && !strings.Contains(digits, "."):
		return bitsForm(DoubleBits, digits, Double)
	case hex:
		return numberForm(HexFloat, text)
	case strings.Contains(text, "nan"):
		return FloatForm{Notation: NamedFloat, Value: math.NaN(), HasValue: true}
	case strings.HasSuffix(text, "inf"):
		return numberForm(NamedFloat, text)
	case strings.ContainsAny(text, "eE"):
		return numberForm(ScientificFloat, text)
	}
	return numberForm(DecimalFloat, text)
}

func numberForm(notation FloatNotation, text string) FloatForm {
	value, err := strconv.ParseFloat(text, 64)
	return FloatForm{Notation: notation, Value: value, HasValue: err == nil || math.IsInf(value, 0)}
}

func bitsForm(notation FloatNotation, digits string, format *Type) FloatForm {
	form := FloatForm{Notation: notation, Digits: digits, Format: format}
	bits, err := strconv.ParseUint(digits, 16, 64)
	form.HasValue = err == nil
	switch format {
	case Half:
		form.Value = halfValue(uint16(bits))
	case BFloat:
		form.Value = float64(math.Float32frombits(uint32(bits) << 16))
	case Float:
		form.Value = float64(math.Float32frombits(uint32(bits)))
	case Double:
		form.Value = math.Float64frombits(bits)
	default:
		form.HasValue = false
	}
	return form
}

// Float is the value of a half, bfloat, float or double constant in any notation, rounded to its type. A NaN loses its
// payload.
func (v Operand) Float() (float64, bool) {
	if v.Kind() != FloatLiteral {
		return 0, v.Kind() == ZeroInitializer && v.Type().IsFloat()
	}
	form := v.FloatForm()
	return v.Type().Round(form.Value), form.HasValue
}

// Round is the nearest value that a half, bfloat or float holds, with ties to even. Other types leave x as it is.
func (t *Type) Round(x float64) float64 {
	var precision, maxExponent int
	switch t {
	case Half:
		precision, maxExponent = 11, 16
	case BFloat:
		precision, maxExponent = 8, 128
	case Float:
		precision, maxExponent = 24, 128
	default:
		return x
	}
	_, exponent := math.Frexp(x)
	unit := max(exponent, 3-maxExponent) - precision
	rounded := math.Ldexp(math.RoundToEven(math.Ldexp(x, -unit)), unit)
	if math.Abs(rounded) >= math.Ldexp(1, maxExponent) {
		return math.Copysign(math.Inf(1), x)
	}
	return rounded
}

func halfValue(bits uint16) float64 {
	sign, exponent, fraction := 1-2*float64(bits>>15), int(bits>>10&31), float64(bits&1023)
	switch {
	case exponent == 0:
		return sign * math.Ldexp(fraction, -24)
	case exponent < 31:
		return sign * math.Ldexp(1024+fraction, exponent-25)
	case fraction == 0:
		return math.Inf(int(sign))
	}
	return math.NaN()
}
