package generate

import (
	"fmt"

	"github.com/llegal/llegal/ir"
)

// lateAllocas is for spirv/late-alloca.
func lateAllocas(b *builder, _ int) {
	_, made := b.loop(3, b.operand(ir.I32), func(carried, counter value) value {
		slot := b.emit(b.pointer(ir.I32, 0), "alloca i32")
		b.line("store %s, %s", b.binary("add", carried, counter), slot)
		return b.emit(ir.I32, "load i32, %s", slot)
	})
	b.observe(made)
}

// spaceCasts is for spirv/address-space-cast and spirv/private-global.
func spaceCasts(b *builder, _ int) {
	t := ir.ArrayOf(4, ir.I32)
	from := pick(b, 0, 1, 2, 3)
	table := value{b.pointer(t, from), b.unique("@g")}
	space := ""
	if from != 0 {
		space = fmt.Sprintf(" addrspace(%d)", from)
	}
	b.globals = append(b.globals, fmt.Sprintf("%s = internal%s constant %s %s", table.name,
		space, t, b.initializer(t)))
	if from != 0 {
		table = b.cast("addrspacecast", table, b.pointer(t, pick(b, 0, 4)))
	}
	at := b.emit(table.typ, "getelementptr inbounds %s, %s, i32 0, %s", t, table, b.bounded(ir.I32, 4))
	b.observe(b.emit(ir.I32, "load i32, %s", at))
}

// constantMemsets is for spirv/constant-memset, which needs a kernel and a wrap flag.
func constantMemsets(b *builder, _ int) {
	b.function("spir_kernel void "+b.unique("@f")+"(i32 %x)", func() {
		b.line("call void @run(i32 %%x, %s, i64 0)", b.emit(ir.I32, "add nuw i32 %%x, 1"))
		b.line("ret void")
	})
	o := b.filled(ir.ArrayOf(3, ir.I32))
	b.call(ir.Void, "llvm.memset.p0.i64", o.value, pick(b, b.constant(ir.I8), b.exactly(ir.I8, 0)), b.exactly(ir.I64, 1+b.IntN(12)), b.exactly(ir.I1, 0))
	b.show(o)
}

// boundedAllocas is for spirv/array-alloca.
func boundedAllocas(b *builder, _ int) {
	last := b.binary("and", b.variable(ir.I32), b.exactly(ir.I32, 3))
	slots := b.emit(b.pointer(ir.I32, 0), "alloca i32, %s", b.binary("add", last, b.exactly(ir.I32, 1)))
	at := b.emit(slots.typ, "getelementptr inbounds i32, %s, %s", slots, last)
	b.line("store %s, %s", b.operand(ir.I32), at)
	b.observe(b.emit(ir.I32, "load i32, %s", at))
}

// hintedLoop is for spirv/loop-hint.
func hintedLoop(b *builder, steps int) {
	initial, entry, loop, done := b.operand(ir.I32), b.block, b.label(), b.label()
	next, hint := value{ir.I32, b.unique("%v")}, len(b.metadata)
	b.metadata = append(b.metadata, fmt.Sprintf("!%d = distinct !{!%[1]d, !%d}", hint, hint+1), fmt.Sprintf(`!%d = !{!"llvm.loop.unroll.disable"}`, hint+1))
	b.line("br label %s", loop)
	b.start(loop)
	counter := b.phi(arrival{b.exactly(ir.I32, 0), entry}, arrival{next, loop})
	b.observe(b.binary("xor", initial, counter))
	b.line("%s = add %s, 1", next.name, counter)
	b.line("br %s, label %s, label %s, !llvm.loop !%d", b.emit(ir.I1, "icmp ult %s, %d", next, steps), loop, done, hint)
	b.start(done)
}

// privateFunction is for spirv/private-function.
func privateFunction(b *builder, _ int) {
	name := b.unique("@f")
	b.function("private i32 "+name+"(i32 %x)", func() {
		b.line("ret %s", b.binary("xor", value{ir.I32, "%x"}, b.constant(ir.I32)))
	})
	b.observe(b.emit(ir.I32, "call i32 %s(%s)", name, b.operand(ir.I32)))
}
