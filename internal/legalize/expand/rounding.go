package expand

import (
	"math"

	"github.com/llegal/llegal/ir"
)

// roundToEven serves rint and nearbyint too, since LLVM assumes the default rounding mode.
func roundToEven(x *builder, args []value) value {
	t := args[0].Type
	for _, name := range []string{"roundeven", "rint", "nearbyint"} {
		if x.has(name, t) {
			return x.call(name, 0, args[0])
		}
	}
	v := x.pin(args[0])
	size, integral := x.intrinsic("fabs", v), x.real(t, math.Ldexp(1, v.format().fraction))
	rounded := x.arithmetic("rounded", ir.FSub, x.arithmetic("pushed", ir.FAdd, size, integral), integral)
	return x.choose("even", x.compareReals("small", "olt", size, integral), x.intrinsic("copysign", rounded, v), v)
}

// directedRoundings round to the nearest, and step back if that went the wrong way.
var directedRoundings = map[string]writer{
	"floor": func(x *builder, args []value) value { return x.roundDown(x.pin(args[0])) },
	"ceil": func(x *builder, args []value) value {
		v := x.pin(args[0])
		return x.intrinsic("copysign", x.stepBack(v, "olt", ir.FAdd), v)
	},
	"trunc": func(x *builder, args []value) value {
		v := x.pin(args[0])
		return x.intrinsic("copysign", x.roundDown(x.intrinsic("fabs", v)), v)
	},
}

func (x *builder) roundDown(v value) value { return x.stepBack(v, "ogt", ir.FSub) }

func (x *builder) stepBack(v value, overshoots string, back ir.Opcode) value {
	nearest := roundToEven(x, []value{v})
	return x.choose("whole", x.compareReals("past", overshoots, nearest, v), x.arithmetic("back", back, nearest, x.real(v.Type, 1)), nearest)
}

func roundAway(x *builder, args []value) value {
	v, t := x.pin(args[0]), args[0].Type
	whole := x.intrinsic("trunc", v)
	rest := x.intrinsic("fabs", x.arithmetic("rest", ir.FSub, v, whole))
	step := x.choose("step", x.compareReals("away", "oge", rest, x.real(t, 0.5)), x.real(t, 1), x.real(t, 0))
	return x.arithmetic("round", ir.FAdd, whole, x.intrinsic("copysign", step, v))
}

func splitFraction(x *builder, args []value) value {
	v, t := x.pin(args[0]), args[0].Type
	whole := x.intrinsic("trunc", v)
	if !x.wants(0) {
		return pair(x.undefined(t), whole)
	}
	// Infinity less itself would be NaN.
	rest := x.choose("rest", x.compareReals("whole", "oeq", v, whole), x.real(t, 0), x.arithmetic("diff", ir.FSub, v, whole))
	return pair(x.intrinsic("copysign", rest, v), whole)
}

// roundToInteger gives some number, and never poison, for a result out of range.
func roundToInteger(rounding string) writer {
	return func(x *builder, args []value) value {
		whole := x.intrinsic(rounding, args[0])
		if !x.Freeze {
			return asSigned.convertSaturating(x, []value{whole})
		}
		return x.emit("int", x.origin.Type(), "freeze $T", asSigned.convert(x, whole, x.origin.Type()))
	}
}

// convert goes through i32 for an i1, which is no number in SPIR-V.
func (s signedness) convert(x *builder, v value, t *ir.Type) value {
	if t.Scalar() == ir.I1 {
		return x.resize(x.cast("int", s.toInt, v, withBits(t, 32)), 1, s.extend)
	}
	return x.cast("int", s.toInt, v, t)
}

// convertSaturating compares with powers of two, which are exact, or else infinite and so beyond every number.
func (s signedness) convertSaturating(x *builder, args []value) value {
	v, t := x.pin(args[0]), x.origin.Type()
	least, greatest := s.bounds(t.Scalar().Bits())
	bound := math.Ldexp(1, greatest.BitLen())
	result := x.choose("capped", x.compareReals("above", "oge", v, x.real(v.Type, bound)), x.big(t, greatest), s.convert(x, v, t))
	if !s.signed {
		return x.choose("sat", x.compareReals("positive", "ogt", v, x.real(v.Type, 0)), result, x.zero(t))
	}
	result = x.choose("floored", x.compareReals("below", "ole", v, x.real(v.Type, -bound)), x.big(t, least), result)
	return x.choose("sat", x.isNaN(v), x.zero(t), result)
}

func toHalfBits(x *builder, args []value) value {
	return x.toBits(x.cast("half", ir.FPTrunc, args[0], ir.Half))
}

func fromHalfBits(x *builder, args []value) value {
	return x.cast("wide", ir.FPExt, x.cast("half", ir.BitCast, args[0], ir.Half), x.origin.Type())
}
