package generate

import (
	"fmt"

	"github.com/llegal/llegal/ir"
)

// A program binds registers below Registers, and uses the first BufferSize bytes of each.
const (
	Registers  = 12
	BufferSize = 64
)

// A bufferKind is a type of buffer with four elements. It has two registers, from first.
type bufferKind struct {
	handle, element *ir.Type
	first           int
	// family is the part of an intrinsic's name that tells the target.
	family string
	space  int
}

var (
	// Register 0 is typedBuffer's.
	wordBuffer   = rawBuffer(ir.I32, 2)
	vectorBuffer = rawBuffer(ir.VectorOf(4, ir.I32), 4)
	shortBuffer  = rawBuffer(ir.VectorOf(2, ir.I16), 6)
	matrixBuffer = rawBuffer(ir.ArrayOf(2, ir.ArrayOf(2, ir.I32)), 8)
	vulkanBuffer = bufferKind{targetType(`"spirv.VulkanBuffer", [0 x i32], 12, 1`), ir.I32, 10, "spv", 11}
)

func rawBuffer(element *ir.Type, first int) bufferKind {
	return bufferKind{targetType(fmt.Sprintf(`"dx.RawBuffer", %s, 1, 0`, element)), element, first, "dx", 0}
}

func targetType(parameters string) *ir.Type {
	file := ir.Parse(ir.NewText("@g = external global target("+parameters+")\n"), nil)
	return file.Modules()[0].Global("g").ValueType
}

// bind makes the handle of a kind's buffer 0 or 1.
func (b *builder) bind(k bufferKind, which int) value {
	name := "null"
	if k == vulkanBuffer {
		name = b.unique("@g")
		b.globals = append(b.globals, name+` = private constant [2 x i8] c"B\00"`)
	}
	return b.emit(k.handle, "call %s @llvm.%s.resource.handlefrombinding(i32 0, i32 %d, i32 1, i32 0, ptr %s)", k.handle, k.family, k.first+which, name)
}

func (b *builder) bufferElement(k bufferKind, handle, index value) value {
	t := b.pointer(k.element, k.space)
	return b.emit(t, "call %s @llvm.%s.resource.getpointer(%s, %s)", t, k.family, handle, index)
}

func (b *builder) anyElement(k bufferKind, handle value) value {
	return b.bufferElement(k, handle, b.bounded(ir.I32, 4))
}

// updateWord shows a word and changes it.
func (b *builder) updateWord(p value) {
	old := b.emit(ir.I32, "load i32, %s, align 4", p)
	b.observe(old)
	b.line("store %s, %s, align 4", b.binary("add", old, b.operand(ir.I32)), p)
}

// chosenResources is for dxil/ambiguous-resource, and where both choices are one resource for dxil/indirect-handle.
func chosenResources(b *builder, _ int) {
	k := wordBuffer
	x, y := b.bind(k, 0), b.bind(k, pick(b, 0, 1, 1))
	merged := func(x, y value) value {
		if b.oneIn(2) {
			return b.choose(b.condition(), x, y)
		}
		return b.diamond(func() value { return x }, func() value { return y })
	}
	switch b.IntN(5) {
	case 0:
		b.updateWord(b.anyElement(k, b.rotation(x, y)))
	case 1, 2:
		b.updateWord(b.anyElement(k, merged(x, y)))
	default:
		b.updateWord(merged(b.anyElement(k, x), b.anyElement(k, y)))
	}
}

// handleVariables is for dxil/indirect-handle.
func handleVariables(b *builder, _ int) { b.handleVariable(wordBuffer) }

// handleVariable uses a buffer through a variable, which may go on to hold another, or be read by a callee.
func (b *builder) handleVariable(k bufferKind) {
	var slot value
	if b.oneIn(2) {
		slot = b.alloca(k.handle, "")
	} else {
		slot = b.global("internal", 0, k.handle, "poison", "")
	}
	use := func(slot, index value) {
		b.updateWord(b.bufferElement(k, b.emit(k.handle, "load %s, %s", k.handle, slot), index))
	}
	for _, which := range b.Perm(2)[:1+b.IntN(2)] {
		b.line("store %s, %s", b.bind(k, which), slot)
		if b.oneIn(3) {
			b.callHelper(slot, use)
		} else {
			use(slot, b.bounded(ir.I32, 4))
		}
	}
}

// callHelper passes a value and the index of an element to a new function.
func (b *builder) callHelper(passed value, write func(passed, index value)) {
	name := b.unique("@f")
	b.function(fmt.Sprintf("internal void %s(%s %%x, i32 %%i, i32 %%a, i32 %%b, i64 %%c)", name, passed.typ), func() {
		write(value{passed.typ, "%x"}, value{ir.I32, "%i"})
		b.line("ret void")
	})
	b.line("call void %s(%s, %s, %s, %s, %s)", name, passed, b.bounded(ir.I32, 4), inputA, inputB, inputC)
}

// bufferMembers is for dxil/buffer-address.
func bufferMembers(b *builder, _ int) {
	k := pick(b, vectorBuffer, matrixBuffer)
	p := b.anyElement(k, b.bind(k, b.IntN(2)))
	for t := k.element; t != ir.I32; t = t.Elem() {
		index := b.below(ir.I32, int(t.Len()))
		if b.oneIn(2) {
			index = b.bounded(ir.I32, int(t.Len()))
		}
		p = b.emit(p.typ, "getelementptr inbounds %s, %s, i32 0, %s", t, p, index)
	}
	b.updateWord(p)
}

// constantLanes is for dxil/constant-lane.
func constantLanes(b *builder, _ int) {
	k := vectorBuffer
	stored := b.emit(k.element, "insertelement %s, %s, i32 %d", b.constant(k.element), b.variable(ir.I32), 1+b.IntN(3))
	b.line("store %s, %s, align 4", stored, b.anyElement(k, b.bind(k, b.IntN(2))))
}

// shortVectors is for dxil/missed-flag. No other part of its dialect has a number of 16 bits.
func shortVectors(b *builder, _ int) {
	k := shortBuffer
	stored := b.constant(k.element)
	if b.oneIn(2) {
		stored = b.emit(k.element, "load %s, %s, align 2", k.element, b.anyElement(k, b.bind(k, 0)))
	}
	b.line("store %s, %s, align 2", stored, b.anyElement(k, b.bind(k, 1)))
}

// undefinedLanes is for the stores of dxil/resource-access. It shows the defined lane, and overwrites the others.
func undefinedLanes(b *builder, _ int) {
	k, lane := vectorBuffer, b.IntN(4)
	p := b.anyElement(k, b.bind(k, b.IntN(2)))
	lanes := []value{{ir.I32, "undef"}, {ir.I32, "poison"}, {ir.I32, "poison"}, {ir.I32, "undef"}}
	lanes[lane] = b.constant(ir.I32)
	stored := value{k.element, "<" + join(lanes, value.String) + ">"}
	if b.oneIn(2) {
		stored = b.emit(k.element, "insertelement %s poison, %s, i32 %d", k.element, b.operand(ir.I32), lane)
	}
	b.line("store %s, %s, align 4", stored, p)
	b.observe(b.emit(ir.I32, "extractelement %s, i32 %d", b.emit(k.element, "load %s, %s, align 4", k.element, p), lane))
	b.line("store %s, %s, align 4", b.constant(k.element), p)
}

// bufferBits is for the loads of dxil/resource-access.
func bufferBits(b *builder, steps int) {
	k, t := vectorBuffer, ir.VectorOf(pick[uint64](b, 32, 64, 128), ir.I1)
	bits := b.emit(t, "load %s, %s, align 4", t, b.anyElement(k, b.bind(k, b.IntN(2))))
	for range steps {
		b.observe(b.emit(ir.I1, "extractelement %s, %s", bits, b.below(ir.I32, int(t.Len()))))
	}
}

// computeEntry is for dxil/validator-version.
func computeEntry(b *builder, _ int) {
	b.function("void "+b.unique("@f")+`() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1"`, func() {
		b.line("call void @run(i32 0, i32 0, i64 0)")
		b.line("ret void")
	})
}

// vulkanHandles is for spirv/resource-handle and spirv/stored-handle.
func vulkanHandles(b *builder, _ int) {
	k := vulkanBuffer
	switch b.IntN(4) {
	case 0:
		b.updateWord(b.anyElement(k, b.choose(b.condition(), b.bind(k, 0), b.bind(k, 1))))
	case 1:
		b.callHelper(b.bind(k, b.IntN(2)), func(handle, index value) { b.updateWord(b.bufferElement(k, handle, index)) })
	default:
		b.handleVariable(k)
	}
}

// convergentAccess is for spirv/missing-token.
func convergentAccess(b *builder, _ int) {
	k, name := vulkanBuffer, b.unique("@f")
	b.function("internal void "+name+"(i32 %a, i32 %b, i64 %c) convergent", func() {
		b.emit(nil, "call token @llvm.experimental.convergence.entry()")
		b.updateWord(b.anyElement(k, b.bind(k, b.IntN(2))))
		b.line("ret void")
	})
	b.line("call void %s(%s, %s, %s)", name, inputA, inputB, inputC)
}

// groupCopies is for spirv/builtin-support.
func groupCopies(b *builder, _ int) {
	t, event := ir.ArrayOf(4, ir.Float), targetType(`"spirv.Event"`)
	from := &object{value: b.global("internal", 1, t, "zeroinitializer", ""), content: t}
	to := &object{value: b.global("internal", 3, t, "undef", ""), content: t}
	b.fill(from)
	b.fill(to)
	b.call(event, "_Z21async_work_group_copyPU3AS3fPU3AS1Kfm9ocl_event", to.value, from.value, b.bounded(ir.I64, 5), value{event, "zeroinitializer"})
	b.show(to)
}
