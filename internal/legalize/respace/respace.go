// Package respace moves a pointer, and the addresses that are computed from it, to another address space.
package respace

import (
	"fmt"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// A Plan holds every place that spells the type of such an address.
type Plan struct {
	roots   []ir.Operand
	derived []ir.Operand
	geps    []ir.Instr
	copies  map[ir.Instr][2]bool // which of a memcpy's pointers move
	order   []ir.Instr           // of the copies
	// Writes reports whether memory is written through one of the addresses.
	Writes bool
}

// Follow finds where the uses of a pointer lead. It fails if an address is used for more than GEPs, loads, stores and
// copies, since its value could then be seen.
func Follow(pass *analysis.Pass, uses []ir.Operand) (*Plan, bool) {
	p := &Plan{roots: uses, copies: map[ir.Instr][2]bool{}}
	seen := map[ir.Instr]bool{}
	for pending := slices.Clone(uses); len(pending) > 0; pending = pending[1:] {
		use, user := pending[0], pending[0].User()
		f := user.Function() // nil for an initializer
		if pass.TypedPointers() || use.InMetadata() || f == nil || !f.Editable() || pass.Faulty(user) {
			return nil, false
		}
		if user.Op() != ir.GetElementPtr {
			if !p.access(use) {
				return nil, false
			}
			continue
		}
		if user.Type().IsVector() || seen[user] {
			return nil, false
		}
		seen[user] = true
		next := usesOf(user)
		p.derived, pending = append(p.derived, next...), append(pending, next...)
		if !user.IsConstant() {
			p.geps = append(p.geps, user)
		}
	}
	return p, true
}

func usesOf(gep ir.Instr) (uses []ir.Operand) {
	if !gep.IsConstant() {
		return slices.Collect(gep.Uses())
	}
	for v := range gep.Holder().Operands() {
		v.Walk(func(part ir.Operand) bool {
			if part.Def() == gep {
				uses = append(uses, part)
			}
			return true
		})
	}
	return uses
}

func (p *Plan) access(use ir.Operand) bool {
	user := use.User()
	switch {
	case (user.Op() == ir.Load || user.Op() == ir.Store) && user.Pointer() == use:
		p.Writes = p.Writes || user.Op() == ir.Store
		return true
	case user.Op() != ir.Call || intrinsic.Base(user.CalleeName()) != "llvm.memcpy":
		return false
	}
	moved, known := p.copies[user]
	if !known {
		p.order = append(p.order, user)
	}
	target := user.Arg(0) == use
	p.copies[user] = [2]bool{moved[0] || target, moved[1] || !target}
	p.Writes = p.Writes || target
	return true
}

// Apply puts a pointer of another address space in the place of the uses.
func (p *Plan) Apply(e *fixes.Editor, pointer fixes.Value) {
	for _, use := range p.roots {
		e.Replace(use, pointer)
	}
	for _, use := range p.derived {
		e.ReplaceText(use.TypeSpan(), "$V", pointer.Type)
	}
	for _, gep := range p.geps {
		e.Retype(gep.Local())
	}
	for _, call := range p.order {
		types := [2]*ir.Type{call.Arg(0).Type(), call.Arg(1).Type()}
		for i, moved := range p.copies[call] {
			if moved {
				types[i] = pointer.Type
			}
		}
		length := call.Arg(2).Type()
		name := fmt.Sprintf("llvm.memcpy.p%d.p%d.%s", types[0].AddrSpace(), types[1].AddrSpace(), length)
		e.Declare(name, fmt.Sprintf("declare void @%s(%s, %s, %s, i1)", name, types[0], types[1], length))
		e.ReplaceText(call.Callee().Span(), "@$V", name)
	}
}
