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
		switch x := b.variable(t); b.IntN(6) {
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
		if i := b.Uint64N(t.Len()); !t.Member(i).IsAggregate() && !b.oneIn(3) {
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
		switch flags := b.maybe("inbounds "); b.IntN(4) {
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

// pointerMeetings is for spirv/pointee-mismatch.
func pointerMeetings(b *builder, steps int) {
	x, y := b.filled(pick(b, ir.I32, ir.ArrayOf(2, ir.I32), ir.I64)), b.filled(pick(b, ir.Float, ir.Double, b.structOf(false, ir.Float, ir.I32)))
	for range steps / 2 {
		var p value
		switch name := b.unique("@helper"); b.IntN(5) {
		case 0:
			p = b.choose(b.condition(), x.value, y.value)
		case 1:
			p = b.diamond(func() value { return x.value }, func() value { return y.value })
		case 2:
			p = b.branch(b.bounded(ir.I32, 4), []value{b.exactly(ir.I32, 0), b.exactly(ir.I32, 1), b.exactly(ir.I32, 2)}, false,
				func() value { return pick(b, x.value, y.value) })
		case 3:
			b.observe(b.emit(ir.I1, "icmp %s %s, %s", pick(b, "eq", "ne"), x.value, y.name))
			continue
		default:
			b.pointerChooser(name)
			p = b.emit(x.typ, "call ptr %s(%s, %s, %s)", name, b.condition(), x.value, y.value)
		}
		b.access(place{p, pick(b, ir.I32, ir.Float, ir.I16), 4})
	}
	b.show(x)
	b.show(y)
}

// pointerChooser defines a function that reads its two pointers as different types, and returns one of them.
func (b *builder) pointerChooser(name string) {
	b.function("internal ptr "+name+"(i1 %first, ptr %p, ptr %q)", func() {
		labels := []string{b.label(), b.label()}
		b.line("br i1 %%first, label %s, label %s", labels[0], labels[1])
		for i, t := range []*ir.Type{pick(b, ir.Float, ir.I32), pick(b, ir.I16, ir.Float)} {
			p := value{b.pointer(nil, 0), []string{"%p", "%q"}[i]}
			b.start(labels[i])
			b.observe(b.load(place{p, t, 4}))
			b.line("ret %s", p)
		}
	})
}

// cell is an i32 in an address space.
func (b *builder) cell(space int) *object {
	if space == 0 {
		return b.filled(ir.I32)
	}
	return &object{value: b.global("internal", space, ir.I32, b.initializer(ir.I32), ""), content: ir.I32, align: 4}
}

// toSpace is an addrspacecast: an instruction, or now and then a constant.
func (b *builder) toSpace(p value, space int) value {
	t := b.pointer(nil, space)
	if p.typ == t {
		return p
	} else if p.name[0] != '%' && b.oneIn(2) {
		return value{t, fmt.Sprintf("addrspacecast (%s to %s)", p, t)}
	}
	return b.cast("addrspacecast", p, t)
}

const genericSpace = 4

// pointerRoundTrips is for addrspace/int-roundtrip.
func pointerRoundTrips(b *builder, steps int) {
	o := b.cell(pick(b, Spaces...))
	p := b.toSpace(o.value, pick(b, o.typ.AddrSpace(), genericSpace))
	for range steps / 2 {
		address := b.cast("ptrtoint", p, ir.I64)
		if b.oneIn(3) {
			b.observe(b.binary("and", address, b.exactly(ir.I64, 3))) // 0, by its alignment
		}
		p = b.cast("inttoptr", address, p.typ)
		b.access(place{p, ir.I32, 4})
	}
	b.show(o)
}

// privateSelects is for addrspace/private-select.
func privateSelects(b *builder, _ int) {
	x, y := b.cell(pick(b, 1, 3)), b.cell(pick(b, Spaces...))
	private := func(o *object) value {
		return b.toSpace(b.toSpace(o.value, pick(b, o.typ.AddrSpace(), genericSpace)), 0)
	}
	arms := []value{private(x), private(y)}
	first := b.IntN(2)
	chosen := b.choose(b.condition(), arms[first], arms[1-first])
	for range 1 + b.IntN(2) {
		b.access(place{b.toSpace(chosen, genericSpace), ir.I32, 4})
	}
	if b.oneIn(3) {
		b.access(place{chosen, ir.I32, 4})
	}
	b.show(x)
	b.show(y)
}

// adjacentLoads is for opt/adjacent-loads. Stores between the loads may hit their bytes, directly or through a select.
func adjacentLoads(b *builder, steps int) {
	const size = 32
	o, other := b.filled(ir.ArrayOf(size, ir.I8)), b.filled(ir.I64)
	base, start := o.value, 0
	if b.oneIn(2) { // a base that is not the object, with bytes before it
		base, start = b.choose(b.condition(), b.gep("inbounds ", ir.I8, base, nil, b.exactly(ir.I64, 16)), b.gep("", ir.I8, base, nil, b.exactly(ir.I32, 16))), 16
	}
	at := func(t *ir.Type, offset int) place {
		if offset == start {
			return place{base, t, alignAt(o.align, offset)}
		} else if size := b.size(t); (offset-start)%size == 0 && b.oneIn(2) {
			return place{b.gep(b.maybe("inbounds "), t, base, nil, b.exactly(ir.I64, (offset-start)/size)), t, alignAt(o.align, offset)}
		}
		return place{b.gep(b.maybe("inbounds "), ir.I8, base, nil, b.exactly(ir.I32, offset-start)), t, alignAt(o.align, offset)}
	}
	types, offsets := make([]*ir.Type, steps), []int{pick(b, 0, 8, 8, 12, b.IntN(12))}
	for i := range types {
		types[i] = pick(b, ir.I8, ir.I8, ir.I16, ir.I16, ir.I32)
		if i > 0 && b.oneIn(2) {
			types[i] = types[i-1]
		}
		offsets = append(offsets, offsets[i]+b.size(types[i]))
	}
	var loaded []value
	for _, i := range b.Perm(steps) {
		switch b.IntN(10) {
		case 0:
			b.store(at(ir.I8, offsets[b.IntN(steps)]), b.operand(ir.I8))
		case 1:
			b.store(place{other.value, ir.I64, 8}, inputC)
		case 2:
			b.fill(o)
		case 3:
			b.store(place{b.choose(b.condition(), other.value, at(ir.I8, offsets[i]).value), ir.I8, 1}, b.operand(ir.I8))
		}
		p := at(types[i], offsets[i])
		loaded = append(loaded, b.emit(p.content, "load %s, %s%s, !noundef !{}", p.content, p.value, b.alignment(p)))
	}
	for _, v := range loaded {
		b.observe(v)
	}
	b.show(o)
	b.show(other)
}
