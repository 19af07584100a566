package expand

import (
	"math"
	"math/big"

	"github.com/llegal/llegal/ir"
)

// timesPowerOfTwo multiplies by 2^n, for an i32 in the range of normal exponents.
func (x *builder) timesPowerOfTwo(v, n value) value {
	if n.is(0) {
		return v
	} else if n.number != nil {
		return x.arithmetic("scaled", ir.FMul, v, x.real(v.Type, math.Ldexp(1, small(n))))
	}
	biased := x.resize(x.by("biased", ir.Add, n, v.format().bias), v.bits(), ir.ZExt)
	factor := x.cast("factor", ir.BitCast, x.by("bits", ir.Shl, biased, v.format().fraction), v.Type)
	if one, _ := v.source.Float(); one == 1 {
		return factor
	}
	return x.arithmetic("scaled", ir.FMul, v, factor)
}

func (x *builder) clamp(n value, least, greatest int) value {
	if n.number != nil {
		return extremum("sgt")(x, []value{extremum("slt")(x, []value{n, x.int(n.Type, greatest)}), x.int(n.Type, least)})
	}
	return x.intrinsic("smax", x.intrinsic("smin", n, x.int(n.Type, greatest)), x.int(n.Type, least))
}

// scale is ldexp. It takes three factors to cross the whole range. A step down stops short of the subnormals by the
// precision, so that only the last step can round a result that is not zero.
func scale(x *builder, args []value) value {
	v, n := args[0], x.pin(args[1])
	if n.bits() > 32 {
		n = x.clamp(n, math.MinInt16, math.MaxInt16)
	}
	n = x.resize(n, 32, ir.SExt)
	if t := v.Type; t.Scalar() == ir.Half { // a float holds any product that matters
		wide := x.cast("wide", ir.FPExt, v, t.WithScalar(ir.Float))
		return x.cast("narrow", ir.FPTrunc, x.timesPowerOfTwo(wide, x.clamp(n, -64, 64)), t)
	}
	f := v.format()
	least, greatest := 1-f.bias, f.bias
	for range 2 {
		step := x.choose("down", x.compare("below", "slt", n, x.int(n.Type, least)), x.int(n.Type, least+f.fraction+1), x.zero(n.Type))
		step = x.choose("step", x.compare("above", "sgt", n, x.int(n.Type, greatest)), x.int(n.Type, greatest), step)
		v, n = x.timesPowerOfTwo(v, step), x.op("rest", ir.Sub, n, step)
	}
	return x.timesPowerOfTwo(v, x.clamp(n, least, greatest))
}

// splitExponent is frexp. A subnormal is first made normal.
func splitExponent(x *builder, args []value) value {
	v, t, f := x.pin(args[0]), args[0].Type, args[0].format()
	bits := x.toBits(v)
	size, ints, lift := x.magnitude(bits), bits.Type, f.fraction+1
	subnormal := x.compare("tiny", "ult", size, x.big(ints, power(f.fraction)))
	bits = x.choose("normal", subnormal, x.toBits(x.arithmetic("lifted", ir.FMul, v, x.real(t, math.Ldexp(1, lift)))), bits)
	// Zero, infinity and NaN stay as they are.
	ordinary := x.op("ordinary", ir.And, x.compareReals("nonzero", "une", v, x.real(t, 0)), x.compare("finite", "ult", size, x.big(ints, f.infinity())))

	half := new(big.Int).Lsh(big.NewInt(int64(f.bias-1)), uint(f.fraction))
	fraction := x.op("halved", ir.Or, x.mask("digits", bits, new(big.Int).Not(f.infinity())), x.big(ints, half))

	exponents := x.origin.Type().Member(1)
	field := x.resize(x.by("field", ir.LShr, x.magnitude(bits), f.fraction), exponents.Scalar().Bits(), ir.ZExt)
	exponent := x.op("unbiased", ir.Sub, field, x.choose("bias", subnormal, x.int(exponents, f.bias-1+lift), x.int(exponents, f.bias-1)))
	return pair(x.choose("fraction", ordinary, x.cast("scaled", ir.BitCast, fraction, t), v), x.choose("exponent", ordinary, exponent, x.zero(exponents)))
}

// constantPower squares and multiplies. LLVM leaves the order open, and this is the one that it uses.
func constantPower(x *builder, args []value) value {
	n, square, one := signed(args[1].number, args[1].bits()), x.pin(args[0]), x.real(args[0].Type, 1)
	result, size := one, new(big.Int).Abs(n)
	for i := range size.BitLen() {
		if i > 0 {
			square = x.arithmetic("square", ir.FMul, square, square)
		}
		if size.Bit(i) == 1 && result.Value == one.Value {
			result = square
		} else if size.Bit(i) == 1 {
			result = x.arithmetic("power", ir.FMul, result, square)
		}
	}
	if n.Sign() < 0 {
		return x.arithmetic("inverse", ir.FDiv, one, result)
	}
	return result
}

// variablePower squares and multiplies in a loop, over the bits of the exponent.
func variablePower(x *builder, args []value) value {
	t, n := args[0].Type, x.pin(args[1])
	one := x.real(t, 1)
	negative := x.isNegative(n)
	size := x.choose("size", negative, x.op("neg", ir.Sub, x.zero(n.Type), n), n)
	var result value
	x.repeat("loop", []value{one, x.pin(args[0]), size}, func(state []value) ([]value, value) {
		product, square, bits := state[0], state[1], state[2]
		odd := x.splat(x.isSet(x.by("bit", ir.And, bits, 1)), t)
		result = x.choose("product", odd, x.arithmetic("times", ir.FMul, product, square), product)
		rest := x.by("rest", ir.LShr, bits, 1)
		left := reduceBy(ir.Or)(x, []value{rest})
		return []value{result, x.arithmetic("square", ir.FMul, square, square), rest}, x.compare("done", "eq", left, x.zero(left.Type))
	})
	return x.choose("power", x.splat(negative, t), x.arithmetic("inverse", ir.FDiv, one, result), result)
}
