package generate

import (
	"fmt"
	"slices"

	"github.com/llegal/llegal/ir"
)

// memoryAccesses is for the DXIL rules on the shape of objects and of their addresses.
func memoryAccesses(b *builder, steps int) {
	o := b.object(pick(b, b.contentType(b.scalarType), b.contentType(b.scalarType), b.contentType(b.scalarType), b.structType(b.scalarType)))
	for range steps {
		form := b.IntN(14)
		switch {
		case form < 2:
			b.access(b.mergedAddress(o))
		case form == 2:
			b.accessInHelper(o)
		case form == 3 && o.content.IsArray():
			b.accessInLoop(o)
		case form == 4 && o.escaped:
			b.accessAnywhere(o)
		case form == 5 || form == 6:
			b.swap(o)
		default:
			b.access(b.address(o, b.path(o.content, !b.oneIn(3))))
		}
	}
	b.show(o)
}

// mergedElements is for dxil/pointer-merge, whose fix needs a flat array.
func mergedElements(b *builder, steps int) {
	o := b.object(ir.ArrayOf(uint64(2+b.IntN(5)), b.scalarType()))
	for range steps / 2 {
		if b.oneIn(3) {
			b.accessInLoop(o)
		} else {
			b.access(b.mergedAddress(o))
		}
	}
	b.show(o)
}

// access reads or writes a place. A loaded float may be a NaN, so it is only ever observed.
func (b *builder) access(p place) {
	if !b.old && b.oneIn(8) {
		p = b.detour(p)
	}
	t := p.content
	atomic := !b.old && !b.sizes.BigEndian() && t.Bits() >= 32 && p.align >= t.Bits()/8 && (p.typ.AddrSpace() == 3 || b.oneIn(4))
	form := b.IntN(8)
	switch {
	case form < 3 && atomic && t.IsFloat():
		b.observe(b.emit(t, "atomicrmw xchg %s, %s monotonic, align %d", p.value, b.operand(t), p.align))
	case form == 0 && atomic:
		b.observe(b.emit(t, "atomicrmw %s %s, %s monotonic", pick(b, "add", "xor", "umax"), p.value, b.operand(t)))
	case form == 1 && atomic:
		b.observe(b.emit(ir.StructOf(false, t, ir.I1), "cmpxchg %s, %s, %s monotonic monotonic", p.value, b.operand(t), b.operand(t)))
	case form == 3 && t.IsFloat() && !b.old:
		p.content = ir.Int(t.Bits())
		b.observe(b.load(p))
	case form%2 == 0:
		b.store(p, b.operand(t))
	default:
		b.observe(b.load(p))
	}
}

// swap exchanges two scalars, vectors or rows, so a value is used after its memory has changed.
func (b *builder) swap(o *object) {
	path := b.path(o.content, true)
	if len(path) == 0 || !o.content.IsArray() {
		return
	}
	if row, _ := b.descend(place{o.value, o.content, o.align}, path[:1]); b.isDense(row.content) && b.size(row.content) <= 32 && b.oneIn(2) {
		path = path[:1]
	}
	p, q := b.address(o, path), b.address(o, append([]index{{number: b.IntN(int(o.content.Len()))}}, path[1:]...))
	x, y := b.load(p), b.load(q)
	b.store(p, y)
	if x.typ.Scalar().IsInt() {
		b.keep(x)
		x = b.integerStep(x.typ)
	}
	b.store(q, x)
}

// mergedAddress is a select or a phi of two addresses in one object.
func (b *builder) mergedAddress(o *object) place {
	path := b.path(o.content, true)
	if len(path) == 0 || !o.content.IsArray() {
		return b.address(o, path)
	}
	other := slices.Clone(path)
	other[0] = index{number: b.IntN(int(o.content.Len()))}
	// Merging rows leaves the rest of the path to a GEP whose root is the merge.
	depth := pick(b, len(path), len(path), 1+b.IntN(len(path)))
	merged, _ := b.descend(place{o.value, o.content, alignAt(o.align, b.size(o.content.Elem()))}, path[:depth])
	arm := func(path []index) func() value {
		return func() value {
			if b.oneIn(2) {
				return b.byMembers(place{o.value, o.content, o.align}, path[:depth]).value
			}
			return b.address(o, path[:depth]).value
		}
	}
	if b.oneIn(2) {
		merged.value = b.diamond(arm(path), arm(other))
	} else {
		merged.value = b.choose(b.condition(), arm(path)(), arm(other)())
	}
	return b.address(&object{value: merged.value, content: merged.content, align: merged.align}, path[depth:])
}

// accessInHelper accesses an object in another function, by its name or through a parameter.
func (b *builder) accessInHelper(o *object) {
	name, inner := b.unique("@helper"), *o
	if o.name[0] != '@' || b.oneIn(2) {
		inner.name = "%p"
	}
	param, arg := "", ""
	if inner.name == "%p" {
		param, arg = inner.String()+", ", o.String()+", "
	}
	b.function(fmt.Sprintf("internal void %s(%si32 %%a, i32 %%b, i64 %%c)", name, param), func() {
		b.access(b.address(&inner, b.path(o.content, true)))
		b.line("ret void")
	})
	b.line("call void %s(%s%s, %s, %s)", name, arg, inputB, inputA, inputC)
}

// accessInLoop visits each element of an array, by a counter or by a pointer that a phi carries.
func (b *builder) accessInLoop(o *object) {
	length, element := int(o.content.Len()), o.content.Elem()
	first := b.address(o, []index{{}})
	b.loop(length, first.value, func(carried, counter value) value {
		if b.oneIn(2) {
			b.access(b.address(o, append([]index{{variable: counter}}, b.path(element, true)...)))
		} else {
			b.access(b.address(&object{value: carried, content: element, align: alignAt(o.align, b.size(element))}, b.path(element, true)))
		}
		if b.oneIn(2) {
			return b.gep("inbounds ", element, carried, element, b.exactly(ir.I32, 1))
		}
		return b.gep("inbounds ", o.content, o.value, element, b.exactly(ir.I32, 0), b.binary("add", counter, b.exactly(ir.I32, 1)))
	})
}

// accessAnywhere reads at an offset that need not fit the object's type. Few fixes are safe here, so it tests guards.
func (b *builder) accessAnywhere(o *object) {
	t := pick(b, ir.I8, ir.I16, ir.I32)
	room := b.size(o.content) - b.size(t) + 1
	if room <= 0 {
		return
	}
	offset := b.below(ir.I32, room)
	if b.oneIn(2) {
		offset = b.bounded(ir.I32, room)
	}
	b.observe(b.load(place{b.gep(b.forwardFlags(), ir.I8, o.value, nil, offset), t, 1}))
}

// typedPointerCasts is for dxil/bitcast and dxil/unused-declaration in final DXIL.
func typedPointerCasts(b *builder, _ int) {
	element := pick(b, ir.I32, ir.Float)
	o := b.object(ir.ArrayOf(uint64(2+b.IntN(3)), element))
	first := b.emit(b.pointer(element, o.typ.AddrSpace()), "bitcast %s to %s", o.value, b.pointer(element, o.typ.AddrSpace()))
	b.access(place{first, element, o.align})
	b.show(o)
	b.global("internal", 0, ir.I32, "0", "")
}

// memoryIntrinsics is for dxil/memcpy, dxil/memset and dxil/lifetime-marker.
func memoryIntrinsics(b *builder, steps int) {
	if b.oneIn(5) {
		b.reusedSlot()
		return
	}
	element := b.scalarType()
	scalar := pick(b, b.scalarType, func() *ir.Type { return element }, func() *ir.Type { return element })
	objects := []*object{b.object(b.contentType(scalar))}
	objects = append(objects, b.object(pick(b, objects[0].content, b.contentType(scalar))))
	for range (steps + 1) / 2 {
		if b.oneIn(2) {
			b.setBytes(pick(b, objects...))
		} else {
			b.copyBytes(pick(b, objects...), pick(b, objects...))
		}
	}
	for _, o := range objects {
		b.show(o)
	}
}

// span is the offset and length of up to six whole scalars, or now and then of any bytes.
func (b *builder) span(o *object) (offset, length int) {
	scalars := b.scalars(o.content, 0, nil)
	if size := b.size(o.content); b.oneIn(10) {
		offset = b.IntN(size)
		return offset, b.IntN(size - offset + 1)
	} else if len(scalars) <= 8 && b.oneIn(2) {
		return 0, size
	}
	first := b.IntN(len(scalars))
	last := scalars[first+b.IntN(min(6, len(scalars)-first))]
	return scalars[first].offset, last.offset + last.typ.Bits()/8 - scalars[first].offset
}

// bytePointer is an argument of a memory intrinsic. Its name includes its alignment.
func (b *builder) bytePointer(o *object, offset int) value {
	p := o.value
	scalars := b.scalars(o.content, 0, nil)
	if i := slices.IndexFunc(scalars, func(s scalar) bool { return s.offset == offset }); i >= 0 && b.oneIn(2) {
		p = b.address(o, scalars[i].path).value
	} else if offset > 0 {
		p = b.gep(b.forwardFlags(), ir.I8, p, nil, b.exactly(ir.I32, offset))
	}
	p.name = b.maybe(fmt.Sprintf("align %d ", alignAt(o.align, offset))) + p.name
	return p
}

func (b *builder) setBytes(o *object) {
	offset, length := b.span(o)
	p, size := b.bytePointer(o, offset), b.exactly(b.indexType(), length)
	b.call(ir.Void, fmt.Sprintf("llvm.%s.%s.%s", pick(b, "memset", "memset", "memset.inline"), mangled(p.typ), size.typ),
		p, pick(b, b.constant(ir.I8), b.operand(ir.I8)), size, b.exactly(ir.I1, 0))
}

func (b *builder) copyBytes(to, from *object) {
	source, length := b.span(from)
	destination, _ := b.span(to)
	if to != from && to.content == from.content && b.oneIn(2) {
		destination = source
	}
	length = min(length, b.size(to.content)-destination)
	if !from.escaped && !b.isDense(from.content) && (to.content != from.content || source != destination || to.escaped) {
		return // it would copy padding that is not initialized to where it shows
	}
	name := pick(b, "memcpy", "memcpy", "memcpy.inline", "memmove")
	if to == from {
		name = "memmove"
	}
	p, q, size := b.bytePointer(to, destination), b.bytePointer(from, source), b.exactly(b.indexType(), length)
	b.call(ir.Void, fmt.Sprintf("llvm.%s.%s.%s.%s", name, mangled(p.typ), mangled(q.typ), size.typ), p, q, size, b.exactly(ir.I1, 0))
}

// reusedSlot gives an alloca two lifetimes.
func (b *builder) reusedSlot() {
	t := b.contentType(b.scalarType)
	o := &object{value: b.alloca(t, ""), content: t, align: int(b.sizes.Align(t))}
	for range 2 {
		b.call(ir.Void, "llvm.lifetime.start.p0", o.value)
		b.fill(o)
		b.access(b.address(o, b.path(t, true)))
		b.show(o)
		b.call(ir.Void, "llvm.lifetime.end.p0", o.value)
	}
}
