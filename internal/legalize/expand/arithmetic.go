package expand

import (
	"math/big"

	"github.com/llegal/llegal/ir"
)

func power(n int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(n)) }

// ones is a number whose low n bits are set.
func ones(n int) *big.Int { return new(big.Int).Sub(power(n), big.NewInt(1)) }

func wrap(n *big.Int, bits int) *big.Int { return new(big.Int).And(n, ones(bits)) }

func signed(n *big.Int, bits int) *big.Int {
	if n.Bit(bits-1) == 0 {
		return n
	}
	return new(big.Int).Sub(n, power(bits))
}

func withBits(t *ir.Type, bits int) *ir.Type { return t.WithScalar(ir.Int(bits)) }

// roomFor is a usual width that holds so many bits.
func roomFor(bits int) int {
	if bits <= 32 {
		return 32
	}
	return (bits + 63) / 64 * 64
}

// op is an integer operation that has no flags.
func (x *builder) op(suffix string, op ir.Opcode, a, b value) value {
	if a.bits() == 1 {
		switch op {
		case ir.Add, ir.Sub:
			op = ir.Xor
		case ir.Mul:
			op = ir.And
		}
	}
	if a.number != nil && b.number != nil {
		if n := fold(op, a.number, b.number, a.bits()); n != nil {
			return x.big(a.Type, n)
		}
	}
	commutes := op == ir.Add || op == ir.Mul || op == ir.And || op == ir.Or || op == ir.Xor
	if commutes && a.number != nil {
		a, b = b, a
	}
	switch {
	case b.is(0) && (op == ir.And || op == ir.Mul), b.is(-1) && op == ir.Or:
		return b
	case b.is(0) && (commutes || op == ir.Sub || op == ir.Shl || op == ir.LShr || op == ir.AShr):
		return a
	case b.is(-1) && op == ir.And, b.is(1) && op == ir.Mul, a.is(0) && (op == ir.Shl || op == ir.LShr):
		return a
	}
	return x.emit(suffix, a.Type, "$V $T, $V", op, a, b)
}

// fold is nil for an operation that it does not know, or whose result is undefined.
func fold(op ir.Opcode, a, b *big.Int, bits int) *big.Int {
	n, inRange := new(big.Int), b.Cmp(big.NewInt(int64(bits))) < 0
	switch {
	case op == ir.Add:
		return n.Add(a, b)
	case op == ir.Sub:
		return n.Sub(a, b)
	case op == ir.Mul:
		return n.Mul(a, b)
	case op == ir.And:
		return n.And(a, b)
	case op == ir.Or:
		return n.Or(a, b)
	case op == ir.Xor:
		return n.Xor(a, b)
	case op == ir.URem && b.Sign() != 0:
		return n.Rem(a, b)
	case op == ir.Shl && inRange:
		return n.Lsh(a, uint(b.Uint64()))
	case op == ir.LShr && inRange:
		return n.Rsh(a, uint(b.Uint64()))
	case op == ir.AShr && inRange:
		return n.Rsh(signed(a, bits), uint(b.Uint64()))
	}
	return nil
}

// by is op with a small constant.
func (x *builder) by(suffix string, op ir.Opcode, v value, n int) value {
	return x.op(suffix, op, v, x.int(v.Type, n))
}

func (x *builder) mask(suffix string, v value, kept *big.Int) value {
	return x.op(suffix, ir.And, v, x.big(v.Type, kept))
}

func (x *builder) not(v value) value { return x.by("not", ir.Xor, v, -1) }

// compare is an icmp.
func (x *builder) compare(suffix, predicate string, a, b value) value {
	t := withBits(a.Type, 1)
	if a.number != nil && b.number != nil {
		if holds(predicate, a.number, b.number, a.bits()) {
			return x.int(t, 1)
		}
		return x.int(t, 0)
	} else if a.bits() > 1 {
		return x.emit(suffix, t, "icmp $V $T, $V", predicate, a, b)
	}
	switch predicate { // as a signed number, true is -1
	case "eq":
		return x.op(suffix, ir.Xor, a, x.not(b))
	case "ne":
		return x.op(suffix, ir.Xor, a, b)
	case "ugt", "slt":
		return x.op(suffix, ir.And, a, x.not(b))
	case "ult", "sgt":
		return x.op(suffix, ir.And, x.not(a), b)
	case "uge", "sle":
		return x.op(suffix, ir.Or, a, x.not(b))
	}
	return x.op(suffix, ir.Or, x.not(a), b)
}

func holds(predicate string, a, b *big.Int, bits int) bool {
	if predicate[0] == 's' {
		a, b = signed(a, bits), signed(b, bits)
	}
	switch order := a.Cmp(b); predicate {
	case "eq":
		return order == 0
	case "ne":
		return order != 0
	case "ult", "slt":
		return order < 0
	case "ule", "sle":
		return order <= 0
	case "ugt", "sgt":
		return order > 0
	default:
		return order >= 0
	}
}

func (x *builder) isNegative(v value) value { return x.compare("isneg", "slt", v, x.zero(v.Type)) }

func (x *builder) choose(suffix string, condition, yes, no value) value {
	switch {
	case condition.is(1) || yes.Value == no.Value:
		return yes
	case condition.is(0):
		return no
	}
	return x.emit(suffix, yes.Type, "select $T, $T, $T", condition, yes, no)
}

// resize truncates an integer to a width, or extends it by ZExt or SExt.
func (x *builder) resize(v value, bits int, extend ir.Opcode) value {
	t := withBits(v.Type, bits)
	switch {
	case bits == v.bits():
		return v
	case v.number != nil && extend == ir.SExt:
		return x.big(t, signed(v.number, v.bits()))
	case v.number != nil:
		return x.big(t, v.number)
	case bits < v.bits():
		return x.cast("narrow", ir.Trunc, v, t)
	}
	return x.cast("wide", extend, v, t)
}

func (x *builder) cast(suffix string, op ir.Opcode, v value, t *ir.Type) value {
	if v.Type == t {
		return v
	}
	return x.emit(suffix, t, "$V $T to $V", op, v, t)
}

// A signedness is how the bits of an integer are read.
type signedness struct {
	signed               bool
	less, greater        string
	min, max             string
	extend, shift, toInt ir.Opcode
}

var (
	asSigned   = signedness{true, "slt", "sgt", "smin", "smax", ir.SExt, ir.AShr, ir.FPToSI}
	asUnsigned = signedness{false, "ult", "ugt", "umin", "umax", ir.ZExt, ir.LShr, ir.FPToUI}
)

// bounds are the least and the greatest number of a width.
func (s signedness) bounds(bits int) (least, greatest *big.Int) {
	if s.signed {
		return new(big.Int).Neg(power(bits - 1)), ones(bits - 1)
	}
	return new(big.Int), ones(bits)
}
