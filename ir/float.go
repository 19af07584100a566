package ir

import (
	"math"
	"strconv"
	"strings"
)

// Float is the value of a half, bfloat, float or double constant in any notation. A NaN loses its payload.
func (v Operand) Float() (float64, bool) {
	if v.Kind() != FloatLiteral {
		return 0, v.Kind() == ZeroInitializer && v.Type().IsFloat()
	}
	text, format := v.Text(), Double
	switch {
	case strings.Contains(text, "nan"):
		return math.NaN(), true
	case strings.HasPrefix(text, "f0x"):
		text, format = text[3:], v.Type()
	case strings.HasPrefix(text, "0xH"):
		text, format = text[3:], Half
	case strings.HasPrefix(text, "0xR"):
		text, format = text[3:], BFloat
	case strings.HasPrefix(text, "0x") && !strings.ContainsAny(text, "pP"):
		text = text[2:]
	default:
		value, err := strconv.ParseFloat(text, 64)
		return value, err == nil
	}
	bits, err := strconv.ParseUint(text, 16, 64)
	switch format {
	case Half:
		return halfValue(uint16(bits)), err == nil
	case BFloat:
		return float64(math.Float32frombits(uint32(bits) << 16)), err == nil
	case Float:
		return float64(math.Float32frombits(uint32(bits))), err == nil
	}
	return math.Float64frombits(bits), err == nil && format == Double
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
