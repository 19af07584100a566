package narrow

import (
	"slices"

	"github.com/llegal/llegal/internal/legalize/word"
	"github.com/llegal/llegal/ir"
)

func (c calculator) binary(op ir.Opcode, x, y number) number {
	switch op {
	case ir.Add:
		return c.within(max(x.fits, y.fits)+1, x, y, c.add)
	case ir.Sub:
		return c.within(max(x.fits, y.fits)+1, x, y, c.subtract)
	case ir.Mul:
		return c.within(x.fits+y.fits, x, y, c.multiply)
	case ir.And:
		return c.bitwise(x, y, word.Builder.And)
	case ir.Or:
		return c.bitwise(x, y, word.Builder.Or)
	case ir.Xor:
		return c.bitwise(x, y, word.Builder.Xor)
	case ir.Shl, ir.LShr, ir.AShr:
		return c.shift(op, x, y.words[0])
	case ir.UDiv, ir.URem:
		return newNumber(c.extend(c.divide(op, c.unsigned(x), c.unsigned(y)), len(x.words), false), x.bits)
	}
	return c.divideSigned(op, x, y)
}

// within computes only the words that a result of some significant bits takes. The others are its sign.
func (c calculator) within(fits int, x, y number, compute func(x, y []word.Value) []word.Value) number {
	count := c.wordsFor(min(fits, x.bits))
	return newNumber(c.extend(compute(x.words[:count], y.words[:count]), len(x.words), true), x.bits).fitting(fits)
}

func (c calculator) bitwise(x, y number, op func(word.Builder, word.Value, word.Value) word.Value) number {
	words := c.each(len(x.words), func(b word.Builder, i int) word.Value { return op(b, x.words[i], y.words[i]) })
	return newNumber(words, x.bits).fitting(max(x.fits, y.fits))
}

func (c calculator) add(x, y []word.Value) []word.Value {
	carry := word.Const(ir.I1, 0)
	return c.each(len(x), func(b word.Builder, i int) word.Value {
		partial, in := namedIf(carry.Is(0), b).Add(x[i], y[i]), c.Resize(carry, c.unit)
		sum := b.Add(partial, in)
		if i+1 < len(x) {
			carry = c.As("carry").Or(c.Carry(partial, x[i], y[i]), c.Carry(sum, partial, in))
		}
		return sum
	})
}

func (c calculator) subtract(x, y []word.Value) []word.Value {
	borrow := word.Const(ir.I1, 0)
	return c.each(len(x), func(b word.Builder, i int) word.Value {
		partial, in := namedIf(borrow.Is(0), b).Sub(x[i], y[i]), c.Resize(borrow, c.unit)
		if b := c.As("borrow"); i+1 < len(x) {
			borrow = b.Or(b.Compare("ult", x[i], y[i]), b.Compare("ult", partial, in))
		}
		return b.Sub(partial, in)
	})
}

// namedIf keeps the name of a word for the instruction that is the last of it.
func namedIf(last bool, b word.Builder) word.Builder {
	if last {
		return b
	}
	return b.As("")
}

// multiply is long multiplication. A product of two words with two more words added fits in two, so a carry is one word.
func (c calculator) multiply(x, y []word.Value) []word.Value {
	product := slices.Repeat([]word.Value{c.constant(0)}, len(x))
	for i := range x {
		carry := c.constant(0)
		for j := range len(x) - i {
			low := c.Mul(x[i], y[j])
			partial := c.Add(product[i+j], low)
			sum := c.Add(partial, carry)
			if i+j+1 < len(x) {
				high := c.Add(c.As("high").MulHigh(x[i], y[j]), c.Resize(c.Carry(partial, product[i+j], low), c.unit))
				carry = c.Add(high, c.Resize(c.Carry(sum, partial, carry), c.unit))
			}
			product[i+j] = sum
		}
	}
	return product
}

// negateIf negates a number if every bit of sign is set, and keeps it if none is.
func (c calculator) negateIf(sign word.Value, x []word.Value) []word.Value {
	flipped := make([]word.Value, len(x))
	for i := range x {
		flipped[i] = c.Xor(x[i], sign)
	}
	return c.subtract(flipped, slices.Repeat([]word.Value{sign}, len(x)))
}

// magnitude is the absolute value, in as few words as it takes, and a word of the sign.
func (c calculator) magnitude(n number) (words []word.Value, sign word.Value) {
	last := c.wordsFor(n.fits) - 1
	words = c.signed(n)[:last+1]
	sign = c.Sign(words[last])
	words = c.negateIf(sign, words)
	words[last] = words[last].Below(n.fits - last*c.unit.Bits())
	return words, sign
}

func (c calculator) compare(predicate string, x, y number) word.Value {
	switch {
	case max(x.fits, y.fits) <= c.unit.Bits(): // extending the sign keeps the unsigned order too
		return c.Compare(predicate, x.words[0], y.words[0])
	case predicate[0] == 's':
		return c.order(predicate, c.signed(x), c.signed(y))
	case predicate[0] == 'u':
		return c.order(predicate, c.unsigned(x), c.unsigned(y))
	}
	left, right, join := c.unsigned(x), c.unsigned(y), c.And
	if predicate == "ne" {
		join = c.Or
	}
	result := c.Compare(predicate, left[0], right[0])
	for i := 1; i < len(left); i++ {
		result = join(result, c.Compare(predicate, left[i], right[i]))
	}
	return result
}

// order lets the highest pair of words that differ decide. Only the last pair has a sign.
func (c calculator) order(predicate string, x, y []word.Value) word.Value {
	result := c.Compare("u"+predicate[1:], x[0], y[0])
	for i := 1; i < len(x); i++ {
		direction := "u" + predicate[1:2]
		if i == len(x)-1 {
			direction = predicate[:2]
		}
		switch {
		case result.Is(0):
			result = c.Compare(direction+"t", x[i], y[i])
		case result.Is(1):
			result = c.Compare(direction+"e", x[i], y[i])
		default:
			result = c.Select(c.Compare("eq", x[i], y[i]), result, c.Compare(direction+"t", x[i], y[i]))
		}
	}
	return result
}
