package retype

import (
	"strconv"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/legalize/constant"
	"github.com/llegal/llegal/ir"
)

func integer(t *ir.Type, n int64) fixes.Value { return fixes.Int(t, address.Wrap(n, t.Bits())) }

func bytesType(size int64) *ir.Type { return ir.Int(int(8 * size)) }

// lowBytes is a mask of at most 8 bytes.
func lowBytes(t *ir.Type, size int64) fixes.Value {
	if size == 8 && t.Bits() > 64 {
		return fixes.Const(t, strconv.FormatUint(^uint64(0), 10))
	}
	return integer(t, 1<<(8*size)-1)
}

// literal is the value of an integer constant. One of over 64 bits counts only if it is 0, as folding is done in 64.
func literal(v fixes.Value) (int64, bool) {
	text, _ := v.Constant()
	n, err := strconv.ParseInt(text, 10, 64)
	return address.Wrap(n, v.Type.Bits()), err == nil && v.Type.IsInt() && (v.Type.Bits() <= 64 || n == 0)
}

func unsigned(n int64, t *ir.Type) uint64 { return uint64(n) & (1<<min(64, t.Bits()) - 1) }

// binary computes x op y, and folds constants and identities.
func (w *Writer) binary(hint string, op ir.Opcode, x, y fixes.Value) fixes.Value {
	a, knownX := literal(x)
	b, knownY := literal(y)
	isShift := op == ir.Shl || op == ir.LShr || op == ir.AShr
	isSum := op == ir.Add || op == ir.Or || op == ir.Xor
	switch {
	case knownY && b == 0 && (isShift || isSum || op == ir.Sub), knownX && a == 0 && (isShift || op == ir.And):
		return x
	case knownX && a == 0 && isSum:
		return y
	case knownX && knownY:
		n, folded := fold(op, x.Type, a, b)
		if folded {
			return integer(x.Type, n)
		}
	}
	return w.Emit(hint, x.Type, "$V $T, $V", op, x, y)
}

func fold(op ir.Opcode, t *ir.Type, a, b int64) (int64, bool) {
	switch op {
	case ir.Add:
		return a + b, true
	case ir.Sub:
		return a - b, true
	case ir.Mul:
		return a * b, true
	case ir.And:
		return a & b, true
	case ir.Or:
		return a | b, true
	case ir.Xor:
		return a ^ b, true
	case ir.Shl:
		return a << uint64(b), true
	case ir.LShr:
		return int64(unsigned(a, t) >> uint64(b)), true
	}
	return 0, false
}

func (w *Writer) multiply(v fixes.Value, times int64) fixes.Value {
	if times == lowestBit(times) && log2(times) < int64(v.Type.Bits()) {
		return w.binary("scaled", ir.Shl, v, integer(v.Type, log2(times)))
	}
	return w.binary("scaled", ir.Mul, v, integer(v.Type, times))
}

// resize truncates an integer, or else extends it with the given opcode.
func (w *Writer) resize(v fixes.Value, t *ir.Type, extension ir.Opcode) fixes.Value {
	n, known := literal(v)
	switch {
	case v.Type == t:
		return v
	case known && extension == ir.ZExt && (t.Bits() <= 64 || n >= 0):
		return integer(t, int64(unsigned(n, v.Type)))
	case known && extension == ir.SExt:
		return integer(t, n)
	case v.Type.Bits() > t.Bits():
		return w.Emit("low", t, "trunc $T to $V", v, t)
	}
	return w.Emit("wide", t, "$V $T to $V", extension, v, t)
}

// bitsOf is the bytes that a store of v writes, as an integer.
func (w *Writer) bitsOf(v fixes.Value) fixes.Value {
	if !v.Type.IsInt() {
		v = w.bitcast(v, ir.Int(widthOf(v.Type)))
	}
	return w.resize(v, bytesType(w.storeSize(v.Type)), ir.ZExt)
}

// convert is v as a type with the same size in memory.
func (w *Writer) convert(v fixes.Value, t *ir.Type) fixes.Value {
	if widthOf(v.Type) != widthOf(t) {
		v = w.resize(w.bitsOf(v), ir.Int(widthOf(t)), ir.ZExt)
	}
	return w.bitcast(v, t)
}

func (w *Writer) bitcast(v fixes.Value, t *ir.Type) fixes.Value {
	n, known := literal(v)
	switch {
	case v.Type == t:
		return v
	case v == constant.Zero(v.Type):
		return constant.Zero(t)
	case known && t.IsNumber():
		return constant.OfBits(t, unsigned(n, v.Type))
	case !v.Type.Scalar().IsNumber() || !t.Scalar().IsNumber():
		w.Refuse()
	}
	return w.Emit("cast", t, "bitcast $T to $V", v, t)
}

func widthOf(t *ir.Type) int {
	if t.IsVector() {
		return max(1, int(t.Len())*t.Elem().Bits())
	}
	return max(1, t.Bits())
}

// freeze keeps poison in v from spreading to the bytes that it is joined with.
func (w *Writer) freeze(v fixes.Value) fixes.Value {
	if _, known := literal(v); known || w.pass.TypedPointers() {
		return v
	}
	return w.Emit("frozen", v.Type, "freeze $T", v)
}
