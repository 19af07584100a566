package generate

import (
	"fmt"

	"github.com/llegal/llegal/ir"
)

// maskBitcasts is for spirv/bool-operation.
func maskBitcasts(b *builder, steps int) {
	lanes := pick(b, 2, 3, 4, 4, 7, 8, 16)
	mask, integer := ir.VectorOf(uint64(lanes), ir.I1), ir.Int(lanes)
	compare := func(v value) value {
		constant := pick(b, b.exactly(v.typ, 0), b.exactly(v.typ, -1), b.constant(v.typ))
		return b.emit(ir.I1, "icmp %s %s, %s", pick(b, "eq", "ne", "eq", "ne", "slt", "sgt", "ult"), v, constant.name)
	}
	for range steps {
		bits := b.cast("bitcast", b.cast("bitcast", b.variable(integer), mask), integer)
		if lanes == 16 && b.oneIn(2) {
			bytes := b.cast("bitcast", b.cast("bitcast", bits, mask), ir.VectorOf(2, ir.I8))
			b.observe(bytes)
			b.observe(b.cast("bitcast", bytes, mask))
		}
		for range b.IntN(3) {
			switch b.IntN(5) {
			case 0:
				bits = b.call(integer, "llvm.ctpop."+mangled(integer), bits)
			case 1:
				bits = b.call(integer, "llvm."+pick(b, "cttz.", "ctlz.")+mangled(integer), bits, b.exactly(ir.I1, 0))
			case 2:
				bits = b.emit(integer, "freeze %s", bits)
			default:
				bits = b.binary(pick(b, "and", "xor"), bits, pick(b, b.exactly(integer, 1), b.constant(integer)))
			}
		}
		b.observe(compare(bits))
		if b.oneIn(2) {
			b.observe(b.resize(bits, pick(b, ir.I1, ir.I32)))
		}
	}
}

// missingIntrinsics is for spirv/unsupported-intrinsic. The tests of package expand try each expansion on its own.
func missingIntrinsics(b *builder, steps int) {
	t := pick(b, ir.I32, ir.I32, ir.I16, ir.I64, ir.I8, ir.I1, ir.VectorOf(2, ir.I32), ir.VectorOf(3, ir.I16))
	call := func(result *ir.Type, name string, args ...value) value {
		return b.call(result, fmt.Sprintf("llvm.%s.%s", name, mangled(t)), args...)
	}
	step := func() value {
		switch x, y := b.variable(t), b.operand(t); b.IntN(6) {
		case 0:
			return call(t, pick(b, "sadd.sat", "uadd.sat", "ssub.sat", "usub.sat"), x, y)
		case 1:
			return call(t, pick(b, "sshl.sat", "ushl.sat"), x, b.binary("and", y, b.exactly(t, t.Scalar().Bits()-1)))
		case 2:
			return call(t, pick(b, "ctlz", "cttz"), x, b.exactly(ir.I1, 0))
		case 3:
			return call(t, pick(b, "ctpop", "bitreverse"), x)
		case 4:
			return call(t, pick(b, "fshl", "fshr"), x, y, b.operand(t))
		default:
			both := call(ir.StructOf(false, t, t.WithScalar(ir.I1)), pick(b, "sadd", "ssub")+".with.overflow", x, y)
			b.observe(both)
			return b.emit(t, "extractvalue %s, 0", both)
		}
	}
	for range steps {
		b.observe(b.keep(b.flowing(t, step)))
	}
}

// branchingExpansions is for the fixes that split blocks: masked accesses, powi and atomic operations.
func branchingExpansions(b *builder, steps int) {
	t := ir.VectorOf(4, ir.I32)
	row := b.alloca(ir.ArrayOf(4, ir.I32), ", align 16")
	b.line("store %s zeroinitializer, %s", ir.ArrayOf(4, ir.I32), row)
	mask := func() value { return b.emit(t.WithScalar(ir.I1), "icmp slt %s, %s", b.variable(t), b.constant(t).name) }
	step := func() value {
		switch b.IntN(4) {
		case 0:
			b.line("call void @llvm.masked.store.v4i32.p0(%s, ptr align 16 %s, %s)", b.operand(t), row.name, mask())
			return b.variable(ir.I32)
		case 1:
			b.observe(b.emit(t, "call %s @llvm.masked.load.v4i32.p0(ptr align 16 %s, %s, %s)", t, row.name, mask(), b.operand(t)))
			return b.variable(ir.I32)
		case 2:
			base := b.cast("sitofp", b.binary("or", b.variable(ir.I8), b.exactly(ir.I8, 1)), ir.Double)
			b.observe(b.call(ir.Double, "llvm.powi.f64.i32", base, b.resize(b.variable(ir.Int(5)), ir.I32)))
			return b.variable(ir.I32)
		default:
			name := pick(b, "nand", "uinc_wrap", "udec_wrap", "usub_cond", "usub_sat")
			return b.emit(ir.I32, "atomicrmw %s %s, %s monotonic, align 4", name, row, b.operand(ir.I32))
		}
	}
	for range steps {
		b.observe(b.keep(b.flowing(ir.I32, step)))
	}
	b.observe(b.emit(ir.I32, "load i32, %s, align 4", row))
}

// relaxedAtomics is for spirv/relaxed-atomic.
func relaxedAtomics(b *builder, steps int) {
	cell := b.global("internal", 3, ir.I32, "undef", ", align 4")
	for range steps / 2 {
		b.line(`store atomic %s, %s syncscope("workgroup") monotonic, align 4`, b.operand(ir.I32), cell)
		b.observe(b.emit(ir.I32, `load atomic i32, %s syncscope("device") unordered, align 4`, cell))
	}
}
