package generate

import (
	"fmt"

	"github.com/llegal/llegal/ir"
)

// booleans is for spirv/bool-operation. It divides only by true and shifts only by false. A signed division is of
// false, because -1 / -1 overflows.
func booleans(b *builder, steps int) {
	t := pick(b, ir.I1, ir.I1, ir.VectorOf(pick[uint64](b, 2, 3, 4), ir.I1))
	always := func(n int) value {
		if b.oneIn(2) {
			return b.exactly(t, n)
		}
		return b.binary([]string{"and", "or"}[n], b.variable(t), b.exactly(t, n))
	}
	step := func() value {
		x := b.variable(t)
		switch b.IntN(6) {
		case 0:
			return b.binary(pick(b, "udiv", "urem", "udiv exact"), x, always(1))
		case 1:
			return b.binary(pick(b, "sdiv", "srem"), always(0), always(1))
		case 2:
			return b.binary(pick(b, "shl", "lshr", "ashr", "shl nuw"), x, always(0))
		case 3:
			cases := []value{b.exactly(ir.I1, 1), b.exactly(ir.I1, 0)}[b.IntN(2):]
			return b.branch(b.variable(ir.I1), cases[:1+b.IntN(len(cases))], false, func() value { return b.operand(t) })
		default:
			return b.binary(pick(b, "mul", "mul nuw"), x, b.operand(t))
		}
	}
	for range steps {
		b.observe(b.keep(b.flowing(t, step)))
	}
}

func (b *builder) smallAggregate() *ir.Type {
	member := func() *ir.Type { return pick(b, ir.I32, ir.Float, ir.I64, ir.I16, ir.VectorOf(2, ir.I32)) }
	return pick(b, b.structType(member), ir.ArrayOf(2, member()), ir.ArrayOf(2, ir.ArrayOf(2, ir.I32)))
}

// aggregateSelects is for spirv/aggregate-merge.
func aggregateSelects(b *builder, steps int) {
	t := b.smallAggregate()
	arm := func() value {
		v := value{t, b.initializer(t)}
		i := b.Uint64N(t.Len())
		if !t.Member(i).IsAggregate() && !b.oneIn(3) {
			v = b.emit(t, "insertvalue %s, %s, %d", v, b.variable(t.Member(i)), i)
		}
		return v
	}
	v := arm()
	for range steps / 2 {
		v = b.choose(b.condition(), arm(), v)
	}
	b.observe(v)
}

// arrayAllocas is for spirv/array-alloca.
func arrayAllocas(b *builder, steps int) {
	element, count := pick(b, b.scalarType(), b.smallAggregate(), ir.VectorOf(3, ir.Float)), 2+b.IntN(4)
	o := &object{content: ir.ArrayOf(uint64(count), element), align: int(b.sizes.Align(element))}
	o.value = b.alloca(element, fmt.Sprintf(", %s%s", b.exactly(b.indexType(), count), b.maybe(", align 16")))
	b.fill(o)
	for range steps / 2 {
		b.access(b.address(o, b.path(o.content, true)))
	}
	b.show(o)
}

// filled makes an alloca that @fill initializes.
func (b *builder) filled(t *ir.Type) *object {
	o := &object{value: b.alloca(t, ", align 16"), content: t, align: 16}
	b.fill(o)
	return o
}

// leadingMembers is for spirv/missing-gep.
func leadingMembers(b *builder, steps int) {
	t := b.smallAggregate()
	o := b.filled(pick(b, ir.ArrayOf(2, t), b.structOf(false, t, ir.I32), ir.ArrayOf(2, b.structOf(false, t, ir.Float))))
	for range steps / 2 {
		p := place{o.value, o.content, o.align}
		if o.content.IsArray() && b.oneIn(2) {
			p = b.byMembers(p, []index{{variable: b.bounded(ir.I32, 2)}})
		}
		for p.content = p.content.Member(0); p.content.IsAggregate() && b.oneIn(2); {
			p.content = p.content.Member(0)
		}
		if b.oneIn(2) {
			b.observe(b.load(p))
		} else if b.isDense(p.content) { // a store leaves padding undefined
			b.store(p, value{p.content, b.initializer(p.content)})
		}
	}
	b.show(o)
}

// steppedPointers is for spirv/pointer-arithmetic, spirv/byte-offset and spirv/gep-type. It goes from one element of
// an array to another, forwards or backwards.
func steppedPointers(b *builder, steps int) {
	element := pick(b, ir.I32, ir.Float, ir.I64, ir.VectorOf(3, ir.Float), b.structOf(false, ir.I32, ir.Float))
	row := ir.ArrayOf(8, element)
	o := b.filled(pick(b, row, row, b.structOf(false, row, ir.I32), ir.ArrayOf(2, row)))
	var toRow []index
	if o.content != row {
		toRow = []index{{}}
	}
	for range steps {
		p := b.byMembers(place{o.value, o.content, o.align}, append(toRow, pick(b, index{number: 3}, index{variable: b.bounded(b.indexType(), 4)})))
		p.align = alignAt(o.align, b.size(element))
		by := pick(b, b.exactly(b.indexType(), 1+b.IntN(4)), b.bounded(pick(b, ir.I16, ir.I32, ir.I64), 5))
		flags := b.maybe("inbounds ")
		switch b.IntN(4) {
		case 0:
			p.value = b.gep(flags, ir.I8, p.value, nil, b.exactly(ir.I32, (1+b.IntN(4))*b.size(element)))
		case 1: // with its leading zeros deleted
			p.value = b.gep(flags, element, o.value, nil, by)
		case 2:
			p.value = b.gep(flags, element, b.gep(flags, element, p.value, nil, b.exactly(ir.I32, 4)), nil, b.binary("sub", b.exactly(by.typ, 0), by))
		default:
			p.value = b.gep(flags, element, p.value, nil, by)
		}
		b.access(b.address(&object{value: p.value, content: element, align: p.align}, b.path(element, true)))
	}
	b.show(o)
}

// aggregateStores is for spirv/aggregate-store. A store leaves padding undefined, so only the members are shown.
func aggregateStores(b *builder, steps int) {
	t := b.smallAggregate()
	x, y := b.filled(t), b.filled(t)
	for range steps / 2 {
		v := value{t, b.initializer(t)}
		if b.oneIn(2) {
			v = b.load(place{y.value, t, y.align})
			b.access(b.address(y, b.path(t, true))) // the loaded value must not see this
		}
		b.store(place{x.value, t, pick(b, 1, 4, x.align)}, v)
		b.observe(b.load(place{x.value, t, x.align}))
	}
}

// selectedLoads is for spirv/variable-pointer.
func selectedLoads(b *builder, steps int) {
	t := pick(b, ir.I32, ir.Float, ir.I64)
	x, y := b.filled(t), b.filled(ir.ArrayOf(3, t))
	element := b.address(y, b.path(y.content, true))
	chosen := place{b.choose(b.condition(), x.value, element.value), t, element.align}
	for range steps / 2 {
		b.access(pick(b, element, place{x.value, t, x.align}))
		b.observe(b.load(chosen))
	}
}

// emptyMemset is for spirv/zero-length-array.
func emptyMemset(b *builder, _ int) {
	o := b.filled(ir.I64)
	b.call(ir.Void, "llvm.memset.p0.i64", o.value, b.constant(ir.I8), b.exactly(ir.I64, pick(b, 0, 0, 3)), b.exactly(ir.I1, 0))
	b.show(o)
}

// punnedScalars is for spirv/type-punning.
func punnedScalars(b *builder, steps int) {
	types := pick(b, []*ir.Type{ir.I32, ir.Float}, []*ir.Type{ir.I64, ir.Double}, []*ir.Type{ir.I16, ir.Half})
	declared := b.IntN(2)
	o := b.filled(pick(b, types[declared], ir.ArrayOf(3, types[declared])))
	for range steps {
		p := place{o.value, o.content, o.align}
		if o.content.IsArray() {
			p = b.byMembers(p, b.path(o.content, true))
		}
		p.content = types[1-declared]
		b.access(p)
	}
	b.show(o)
}
