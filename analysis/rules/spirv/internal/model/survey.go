package model

import (
	"iter"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/ir"
)

// A survey is the one pass over all of a function's operands. It tells most rules that they need not look.
type survey struct {
	Traits    Traits       // of every type that the body spells, and perhaps of others
	constants []ir.Instr   // its constant expressions
	Addresses []ir.Operand // where it names a global other than to call it
}

var Surveyed = &analysis.Fact[*survey]{Compute: func(pass *analysis.Pass, f *ir.Function) *survey {
	s, table := &survey{}, TraitsOfTypes.Of(pass)
	for t := range f.Types() {
		s.Traits |= table.Of(t)
	}
	for v := range f.Operands() {
		if kind := v.Kind(); kind == ir.ConstantExpr || kind == ir.GlobalRef {
			s.note(v)
		}
	}
	return s
}}

func (s *survey) note(v ir.Operand) {
	switch {
	case v.InMetadata():
	case v.Kind() == ir.ConstantExpr && !isFoldedCast(v.Def()):
		s.constants = append(s.constants, v.Def())
	case v.Kind() == ir.GlobalRef && v.User().Callee() != v:
		s.Addresses = append(s.Addresses, v)
	}
}

// Spellings yields each instruction that spells a type with one of the traits, and that type.
func Spellings(pass *analysis.Pass, f *ir.Function, wanted Traits) iter.Seq2[ir.Instr, *ir.Type] {
	return func(yield func(ir.Instr, *ir.Type) bool) {
		if Surveyed.Of(pass, f).Traits&wanted == 0 {
			return
		}
		table := TraitsOfTypes.Of(pass)
		for in := range pass.Instrs(f) {
			if part := table.SpelledByInstr(in, wanted); part != nil && !yield(in, part) {
				return
			}
		}
	}
}

func (table *traitTable) SpelledByInstr(in ir.Instr, wanted Traits) *ir.Type {
	part := table.Find(in.StatedType(), wanted)
	if part == nil && in.Op() == ir.GetElementPtr && in.Type().IsVector() { // whose operands may spell no vector of pointers
		part = table.Find(in.Type(), wanted)
	}
	for i := 0; i < in.NumOperands() && part == nil; i++ {
		if v := in.Operand(i); v.Kind() == ir.ConstantExpr && !isFoldedCast(v.Def()) {
			if part = table.Find(v.Type(), wanted); part == nil {
				part = table.SpelledByInstr(v.Def(), wanted)
			}
		} else if !v.InMetadata() {
			part = table.Find(v.Type(), wanted)
		}
	}
	return part
}

// SpelledByGlobal is a type with one of the traits in a variable or a definition's header. Declarations of functions
// do not count: llc looks at one only where it is called.
func SpelledByGlobal(pass *analysis.Pass, g *ir.Global, wanted Traits) *ir.Type {
	if !g.IsVariable() && !(g.IsFunction() && g.Defined) || g.IsIntrinsic() {
		return nil
	}
	table := TraitsOfTypes.Of(pass)
	part := table.Find(g.ValueType, wanted)
	if g.NumParams() == 0 {
		return part
	}
	for attr := range g.Param(0).Span().Through(g.Param(g.NumParams() - 1).Span()).Attrs().All() {
		if t := attr.Type(); part == nil && t != nil && attr.Name() != "range" {
			part = table.Find(t, wanted)
		}
	}
	return part
}

// Unless is the traits, or none if the extension is enabled.
func (refused Traits) Unless(t *target.Target, extension string) Traits {
	if t.Enabled(extension) {
		return 0
	}
	return refused
}
