package expand

import (
	"math"

	"github.com/llegal/llegal/ir"
)

// hlslExpansions has the functions of HLSL for which LLVM has intrinsics. HLSL does not say how the real ones round.
func hlslExpansions() map[string]expansion {
	return map[string]expansion{
		"dx.imad":             safe(byPlain, "iii", integerMultiplyAdd),
		"dx.umad":             safe(byPlain, "iii", integerMultiplyAdd),
		"dx.sclamp":           safe(bySelect, "iii", asSigned.clampBetween),
		"dx.uclamp":           safe(bySelect, "iii", asUnsigned.clampBetween),
		"dx.sdot":             safe(byPlain, "vv", integerDot),
		"dx.udot":             safe(byPlain, "vv", integerDot),
		"dx.dot4add.i8packed": safe(byPlain, "iii", asSigned.packedDot),
		"dx.dot4add.u8packed": safe(byPlain, "iii", asUnsigned.packedDot),
		"dx.isinf":            safe(byPlain, "f", isInfinite),
		"dx.isnan":            safe(byPlain, "f", func(x *builder, args []value) value { return x.isNaN(x.pin(args[0])) }),

		"dx.fdot":      unsafe(byPlain+roundingMayDiffer, "ff", realDot),
		"dx.dot2add":   unsafe(byPlain+roundingMayDiffer, "fffff", halfDot),
		"dx.frac":      unsafe("Subtract the floor"+roundingMayDiffer, "f", fraction),
		"dx.rsqrt":     unsafe("Divide by the square root"+roundingMayDiffer, "f", reciprocalRoot),
		"dx.normalize": unsafe("Divide by the length"+roundingMayDiffer, "f", normalize),
	}
}

func integerMultiplyAdd(x *builder, args []value) value {
	return x.op("sum", ir.Add, x.op("product", ir.Mul, args[0], args[1]), args[2])
}

func (s signedness) clampBetween(x *builder, args []value) value {
	return x.intrinsic(s.min, x.intrinsic(s.max, args[0], args[1]), args[2])
}

func integerDot(x *builder, args []value) value {
	sum, others := x.zero(args[0].Type.Elem()), x.lanes(args[1])
	for i, lane := range x.lanes(args[0]) {
		sum = integerMultiplyAdd(x, []value{lane, others[i], sum})
	}
	return sum
}

// packedDot adds to its first argument the products of the bytes of the other two.
func (s signedness) packedDot(x *builder, args []value) value {
	sum, a, b := args[0], x.pin(args[1]), x.pin(args[2])
	byteOf := func(v value, i int) value { return x.by("byte", s.shift, x.by("top", ir.Shl, v, 24-8*i), 24) }
	for i := range 4 {
		sum = integerMultiplyAdd(x, []value{byteOf(a, i), byteOf(b, i), sum})
	}
	return sum
}

func isInfinite(x *builder, args []value) value {
	return x.compareReals("isinf", "oeq", x.intrinsic("fabs", args[0]), x.real(args[0].Type, math.Inf(1)))
}

func (x *builder) sumOfProducts(a, b []value) value {
	sum := x.arithmetic("product", ir.FMul, a[0], b[0])
	for i := 1; i < len(a); i++ {
		sum = x.intrinsic("fmuladd", a[i], b[i], sum)
	}
	return sum
}

func realDot(x *builder, args []value) value {
	return x.sumOfProducts(x.lanes(args[0]), x.lanes(args[1]))
}

// halfDot takes a float to add to, and then the lanes of two pairs.
func halfDot(x *builder, args []value) value {
	for i, arg := range args {
		args[i] = x.cast("single", ir.FPExt, arg, ir.Float)
	}
	return x.arithmetic("sum", ir.FAdd, args[0], x.sumOfProducts(args[1:3], args[3:]))
}

func fraction(x *builder, args []value) value {
	v := x.pin(args[0])
	return x.arithmetic("frac", ir.FSub, v, x.intrinsic("floor", v))
}

func reciprocalRoot(x *builder, args []value) value {
	return x.arithmetic("rsqrt", ir.FDiv, x.real(args[0].Type, 1), x.intrinsic("sqrt", args[0]))
}

func normalize(x *builder, args []value) value {
	lanes := x.lanes(x.pin(args[0]))
	length := x.intrinsic("sqrt", x.sumOfProducts(lanes, lanes))
	for i, lane := range lanes {
		lanes[i] = x.arithmetic("unit", ir.FDiv, lane, length)
	}
	return x.vector(args[0].Type, lanes)
}
