package expand

import (
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// Boolean is the fix that writes arithmetic on i1, a comparison of it or a conversion to it without treating it as a number.
func Boolean(in ir.Instr) fixes.Fix {
	title := "Replace with logic"
	if in.Op() == ir.FPToSI || in.Op() == ir.FPToUI {
		title = "Convert through i32"
	}
	return fixes.Fix{Title: title, Apply: func(e *fixes.Editor) {
		x := newBuilder(e, in, Target{})
		x.replace(x.boolean(x.operand(in.Operand(0)), x.operand(in.Operand(1))))
	}}
}

// boolean agrees with the origin wherever that is defined: to divide by false is undefined, and to shift by true is poison.
func (x *builder) boolean(a, b value) value {
	switch op := x.origin.Op(); op {
	case ir.FPToSI:
		return asSigned.convert(x, a, x.origin.Type())
	case ir.FPToUI:
		return asUnsigned.convert(x, a, x.origin.Type())
	case ir.ICmp:
		return x.compare("holds", x.origin.Predicate(), a, b)
	case ir.URem, ir.SRem:
		return x.zero(a.Type)
	case ir.UDiv, ir.SDiv, ir.Shl, ir.LShr, ir.AShr:
		return a
	default:
		return x.op("logic", op, a, b)
	}
}
