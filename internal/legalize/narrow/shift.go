package narrow

import (
	"github.com/llegal/llegal/internal/legalize/word"
	"github.com/llegal/llegal/ir"
)

// shift takes the low word of the amount: a larger one gave poison.
func (c calculator) shift(op ir.Opcode, x number, amount word.Value) number {
	words := x.words
	switch op {
	case ir.LShr:
		words = c.unsigned(x)
	case ir.AShr:
		words = c.signed(x)
	}
	literal, fixed := amount.Literal()
	n, fits := int(min(literal, uint64(x.bits))), x.bits
	switch {
	case op == ir.AShr && fixed:
		fits = max(1, x.fits-n)
	case op == ir.AShr:
		fits = x.fits
	case op == ir.Shl && fixed:
		fits = x.fits + n
	}
	if fixed {
		return newNumber(c.shiftBy(op, words, n), x.bits).fitting(fits)
	}
	return newNumber(c.shiftWords(op, c.shiftBits(op, words, amount), amount), x.bits).fitting(fits)
}

func (c calculator) shiftBy(op ir.Opcode, x []word.Value, n int) []word.Value {
	width, last := c.unit.Bits(), len(x)-1
	if op == ir.Shl {
		n = -n
	}
	return c.each(len(x), func(b word.Builder, i int) word.Value {
		from := i*width + n
		if op == ir.AShr && from >= last*width {
			return b.AShr(x[last], min(from-last*width, width-1))
		}
		return b.Field(x, from, c.unit)
	})
}

// shiftBits shifts by the part of the amount that is less than a word. A neighbour's bits move by the rest of a word,
// which may be all of it, so they go in two steps.
func (c calculator) shiftBits(op ir.Opcode, x []word.Value, amount word.Value) []word.Value {
	most := c.constant(uint64(c.unit.Bits() - 1))
	near := c.As("near").And(amount, most)
	far := c.As("far").Xor(near, most)
	toward, away, neighbour := ir.LShr, ir.Shl, 1
	if op == ir.Shl {
		toward, away, neighbour = ir.Shl, ir.LShr, -1
	}
	shifted := make([]word.Value, len(x))
	for i := range x {
		from := i + neighbour
		if from < 0 || from == len(x) {
			shifted[i] = c.Shift(op, x[i], near)
			continue
		}
		shifted[i] = c.Or(c.Shift(toward, x[i], near), c.Shift(away, c.Shift(away, x[from], c.constant(1)), far))
	}
	return shifted
}

// shiftWords moves whole words, in one stage for each bit of their count.
func (c calculator) shiftWords(op ir.Opcode, x []word.Value, amount word.Value) []word.Value {
	for step := 1; step < len(x); step *= 2 {
		distance := step * c.unit.Bits()
		moves := c.As("moves").Compare("ne", c.And(amount, c.constant(uint64(distance))), c.constant(0))
		x = c.choose(moves, c.shiftBy(op, x, distance), x)
	}
	return x
}
