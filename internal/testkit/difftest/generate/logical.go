package generate

import (
	"fmt"

	"github.com/llegal/llegal/ir"
)

// The parts in this file are for the rules on a shader's logical addressing.

// denseObject is a variable of at least 16 bytes with no padding, so that any of its bytes may be accessed.
func (b *builder) denseObject(space int) *object {
	t := b.contentType(b.scalarType)
	for !b.isDense(t) || b.size(t) < 16 || b.size(t) > 256 {
		t = b.contentType(b.scalarType)
	}
	if space == 0 {
		return b.filled(t)
	}
	o := &object{value: b.global("internal", space, t, "poison", ", align 16"), content: t, align: 16}
	b.fill(o)
	return o
}

// anywhere is the address of some bytes in an object, whatever members lie there.
func (b *builder) anywhere(o *object, size int) place {
	unit := pick(b, 1, 2, 4, 4, 4, 8, 12)
	units := min(100, (b.size(o.content)-size)/unit)
	fixed := b.IntN(units + 1)
	flags, p := pick(b, "inbounds ", "inbounds ", ""), o.value
	index := b.bounded(b.indexType(), units-fixed+1)
	if b.oneIn(2) {
		index = b.emit(index.typ, "freeze %s", index) // which hides its bounds
	}
	switch b.IntN(5) {
	case 0:
		p = b.gep(flags, ir.I8, p, nil, b.binary(pick(b, "mul", "mul nsw"), index, b.exactly(index.typ, unit)))
	case 1:
		p = b.gep(flags, ir.ArrayOf(uint64(unit), ir.I8), p, nil, index)
	case 2:
		p = b.gep(flags, ir.Int(8*alignAt(8, unit)), p, nil, b.binary("mul", index, b.exactly(index.typ, unit/alignAt(8, unit))))
	case 3: // forwards too far, and back
		p = b.gep("", ir.I8, b.gep("", ir.ArrayOf(uint64(unit), ir.I8), p, nil, b.binary("add", index, b.exactly(index.typ, 5))), nil, b.exactly(ir.I64, -5*unit))
	}
	if fixed > 0 {
		p = b.gep(flags, ir.I8, p, nil, b.exactly(b.indexType(), fixed*unit))
	}
	return place{p, nil, alignAt(o.align, unit)}
}

func (b *builder) accessAs(p place, t *ir.Type) {
	if b.oneIn(2) {
		b.observe(b.emit(t, "load %s, %s, align %d", t, p.value, p.align))
		return
	}
	v := value{t, b.initializer(t)}
	if !t.IsAggregate() {
		v = b.operand(t)
	}
	b.line("store %s, %s, align %d", v, p.value, p.align)
}

// punnedBytes is for spirv/type-punning, spirv/byte-offset, spirv/gep-type and spirv/sunk-address.
func punnedBytes(b *builder, steps int) {
	o := b.denseObject(pick(b, 0, 0, 3))
	for range steps {
		t := pick(b, ir.I8, ir.I16, ir.I32, ir.I32, ir.I64, ir.Int(24), ir.VectorOf(2, ir.I32), ir.VectorOf(4, ir.I8), ir.VectorOf(4, ir.I32), ir.ArrayOf(3, ir.I16))
		p := b.anywhere(o, b.size(t))
		b.flowing(ir.I32, func() value {
			b.accessAs(p, t)
			return inputA
		})
	}
	b.show(o)
}

// byteRanges is for spirv/memory-intrinsic.
func byteRanges(b *builder, steps int) {
	objects := []*object{b.denseObject(0), b.denseObject(pick(b, 0, 3))}
	for range steps / 2 {
		to, from := pick(b, objects...), pick(b, objects...)
		unit := pick(b, 1, 4, 4)
		most := 1 + b.IntN(min(100, b.size(to.content), b.size(from.content))/unit)
		length := b.exactly(b.indexType(), most*unit)
		if b.oneIn(3) {
			length = b.binary("mul", b.bounded(length.typ, most+1), b.exactly(length.typ, unit))
		}
		target, never := b.anywhere(to, most*unit).value, b.exactly(ir.I1, 0)
		if b.oneIn(3) {
			b.call(ir.Void, fmt.Sprintf("llvm.memset.%s.%s", mangled(to.typ), length.typ), target, b.operand(ir.I8), length, never)
			continue
		}
		name := "memmove"
		if to != from {
			name = pick(b, "memcpy", "memcpy", name)
		}
		b.call(ir.Void, fmt.Sprintf("llvm.%s.%s.%s.%s", name, mangled(to.typ), mangled(from.typ), length.typ), target, b.anywhere(from, most*unit).value, length, never)
	}
	b.show(objects[0])
	b.show(objects[1])
}

// mergedPointers is for spirv/variable-pointer and spirv/pointer-integer-cast.
func mergedPointers(b *builder, steps int) {
	const reach = 12
	space := pick(b, 0, 0, 3)
	objects := []*object{b.denseObject(space), b.denseObject(space), b.denseObject(space)}[:1+b.IntN(3)]
	align := 4
	arm := func() value {
		p := b.anywhere(pick(b, objects...), reach+1)
		align = min(align, p.align)
		return p.value
	}
	p := arm()
	for range steps / 2 {
		earlier := p
		if b.oneIn(2) {
			p = b.choose(b.condition(), arm(), earlier)
		} else {
			p = b.diamond(arm, func() value { return earlier })
		}
	}
	start := p
	if b.oneIn(2) {
		p, _ = b.loop(reach/4, p, func(carried, _ value) value {
			b.accessAs(place{carried, nil, align}, ir.I32)
			return b.gep("inbounds ", ir.I32, carried, nil, b.exactly(ir.I64, 1))
		})
	}
	b.accessAs(place{p, nil, align}, pick(b, ir.I32, ir.I32, ir.I16))
	switch other := b.anywhere(objects[0], 1).value; {
	case b.oneIn(2):
	case len(objects) > 1:
		b.observe(b.emit(ir.I1, "icmp %s %s, %s", pick(b, "eq", "ne"), p, pick(b, other, start).name))
	case b.oneIn(2):
		b.observe(b.emit(ir.I1, "icmp %s %s, %s", pick(b, "eq", "ult", "uge"), p, other.name))
	default:
		b.observe(b.binary("sub", b.cast("ptrtoint", p, ir.I64), b.cast("ptrtoint", other, ir.I64)))
	}
	for _, o := range objects {
		b.show(o)
	}
}

// pointerHelpers is for spirv/argument-pointee, spirv/parameter-attribute and the inlining of spirv/variable-pointer.
func pointerHelpers(b *builder, steps int) {
	o, name := b.denseObject(0), b.unique("@helper")
	attribute := pick(b, "", "noundef ", "dereferenceable(8) ", "noalias ", "byval([2 x i32]) align 1 ")
	returns := b.oneIn(2) && attribute != "byval([2 x i32]) align 1 "
	result := map[bool]*ir.Type{true: o.typ, false: ir.I32}[returns]
	b.function(fmt.Sprintf("internal %s %s(i32 %%a, i32 %%b, i64 %%c, ptr %s%%p)", result, name, attribute), func() {
		p, scratch := value{o.typ, "%p"}, b.alloca(ir.I32, "")
		second := b.gep("inbounds ", ir.I8, p, nil, b.exactly(ir.I32, 4))
		b.line("store i32 %%b, %s", scratch)
		b.observe(b.flowing(ir.I32, func() value {
			b.accessAs(place{pick(b, p, second), nil, 1}, ir.I32)
			return b.emit(ir.I32, "load i32, %s", scratch)
		}))
		early, late := b.label(), b.label()
		b.line("br %s, label %s, label %s", b.condition(), early, late)
		for i, label := range []string{early, late} {
			b.start(label)
			b.line("ret %s", map[bool][]value{true: {p, second}, false: {inputA, inputB}}[returns][i])
		}
	})
	for range steps / 2 {
		argument := pick(b, o.value, b.anywhere(o, 8).value)
		got := b.emit(result, "call %s %s(%s, %s, %s, ptr %s%s)", result, name, inputB, inputA, inputC, attribute, argument.name)
		if returns {
			b.accessAs(place{got, nil, 1}, ir.I32)
		} else {
			b.observe(got)
		}
	}
	b.show(o)
}

// countedElements is for spirv/loop-address, spirv/zero-gep, spirv/repeated-operation and spirv/pointer-integer-cast.
func countedElements(b *builder, steps int) {
	row := ir.ArrayOf(8, ir.I32)
	o := b.filled(row)
	element := func(i value) place {
		return place{b.gep("inbounds ", row, o.value, nil, b.exactly(ir.I32, 0), i), ir.I32, 4}
	}
	b.store(element(b.exactly(ir.I32, 0)), inputA)
	b.loop(steps, inputA, func(carried, counter value) value {
		b.access(element(b.binary("add", counter, b.below(ir.I32, 3))))
		return carried
	})
	far, near := element(b.bounded(ir.I32, 8)), element(b.below(ir.I32, 8))
	b.observe(b.binary("sub", b.cast("ptrtoint", far.value, ir.I64), b.cast("ptrtoint", near.value, ir.I64)))
	sum := func() value { return b.binary("mul", b.binary("add", inputA, b.exactly(ir.I32, 5)), inputB) }
	b.observe(b.diamond(sum, func() value { return inputA }))
	b.observe(sum())
	b.show(o)
}
