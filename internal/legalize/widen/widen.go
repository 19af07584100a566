// Package widen carries integers of a width that a target lacks in i32 or i64, with the same results.
//
// The unit is the web: the values of one type that are joined by def-use, and the scalar allocas that they pass through.
package widen

import "github.com/llegal/llegal/ir"

// Carrier is the type that holds a narrow one.
func Carrier(narrow *ir.Type) *ir.Type {
	if narrow.Bits() > 32 {
		return ir.I64
	}
	return ir.I32
}

// isSlot reports whether in allocates exactly one value of type t.
func isSlot(in ir.Instr, t *ir.Type) bool {
	count, _ := in.Operand(0).Uint()
	return in.Op() == ir.Alloca && in.StatedType() == t && (in.NumOperands() == 0 || count == 1) && in.Flags() == 0
}
