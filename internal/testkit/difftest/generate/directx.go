package generate

import "github.com/llegal/llegal/ir"

// firstElements is for dxil/folded-gep.
func firstElements(b *builder, _ int) {
	t := ir.ArrayOf(3, ir.I32)
	table := b.global("internal", 0, t, b.initializer(t), "")
	first := b.emit(table.typ, "getelementptr inbounds %s, %s, i32 0, i32 0", t, table)
	b.observe(b.emit(ir.I32, "load i32, %s", first))
	b.line("store %s, %s", b.operand(ir.I32), first)
	b.observe(b.emit(ir.I32, "load i32, %s", table))
}
