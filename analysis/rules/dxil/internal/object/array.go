package object

import (
	"math/bits"

	"github.com/llegal/llegal/ir"
)

// Innermost strips the array levels of a type.
func Innermost(t *ir.Type) *ir.Type {
	for t.IsArray() {
		t = t.Elem()
	}
	return t
}

func IsNestedArray(t *ir.Type) bool { return t.IsArray() && t.Elem().IsArray() }

// Flattened joins the levels of an array of arrays, and gives nil if the length overflows.
func Flattened(t *ir.Type) *ir.Type {
	if !IsNestedArray(t) {
		return t
	}
	length := uint64(1)
	for ; t.IsArray(); t = t.Elem() {
		var overflow uint64
		overflow, length = bits.Mul64(length, t.Len())
		if overflow != 0 {
			return nil
		}
	}
	return ir.ArrayOf(length, t)
}
