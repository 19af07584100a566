// Package undef tells a rewrite which operands it must freeze before it reads them twice or branches on them.
package undef

import "github.com/llegal/llegal/ir"

// MayBe reports whether two reads of an operand may differ, or a constant holds poison.
func MayBe(v ir.Operand) bool {
	if v.IsConstant() {
		found := false
		v.Walk(func(part ir.Operand) bool {
			found = found || part.IsUndefined()
			return !found
		})
		return found
	} else if v.Local().IsParam() {
		return !v.Local().Param().Attrs().Has("noundef")
	}
	def := v.Def()
	_, promised := def.Attachment("noundef")
	return !promised && def.Op() != ir.Freeze && !(def.Op() == ir.Call && def.ResultAttrs().Has("noundef"))
}
