package generate

import (
	"fmt"

	"github.com/llegal/llegal/ir"
)

// shaderValues has the values and the control flow that DXIL lacks.
var shaderValues = &dialect{
	triple: packed.triple, layout: packed.layout,
	parts: []func(*builder, int){
		wideIntegers, foreignSignatures, aggregateWebs, tangle, shaderAtomics, hlslIntrinsics, hlslIntrinsics, deadEnd, chosenCallee,
	},
}

// shaderAtomics is for dxil/atomic-op.
func shaderAtomics(b *builder, steps int) {
	cell := b.global("internal", pick(b, 0, 3), ir.I32, "undef", ", align 4")
	b.line("store %s, %s, align 4", b.operand(ir.I32), cell)
	step := func() value {
		if b.oneIn(4) {
			both := b.emit(ir.StructOf(false, ir.I32, ir.I1), "cmpxchg %s, %s, %s monotonic monotonic, align 4", cell, b.operand(ir.I32), b.operand(ir.I32))
			b.observe(b.emit(ir.I1, "extractvalue %s, 1", both))
			return b.emit(ir.I32, "extractvalue %s, 0", both)
		}
		name := pick(b, "add", "umax", "uinc_wrap", "udec_wrap", "usub_cond", "usub_sat")
		return b.emit(ir.I32, "atomicrmw %s %s, %s monotonic, align 4", name, cell, b.operand(ir.I32))
	}
	for range steps {
		b.observe(b.keep(b.flowing(ir.I32, step)))
	}
	b.observe(b.emit(ir.I32, "load i32, %s, align 4", cell))
}

// hlslIntrinsics is for dxil/intrinsic-overload.
func hlslIntrinsics(b *builder, steps int) {
	bytes := ir.VectorOf(3, ir.I8)
	for range steps {
		switch t := pick(b, ir.I8, bytes); b.IntN(3) {
		case 0:
			name := fmt.Sprintf("llvm.dx.%s.%s", pick(b, "imad", "umad", "sclamp", "uclamp"), mangled(t))
			b.observe(b.call(t, name, b.variable(t), b.operand(t), b.operand(t)))
		case 1:
			b.observe(b.call(ir.I8, "llvm.dx."+pick(b, "sdot", "udot")+".v3i8", b.variable(bytes), b.operand(bytes)))
		default:
			quotient := b.emit(ir.Double, "fdiv %s, %s", b.cast("sitofp", b.variable(ir.I16), ir.Double), b.cast("sitofp", b.variable(ir.Int(3)), ir.Double).name)
			b.observe(b.call(ir.I1, "llvm.dx."+pick(b, "isinf", "isnan")+".f64", quotient))
		}
	}
}

// deadEnd is for the unreachable of dxil/instruction.
func deadEnd(b *builder, _ int) {
	never, next := b.label(), b.label()
	low := b.binary("and", b.variable(ir.I32), b.exactly(ir.I32, 3))
	b.line("br %s, label %s, label %s", b.emit(ir.I1, "icmp ugt %s, 3", low), never, next)
	b.start(never)
	b.line("unreachable")
	b.start(next)
	b.observe(low)
}

// chosenCallee is for dxil/indirect-call.
func chosenCallee(b *builder, steps int) {
	callee := func() string {
		name := b.unique("@callee")
		b.functions = append(b.functions, fmt.Sprintf("define internal i32 %s(i32 %%x) {\n  %%r = xor i32 %%x, %d\n  ret i32 %%r\n}\n", name, b.IntN(1000)))
		return name
	}
	chosen := callee()
	for range steps / 2 {
		chosen = b.emit(ir.Ptr, "select %s, ptr %s, ptr %s", b.variable(ir.I1), chosen, callee()).name
	}
	b.observe(b.emit(ir.I32, "call i32 %s(%s)", chosen, b.operand(ir.I32)))
}
