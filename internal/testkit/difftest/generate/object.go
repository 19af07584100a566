package generate

import (
	"fmt"
	"slices"

	"github.com/llegal/llegal/ir"
)

// An object is an alloca or a global. All of its scalars are initialized.
type object struct {
	value
	content *ir.Type
	align   int
	// escaped objects were passed to @fill, so their padding is initialized too.
	escaped bool
}

func (b *builder) scalarType() *ir.Type {
	if b.old { // its layout pads 16-bit types, which lli's initializers do not
		return pick(b, ir.I32, ir.Float, ir.I64, ir.Double)
	}
	return pick(b, ir.I32, ir.I32, ir.I32, ir.Float, ir.Float, ir.I16, ir.I64, ir.Double, ir.Half, ir.I8)
}

func (b *builder) structOf(packed bool, fields ...*ir.Type) *ir.Type {
	b.structs = append(b.structs, ir.StructOf(packed, fields...))
	return b.structs[len(b.structs)-1]
}

func (b *builder) structType(field func() *ir.Type) *ir.Type {
	fields := make([]*ir.Type, 2+b.IntN(2))
	for i := range fields {
		fields[i] = field()
		if b.oneIn(5) {
			fields[i] = ir.ArrayOf(2, fields[i])
		} else if b.oneIn(10) {
			fields[i] = b.structOf(false, fields[i], field())
		}
	}
	return b.structOf(b.oneIn(8), fields...)
}

// contentType is up to three levels of arrays around a scalar, a vector or a struct.
func (b *builder) contentType(scalar func() *ir.Type) *ir.Type {
	t, levels := scalar(), pick(b, 0, 1, 1, 1, 2, 2, 2, 3)
	kind := b.IntN(6)
	if kind == 0 {
		t, levels = b.structType(scalar), min(levels, 2)
	} else if kind < 3 && !b.old {
		t, levels = b.vectorType(t), min(levels, 2)
	}
	for range levels {
		t = ir.ArrayOf(uint64(1+b.IntN(6-levels)), t)
	}
	return t
}

// initializer is a constant of any type. Some of its parts are one of the fillers, such as undef, or else zero.
func (b *builder) initializer(t *ir.Type, fillers ...string) string {
	switch {
	case !t.IsNumber() && b.oneIn(8):
		return "zeroinitializer"
	case len(fillers) > 0 && b.oneIn(3):
		return pick(b, fillers...)
	case !t.IsAggregate():
		return b.literal(t, b.Int64).name
	case t.Elem() == ir.I8:
		text := `c"`
		for range t.Len() {
			text += pick(b, "x", ",", `\\`, `\00`, `\22`, `\FF`)
		}
		return text + `"`
	}
	members := make([]value, t.Len())
	for i := range members {
		members[i] = value{t.Member(uint64(i)), b.initializer(t.Member(uint64(i)), fillers...)}
	}
	switch list := join(members, value.String); {
	case t.IsArray():
		return "[" + list + "]"
	case t.IsPacked():
		return "<{ " + list + " }>"
	default:
		return "{ " + list + " }"
	}
}

// object makes an initialized alloca or global.
func (b *builder) object(t *ir.Type) *object {
	o, suffix := &object{content: t, align: int(b.sizes.Align(t))}, ""
	if !b.oneIn(3) {
		o.align = max(o.align, pick(b, 4, 4, 8, 16))
		suffix = fmt.Sprintf(", align %d", o.align)
	}
	scalars := b.scalars(t, 0, nil)
	kind := b.IntN(6)
	switch {
	case kind == 0 && len(scalars) <= 4:
		o.value = b.alloca(t, suffix)
		for _, s := range scalars {
			b.store(b.address(o, s.path), b.operand(s.typ))
		}
	case kind < 3 && !b.old:
		o.value = b.alloca(t, suffix)
		b.fill(o)
	case kind == 3 && !b.old || b.sizes.BigEndian(): // the host would write an initializer in its own byte order
		o.value = b.global("internal", 3, t, b.initializer(t, "undef", "poison"), suffix)
		b.fill(o)
	default:
		o.value = b.global(pick(b, "internal", "internal", "private"), pick(b, 0, 0, 3), t, b.initializer(t), suffix)
	}
	return o
}

func (b *builder) fill(o *object) {
	o.escaped = true
	b.call(ir.Void, fmt.Sprint("fill.", o.typ.AddrSpace()), o.value, b.exactly(ir.I32, b.size(o.content)), pick(b, inputA, inputB, b.constant(ir.I32)))
}

// show observes the whole of an object, or if it is large and must not escape, a sample of it.
func (b *builder) show(o *object) {
	scalars := b.scalars(o.content, 0, nil)
	if o.escaped || !b.old && b.isDense(o.content) && len(scalars) > 2 {
		b.call(ir.Void, fmt.Sprint("digest.", o.typ.AddrSpace()), o.value, b.exactly(ir.I32, b.size(o.content)))
		return
	}
	for _, i := range b.Perm(len(scalars))[:min(len(scalars), 4)] {
		b.observe(b.load(b.address(o, scalars[i].path)))
	}
}

// A scalar is a number within an object. Lanes count.
type scalar struct {
	typ    *ir.Type
	offset int
	path   []index
}

func (b *builder) scalars(t *ir.Type, offset int, path []index) (list []scalar) {
	if t.IsNumber() {
		return []scalar{{t, offset, path}}
	}
	for i := range t.Len() {
		inner := append(slices.Clip(path), index{number: int(i)})
		list = append(list, b.scalars(t.Member(i), offset+b.offset(t, int(i)), inner)...)
	}
	return list
}

func (b *builder) offset(t *ir.Type, member int) int {
	offset, _ := b.sizes.Offset(t, uint64(member))
	return int(offset)
}

// isDense reports whether a type has no padding.
func (b *builder) isDense(t *ir.Type) bool {
	total := 0
	for _, s := range b.scalars(t, 0, nil) {
		total += s.typ.Bits() / 8
	}
	return total == b.size(t)
}
