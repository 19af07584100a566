package model

import (
	"iter"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/ir"
)

// A survey is the one pass over all of a function's operands. It tells most rules that they need not look.
type survey struct {
	Traits    Traits       // Of every type that the body spells
	constants []ir.Instr   // its constant expressions
	Addresses []ir.Operand // where it names a global other than to call it
}

var Surveyed = &analysis.Fact[*survey]{Compute: func(pass *analysis.Pass, f *ir.Function) *survey {
	s, table := &survey{}, TraitsOfTypes.Of(pass)
	var last *ir.Type
	note := func(t *ir.Type) {
		if t != last && t != nil {
			s.Traits, last = s.Traits|table.Of(t), t
		}
	}
	for in := range f.Instrs() {
		note(in.StatedType())
	}
	for v := range f.Operands() {
		if v.InMetadata() {
			continue
		}
		note(v.Type())
		if kind := v.Kind(); kind == ir.ConstantExpr && !isFoldedCast(v.Def()) {
			note(v.Def().StatedType())
			s.constants = append(s.constants, v.Def())
		} else if kind == ir.GlobalRef && v.User().Callee() != v {
			s.Addresses = append(s.Addresses, v)
		}
	}
	return s
}}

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
	for i := 0; i < g.NumParams() && part == nil; i++ {
		for attr := range g.Param(i).Attrs().All() {
			if t := attr.Type(); part == nil && t != nil && attr.Name() != "range" {
				part = table.Find(t, wanted)
			}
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
