package generate

import (
	"fmt"

	"github.com/llegal/llegal/ir"
)

// firstElements is for dxil/folded-gep.
func firstElements(b *builder, _ int) {
	t := ir.ArrayOf(3, ir.I32)
	table := b.global("internal", 0, t, b.initializer(t), "")
	first := b.emit(table.typ, "getelementptr inbounds %s, %s, i32 0, i32 0", t, table)
	b.observe(b.emit(ir.I32, "load i32, %s", first))
	b.line("store %s, %s", b.operand(ir.I32), first)
	b.observe(b.emit(ir.I32, "load i32, %s", table))
	later := b.emit(table.typ, "getelementptr %s, %s, i32 0, i32 %d", t, table, 1+b.IntN(2))
	b.observe(b.emit(ir.I32, "load i32, %s", later))
}

// endlessLoop is for dxil/infinite-loop. Its function returns before the loop, which only the fix sees.
func endlessLoop(b *builder, _ int) {
	name := b.unique("@f")
	b.function("i32 "+name+"(i32 %x, i1 %stay)", func() {
		spin, done := b.label(), b.label()
		b.line("br i1 %%stay, label %s, label %s", spin, done)
		b.start(spin)
		b.line("br label %s", spin)
		b.start(done)
		b.line("ret i32 %%x")
	})
	b.observe(b.emit(ir.I32, "call i32 %s(%s, i1 false)", name, b.operand(ir.I32)))
}

// passedPointers is for dxil/parameter and dxil/pointer-in-memory.
func passedPointers(b *builder, _ int) {
	t := ir.ArrayOf(4, ir.I32)
	tile, cell := b.global("internal", 3, t, b.initializer(t), ""), b.alloca(ir.I32, "")
	reader, writer, passing := b.unique("@f"), b.unique("@f"), pick(b, "sret", "byval")
	b.function("internal i32 "+reader+"(ptr addrspace(3) %row, i32 %i)", func() {
		at := b.emit(tile.typ, "getelementptr inbounds %s, ptr addrspace(3) %%row, i32 0, i32 %%i", t)
		b.line("ret %s", b.emit(ir.I32, "load i32, %s", at))
	})
	b.function("internal void "+writer+"(ptr "+passing+"(i32) %cell, i32 %x)", func() {
		slot := b.alloca(cell.typ, "")
		b.line("store ptr %%cell, %s", slot)
		b.line("store i32 %%x, %s", b.emit(cell.typ, "load ptr, %s", slot))
		b.line("ret void")
	})
	b.line("store %s, %s", b.operand(ir.I32), cell)
	read := b.emit(ir.I32, "call i32 %s(%s, %s)", reader, tile, b.bounded(ir.I32, 4))
	b.line("call void %s(ptr %s(i32) %s, %s)", writer, passing, cell.name, read)
	b.observe(b.emit(ir.I32, "load i32, %s", cell))
	b.observe(b.emit(ir.I32, "call i32 %s(%s, %s)", chosenPointer(b), b.operand(ir.I32), b.operand(ir.I1)))
}

// chosenPointer defines a function that keeps one of two pointers in memory.
func chosenPointer(b *builder) string {
	name := b.unique("@f")
	b.function("i32 "+name+"(i32 %x, i1 %second)", func() {
		first, second := b.alloca(ir.I32, ""), b.alloca(ir.I32, "")
		slot, other, join := b.alloca(first.typ, ""), b.label(), b.label()
		b.line("store i32 %%x, %s", first)
		b.line("store i32 %d, %s", b.IntN(100), second)
		b.line("store %s, %s", first, slot)
		b.line("br i1 %%second, label %s, label %s", other, join)
		b.start(other)
		b.line("store %s, %s", second, slot)
		b.line("br label %s", join)
		b.start(join)
		b.line("ret %s", b.emit(ir.I32, "load i32, %s", b.emit(first.typ, "load ptr, %s", slot)))
	})
	return name
}

// foreignConstants is for dxil/address-space.
func foreignConstants(b *builder, _ int) {
	t, space := ir.ArrayOf(4, ir.I32), pick(b, 1, 3)
	table := value{b.pointer(t, space), b.unique("@g")}
	b.globals = append(b.globals, fmt.Sprintf("%s = internal addrspace(%d) constant %s %s", table.name, space, t, b.initializer(t)))
	if space == 3 {
		table = value{b.pointer(t, 0), fmt.Sprintf("addrspacecast (%s to ptr)", table)}
	}
	at := b.emit(table.typ, "getelementptr inbounds %s, %s, i32 0, %s", t, table, b.bounded(ir.I32, 4))
	b.observe(b.emit(ir.I32, "load i32, %s", at))
}
