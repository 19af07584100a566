package spirv

import (
	"iter"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/ir"
)

// A survey is the one pass over all of a function's operands. It tells most rules that they need not look.
type survey struct {
	traits    traits       // of every type that the body spells
	constants []ir.Instr   // its constant expressions
	addresses []ir.Operand // where it names a global other than to call it
}

var surveyed = &analysis.Fact[*survey]{Compute: func(pass *analysis.Pass, f *ir.Function) *survey {
	s, table := &survey{}, traitsOfTypes.Of(pass)
	var last *ir.Type
	note := func(t *ir.Type) {
		if t != last && t != nil {
			s.traits, last = s.traits|table.of(t), t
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
			s.addresses = append(s.addresses, v)
		}
	}
	return s
}}

// spellings yields each instruction that spells a type with one of the traits, and that type.
func spellings(pass *analysis.Pass, f *ir.Function, wanted traits) iter.Seq2[ir.Instr, *ir.Type] {
	return func(yield func(ir.Instr, *ir.Type) bool) {
		if surveyed.Of(pass, f).traits&wanted == 0 {
			return
		}
		table := traitsOfTypes.Of(pass)
		for in := range pass.Instrs(f) {
			if part := table.spelledByInstr(in, wanted); part != nil && !yield(in, part) {
				return
			}
		}
	}
}

func (table *traitTable) spelledByInstr(in ir.Instr, wanted traits) *ir.Type {
	part := table.find(in.StatedType(), wanted)
	for i := 0; i < in.NumOperands() && part == nil; i++ {
		if v := in.Operand(i); v.Kind() == ir.ConstantExpr && !isFoldedCast(v.Def()) {
			if part = table.find(v.Type(), wanted); part == nil {
				part = table.spelledByInstr(v.Def(), wanted)
			}
		} else if !v.InMetadata() {
			part = table.find(v.Type(), wanted)
		}
	}
	return part
}

// spelledByGlobal is a type with one of the traits in a variable or a definition's header. Declarations of functions
// do not count: llc looks at one only where it is called.
func spelledByGlobal(pass *analysis.Pass, g *ir.Global, wanted traits) *ir.Type {
	if !g.IsVariable() && !(g.IsFunction() && g.Defined) || g.IsIntrinsic() {
		return nil
	}
	table := traitsOfTypes.Of(pass)
	part := table.find(g.ValueType, wanted)
	for i := 0; i < g.NumParams() && part == nil; i++ {
		for attr := range g.Param(i).Attrs().All() {
			if t := attr.Type(); part == nil && t != nil && attr.Name() != "range" {
				part = table.find(t, wanted)
			}
		}
	}
	return part
}

// A typeCheck reports each line that spells a refused type.
type typeCheck struct {
	refused func(*target.Target) traits
	report  func(pass *analysis.Pass, where site, t *ir.Type)
}

func (c typeCheck) function(pass *analysis.Pass, f *ir.Function) {
	for in, t := range spellings(pass, f, c.refused(pass.Target)) {
		c.report(pass, at(in), t)
	}
}

func (c typeCheck) global(pass *analysis.Pass, g *ir.Global) {
	if t := spelledByGlobal(pass, g, c.refused(pass.Target)); t != nil {
		c.report(pass, atGlobal(g), t)
	}
}

// unless is the traits, or none if the extension is enabled.
func (refused traits) unless(t *target.Target, extension string) traits {
	if t.Enabled(extension) {
		return 0
	}
	return refused
}
