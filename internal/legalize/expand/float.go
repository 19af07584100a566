package expand

import (
	"math"
	"math/big"
	"strconv"

	"github.com/llegal/llegal/internal/legalize/constant"
	"github.com/llegal/llegal/ir"
)

// A format is the layout of an IEEE number. Its bias is also its greatest exponent.
type format struct{ fraction, bias int }

var formats = map[*ir.Type]format{ir.Half: {10, 15}, ir.Float: {23, 127}, ir.Double: {52, 1023}}

func (v value) format() format { return formats[v.Type.Scalar()] }

// infinity is the bits of positive infinity, which are also those of the exponent.
func (f format) infinity() *big.Int {
	return new(big.Int).Lsh(big.NewInt(int64(2*f.bias+1)), uint(f.fraction))
}

// real is a constant that is rounded to the precision of the type, which must not leave it between subnormals.
func (x *builder) real(t *ir.Type, n float64) value {
	f := formats[t.Scalar()]
	n, _ = big.NewFloat(n).SetPrec(uint(f.fraction + 1)).Float64()
	if math.Abs(n) >= math.Ldexp(1, f.bias+1) {
		n = math.Copysign(math.Inf(1), n)
	}
	text := strconv.FormatFloat(n, 'e', 6, 64)
	if back, _ := strconv.ParseFloat(text, 64); back != n || math.IsInf(n, 0) {
		text, _ = constant.OfBits(ir.Double, math.Float64bits(n)).Constant()
	}
	return value{Value: constant.Splat(x.Editor, t, text)}
}

func (x *builder) arithmetic(suffix string, op ir.Opcode, a, b value) value {
	return x.emit(suffix, a.Type, "$V $T, $V", op, a, b)
}

func (x *builder) compareReals(suffix, predicate string, a, b value) value {
	return x.emit(suffix, withBits(a.Type, 1), "fcmp $V $T, $V", predicate, a, b)
}

// isNaN does without "uno", which a Vulkan shader lacks.
func (x *builder) isNaN(v value) value {
	if n, literal := v.source.Float(); x.origin.Has(ir.NNaN|ir.Fast) || literal && !math.IsNaN(n) {
		return x.zero(withBits(v.Type, 1))
	}
	return x.compareReals("isnan", "une", v, v)
}

func (x *builder) toBits(v value) value {
	if n, literal := v.source.Float(); literal && v.Type == ir.Double {
		return x.big(ir.I64, new(big.Int).SetUint64(math.Float64bits(n)))
	} else if literal && v.Type == ir.Float && !math.IsNaN(n) {
		return x.big(ir.I32, big.NewInt(int64(math.Float32bits(float32(n)))))
	}
	return x.cast("bits", ir.BitCast, v, withBits(v.Type, v.bits()))
}

func (x *builder) magnitude(bits value) value { return x.mask("magnitude", bits, ones(bits.bits()-1)) }

func (x *builder) sign(bits value) value { return x.mask("sign", bits, power(bits.bits()-1)) }

func absolute(x *builder, args []value) value {
	return x.cast("abs", ir.BitCast, x.magnitude(x.toBits(args[0])), args[0].Type)
}

func copySign(x *builder, args []value) value {
	bits := x.op("signed", ir.Or, x.magnitude(x.toBits(args[0])), x.sign(x.toBits(args[1])))
	return x.cast("copysign", ir.BitCast, bits, args[0].Type)
}

// floatExtremum is the argument for which the predicate holds, with -0 below +0.
func floatExtremum(predicate string, keepsNaN bool) writer {
	return func(x *builder, args []value) value {
		a, b := x.pin(args[0]), x.pin(args[1])
		result := x.choose("pick", x.compareReals("first", predicate, a, b), a, b) // b if either is NaN
		if !x.origin.Has(ir.NSZ | ir.Fast) {
			merge := map[string]ir.Opcode{"olt": ir.Or, "ogt": ir.And}[predicate]
			merged := x.cast("tie", ir.BitCast, x.op("merged", merge, x.toBits(a), x.toBits(b)), a.Type)
			result = x.choose("pick", x.compareReals("equal", "oeq", a, b), merged, result)
		}
		if keepsNaN {
			return x.choose("pick", x.isNaN(a), a, result)
		}
		return x.choose("pick", x.isNaN(b), a, result)
	}
}

func multiplyAdd(x *builder, args []value) value {
	return x.arithmetic("sum", ir.FAdd, x.arithmetic("product", ir.FMul, args[0], args[1]), args[2])
}

func unfused(x *builder, args []value) value { return x.call("fmuladd", x.fastMath(), args...) }

func canonicalize(x *builder, args []value) value {
	return x.arithmetic("canonical", ir.FMul, args[0], x.real(args[0].Type, 1))
}

// The classes of llvm.is.fpclass.
const (
	signalingNaN = 1 << iota
	quietNaN
	negativeInfinity
	negativeNormal
	negativeSubnormal
	negativeZero
	positiveZero
	positiveSubnormal
	positiveNormal
	positiveInfinity
)

// isClass tests ranges of bits, since each class of one sign is a range.
func isClass(x *builder, args []value) value {
	f, classes, bits := args[0].format(), small(args[1]), x.toBits(x.pin(args[0]))
	width, infinity := bits.bits(), f.infinity()
	starts := []*big.Int{
		new(big.Int), big.NewInt(1), power(f.fraction), infinity, new(big.Int).Add(infinity, big.NewInt(1)),
		new(big.Int).Add(infinity, power(f.fraction-1)),
	}
	order := []int{positiveZero, positiveSubnormal, positiveNormal, positiveInfinity, signalingNaN, quietNaN}
	negatives := []int{negativeZero, negativeSubnormal, negativeNormal, negativeInfinity, signalingNaN, quietNaN}
	symmetric := true
	for i, class := range negatives {
		symmetric = symmetric && (classes&class == 0) == (classes&order[i] == 0)
		starts = append(starts, new(big.Int).Add(starts[i], power(width-1)))
	}
	if symmetric {
		bits = x.magnitude(bits)
	} else {
		order, starts = append(order, negatives...), append(starts, power(width))
	}
	result := x.zero(withBits(bits.Type, 1))
	for first := 0; first < len(order); first++ {
		end := first
		for end < len(order) && classes&order[end] != 0 {
			end++
		}
		if end > first {
			result, first = x.op("inclass", ir.Or, result, x.inRange(bits, starts[first], starts[end], end == len(order))), end
		}
	}
	return result
}

// inRange tests for start <= v < end. If open, nothing lies at or above end.
func (x *builder) inRange(v value, start, end *big.Int, open bool) value {
	switch size := new(big.Int).Sub(end, start); {
	case open && start.Sign() == 0:
		return x.int(withBits(v.Type, 1), 1)
	case open:
		return x.compare("inrange", "uge", v, x.big(v.Type, start))
	case size.BitLen() == 1:
		return x.compare("inrange", "eq", v, x.big(v.Type, start))
	default:
		return x.compare("inrange", "ult", x.op("offset", ir.Sub, v, x.big(v.Type, start)), x.big(v.Type, size))
	}
}
