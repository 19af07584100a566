package narrow

import (
	"math/big"
	"slices"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/word"
	"github.com/llegal/llegal/ir"
)

// A number is a wide integer. The bits of its last word above the width may hold anything: sums, products and bitwise
// operations do not care, and the others ask for it as unsigned or as signed.
type number struct {
	// words has the least significant first.
	words []word.Value
	bits  int
	// fits counts the low bits of which it is known to be the sign extension.
	fits int
}

func newNumber(words []word.Value, bits int) number {
	return number{words, bits, min(bits, active(words)+1)}
}

func (n number) fitting(bits int) number {
	n.fits = min(n.fits, bits)
	return n
}

// literal is a constant. Nil, as for undef and poison, is 0.
func literal(unit *ir.Type, bits int, value *big.Int) number {
	if value == nil {
		value = new(big.Int)
	}
	modulus := new(big.Int).Lsh(big.NewInt(1), uint(bits))
	rest := new(big.Int).Mod(value, modulus)
	if rest.Bit(bits-1) == 1 {
		rest.Sub(rest, modulus)
	}
	fits := rest.BitLen() + 1
	var words []word.Value
	for mask := new(big.Int).SetUint64(word.Mask(64)); len(words)*unit.Bits() < bits; rest.Rsh(rest, uint(unit.Bits())) {
		words = append(words, word.Const(unit, new(big.Int).And(rest, mask).Uint64()))
	}
	return newNumber(words, bits).fitting(fits)
}

// active counts the low bits that may be set.
func active(words []word.Value) int {
	for i, w := range slices.Backward(words) {
		if w.Active() > 0 {
			return i*w.Type.Bits() + w.Active()
		}
	}
	return 0
}

// A calculator writes the operations on numbers at one place.
type calculator struct {
	word.Builder
	editor *fixes.Editor
	unit   *ir.Type
}

func (c calculator) wordsFor(bits int) int { return max(1, (bits+c.unit.Bits()-1)/c.unit.Bits()) }

func (c calculator) constant(n uint64) word.Value { return word.Const(c.unit, n) }

// each computes words one by one, with a builder that names them.
func (c calculator) each(count int, compute func(b word.Builder, i int) word.Value) []word.Value {
	words := make([]word.Value, count)
	for i := range words {
		words[i] = compute(c.As(word.Role(i, count)), i)
	}
	return words
}

// ofParts cuts a number that is given in parts of any widths into words.
func (c calculator) ofParts(parts []word.Value, bits int) number {
	return newNumber(c.each(c.wordsFor(bits), func(b word.Builder, i int) word.Value { return b.Field(parts, i*c.unit.Bits(), c.unit) }), bits)
}

// unsigned is the words of n with zeros above its width.
func (c calculator) unsigned(n number) []word.Value {
	words, last := slices.Clone(n.words), len(n.words)-1
	words[last] = c.As("zext").Low(words[last], n.bits-last*c.unit.Bits())
	return words
}

// signed is the words of n with its sign above its width.
func (c calculator) signed(n number) []word.Value {
	words, last := slices.Clone(n.words), len(n.words)-1
	words[last] = c.SignExtend(words[last], n.bits-last*c.unit.Bits())
	return words
}

// extend drops words, or adds ones that are zeros or the sign.
func (c calculator) extend(words []word.Value, count int, signed bool) []word.Value {
	if len(words) >= count {
		return words[:count]
	}
	fill := c.constant(0)
	if signed {
		fill = c.Sign(words[len(words)-1])
	}
	return slices.Concat(words, slices.Repeat([]word.Value{fill}, count-len(words)))
}

func (c calculator) resize(n number, bits int, signed bool) number {
	count := c.wordsFor(bits)
	switch {
	case bits <= n.bits:
		return newNumber(n.words[:count], bits).fitting(n.fits)
	case signed:
		return newNumber(c.extend(c.signed(n), count, true), bits).fitting(n.fits)
	}
	return newNumber(c.extend(c.unsigned(n), count, false), bits)
}

func (c calculator) choose(condition word.Value, x, y []word.Value) []word.Value {
	return c.each(len(x), func(b word.Builder, i int) word.Value { return b.Select(condition, x[i], y[i]) })
}
