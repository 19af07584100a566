package generate

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/llegal/llegal/ir"
)

var (
	inputA = value{ir.I32, "%a"}
	inputB = value{ir.I32, "%b"}
	inputC = value{ir.I64, "%c"}
)

// literal is a constant of a scalar or vector type, with a number for each lane.
func (b *builder) literal(t *ir.Type, lane func() int64) value {
	if !t.IsVector() {
		return value{t, spellNumber(t, lane())}
	} else if !b.old && b.oneIn(3) {
		return value{t, fmt.Sprintf("splat (%s)", b.literal(t.Elem(), lane))}
	}
	lanes := make([]value, t.Len())
	for i := range lanes {
		lanes[i] = b.literal(t.Elem(), lane)
	}
	return value{t, "<" + join(lanes, value.String) + ">"}
}

// spellNumber wraps n to an integer type. For a floating-point type it makes a small multiple of a quarter.
func spellNumber(t *ir.Type, n int64) string {
	switch {
	case t == ir.I1:
		return strconv.FormatBool(n&1 != 0)
	case t == ir.Half:
		return fmt.Sprintf("0xH%04X", uint16(n)&0xBFFF) // never infinite or NaN
	case t.IsFloat():
		return fmt.Sprintf("0x%016X", math.Float64bits(float64(n%17)/4))
	}
	return strconv.FormatInt(n<<(64-t.Bits())>>(64-t.Bits()), 10)
}

func (b *builder) exactly(t *ir.Type, n int) value {
	return b.literal(t, func() int64 { return int64(n) })
}

// below is a constant from 0 to n-1.
func (b *builder) below(t *ir.Type, n int) value {
	return b.literal(t, func() int64 { return b.Int64N(int64(n)) })
}

// constant favours the numbers at which arithmetic wraps.
func (b *builder) constant(t *ir.Type) value {
	sign := int64(1) << (t.Scalar().Bits() - 1)
	return b.literal(t, func() int64 {
		return pick(b, 0, 1, -1, sign, sign-1, b.Int64N(40)-20, b.Int64(), b.Int64(), -b.Int64())
	})
}

// operand is a recent value of the type, or a constant.
func (b *builder) operand(t *ir.Type) value {
	if b.oneIn(4) {
		return b.constant(t)
	}
	return b.variable(t)
}

// variable is a recent value of the type, or a new one made from the inputs.
func (b *builder) variable(t *ir.Type) value {
	for _, v := range slices.Backward(b.scope) {
		if v.typ == t && !b.oneIn(3) {
			return v
		}
	}
	return b.keep(b.fromInputs(t))
}

func (b *builder) fromInputs(t *ir.Type) value {
	switch {
	case t.IsVector() && b.oneIn(4):
		first := b.emit(t, "insertelement %s poison, %s, i64 0", t, b.variable(t.Elem()))
		return b.emit(t, "shufflevector %s, %s poison, %s zeroinitializer", first, t, t.WithScalar(ir.I32))
	case t.IsVector() && b.oneIn(4):
		v := value{t, pick(b, "poison", "undef")}
		for _, lane := range b.Perm(int(t.Len())) {
			v = b.emit(t, "insertelement %s, %s, i32 %d", v, b.operand(t.Elem()), lane)
		}
		return v
	case t.IsVector():
		v := b.constant(t)
		for range 1 + b.IntN(2) {
			v = b.emit(t, "insertelement %s, %s, %s", v, b.variable(t.Elem()), b.below(pick(b, ir.I32, ir.I32, ir.I64), int(t.Len())))
		}
		return v
	case t == ir.Half:
		return b.cast("bitcast", b.binary("and", b.resize(inputB, ir.I16), b.exactly(ir.I16, 0xBFFF)), t)
	case t.IsFloat():
		return b.cast("sitofp", b.binary("ashr", pick(b, inputA, inputB), b.exactly(ir.I32, 20)), t)
	case t.Bits() > 32:
		return b.resize(inputC, t)
	}
	return b.resize(pick(b, inputA, inputB, inputC), t)
}

func (b *builder) binary(op string, x, y value) value {
	return b.emit(x.typ, "%s %s, %s", op, x, y.name)
}

func (b *builder) cast(op string, v value, t *ir.Type) value {
	return b.emit(t, "%s %s to %s", op, v, t)
}

// resize truncates or extends an integer, with either sign.
func (b *builder) resize(v value, t *ir.Type) value {
	switch from, to := v.typ.Scalar().Bits(), t.Scalar().Bits(); {
	case from > to:
		return b.cast("trunc", v, t)
	case from < to:
		return b.cast(pick(b, "zext", "sext"), v, t)
	}
	return v
}

// bounded is a variable from 0 to n-1. The type must hold n.
func (b *builder) bounded(t *ir.Type, n int) value {
	return b.binary("urem", b.variable(t), b.exactly(t, n))
}

func (b *builder) condition() value {
	return b.emit(ir.I1, "icmp %s %s, %s", pick(b, "slt", "ugt"), pick(b, inputA, inputB), pick(b, "%b", "77", "-1000"))
}

func (b *builder) choose(condition, x, y value) value {
	return b.emit(x.typ, "select %s, %s, %s", condition, x, y)
}

// observe shows every bit of a value.
func (b *builder) observe(v value) {
	switch t := v.typ; {
	case t.IsVector():
		index := pick(b, ir.I32, ir.I32, ir.I32, ir.I64)
		for i := range t.Len() {
			b.observe(b.emit(t.Elem(), "extractelement %s, %s %d", v, index, i))
		}
	case t.IsAggregate():
		for i := range t.Len() {
			b.observe(b.emit(t.Member(i), "extractvalue %s, %d", v, i))
		}
	case slices.Contains(Observed, t):
		b.call(ir.Void, "observe."+t.String(), v)
	case t.Bits() < 32:
		b.observe(b.resize(v, pick(b, ir.I32, ir.I32, ir.I64)))
	default:
		b.observe(b.resize(v, ir.I64))
	}
}

// mangled is a type as the name of an intrinsic spells it.
func mangled(t *ir.Type) string {
	switch {
	case t.IsVector():
		return fmt.Sprintf("v%d%s", t.Len(), mangled(t.Elem()))
	case t.IsPointer():
		return fmt.Sprintf("p%d", t.AddrSpace())
	}
	return t.String()
}
