package model

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// WithConstants calls visit on the instructions with one of the opcodes, and on such constant expressions at any
// depth. Visit returns whether it reported, after which the rest of that line's instruction is skipped.
func WithConstants(pass *analysis.Pass, f *ir.Function, visit func(ir.Instr) bool, ops ...ir.Opcode) {
	var reported map[ir.Instr]bool
	try := func(in ir.Instr) {
		if !reported[in.Holder()] && visit(in) {
			if reported == nil {
				reported = map[ir.Instr]bool{}
			}
			reported[in.Holder()] = true
		}
	}
	for in := range pass.Instrs(f, ops...) {
		try(in)
	}
	for _, expr := range Surveyed.Of(pass, f).constants {
		if slices.Contains(ops, expr.Op()) && !pass.Faulty(expr) {
			try(expr)
		}
	}
}

// FindInInitializer is the first part of a variable's initializer for which match is true.
func FindInInitializer(g *ir.Global, match func(ir.Operand) bool) (found ir.Operand) {
	if g.IsVariable() && g.Defined {
		g.Initializer().Walk(func(v ir.Operand) bool {
			if !isFoldedCast(v.Def()) && match(v) {
				found = v
			}
			return !found.Valid()
		})
	}
	return found
}

// Uncast strips the constant bitcasts of a typed-pointer module, which llc reads as nothing.
func Uncast(v ir.Operand) ir.Operand {
	for v.Kind() == ir.ConstantExpr && v.Def().Op() == ir.BitCast {
		v = v.Def().Operand(0)
	}
	return v
}

// isFoldedCast reports whether in is a constant cast that LLVM evaluates while parsing, so that llc never sees it.
func isFoldedCast(in ir.Instr) bool {
	if !in.IsConstant() || !in.Op().IsCast() {
		return false
	}
	v := in.Operand(0)
	return v.IsUndefined() || v.IsZero() && in.Op() != ir.AddrSpaceCast || v.Kind() == ir.IntLiteral && in.Op() == ir.Trunc
}
