package object

import (
	"iter"
	"sort"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// GEPsOn yields the GEPs that have one of the operands as their base.
func GEPsOn(pass *analysis.Pass, uses iter.Seq[ir.Operand]) iter.Seq[ir.Instr] {
	return func(yield func(ir.Instr) bool) {
		for use := range uses {
			if IsGEPBase(use) && !pass.Faulty(use.User()) && !yield(use.User()) {
				return
			}
		}
	}
}

func IsGEPBase(v ir.Operand) bool { return v.User().Op() == ir.GetElementPtr && v.Index() == 0 }

// IsEditable reports whether a fix may change an operand, and the constants around it.
func IsEditable(pass *analysis.Pass, v ir.Operand) bool {
	span := v.Span()
	if f := span.Chunk.FunctionAt(span.Start); f != nil {
		in := span.Chunk.InstrAt(span.Start)
		return f.Editable() && in.Valid() && !pass.Faulty(in)
	} else if g := span.Chunk.GlobalAt(span.Start); g != nil {
		return !g.Broken && g.Initializer().Span().Contains(span)
	}
	return !IsGEPBase(v)
}

// OutermostConstantGEP is the operand that holds the whole chain of constant GEPs on a base, or else the base.
func OutermostConstantGEP(base ir.Operand) ir.Operand {
	if !IsGEPBase(base) || !base.User().IsConstant() {
		return base
	}
	// A constant does not know the operand that holds it, so this descends from the instruction or the initializer.
	span := base.Span()
	holder := base.User().Holder()
	v := operandAround(span, holder.NumOperands(), holder.Operand)
	if g := span.Chunk.GlobalAt(span.Start); g != nil && !g.IsFunction() {
		v = g.Initializer()
	}
	outermost := v
	for v.Valid() && v != base {
		v = operandAround(span, v.NumElements(), v.Element)
		if !IsGEPBase(v) {
			outermost = v
		}
	}
	if !v.Valid() {
		return base
	}
	return outermost
}

func operandAround(span ir.Span, count int, operand func(int) ir.Operand) ir.Operand {
	return operand(sort.Search(count, func(i int) bool { return operand(i).Span().End >= span.End }))
}
