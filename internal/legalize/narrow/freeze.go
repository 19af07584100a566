package narrow

import (
	"github.com/llegal/llegal/internal/legalize/word"
	"github.com/llegal/llegal/ir"
)

// Each read of undef may give another value. So what enters a web is frozen, if the words' code reads it twice.

// readsTwice reports whether the words' code for an instruction reads some bit more than once.
func readsTwice(in ir.Instr) bool {
	switch in.Op() {
	case ir.Shl, ir.LShr:
		return !in.Operand(1).IsConstant()
	case ir.And, ir.Or, ir.Xor, ir.ZExt, ir.Trunc, ir.BitCast, ir.Load, ir.Store, ir.Phi, ir.Freeze, ir.Alloca, ir.Call:
		return false
	}
	return true
}

// input is an operand from outside the web.
func (r *rewriter) input(c calculator, v ir.Operand) word.Value {
	x := word.Of(v)
	if r.freezes && !v.IsConstant() && !isDefined(v.Local()) {
		x.Value = c.Emit("frozen", x.Type, "freeze $T", x.Value)
	}
	return x
}

// inputs are the parts that an instruction took from memory or from a vector.
func (r *rewriter) inputs(c calculator, in ir.Instr, parts []word.Value) []word.Value {
	if !r.freezes || isDefined(in.Local()) {
		return parts
	}
	return c.each(len(parts), func(_ word.Builder, i int) word.Value { return freeze(c.Builder, parts[i]) })
}

// isDefined reports whether a value is known to hold no undef.
func isDefined(local ir.Local) bool {
	def := local.Instr()
	_, promised := def.Attachment("noundef")
	return promised || def.Op() == ir.Freeze || def.ResultAttrs().Has("noundef") || local.Param().Attrs().Has("noundef")
}

func (r *rewriter) condition(c calculator, v ir.Operand) word.Value {
	if r.isWide(v.Def().Operand(0).Type()) && v.Def().Op() == ir.ICmp { // its own web was frozen
		return word.Of(v)
	}
	return r.input(c, v)
}

func freeze(b word.Builder, v word.Value) word.Value {
	if _, literal := v.Literal(); literal {
		return v
	}
	return word.Unknown(b.Emit("frozen", v.Type, "freeze $T", v.Value))
}
