package generate

import (
	"slices"

	"github.com/llegal/llegal/ir"
)

// integerStep is one operation that gives an integer of at least three bits, or a vector of them.
func (b *builder) integerStep(t *ir.Type) value {
	bits, x := t.Scalar().Bits(), b.variable(t)
	switch b.IntN(12) {
	case 0, 1:
		amount := b.below(t, bits)
		if b.oneIn(2) {
			amount = b.bounded(t, bits)
		}
		return b.binary(pick(b, "shl", "lshr", "ashr"), x, amount)
	case 2:
		return b.binary(pick(b, "udiv", "urem"), x, b.binary("or", b.variable(t), b.exactly(t, 1)))
	case 3: // bit 0 of the divisor is clear and bit 1 is set, so it is neither 0 nor -1
		divisor := b.literal(t, func() int64 { return (b.Int64N(64)-32)<<2 | 2 })
		if b.oneIn(2) {
			divisor = b.binary("or", b.binary("shl", b.variable(t), b.exactly(t, 1)), b.exactly(t, 2))
		}
		return b.binary(pick(b, "sdiv", "srem"), x, divisor)
	case 4, 5:
		return b.choose(b.compare(t), x, b.operand(t))
	case 6:
		return b.flagged(x)
	}
	operands := []value{x, b.operand(t)}
	b.Shuffle(2, func(i, j int) { operands[i], operands[j] = operands[j], operands[i] })
	return b.binary(pick(b, "add", "add", "sub", "sub", "mul", "mul", "and", "or", "xor"), operands[0], operands[1])
}

// flagged is an operation with a flag that its operands are made to satisfy.
func (b *builder) flagged(x value) value {
	one := b.exactly(x.typ, 1)
	switch b.IntN(6) {
	case 0:
		return b.binary(pick(b, "add nsw", "sub nsw"), b.binary("ashr", x, one), b.exactly(x.typ, -1))
	case 1:
		return b.binary(pick(b, "add nuw", "shl nuw"), b.binary("lshr", x, one), one)
	case 2:
		return b.binary(pick(b, "ashr exact", "lshr exact"), b.binary("shl", x, one), one)
	case 3:
		return b.binary("shl nsw", b.binary("ashr", x, one), one)
	case 4:
		return b.binary(pick(b, "sdiv exact", "udiv exact"), b.binary("shl", x, one), b.exactly(x.typ, 2))
	}
	return b.binary("or"+b.modern(" disjoint"), b.binary("shl", x, one), one)
}

func (b *builder) compare(t *ir.Type) value {
	op := "icmp " + pick(b, "eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge")
	if t.Scalar().IsFloat() {
		op = "fcmp " + b.maybe("fast ") + pick(b, "olt", "oge", "une", "ugt")
	}
	return b.emit(t.WithScalar(ir.I1), "%s %s, %s", op, b.variable(t), b.operand(t).name)
}

// floatStep keeps values finite: it multiplies and divides only by small constants.
func (b *builder) floatStep(t *ir.Type) value {
	x := b.variable(t)
	switch b.IntN(6) {
	case 0:
		return b.binary(pick(b, "fmul", "fdiv"), x, b.literal(t, func() int64 { return 1 + b.Int64N(16) }))
	case 1:
		return b.choose(b.compare(t), x, b.operand(t))
	case 2:
		return b.emit(t, "fneg %s%s", b.maybe("nnan "), x)
	default:
		return b.binary(pick(b, "fadd", "fsub", "fadd nnan ninf"), x, b.operand(t))
	}
}

var narrowWidths = []int{8, 8, 8, 8, 8, 8, 3, 7, 9, 12, 17, 24, 31, 33, 48, 63}

// narrowIntegers is for dxil/i8 and dxil/integer-width.
func narrowIntegers(b *builder, steps int) {
	t := ir.Int(pick(b, narrowWidths...))
	for range steps {
		v := b.keep(b.flowing(t, func() value { return b.narrowStep(t) }))
		if b.oneIn(2) {
			b.consumeNarrow(v)
		}
	}
	b.observe(b.scope[len(b.scope)-1])
}

func (b *builder) narrowStep(t *ir.Type) value {
	switch b.IntN(16) {
	case 0:
		slot := b.alloca(t, b.maybe(", align 8"))
		if !b.old && b.oneIn(4) {
			b.call(ir.Void, "llvm.lifetime.start.p0", slot)
		}
		b.line("store %s, %s", b.operand(t), slot)
		if t == ir.I8 && !b.old && b.oneIn(4) {
			b.setBytes(&object{value: slot, content: t, align: 1})
		}
		return b.emit(t, "load %s, %s", t, slot)
	case 1:
		return b.resize(b.integerStep(ir.Int(pick(b, narrowWidths...))), t)
	case 2: // out of range they would be poison
		if b.oneIn(2) {
			return b.cast("fptoui", b.cast("uitofp", b.binary("lshr", inputA, b.exactly(ir.I32, max(0, 32-t.Bits()))), ir.Double), t)
		}
		return b.cast("fptosi", b.cast("sitofp", b.binary("ashr", inputA, b.exactly(ir.I32, max(0, 32-t.Bits()))), ir.Double), t)
	case 3:
		cases := []value{b.exactly(t, -1), b.exactly(t, 1), b.exactly(t, 1<<(t.Bits()-1))}
		return b.branch(b.variable(t), cases, false, func() value { return b.operand(t) })
	case 4:
		if !b.old {
			return b.emit(t, "freeze %s", b.variable(t))
		}
	case 5:
		return b.resize(b.compare(t), t)
	}
	return b.integerStep(t)
}

// consumeNarrow uses a value in one of the ways that depend on its sign or its upper bits.
func (b *builder) consumeNarrow(v value) {
	switch b.IntN(8) {
	case 0:
		b.observe(b.cast(pick(b, "sitofp", "uitofp"), v, ir.Double))
	case 1:
		b.observe(b.compare(v.typ))
	case 2: // an index from -4 to 3, from the middle of a table
		table := ir.ArrayOf(8, ir.I32)
		base := b.global("internal", 0, table, b.initializer(table), "")
		middle := b.emit(b.pointer(ir.I32, 0), "getelementptr %s, %s, i32 0, i32 4", table, base)
		index := b.binary("ashr", v, b.exactly(v.typ, v.typ.Bits()-3))
		b.observe(b.emit(ir.I32, "load i32, %s", b.emit(middle.typ, "getelementptr inbounds i32, %s, %s", middle, index)))
	case 3: // flags that hold at this width, but need not at another
		positive := b.binary("lshr", v, b.exactly(v.typ, 1))
		b.observe(b.cast("zext"+b.modern(" nneg"), positive, ir.I64))
		ones := b.exactly(v.typ, -1)
		b.observe(b.emit(ir.I1, "icmp%s ult %s, -2", b.modern(" samesign"), b.binary("xor", positive, ones)))
	case 4:
		b.observe(b.cast("trunc"+b.modern(" nsw"), b.cast("sext", v, ir.I64), v.typ))
	default:
		b.observe(v)
	}
}

func (b *builder) vectorType(lanes ...*ir.Type) *ir.Type {
	return ir.VectorOf(pick[uint64](b, 1, 2, 2, 2, 3, 3, 3, 4, 4), pick(b, lanes...))
}

// vectorArithmetic is for dxil/vector-op and the two rules on lane indices.
func vectorArithmetic(b *builder, steps int) {
	t := b.vectorType(ir.I32, ir.I32, ir.I32, ir.Float, ir.Float, ir.I16, ir.I64, ir.Double, ir.I8)
	for range steps - 1 {
		v := b.keep(b.flowing(t, func() value { return b.vectorStep(t) }))
		if b.oneIn(3) {
			b.consumeVector(v)
		}
	}
	b.observe(b.variable(t))
}

func (b *builder) laneIndex(t *ir.Type) value {
	return b.bounded(pick(b, ir.I32, ir.I32, ir.I64, ir.I16), int(t.Len()))
}

func (b *builder) vectorStep(t *ir.Type) value {
	switch b.IntN(12) {
	case 0, 1:
		source := ir.VectorOf(pick(b, t.Len(), t.Len(), 2, 4), t.Elem())
		second, lanes := value{source, "poison"}, int(source.Len())
		if b.oneIn(2) {
			second, lanes = b.operand(source), 2*lanes
		}
		return b.emit(t, "shufflevector %s, %s, %s", b.variable(source), second, b.below(t.WithScalar(ir.I32), lanes))
	case 2:
		return b.emit(t, "insertelement %s, %s, %s", b.operand(t), b.operand(t.Elem()), b.laneIndex(t))
	case 3:
		return b.choose(b.condition(), b.variable(t), b.operand(t))
	case 4:
		return b.emit(t, "freeze %s", b.variable(t))
	case 5:
		source := b.variable(t.WithScalar(pick(b, ir.I16, ir.I32, ir.I1)))
		if t.Elem().IsFloat() {
			return b.cast(pick(b, "sitofp", "uitofp"), source, t)
		} else if source.typ != t {
			return b.resize(source, t)
		}
	case 6:
		if t.Elem().IsInt() {
			return b.cast("bitcast", b.variable(b.sameBits(t)), t)
		}
	}
	if t.Elem().IsFloat() {
		return b.floatStep(t)
	}
	return b.integerStep(t)
}

// sameBits is an integer, or a vector of them, with as many bits as t.
func (b *builder) sameBits(t *ir.Type) *ir.Type {
	total := int(t.Len()) * t.Elem().Bits()
	var choices []*ir.Type
	for _, bits := range []int{8, 16, 32, 64} {
		if bits == total {
			choices = append(choices, ir.Int(bits))
		} else if total%bits == 0 && total/bits <= 8 {
			choices = append(choices, ir.VectorOf(uint64(total/bits), ir.Int(bits)))
		}
	}
	return pick(b, choices...)
}

func (b *builder) consumeVector(v value) {
	switch t := v.typ; b.IntN(6) {
	case 0:
		b.observe(b.cast("bitcast", v, b.sameBits(t)))
	case 1:
		mask := b.compare(t)
		if t.Len() > 1 && b.oneIn(2) {
			b.observe(b.cast("bitcast", mask, ir.Int(int(t.Len()))))
		} else {
			b.observe(b.binary(pick(b, "xor", "and"), mask, b.operand(mask.typ)))
		}
	case 2: // a lane of poison, which must not spread to the others
		wide := ir.VectorOf(3, t.Elem())
		padded := b.emit(wide, "shufflevector %s, %s poison, <3 x i32> <i32 %d, i32 poison, i32 0>", v, t, t.Len()-1)
		padded = b.choose(b.condition(), padded, b.emit(wide, "freeze %s", padded))
		b.observe(b.emit(t.Elem(), "extractelement %s, %s", padded, b.binary("and", inputA, b.exactly(ir.I32, 2))))
	case 3:
		if t.Elem() == ir.Float {
			b.observe(b.cast("fpext", v, t.WithScalar(ir.Double)))
		} else if t.Elem() == ir.Double {
			b.observe(b.cast("fptrunc", v, t.WithScalar(ir.Float)))
		}
	default:
		b.observe(b.emit(t.Elem(), "extractelement %s, %s", pick(b, v, v, b.constant(t)), b.laneIndex(t)))
	}
}

// integerIntrinsics is for dxil/expanded-intrinsic.
func integerIntrinsics(b *builder, steps int) {
	t := pick(b, ir.I32, ir.I32, ir.I16, ir.I64, ir.I8, ir.Int(24), b.vectorType(ir.I32, ir.I16))
	for range steps - 1 {
		b.observe(b.keep(b.flowing(t, func() value { return b.integerIntrinsic(t) })))
	}
}

func (b *builder) integerIntrinsic(t *ir.Type) value {
	call := func(name string, args ...value) value { return b.call(t, "llvm."+name+"."+mangled(t), args...) }
	x, bits := b.variable(t), t.Scalar().Bits()
	switch b.IntN(7) {
	case 0:
		return call("abs", x, b.exactly(ir.I1, 0))
	case 1: // an odd number is not the least one
		return call("abs", b.binary("or", x, b.exactly(t, 1)), b.exactly(ir.I1, 1))
	case 2:
		return call("usub.sat", pick(b, x, b.constant(t)), b.operand(t))
	case 3:
		b.call(ir.Void, "llvm.assume", b.emit(ir.I1, "icmp ne %s, 0", b.binary("or", inputA, b.exactly(ir.I32, 4))))
		return x
	default:
		return call(pick(b, "fshl", "fshr"), x, pick(b, x, b.operand(t)), pick(b, b.variable(t), b.variable(t), b.below(t, 3*bits), b.exactly(t, bits)))
	}
}

// negations is for dxil/fneg. Without nnan the operand may be any NaN, whose bits must survive.
func negations(b *builder, steps int) {
	for range steps - 1 {
		t := pick(b, ir.Float, ir.Float, ir.Double, ir.Half, b.vectorType(ir.Float, ir.Double))
		if t == ir.Half || b.oneIn(2) {
			b.observe(b.emit(t, "fneg %s%s", b.maybe("nnan "), b.operand(t)))
		} else {
			b.observe(b.emit(t, "fneg %s", b.cast("bitcast", b.variable(t.WithScalar(ir.Int(t.Scalar().Bits()))), t)))
		}
	}
}

// undefinedValues is for dxil/freeze and dxil/undef-operand. Each result is the same whatever undef stands for.
func undefinedValues(b *builder, steps int) {
	forms := []func() value{
		func() value { return b.binary(pick(b, "and", "mul"), value{ir.I32, "undef"}, b.exactly(ir.I32, 0)) },
		func() value { return b.binary("or", b.exactly(ir.I32, -1), value{ir.I32, "undef"}) },
		func() value { return b.choose(b.exactly(ir.I1, 1), b.variable(ir.Float), value{ir.Float, "undef"}) },
		func() value { return b.choose(value{ir.I1, "undef"}, inputA, inputA) },
		func() value {
			return b.binary("lshr", b.cast("zext", value{ir.I16, "undef"}, ir.I32), b.exactly(ir.I32, 16))
		},
	}
	if !b.old {
		freeze := func(v value) value { return b.emit(v.typ, "freeze %s", v) }
		forms = slices.Concat(forms, []func() value{
			func() value { return freeze(pick(b, inputA, inputB, inputC, b.constant(ir.I32), b.constant(ir.Float))) },
			func() value { return freeze(freeze(b.integerStep(ir.I32))) },
			func() value {
				v := freeze(value{ir.I32, pick(b, "undef", "poison")})
				return b.binary("sub", b.binary("add", v, inputA), v)
			},
			func() value {
				slot := b.alloca(ir.I32, "")
				b.line("store %s, %s", inputB, slot)
				return freeze(b.emit(ir.I32, "load i32, %s, !noundef !{}", slot))
			},
		})
	}
	for range steps {
		b.observe(pick(b, forms...)())
	}
}

// truncatedExtensions is for spirv/truncated-extension.
func truncatedExtensions(b *builder, _ int) {
	lanes := pick(b, ir.I32, ir.VectorOf(2, ir.I32))
	narrow := b.cast("trunc", b.variable(lanes.WithScalar(ir.I64)), lanes.WithScalar(pick(b, ir.I1, ir.I8, ir.I16)))
	b.observe(b.cast("zext", narrow, lanes))
}
