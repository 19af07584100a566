package word

import (
	"cmp"
	"math/bits"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// An Emitter writes an instruction under a name like the hint, as [fixes.Builder.Emit] does.
type Emitter func(hint string, t *ir.Type, template string, args ...any) fixes.Value

// Written remembers instructions, so that none is written twice. It must not outlive a block.
type Written map[fixes.Text]fixes.Value

// A Builder writes instructions at one place. Each is named after a value and its own role, as in %sum.carry.
type Builder struct {
	emit       Emitter
	written    Written
	name, role string
}

// New makes a builder for the values that stand for the one called name.
func New(emit Emitter, written Written, name string) Builder {
	return Builder{emit: emit, written: written, name: name}
}

// As names the results after a role rather than after their operations.
func (b Builder) As(role string) Builder {
	b.role = role
	return b
}

// Emit writes any instruction that has no effect. The role is the one to use if the builder has none.
func (b Builder) Emit(role string, t *ir.Type, template string, args ...any) fixes.Value {
	text := fixes.Format(template, args...)
	if !b.written[text].Valid() {
		b.written[text] = b.emit(fixes.Hint(b.name, cmp.Or(b.role, role)), t, "$V", text)
	}
	return b.written[text]
}

// binary writes an operation, of whose result only some bits may be set.
func (b Builder) binary(op ir.Opcode, x, y Value, mayBeSet uint64) Value {
	if mayBeSet == 0 {
		return Const(x.Type, 0)
	}
	v := b.Emit(op.String(), x.Type, "$V $T, $V", op, x.Value, y.Value)
	return Value{Value: v, mayBeSet: mayBeSet & Mask(x.width())}
}

func literalLast(x, y Value) (Value, Value) {
	if x.literal {
		return y, x
	}
	return x, y
}

// And is x & y.
func (b Builder) And(x, y Value) Value {
	x, y = literalLast(x, y)
	switch {
	case x.literal:
		return Const(x.Type, x.mayBeSet&y.mayBeSet)
	case x.Value == y.Value || y.literal && x.mayBeSet&^y.mayBeSet == 0:
		return x
	}
	return b.binary(ir.And, x, y, x.mayBeSet&y.mayBeSet)
}

// Or is x | y.
func (b Builder) Or(x, y Value) Value {
	x, y = literalLast(x, y)
	switch {
	case x.literal || y.Is(-1):
		return Const(x.Type, x.mayBeSet|y.mayBeSet)
	case x.Value == y.Value || y.Is(0):
		return x
	}
	return b.binary(ir.Or, x, y, x.mayBeSet|y.mayBeSet)
}

// Xor is x ^ y.
func (b Builder) Xor(x, y Value) Value {
	x, y = literalLast(x, y)
	switch {
	case x.literal:
		return Const(x.Type, x.mayBeSet^y.mayBeSet)
	case x.Value == y.Value:
		return Const(x.Type, 0)
	case y.Is(0):
		return x
	}
	return b.binary(ir.Xor, x, y, x.mayBeSet|y.mayBeSet)
}

// Add is x + y.
func (b Builder) Add(x, y Value) Value {
	x, y = literalLast(x, y)
	switch {
	case x.literal:
		return Const(x.Type, x.mayBeSet+y.mayBeSet)
	case y.Is(0):
		return x
	}
	return b.binary(ir.Add, x, y, Mask(sumBits(x, y)))
}

// sumBits bounds the length of the sum that does not wrap.
func sumBits(x, y Value) int {
	most, carry := bits.Add64(x.mayBeSet, y.mayBeSet, 0)
	return max(bits.Len64(most), int(carry)*65)
}

// Carry says whether sum, which is x + y, wrapped.
func (b Builder) Carry(sum, x, y Value) Value {
	if sumBits(x, y) <= x.width() {
		return Const(ir.I1, 0)
	}
	return b.As("carry").Compare("ult", sum, x)
}

// Sub is x - y.
func (b Builder) Sub(x, y Value) Value {
	switch {
	case x.literal && y.literal:
		return Const(x.Type, x.mayBeSet-y.mayBeSet)
	case x.Value == y.Value:
		return Const(x.Type, 0)
	case y.Is(0):
		return x
	}
	return b.binary(ir.Sub, x, y, Mask(64))
}

// Mul is the low word of x * y.
func (b Builder) Mul(x, y Value) Value {
	x, y = literalLast(x, y)
	switch {
	case x.literal || y.Is(0):
		return Const(x.Type, x.mayBeSet*y.mayBeSet)
	case y.Is(1):
		return x
	}
	return b.binary(ir.Mul, x, y, Mask(productBits(x, y)))
}

func productBits(x, y Value) int {
	high, low := bits.Mul64(x.mayBeSet, y.mayBeSet)
	if high != 0 {
		return 64 + bits.Len64(high)
	}
	return bits.Len64(low)
}

// MulHigh is the high word of the unsigned x * y. It multiplies halves, whose sums below never wrap.
func (b Builder) MulHigh(x, y Value) Value {
	width := x.width()
	if productBits(x, y) <= width {
		return Const(x.Type, 0)
	}
	half, part := width/2, b.As("")
	x0, x1 := part.Low(x, half), part.LShr(x, half)
	y0, y1 := part.Low(y, half), part.LShr(y, half)
	first := part.Add(part.Mul(x1, y0), part.LShr(part.Mul(x0, y0), half))
	second := part.Add(part.Mul(x0, y1), part.Low(first, half))
	top := part.Add(part.Mul(x1, y1), part.LShr(first, half))
	return b.Add(top, part.LShr(second, half)).Below(productBits(x, y) - width)
}

// UDiv is the unsigned x / y.
func (b Builder) UDiv(x, y Value) Value {
	switch {
	case y.Is(0): // which is undefined
		return y
	case x.literal && y.literal:
		return Const(x.Type, x.mayBeSet/y.mayBeSet)
	}
	return b.binary(ir.UDiv, x, y, Mask(x.Active()))
}

// URem is the unsigned x % y.
func (b Builder) URem(x, y Value) Value {
	switch {
	case y.Is(0):
		return y
	case x.literal && y.literal:
		return Const(x.Type, x.mayBeSet%y.mayBeSet)
	}
	return b.binary(ir.URem, x, y, Mask(min(x.Active(), y.Active())))
}

// Low clears all but the n lowest bits.
func (b Builder) Low(x Value, n int) Value { return b.And(x, Const(x.Type, Mask(n))) }

// Shl is x << n.
func (b Builder) Shl(x Value, n int) Value { return b.Shift(ir.Shl, x, Const(x.Type, uint64(n))) }

// LShr is the unsigned x >> n.
func (b Builder) LShr(x Value, n int) Value { return b.Shift(ir.LShr, x, Const(x.Type, uint64(n))) }

// AShr is the signed x >> n.
func (b Builder) AShr(x Value, n int) Value { return b.Shift(ir.AShr, x, Const(x.Type, uint64(n))) }

// Shift is any of the three shifts, by less than the width.
func (b Builder) Shift(op ir.Opcode, x, amount Value) Value {
	if op == ir.AShr && x.Active() < x.width() {
		op = ir.LShr
	}
	n, fixed := amount.Literal()
	moved := Mask(64)
	switch {
	case x.Is(0) || amount.Is(0) || op == ir.AShr && x.Significant() == 1:
		return x
	case op == ir.LShr && !fixed:
		moved = Mask(x.Active())
	case op == ir.LShr:
		moved = x.mayBeSet >> n
	case op == ir.Shl && fixed:
		moved = x.mayBeSet << n & Mask(x.width())
	case op == ir.AShr && fixed && x.literal:
		moved = uint64(x.signed() >> n)
	}
	if fixed && x.literal {
		return Const(x.Type, moved)
	}
	v := b.binary(op, x, amount, moved)
	if op == ir.AShr && fixed {
		v.copies = min(x.copies+int(n), x.width()-1)
	}
	return v
}

// Sign has every bit equal to the sign of x.
func (b Builder) Sign(x Value) Value { return b.As("sign").AShr(x, x.width()-1) }

// SignExtend copies bit n-1 into the bits above it.
func (b Builder) SignExtend(x Value, n int) Value {
	if x.Significant() <= n {
		return x
	}
	return b.As("sext").AShr(b.Shl(x, x.width()-n), x.width()-n)
}

// Resize truncates x, or extends it with zeros.
func (b Builder) Resize(x Value, t *ir.Type) Value {
	op, kept := ir.ZExt, x.mayBeSet&Mask(t.Bits())
	switch {
	case x.Type == t:
		return x
	case x.literal || kept == 0:
		return Const(t, kept)
	case x.width() > t.Bits():
		op = ir.Trunc
	}
	return Value{Value: b.Emit(op.String(), t, "$V $T to $V", op, x.Value, t), mayBeSet: kept}
}

// SExt extends x with its sign.
func (b Builder) SExt(x Value, t *ir.Type) Value {
	switch {
	case x.Type == t:
		return x
	case x.literal:
		return Const(t, uint64(x.signed()))
	}
	v := Unknown(b.Emit("sext", t, "sext $T to $V", x.Value, t))
	v.copies = t.Bits() - x.width()
	return v
}

// Select is x if the condition holds, and else y.
func (b Builder) Select(condition, x, y Value) Value {
	switch {
	case condition.Is(1) || x.Value == y.Value:
		return x
	case condition.Is(0):
		return y
	}
	v := b.Emit("select", x.Type, "select $T, $T, $T", condition.Value, x.Value, y.Value)
	return Value{Value: v, mayBeSet: x.mayBeSet | y.mayBeSet, copies: min(x.copies, y.copies)}
}
