package generate

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/llegal/llegal/ir"
)

// numbers has the types that SPIR-V lacks, in a version that lacks a scalar condition too.
var numbers = &dialect{
	triple: "spirv64v1.2-unknown-unknown", layout: spirvLayout,
	parts: []func(*builder, int){wideIntegers, wideIntegers, foreignVectors, foreignMemory, packedLanes, foreignSignatures, scalarConditions},
}

func (b *builder) wideType() *ir.Type {
	return ir.Int(pick(b, 65, 72, 96, 100, 128, 128, 128, 160, 256))
}

// wideLiteral favours words of all zeros or all ones, through which carries run.
func (b *builder) wideLiteral(t *ir.Type) value {
	n := big.NewInt(pick[int64](b, 0, -1))
	for range 1 + b.IntN(t.Bits()/32+1) {
		n.Lsh(n, 32).Or(n, big.NewInt(int64(pick(b, 0, 1, 1<<31, 1<<32-1, b.Uint32(), b.Uint32()))))
	}
	return value{t, n.Mod(n, new(big.Int).Lsh(big.NewInt(1), uint(t.Bits()))).String()}
}

func small(t *ir.Type, n int) value { return value{t, fmt.Sprint(n)} }

func (b *builder) wideOperand(t *ir.Type) value {
	if b.oneIn(5) {
		return b.wideLiteral(t)
	}
	for i := len(b.scope) - 1; i >= 0; i-- {
		if b.scope[i].typ == t && b.oneIn(2) {
			return b.scope[i]
		}
	}
	v := b.resize(b.variable(pick(b, ir.I64, ir.I64, ir.I32, ir.I16, ir.Int(40))), t)
	if b.oneIn(2) {
		v = b.binary("xor", v, b.binary("shl", b.resize(inputC, t), small(t, t.Bits()-pick(b, 64, 64, 20))))
	}
	return b.keep(v)
}

func (b *builder) wideAmount(t *ir.Type) value {
	if b.oneIn(2) {
		return small(t, pick(b, 0, 1, 32, 63, 64, t.Bits()-1, b.IntN(t.Bits())))
	}
	return b.cast("zext", b.bounded(ir.I32, t.Bits()), t)
}

// wideDivisor is neither 0 nor -1.
func (b *builder) wideDivisor(t *ir.Type) value {
	switch b.IntN(4) {
	case 0:
		return value{t, pick(b, "10", "-7", "1000000007", "4294967295", "4294967297", "1024", "-4294967296", "9223372036854775808")}
	case 1:
		return b.resize(b.binary("or", b.binary("shl", inputA, small(ir.I32, 2)), small(ir.I32, 2)), t)
	}
	return b.binary("or", b.binary("shl", b.wideOperand(t), small(t, 2)), small(t, 2))
}

func (b *builder) wideCompare(t *ir.Type) value {
	predicate := pick(b, "eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge")
	return b.emit(ir.I1, "icmp %s %s, %s", predicate, b.wideOperand(t), pick(b, b.wideOperand(t), b.wideOperand(t), small(t, 0), small(t, -1)).name)
}

func (b *builder) wideStep(t *ir.Type) value {
	switch x := b.wideOperand(t); b.IntN(20) {
	case 0, 1, 2, 3:
		return b.binary(pick(b, "shl", "lshr", "ashr"), x, b.wideAmount(t))
	case 4, 5, 6:
		return b.binary(pick(b, "udiv", "urem", "sdiv", "srem"), x, b.wideDivisor(t))
	case 7:
		return b.choose(b.wideCompare(t), x, b.wideOperand(t))
	case 8:
		return b.resize(b.wideOperand(b.wideType()), t)
	case 9: // halved, so that it is in range even if it was rounded up
		float := pick(b, ir.Double, ir.Float)
		spare := small(t, max(1, t.Bits()-120))
		if b.oneIn(2) {
			return b.cast("fptoui", b.cast("uitofp", b.binary("lshr", x, spare), float), t)
		}
		return b.cast("fptosi", b.binary("fmul", b.cast("sitofp", b.binary("ashr", x, spare), float), value{float, "0.75"}), t)
	case 10:
		cases := []value{small(t, -1), small(t, 0), small(t, 5), {t, "18446744073709551616"}}
		return b.branch(x, cases, false, func() value { return b.wideOperand(t) })
	case 11:
		taken, made := b.loop(3, x, func(carried, _ value) value { return b.binary(pick(b, "add", "mul", "sub"), carried, b.wideOperand(t)) })
		return pick(b, taken, made)
	case 12:
		return b.emit(t, "freeze %s", x)
	case 13:
		return b.call(t, "llvm."+pick(b, "smax", "umin", "uadd.sat")+"."+t.String(), x, b.wideOperand(t))
	case 14:
		return b.throughLanes(x)
	default:
		return b.binary(pick(b, "add", "add", "sub", "sub", "mul", "mul", "mul", "and", "or", "xor"), x, b.wideOperand(t))
	}
}

// throughLanes changes an integer as a vector, if its width allows one.
func (b *builder) throughLanes(x value) value {
	for _, lane := range []int{pick(b, 64, 32, 16), 8} {
		if bits := x.typ.Bits(); bits%lane == 0 {
			t := ir.VectorOf(uint64(bits/lane), ir.Int(lane))
			return b.cast("bitcast", b.binary("add", b.cast("bitcast", x, t), b.constant(t)), x.typ)
		}
	}
	return x
}

// observeAny is observe for integers and lanes of any width.
func (b *builder) observeAny(v value) {
	switch t := v.typ; {
	case t.IsVector():
		for i := range t.Len() {
			b.observeAny(b.emit(t.Elem(), "extractelement %s, i32 %d", v, i))
		}
	case t.Bits() > 64:
		for low := 0; low < t.Bits(); low += 64 {
			b.observe(b.cast("trunc", b.binary(pick(b, "lshr", "ashr"), v, small(t, low)), ir.I64))
		}
	default:
		b.observe(v)
	}
}

// wideIntegers is for spirv/wide-integer.
func wideIntegers(b *builder, steps int) {
	t := b.wideType()
	for range steps {
		v := b.keep(b.wideStep(t))
		switch b.observeAny(v); b.IntN(4) {
		case 0:
			float := ir.Double
			if t.Bits() <= 128 && b.oneIn(2) { // for wider ones the host's llc gives no infinity where it is due
				float = ir.Float
			}
			b.observe(b.cast(pick(b, "uitofp", "sitofp"), v, float))
		case 1:
			b.observe(b.wideCompare(t))
		}
	}
}

func (b *builder) foreignVector() *ir.Type {
	if b.oneIn(4) {
		return ir.VectorOf(pick[uint64](b, 1, 2, 3), ir.Int(pick(b, 24, 48)))
	}
	return ir.VectorOf(pick[uint64](b, 1, 1, 5, 6, 7, 8), pick(b, ir.I32, ir.I32, ir.I16, ir.I64, ir.Float))
}

// foreignVectors is for spirv/vector-type.
func foreignVectors(b *builder, steps int) {
	t := b.foreignVector()
	for range steps - 1 {
		b.keep(b.flowing(t, func() value { return b.foreignVectorStep(t) }))
	}
	b.observe(b.variable(t))
	b.observe(b.emit(t.Elem(), "extractelement %s, %s", b.variable(t), b.laneIndex(t)))
	if t.Elem().IsInt() {
		b.observe(b.call(t.Elem(), "llvm.vector.reduce."+pick(b, "add", "xor", "umax")+"."+mangled(t), b.variable(t)))
	}
	if b.oneIn(3) {
		b.gatherByHand()
	}
}

func (b *builder) foreignVectorStep(t *ir.Type) value {
	switch x := b.variable(t); {
	case b.oneIn(5) && t.Elem().IsInt():
		return b.call(t, "llvm."+pick(b, "smin", "umax")+"."+mangled(t), x, b.operand(t))
	case b.oneIn(5) && t.Elem().IsInt():
		whole := ir.Int(int(t.Len()) * t.Elem().Bits())
		return b.cast("bitcast", b.binary("add", b.cast("bitcast", x, whole), small(whole, -3)), t)
	case b.oneIn(4):
		source := ir.VectorOf(pick(b, t.Len(), 2, 4), t.Elem())
		return b.emit(t, "shufflevector %s, %s, %s", b.variable(source), b.operand(source), b.below(t.WithScalar(ir.I32), 2*int(source.Len())))
	case b.oneIn(4):
		return b.emit(t, "insertelement %s, %s, %s", x, b.operand(t.Elem()), b.laneIndex(t))
	case t.Elem().IsFloat():
		return b.floatStep(t)
	}
	return b.integerStep(t)
}

// gatherByHand reads a table through a vector of pointers.
func (b *builder) gatherByHand() {
	table, indices := ir.ArrayOf(8, ir.I32), ir.VectorOf(pick[uint64](b, 2, 4), ir.I32)
	base := b.global("internal", 1, table, b.initializer(table), "")
	t := indices.WithScalar(base.typ)
	first := b.emit(t, "getelementptr inbounds %s, %s, i32 0, %s", table, base, b.bounded(indices, 7))
	either := b.choose(b.compare(indices), first, b.emit(t, "getelementptr i32, %s, i32 1", first))
	b.observe(b.emit(ir.I32, "load i32, %s", b.emit(base.typ, "extractelement %s, %s", either, b.laneIndex(t))))
}

func (b *builder) foreignType() *ir.Type {
	return pick(b, b.wideType(), ir.Int(pick(b, 7, 12, 24, 40, 48, 56)), b.foreignVector())
}

func (b *builder) foreignValue(t *ir.Type) value {
	if t.Bits() > 64 {
		return b.wideOperand(t)
	}
	return b.operand(t)
}

// foreignMemory keeps foreign types between other members, and shows that only their own bytes are written.
func foreignMemory(b *builder, steps int) {
	t := b.foreignType()
	if b.oneIn(3) {
		b.throughSlot(t)
		return
	}
	record := ir.StructOf(false, ir.I8, ir.ArrayOf(2, t), ir.I16)
	literal := func() string {
		if t.Bits() > 64 {
			return b.wideLiteral(t).String()
		}
		return b.constant(t).String()
	}
	base := b.global("internal", 1, record, fmt.Sprintf("{ i8 1, %s [%s, %s], i16 2 }", record.Member(1), literal(), literal()), "")
	element := func() value {
		return b.emit(base.typ, "getelementptr inbounds %s, %s, i32 0, i32 1, %s", record, base, b.bounded(ir.I32, 2))
	}
	if b.oneIn(2) {
		base = b.alloca(record, "")
		b.call(ir.Void, "fill.0", base, small(ir.I32, b.size(record)), inputA)
	}
	wholeBytes := t.Scalar().Bits()%8 == 0
	for range steps - 1 {
		at := element()
		if !wholeBytes || b.oneIn(2) { // the rest of a last byte is unspecified
			b.line("store %s, %s", b.foreignValue(t), at)
		}
		b.observeAny(b.emit(t, "load %s, %s", t, at))
	}
	b.observe(b.emit(ir.I16, "load i16, %s", b.emit(base.typ, "getelementptr %s, %s, i32 0, i32 2", record, base)))
	// An initializer leaves a vector's padding unspecified, and lli fills it with the bytes of a splat.
	padded := t.IsVector() && 8*b.size(t) > int(t.Len())*t.Elem().Bits()
	if wholeBytes && (!padded || base.typ.AddrSpace() == 0) {
		b.call(ir.Void, fmt.Sprint("digest.", base.typ.AddrSpace()), base, small(ir.I32, b.size(record)))
	}
}

// packedLanes keeps a vector whose lanes share bytes in memory. None fills its last byte: LLVM 22's x86 back end loads
// the lanes of a <6 x i12> from the wrong bytes, where its interpreter is right.
func packedLanes(b *builder, _ int) {
	t, bytes := ir.VectorOf(pick[uint64](b, 1, 5, 7, 9), ir.Int(pick(b, 1, 4, 7, 12))), ir.ArrayOf(16, ir.I8)
	base := b.alloca(bytes, ", align 16")
	v := value{t, "zeroinitializer"}
	for i := range t.Len() {
		lane := b.cast("trunc", b.binary("lshr", pick(b, inputA, inputB), small(ir.I32, b.IntN(20))), t.Elem())
		v = b.emit(t, "insertelement %s, %s, i32 %d", v, lane, i)
	}
	b.line("store %s, %s", v, base)
	b.observeAny(b.emit(t, "load %s, %s", t, base))
}

func (b *builder) throughSlot(t *ir.Type) {
	slot := b.alloca(t, b.maybe(", align 64"))
	if b.oneIn(2) {
		b.call(ir.Void, "llvm.lifetime.start.p0", slot)
	}
	b.line("store %s, %s", b.foreignValue(t), slot)
	b.diamond(func() value {
		b.line("store %s, %s", b.foreignValue(t), slot)
		return inputA
	}, func() value { return inputB })
	b.observeAny(b.emit(t, "load %s, %s", t, slot))
}

// foreignSignatures passes foreign types to and from an internal function.
func foreignSignatures(b *builder, _ int) {
	t, other, name := b.foreignType(), b.foreignType(), b.unique("@helper")
	extension := ""
	if t.IsInt() {
		extension = b.maybe("signext ")
	}
	x, y, z := value{t, "%x"}, value{other, "%y"}, value{t, "%z"}
	b.function(fmt.Sprintf("internal %s%s %s(%s %s%%x, i32 %%a, %s, i32 %%b, i64 %%c, %s)", extension, t, name, t, extension, y, z), func() {
		b.observeAny(y)
		b.line("ret %s", b.choose(b.condition(), x, z))
	})
	result := b.foreignValue(t)
	for range 2 {
		first := strings.Replace(result.String(), t.String()+" ", t.String()+" "+extension, 1)
		result = b.emit(t, "call %s%s %s(%s, %s, %s, %s, %s, %s)", extension, t, name, first, inputA, b.foreignValue(other), inputB, inputC, b.foreignValue(t))
	}
	b.observeAny(result)
}

// scalarConditions is for spirv/scalar-condition.
func scalarConditions(b *builder, _ int) {
	t := ir.VectorOf(pick[uint64](b, 2, 3, 4), pick(b, ir.I32, ir.Float))
	b.observe(b.choose(b.condition(), b.variable(t), b.operand(t)))
}
