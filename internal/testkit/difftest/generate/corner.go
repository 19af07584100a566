package generate

import (
	"fmt"

	"github.com/llegal/llegal/ir"
)

// dxilCorners writes valid IR that compilers seldom do.
func dxilCorners(b *builder, steps int) {
	for range steps / 2 {
		pick(b, b.typedBuffer, b.pointerLanes, b.wordInName, b.aliasedElement, b.orderedUses, b.funclet, b.lanePowers, b.exported)()
	}
}

// shaderCorners is like dxilCorners.
func shaderCorners(b *builder, _ int) {
	b.global(pick(b, "common", "internal"), 3, ir.I32, "0", "")
	b.idle(ir.VectorOf(2, ir.I32), "", func(x value) { b.line("ret %s", x) })
}

// idle defines a function from t to t that is fixed but not run.
func (b *builder) idle(t *ir.Type, suffix string, write func(x value)) {
	b.function(fmt.Sprintf("%s %s(%[1]s %%x)%[3]s", t, b.unique("@idle"), suffix), func() { write(value{t, "%x"}) })
}

// typedBuffer updates one of the four elements of a buffer, and reads another.
func (b *builder) typedBuffer() {
	const buffer = `target("dx.TypedBuffer", <4 x i32>, 1, 0, 0)`
	t := ir.VectorOf(4, ir.I32)
	handle := b.emit(nil, "call %s @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)", buffer)
	texel := func() value {
		return b.emit(b.pointer(t, 0), "call ptr @llvm.dx.resource.getpointer(%s %s, %s)", buffer, handle.name, b.bounded(ir.I32, 4))
	}
	p := texel()
	b.line("store %s, %s", b.binary("add", b.emit(t, "load %s, %s", t, p), b.operand(t)), p)
	b.observe(b.emit(t, "load %s, %s", t, texel()))
}

// pointerLanes reads bytes as a vector of pointers, and shows them as integers again.
func (b *builder) pointerLanes() {
	if b.stated == "" { // the host would give the pointers another size
		return
	}
	t := ir.VectorOf(2, b.pointer(nil, paddedSpace))
	lanes := b.emit(t, "load %s, %s", t, b.filled(ir.ArrayOf(4, ir.I32)).value)
	b.observe(b.cast("ptrtoint", b.emit(t.Elem(), "extractelement %s, i32 1", lanes), ir.I32))
}

// wordInName passes an intrinsic a lane of undef, beside the address of a global whose name holds that word.
func (b *builder) wordInName() {
	t, name := ir.VectorOf(2, ir.I64), `@"`+b.unique("g")+` undef"`
	b.globals = append(b.globals, name+" = internal global i32 0")
	address := value{ir.I64, fmt.Sprintf("ptrtoint (ptr %s to i64)", name)}
	same := b.call(t, "llvm.usub.sat.v2i64", value{t, fmt.Sprintf("<%s, i64 undef>", address)}, b.exactly(t, 0))
	b.observe(b.binary("sub", b.emit(ir.I64, "extractelement %s, i32 0", same), address))
}

// aliasedElement reads an element of an array of arrays through an alias.
func (b *builder) aliasedElement() {
	t := ir.ArrayOf(2, pick(b, ir.ArrayOf(3, ir.I32), ir.VectorOf(4, ir.I32)))
	table, alias := b.global("internal", 0, t, "zeroinitializer", ""), b.unique("@g")
	b.fill(&object{value: table, content: t})
	b.globals = append(b.globals, fmt.Sprintf("%s = internal alias i32, getelementptr (%s, %s, i32 0, i32 1, i32 %d)", alias, t, table, b.IntN(3)))
	b.observe(b.emit(ir.I32, "load i32, ptr %s", alias))
}

// orderedUses gives a global a use-list order, and a memset whose expansion has more uses.
func (b *builder) orderedUses() {
	t := ir.ArrayOf(2, ir.I32)
	g := b.global("internal", 0, t, "zeroinitializer", "")
	b.call(ir.Void, "llvm.memset.p0.i32", g, b.operand(ir.I8), b.exactly(ir.I32, 8), b.exactly(ir.I1, 0))
	b.observe(b.emit(ir.I32, "load i32, %s", g))
	b.orders = append(b.orders, fmt.Sprintf("uselistorder %s, { 1, 0 }", g))
}

// funclet has a phi before a pad.
func (b *builder) funclet() {
	t := ir.VectorOf(2, ir.I32)
	b.idle(t, " personality ptr @run", func(x value) {
		entry, cleanup, done := b.block, b.label(), b.label()
		b.line("invoke void null() to label %s unwind label %s", done, cleanup)
		b.start(cleanup)
		merged := b.phi(arrival{x, entry})
		pad := b.emit(nil, "cleanuppad within none []")
		b.line(`call void null(%s) [ "funclet"(token %s) ]`, merged, pad.name)
		b.line("cleanupret from %s unwind to caller", pad.name)
		b.start(done)
		b.line("ret %s", x)
	})
}

// lanePowers raises each lane to a power of its own.
func (b *builder) lanePowers() {
	t := ir.VectorOf(2, ir.Float)
	b.idle(t, "", func(x value) {
		b.line("ret %s", b.call(t, "llvm.powi.v2f32.v2i32", x, b.constant(t.WithScalar(ir.I32))))
	})
}

// exported reads a global that has no linkage, and no blank to put one in.
func (b *builder) exported() {
	name := b.unique("@g")
	b.globals = append(b.globals, name+" =global i32 0")
	b.observe(b.emit(ir.I32, "load i32, ptr %s", name))
}
