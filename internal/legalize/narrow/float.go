package narrow

import (
	"slices"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/constant"
	"github.com/llegal/llegal/internal/legalize/word"
	"github.com/llegal/llegal/ir"
)

type format struct{ precision, maxExponent int }

var formats = map[*ir.Type]format{ir.Half: {11, 15}, ir.BFloat: {8, 127}, ir.Float: {24, 127}, ir.Double: {53, 1023}}

// power is 2 to an exponent that is not below the normal range, or infinity above it.
func power(t *ir.Type, exponent int) fixes.Value {
	f := formats[t]
	return constant.OfBits(t, uint64(min(exponent, f.maxExponent+1)+f.maxExponent)<<(f.precision-1))
}

func (c calculator) scale(v fixes.Value, exponent int) fixes.Value {
	if exponent == 0 {
		return v
	}
	return c.Emit("scaled", v.Type, "fmul $T, $V", v, power(v.Type, exponent))
}

func (c calculator) wordToFloat(v word.Value, t *ir.Type) fixes.Value {
	return c.Emit("float", t, "uitofp $T to $V", v.Value, t)
}

func (c calculator) chooseFloat(condition word.Value, x, y fixes.Value) fixes.Value {
	switch {
	case condition.Is(1):
		return x
	case condition.Is(0):
		return y
	}
	return c.Emit("select", x.Type, "select $T, $T, $T", condition.Value, x, y)
}

func (c calculator) negateFloatIf(condition word.Value, v fixes.Value) fixes.Value {
	return c.chooseFloat(condition, c.Emit("negated", v.Type, "fsub $T, $V", fixes.Const(v.Type, "-0.000000e+00"), v), v)
}

func (c calculator) toFloat(n number, t *ir.Type, signed bool) fixes.Value {
	switch {
	case !signed:
		return c.round(c.unsigned(n), t)
	case n.fits <= c.unit.Bits():
		return c.Emit("float", t, "sitofp $T to $V", n.words[0].Value, t)
	}
	words, sign := c.magnitude(n)
	return c.negateFloatIf(c.As("negative").Compare("ne", sign, c.constant(0)), c.round(words, t))
}

// round converts an unsigned number, and rounds only once. It shifts a large number down until it fits a window, but
// keeps two bits more than the precision, of which the lower records whether any set bit fell off. Each stage about
// halves what may still be too long. Scaling back is exact.
func (c calculator) round(x []word.Value, t *ir.Type) fixes.Value {
	width, zero := c.unit.Bits(), c.constant(0)
	kept := formats[t].precision + 2
	window := c.wordsFor(kept) * width
	var factors []fixes.Value
	for excess := active(x) - window; excess > 0; {
		left := max(0, excess-(window-kept)) / 2
		distance := excess - left
		shifted, above, lost := c.shiftBy(ir.LShr, x, distance), zero, zero
		for i, w := range x {
			above = c.Or(above, c.And(w, c.constant(^word.Mask(max(0, window+left-i*width)))))
			lost = c.Or(lost, c.Low(w, max(0, distance-i*width)))
		}
		large := c.As("large").Compare("ne", above, zero)
		shifted[0] = c.Or(shifted[0], c.Resize(c.As("sticky").Compare("ne", lost, zero), c.unit))
		count := c.wordsFor(window + left)
		x, excess = c.choose(large, shifted[:count], x[:count]), left
		factors = append(factors, c.chooseFloat(large, power(t, distance), power(t, 0)))
	}
	result := c.wordToFloat(x[0], t)
	if window > width && len(x) > 1 { // each word converts exactly, so only the sum is rounded
		result = c.Emit("sum", t, "fadd $T, $V", c.scale(c.wordToFloat(x[1], t), width), result)
	}
	for _, factor := range factors {
		result = c.Emit("scaled", t, "fmul $T, $V", result, factor)
	}
	return result
}

// fromFloat peels off words from the top. Each is some of the float's own bits, so every step is exact.
func (c calculator) fromFloat(v fixes.Value, bits int, signed bool) number {
	t, width, negative := v.Type, c.unit.Bits(), word.Const(ir.I1, 0)
	if signed {
		negative = word.Unknown(c.Emit("negative", ir.I1, "fcmp olt $T, $V", v, constant.Zero(t)))
		v = c.negateFloatIf(negative, v)
	}
	words := slices.Repeat([]word.Value{c.constant(0)}, c.wordsFor(bits))
	for i := min(len(words)-1, formats[t].maxExponent/width); i >= 0; i-- {
		words[i] = word.Unknown(c.Emit(word.Role(i, len(words)), c.unit, "fptoui $T to $V", c.scale(v, -i*width), c.unit))
		if i > 0 {
			v = c.Emit("rest", t, "fsub $T, $V", v, c.scale(c.wordToFloat(words[i], t), i*width))
		}
	}
	return newNumber(c.negateIf(c.As("sign").SExt(negative, c.unit), words), bits)
}
