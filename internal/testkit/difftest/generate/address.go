package generate

import (
	"fmt"
	"math"
	"math/bits"
	"strconv"
	"strings"

	"github.com/llegal/llegal/ir"
)

// An index picks a member: by a variable that is in range, or if there is none by a number.
type index struct {
	variable value
	number   int
}

func (i index) isConstant() bool { return i.variable.typ == nil }

// A place is a pointer, with the type that is there and the alignment that is certain.
type place struct {
	value
	content *ir.Type
	align   int
}

func alignAt(align, offset int) int { return min(align, 1<<bits.TrailingZeros(uint(offset|align))) }

// path leads to a scalar or a vector. One variable may index several levels.
func (b *builder) path(t *ir.Type, wholeVector bool) (path []index) {
	var last value
	for bound := 0; !t.IsNumber() && !(t.IsVector() && wholeVector); t = t.Member(uint64(path[len(path)-1].number)) {
		length := int(t.Len())
		if t.IsStruct() || b.oneIn(2) {
			path = append(path, index{number: pick(b, 0, b.IntN(length), b.IntN(length))})
			continue
		} else if bound == 0 || bound > length || b.oneIn(2) {
			last, bound = b.bounded(pick(b, ir.I32, ir.I32, ir.I32, ir.I64, ir.I16), length), length
		}
		path = append(path, index{variable: last})
	}
	return path
}

// address spells a path in one of the many ways that clang and the optimizer do: as one GEP or a chain, by members, by
// elements or by bytes, with instructions or constants.
func (b *builder) address(o *object, path []index) place {
	p := place{o.value, o.content, o.align}
	for len(path) > 0 {
		count := pick(b, len(path), len(path), 1+b.IntN(len(path)))
		form := b.IntN(10)
		switch {
		case b.old || form < 3:
			p = b.byMembers(p, path[:count])
		case form < 5 && p.content.IsArray():
			p = b.byRows(p, path[:count])
		case form < 7 && !p.content.IsStruct():
			p, count = b.byElements(p, path[0]), 1
		default:
			p = b.byBytes(p, path[:count])
		}
		path = path[count:]
	}
	return p
}

// descend follows a path from a place without emitting anything, and gives the constant part of the offset.
func (b *builder) descend(p place, path []index) (place, int) {
	total := 0
	for _, i := range path {
		offset := b.offset(p.content, i.number)
		total, p.content = total+offset, p.content.Member(uint64(i.number))
		if !i.isConstant() {
			offset = b.size(p.content)
		}
		p.align = alignAt(p.align, offset)
	}
	return p, total
}

func (b *builder) gep(flags string, source *ir.Type, base value, result *ir.Type, indices ...value) value {
	t, list := b.pointer(result, base.typ.AddrSpace()), join(indices, value.String)
	if !strings.Contains(base.name+list, "%") && !b.oneIn(3) {
		return value{t, fmt.Sprintf("getelementptr %s(%s, %s, %s)", flags, source, base, list)}
	}
	return b.emit(t, "getelementptr %s%s, %s, %s", flags, source, base, list)
}

func (b *builder) forwardFlags() string {
	return pick(b, "", "inbounds ", "inbounds ", "inbounds "+b.modern("nuw "))
}

func (b *builder) indexType() *ir.Type { return pick(b, ir.I32, ir.I32, ir.I32, ir.I64) }

// indices spells a path as a GEP does.
func (b *builder) indices(t *ir.Type, path []index) (indices []value) {
	for _, i := range path {
		if !i.isConstant() {
			indices = append(indices, i.variable)
		} else if t.IsStruct() {
			indices = append(indices, b.exactly(ir.I32, i.number))
		} else {
			indices = append(indices, b.exactly(b.indexType(), i.number))
		}
		t = t.Member(uint64(i.number))
	}
	return indices
}

func (b *builder) byMembers(p place, path []index) place {
	end, _ := b.descend(p, path)
	end.value = b.gep(b.forwardFlags(), p.content, p.value, end.content, append([]value{b.exactly(b.indexType(), 0)}, b.indices(p.content, path)...)...)
	return end
}

// byRows drops the array's own level and the leading zero. It may index backwards from the start of the next row.
func (b *builder) byRows(p place, path []index) place {
	end, _ := b.descend(p, path)
	row, indices, flags := p.content.Elem(), b.indices(p.content, path), b.forwardFlags()
	if len(path) > 1 && row.IsArray() && b.oneIn(3) {
		indices[0], indices[1], flags = b.plus(indices[0], 1), b.plus(indices[1], -int(row.Len())), b.maybe("inbounds ")
	}
	end.value = b.gep(flags, row, p.value, end.content, indices...)
	return end
}

func (b *builder) plus(index value, n int) value {
	if constant, err := strconv.Atoi(index.name); err == nil {
		return b.exactly(index.typ, constant+n)
	}
	return b.binary("add", index, b.exactly(index.typ, n))
}

// byElements treats an array as a pointer to its first element. It may step to the end, and back from there.
func (b *builder) byElements(p place, i index) place {
	end, _ := b.descend(p, []index{i})
	step, length := b.indices(p.content, []index{i})[0], int(p.content.Len())
	if !b.oneIn(3) {
		end.value = b.gep(b.forwardFlags(), end.content, p.value, end.content, step)
		return end
	}
	past := b.gep(b.forwardFlags(), end.content, p.value, end.content, b.exactly(ir.I32, length))
	end.value = b.gep(b.maybe("inbounds "), end.content, past, end.content, b.plus(step, -length))
	return end
}

// byBytes leaves out an offset of 0, as the optimizer does, which makes accesses straight through an object.
func (b *builder) byBytes(p place, path []index) place {
	end, constant := b.descend(p, path)
	t := p.content
	for _, i := range path {
		t = t.Member(uint64(i.number))
		if i.isConstant() {
			continue
		}
		source, offset, stride := ir.I8, i.variable, b.size(t)
		form := b.IntN(4)
		switch {
		case form == 0:
			source = ir.ArrayOf(uint64(stride), ir.I8)
		case form == 1 || bits.OnesCount(uint(stride)) > 1:
			offset = b.binary(pick(b, "mul", "mul nuw nsw"), offset, b.exactly(offset.typ, stride))
		default:
			offset = b.binary(pick(b, "shl", "shl nuw nsw"), offset, b.exactly(offset.typ, bits.TrailingZeros(uint(stride))))
		}
		end.value = b.gep(b.forwardFlags(), source, end.value, nil, offset)
	}
	if constant > 0 && b.oneIn(5) { // two steps, which need not each end on an element
		first := b.IntN(constant)
		end.value, constant = b.gep(b.forwardFlags(), ir.I8, end.value, nil, b.exactly(ir.I32, first)), constant-first
	}
	if constant > 0 {
		end.value = b.gep(b.forwardFlags(), ir.I8, end.value, nil, b.exactly(b.indexType(), constant))
	}
	return end
}

// alignment is that of an access. It may be left out if the type's own is certain.
func (b *builder) alignment(p place) string {
	if p.align >= int(b.sizes.Align(p.content)) && b.oneIn(4) {
		return ""
	}
	return fmt.Sprintf(", align %d", p.align)
}

func (b *builder) load(p place) value {
	return b.emit(p.content, "load %s%s, %s%s", pick(b, "", "", "", "", "", "volatile "), p.content, p.value, b.alignment(p))
}

func (b *builder) store(p place, v value) { b.line("store %s, %s%s", v, p.value, b.alignment(p)) }

// detour leaves a place by two steps of any size, whose sum may not fit in 32 bits, and comes back by a third. With
// 32-bit offsets it may come back by wrapping. Only an access may use the result.
func (b *builder) detour(p place) place {
	x, y := pick(b, inputA, inputB, b.constant(ir.I32)), pick(b, inputA, inputB)
	step := func(element *ir.Type, by value) {
		p.value = b.emit(p.typ, "getelementptr %s, %s, %s", element, p.value, by)
	}
	step(p.content, x)
	step(p.content, y)
	if b.sizes.IndexBits(0) > 32 {
		x, y = b.cast("sext", x, ir.I64), b.cast("sext", y, ir.I64)
	}
	sum := b.binary("add", x, y)
	if b.oneIn(2) {
		step(p.content, b.binary("sub", b.exactly(sum.typ, 0), sum))
	} else {
		step(ir.I8, b.binary("mul", sum, b.exactly(sum.typ, -b.size(p.content))))
	}
	return p
}

// lap adds 2^32 to an address by constant steps, which leads back to it if offsets have 32 bits.
func (b *builder) lap(p value) value {
	for _, by := range []int{math.MaxInt32, math.MaxInt32, 2} {
		p = b.emit(p.typ, "getelementptr i8, %s, i32 %d", p, by)
	}
	return p
}
