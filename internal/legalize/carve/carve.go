// Package carve splits a variable by member, into scalars and arrays of scalars:
//
//	@lights = global [4 x { i32, <2 x float> }]     @lights.0 = global [4 x i32]
//	                                                @lights.1 = global [8 x float]
//
// That moves its bytes, so every pointer into it must end in accesses, which package retype rewrites. A member that is
// never accessed gets no variable.
package carve

import (
	"cmp"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/retype"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// A Carver splits the variables of one target.
type Carver struct {
	Memory retype.Memory
	// Stored is the type in which the target keeps a number, or a vector of bits. It is nil if there is none.
	Stored func(cell *ir.Type) *ir.Type
}

// A Plan is the split of one variable.
type Plan struct {
	Risk retype.Risk
	// Obstacle, if valid, is a use of the variable's address that is no access.
	Obstacle ir.Operand
	Accesses []ir.Instr

	carver Carver
	pass   *analysis.Pass
	alloca ir.Instr
	global *ir.Global
	// erased are the GEPs, casts and lifetime markers.
	erased []ir.Instr
}

// Alloca plans to split a local variable.
func (c Carver) Alloca(pass *analysis.Pass, alloca ir.Instr) *Plan {
	p := &Plan{carver: c, pass: pass, alloca: alloca}
	if count, _ := alloca.Operand(0).Uint(); alloca.NumOperands() > 0 && count != 1 || alloca.Flags() != 0 || alloca.Function().Headless {
		p.Risk = retype.Impossible
	}
	return p.weigh(slices.Collect(alloca.Uses()))
}

// Global plans to split a global variable. The caller must know that no other module uses it.
func (c Carver) Global(pass *analysis.Pass, g *ir.Global) *Plan {
	p := &Plan{carver: c, pass: pass, global: g}
	if comdat, _ := g.Comdat(); comdat != "" || pass.Partial() || !canSpell(pass.Layout, g.Initializer()) {
		p.Risk = retype.Impossible
	}
	return p.weigh(pass.Module().GlobalUses(g.Name))
}

func (p *Plan) weigh(uses []ir.Operand) *Plan {
	for pending := slices.Clone(uses); len(pending) > 0 && p.Risk == 0; pending = pending[1:] {
		use := outermost(pending[0])
		switch user := use.User(); {
		case !user.Valid() || user.IsConstant() || use.InMetadata() || p.pass.Faulty(user) || !user.Function().Editable():
			p.Risk = retype.Impossible
		case retype.IsAccess(use):
			p.Accesses = append(p.Accesses, user)
		case retype.Derives(use) || intrinsic.IsLifetimeMarker(user.CalleeName()):
			p.erased, pending = append(p.erased, user), slices.AppendSeq(pending, user.Uses())
		default:
			p.Risk, p.Obstacle = retype.Impossible, use
		}
	}
	if p.Risk != 0 || len(p.Accesses) == 0 || p.pass.TypedPointers() {
		p.Risk = retype.Impossible
		return p
	}
	p.Risk = p.rewriteAccesses(nil)
	return p
}

// outermost is the operand of an instruction that a use is, or is the base of.
func outermost(use ir.Operand) ir.Operand {
	if !use.User().IsConstant() {
		return use
	}
	for v := range use.User().Holder().Operands() {
		base := v
		for base != use && base.Def().IsConstant() && retype.Derives(base.Def().Operand(0)) {
			base = base.Def().Operand(0)
		}
		if base == use {
			return v
		}
	}
	return use
}

// Apply makes the fix.
func (p *Plan) Apply(e *fixes.Editor) {
	p.rewriteAccesses(e)
	for _, in := range p.erased {
		e.Erase(in)
	}
	if p.global != nil {
		e.DeleteGlobal(p.global)
	} else {
		e.Erase(p.alloca)
	}
}

// rewriteAccesses only finds the risks if it has no editor.
func (p *Plan) rewriteAccesses(e *fixes.Editor) (risks retype.Risk) {
	parts := &parts{Plan: p, editor: e, made: map[string]fixes.Value{}}
	resolve := retype.Memory(func(pass *analysis.Pass, root ir.Operand) (retype.Variable, bool) {
		v, known := p.carver.Memory(pass, root)
		if p.global != nil && root.GlobalName() == p.global.Name || p.global == nil && root.Def() == p.alloca {
			v.Parts = parts
		}
		return v, known
	}).Resolver(p.pass)
	var functions []*ir.Function
	accessesIn := map[*ir.Function][]ir.Instr{}
	for _, access := range p.Accesses {
		f := access.Function()
		if accessesIn[f] == nil {
			functions = append(functions, f)
		}
		accessesIn[f] = append(accessesIn[f], access)
	}
	for _, f := range functions {
		w := retype.NewWriter(p.pass, e)
		for _, access := range retype.InTextOrder(accessesIn[f]) {
			w.Access(access, resolve)
		}
		risks |= w.Risks()
	}
	return cmp.Or(parts.risk, risks)
}
