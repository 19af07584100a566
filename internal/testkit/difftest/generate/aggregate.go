package generate

import (
	"fmt"

	"github.com/llegal/llegal/ir"
)

// aggregateWebs is for spirv/aggregate-merge and spirv/nested-aggregate.
func aggregateWebs(b *builder, steps int) {
	inner := b.smallAggregate()
	t := pick(b, b.structOf(false, inner, ir.I32), ir.ArrayOf(2, inner), b.structOf(true, ir.I16, inner))
	position := 0
	if t.Member(0) != inner {
		position = 1
	}
	change := func(v value) value {
		part := b.emit(inner, "extractvalue %s, %d", v, position)
		if i := b.Uint64N(inner.Len()); !inner.Member(i).IsAggregate() {
			part = b.emit(inner, "insertvalue %s, %s, %d", part, b.variable(inner.Member(i)), i)
		}
		if b.oneIn(3) {
			part = b.passThrough(part)
		}
		return b.emit(t, "insertvalue %s, %s, %d", v, part, position)
	}
	memory := b.filled(t)
	v := pick(b, value{t, b.initializer(t)}, b.load(place{memory.value, t, memory.align}))
	for range steps / 2 {
		before := v
		switch b.IntN(4) {
		case 0:
			v = b.diamond(func() value { return change(before) }, func() value { return before })
		case 1:
			v, _ = b.loop(2+b.IntN(2), v, func(carried, _ value) value { return change(carried) })
		case 2:
			v = b.rotation(v, change(v))
		default:
			v = b.emit(t, "freeze %s", b.choose(b.condition(), change(v), v))
		}
	}
	b.store(place{memory.value, t, memory.align}, v)
	b.observe(b.load(place{memory.value, t, memory.align}))
}

// passThrough gives a value to a function that returns it.
func (b *builder) passThrough(v value) value {
	name := b.unique("@f")
	b.function(fmt.Sprintf("internal %s %s(%s %%x)", v.typ, name, v.typ), func() { b.line("ret %s %%x", v.typ) })
	return b.emit(v.typ, "call %s %s(%s)", v.typ, name, v)
}

// emptyArrays is for spirv/zero-length-array. The array stands before memory that is reached through it.
func emptyArrays(b *builder, _ int) {
	element := pick(b, ir.I16, ir.I32, ir.I64)
	header := b.structOf(false, pick(b, ir.I8, ir.I64), ir.ArrayOf(0, element))
	t := b.structOf(false, header, ir.ArrayOf(4, element))
	o := &object{value: b.alloca(t, ", align 16"), content: ir.ArrayOf(uint64(b.size(t)), ir.I8), align: 16}
	b.fill(o)
	at := b.emit(o.typ, "getelementptr inbounds %s, %s, i32 0, i32 0, i32 1, %s", t, o.value, b.bounded(ir.I32, 4))
	b.observe(b.emit(element, "load %s, %s, align 2", element, at))
	whole := b.passThrough(b.emit(header, "load %s, %s, align 16", header, o.value))
	b.observe(b.emit(header.Member(0), "extractvalue %s, 0", whole))
}
