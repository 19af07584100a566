package generate

import (
	"fmt"

	"github.com/llegal/llegal/ir"
)

// pointerMeetings is for spirv/pointee-mismatch.
func pointerMeetings(b *builder, steps int) {
	x, y := b.filled(pick(b, ir.I32, ir.ArrayOf(2, ir.I32), ir.I64)), b.filled(pick(b, ir.Float, ir.Double, b.structOf(false, ir.Float, ir.I32)))
	for range steps / 2 {
		var p value
		name := b.unique("@helper")
		switch b.IntN(5) {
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
		if b.sizes.IndexBits(0) == 32 && b.oneIn(3) {
			p.value = b.lap(p.value)
		}
		loaded = append(loaded, b.loadDefined(p))
	}
	for _, v := range loaded {
		b.observe(v)
	}
	b.show(o)
	b.show(other)
}

func (b *builder) loadDefined(p place) value {
	return b.emit(p.content, "load %s, %s%s, !noundef !{}", p.content, p.value, b.alignment(p))
}

// paddedFields reads two fields that are adjacent only if i64 is aligned to 4 bytes, as LLVM's default has it.
func paddedFields(b *builder, _ int) {
	o := b.filled(ir.StructOf(false, ir.I32, ir.I64))
	start := place{o.value, o.content, o.align}
	first, second := b.byMembers(start, []index{{number: 0}}), b.byMembers(start, []index{{number: 1}})
	second.content = ir.I32
	x, y := b.loadDefined(first), b.loadDefined(second)
	b.observe(x)
	b.observe(y)
}

// nullBases reads near address 0 of two spaces, where a GPU has memory.
func nullBases(b *builder, _ int) {
	null := func() value { return value{b.pointer(nil, pick(b, 1, 3)), "null"} }
	first, second := null(), null()
	second = b.emit(second.typ, "getelementptr i8, %s, i32 2", second)
	x, y := b.loadDefined(place{first, ir.I16, 4}), b.loadDefined(place{second, ir.I16, 2})
	b.observe(x)
	b.observe(y)
}

// strayRoundTrip reaches one object from another, and may access it only because the address passes through an integer.
// The store lies between two loads that could otherwise be combined.
func strayRoundTrip(b *builder, _ int) {
	from, to := b.filled(ir.I64), b.filled(ir.I64)
	second := b.emit(to.typ, "getelementptr i8, %s, i64 2", to.value)
	distance := b.binary("sub", b.cast("ptrtoint", second, ir.I64), b.cast("ptrtoint", from.value, ir.I64))
	stray := b.emit(from.typ, "getelementptr i8, %s, %s", from.value, distance)
	regained := b.cast("inttoptr", b.cast("ptrtoint", stray, ir.I64), stray.typ)
	x := b.loadDefined(place{to.value, ir.I16, to.align})
	b.store(place{regained, ir.I16, 2}, b.operand(ir.I16))
	y := b.loadDefined(place{second, ir.I16, 2})
	b.observe(x)
	b.observe(y)
}
