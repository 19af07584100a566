package generate

import "github.com/llegal/llegal/ir"

// splitVariables is for dxil/struct-member and dxil/byte-data. The address of its variable goes only into accesses.
func splitVariables(b *builder, steps int) {
	field := func() *ir.Type {
		if b.oneIn(6) {
			return b.vectorType(b.scalarType())
		}
		return b.scalarType()
	}
	t := pick(b, ir.I8, b.structType(field), b.structType(field))
	for range pick(b, 0, 1, 1, 1, 2) {
		t = ir.ArrayOf(uint64(1+b.IntN(3)), t)
	}
	o, scalars := &object{content: t, align: int(b.sizes.Align(t))}, b.scalars(t, 0, nil)
	if len(scalars) > 12 || b.oneIn(2) {
		o.value = b.global("internal", pick(b, 0, 3), t, b.initializer(t), "")
	} else {
		o.value = b.alloca(t, "")
		for _, s := range scalars {
			b.store(b.address(o, s.path), b.operand(s.typ))
		}
	}
	for range steps {
		b.access(b.address(o, b.path(t, true)))
	}
	for _, i := range b.Perm(len(scalars))[:min(len(scalars), 8)] {
		b.observe(b.load(b.address(o, scalars[i].path)))
	}
}
