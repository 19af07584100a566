package expand

import (
	"github.com/llegal/llegal/ir"
)

func abs(x *builder, args []value) value {
	v := x.pin(args[0])
	return x.choose("abs", x.isNegative(v), x.op("neg", ir.Sub, x.zero(v.Type), v), v)
}

// extremum is the argument for which the predicate holds.
func extremum(predicate string) writer {
	return func(x *builder, args []value) value {
		a, b := x.pin(args[0]), x.pin(args[1])
		return x.choose("pick", x.compare("first", predicate, a, b), a, b)
	}
}

func (s signedness) threeWay(x *builder, args []value) value {
	a, b, t := x.pin(args[0]), x.pin(args[1]), x.origin.Type()
	above := x.resize(x.compare("gt", s.greater, a, b), t.Scalar().Bits(), ir.ZExt)
	return x.choose("order", x.compare("lt", s.less, a, b), x.int(t, -1), above)
}

func (s signedness) addWithOverflow(x *builder, args []value) value {
	a, b := x.pin(args[0]), x.pin(args[1])
	sum := x.op("sum", ir.Add, a, b)
	if !s.signed {
		return pair(sum, x.compare("overflow", "ult", sum, a))
	}
	return pair(sum, x.op("overflow", ir.Xor, x.compare("fell", "slt", sum, a), x.isNegative(b)))
}

func (s signedness) subWithOverflow(x *builder, args []value) value {
	a, b := x.pin(args[0]), x.pin(args[1])
	difference := x.op("diff", ir.Sub, a, b)
	if !s.signed {
		return pair(difference, x.compare("overflow", "ult", a, b))
	}
	return pair(difference, x.op("overflow", ir.Xor, x.compare("rose", "sgt", difference, a), x.isNegative(b)))
}

func (s signedness) mulWithOverflow(x *builder, args []value) value {
	a, b, bits := x.pin(args[0]), x.pin(args[1]), args[0].bits()
	if bits <= 16 || bits%2 == 1 { // 32 bits are not doubled, since a device may lack 64
		exact := s.wideProduct(x, a, b)
		product := x.resize(exact, bits, s.extend)
		return pair(product, x.compare("overflow", "ne", exact, x.resize(product, exact.bits(), s.extend)))
	}
	product, high, fitting := x.op("product", ir.Mul, a, b), x.highProduct(a, b), x.zero(a.Type)
	if s.signed {
		high = x.op("high", ir.Sub, high, x.choose("excess", x.isNegative(a), b, fitting))
		high = x.op("high", ir.Sub, high, x.choose("excess", x.isNegative(b), a, fitting))
		fitting = x.by("sign", ir.AShr, product, bits-1)
	}
	return pair(product, x.compare("overflow", "ne", high, fitting))
}

func (s signedness) wideProduct(x *builder, a, b value) value {
	bits := roomFor(2 * a.bits())
	return x.op("exact", ir.Mul, x.resize(a, bits, s.extend), x.resize(b, bits, s.extend))
}

// highProduct is the upper half of an unsigned product, by long multiplication in two digits.
func (x *builder) highProduct(a, b value) value {
	half := a.bits() / 2
	low := func(v value) value { return x.mask("lo", v, ones(half)) }
	high := func(v value) value { return x.by("hi", ir.LShr, v, half) }
	times := func(a, b value) value { return x.op("partial", ir.Mul, a, b) }
	aLow, aHigh, bLow, bHigh := low(a), high(a), low(b), high(b)
	first := x.op("middle", ir.Add, times(aHigh, bLow), high(times(aLow, bLow)))
	second := x.op("middle", ir.Add, times(aLow, bHigh), low(first))
	return x.op("high", ir.Add, x.op("high", ir.Add, times(aHigh, bHigh), high(first)), high(second))
}

// limit is where a signed result that overflows stops, which is on the side of v.
func (x *builder) limit(v value) value {
	least, greatest := asSigned.bounds(v.bits())
	return x.choose("limit", x.isNegative(v), x.big(v.Type, least), x.big(v.Type, greatest))
}

func (s signedness) addSaturating(x *builder, args []value) value {
	checked := s.addWithOverflow(x, args).members
	if !s.signed {
		return x.choose("sat", checked[1], x.int(args[0].Type, -1), checked[0])
	}
	return x.choose("sat", checked[1], x.limit(x.pin(args[1])), checked[0])
}

func (s signedness) subSaturating(x *builder, args []value) value {
	checked := s.subWithOverflow(x, args).members
	if !s.signed {
		return x.choose("sat", checked[1], x.zero(args[0].Type), checked[0])
	}
	return x.choose("sat", checked[1], x.limit(x.pin(args[0])), checked[0])
}

func (s signedness) shlSaturating(x *builder, args []value) value {
	v, amount, limit := x.pin(args[0]), x.pin(args[1]), x.int(args[0].Type, -1)
	shifted := x.op("shifted", ir.Shl, v, amount)
	overflow := x.compare("overflow", "ne", x.op("back", s.shift, shifted, amount), v)
	if s.signed {
		limit = x.limit(v)
	}
	return x.choose("sat", overflow, limit, shifted)
}

// Fixed-point results may round either way. These round down, as LLVM's own expansions do.

func (s signedness) mulFixed(saturates bool) writer {
	return func(x *builder, args []value) value {
		exact := s.wideProduct(x, args[0], args[1])
		return s.narrow(x, x.by("scaled", s.shift, exact, small(args[2])), args[0].bits(), saturates)
	}
}

func (s signedness) divFixed(saturates bool) writer {
	return func(x *builder, args []value) value {
		bits, scale := args[0].bits(), small(args[2])
		if !s.signed {
			a, b := x.resize(args[0], roomFor(bits+scale), ir.ZExt), x.resize(args[1], roomFor(bits+scale), ir.ZExt)
			return s.narrow(x, x.op("quotient", ir.UDiv, x.by("scaled", ir.Shl, a, scale), b), bits, saturates)
		}
		room := roomFor(bits + scale + 1)
		a, b := x.by("scaled", ir.Shl, x.resize(x.pin(args[0]), room, ir.SExt), scale), x.resize(x.pin(args[1]), room, ir.SExt)
		quotient := x.op("quotient", ir.SDiv, a, b)
		inexact := x.compare("inexact", "ne", x.op("back", ir.Mul, quotient, b), a)
		roundedUp := x.op("roundedup", ir.And, inexact, x.isNegative(x.op("signs", ir.Xor, a, b)))
		return s.narrow(x, x.op("floor", ir.Sub, quotient, x.resize(roundedUp, room, ir.ZExt)), bits, saturates)
	}
}

func (s signedness) narrow(x *builder, v value, bits int, saturates bool) value {
	least, greatest := s.bounds(bits)
	if saturates && v.bits() > bits {
		v = x.intrinsic(s.min, v, x.big(v.Type, greatest))
	}
	if saturates && s.signed {
		v = x.intrinsic(s.max, v, x.big(v.Type, least))
	}
	return x.resize(v, bits, s.extend)
}

// small is the value of an immediate argument.
func small(v value) int { return int(signed(v.number, v.bits()).Int64()) }
