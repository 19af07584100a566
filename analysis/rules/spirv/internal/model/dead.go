package model

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// IsDead reports whether llc drops an instruction, even at -O0.
func IsDead(pass *analysis.Pass, in ir.Instr) bool {
	f := in.Function()
	return !f.Incomplete && !f.Headless && !liveInstrs.Of(pass, f)[in.Index()]
}

// IsUnreachable reports whether control certainly never gets to a block.
func IsUnreachable(pass *analysis.Pass, b ir.Block) bool {
	f := b.Function()
	return !f.Incomplete && !f.Headless && !analysis.Flow.Of(pass, f).Reachable(b)
}

// hasBodies says whether the module defines a function. If it does not, llc writes none of its variables.
var hasBodies = &analysis.ModuleFact[bool]{
	Compute: func(pass *analysis.Pass) bool { return len(pass.Module().Functions()) > 0 },
	Equal:   func(a, b bool) bool { return a == b },
}

// liveInstrs marks, by index, the reachable instructions that have an effect and those that they depend on.
var liveInstrs = &analysis.Fact[[]bool]{Compute: func(pass *analysis.Pass, f *ir.Function) []bool {
	live := make([]bool, f.NumInstrs())
	var pending []ir.Instr
	mark := func(in ir.Instr) {
		if in.Valid() && !live[in.Index()] {
			live[in.Index()], pending = true, append(pending, in)
		}
	}
	for _, block := range analysis.Flow.Of(pass, f).Order() {
		for in := range block.Instrs() {
			if !isRemovable(in) {
				mark(in)
			}
		}
	}
	for len(pending) > 0 {
		in := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for v := range in.Operands() {
			mark(v.Local().Instr())
		}
	}
	return live
}}

func isRemovable(in ir.Instr) bool {
	switch in.Op() {
	case ir.Phi, ir.Alloca:
		return true
	case ir.Load:
		// Any other load leaves its type behind, as the pointee of its address.
		return !in.Has(ir.Volatile|ir.Atomic) && in.Pointer().Def().Op() == ir.Alloca
	case ir.Call:
		name := in.CalleeName()
		return in.Type() != ir.Void && strings.HasPrefix(name, "llvm.") && !hasEffect(name)
	}
	return in.Op().IsPure()
}

func hasEffect(name string) bool {
	return strings.Contains(name, "counter") || strings.HasPrefix(name, "llvm.experimental.constrained.")
}

// IsPromoted reports whether an instruction is an alloca that is only loaded and stored whole. In a shader llc turns
// those into plain values before anything else.
func IsPromoted(pass *analysis.Pass, alloca ir.Instr) bool {
	return alloca.Op() == ir.Alloca && promotedAllocas.Of(pass, alloca.Function())[alloca]
}

var promotedAllocas = &analysis.Fact[map[ir.Instr]bool]{Compute: func(pass *analysis.Pass, f *ir.Function) map[ir.Instr]bool {
	promoted := map[ir.Instr]bool{}
	for alloca := range pass.Instrs(f, ir.Alloca) {
		promoted[alloca] = alloca.Block().Index() == 0 && isOnlyAccessedWhole(alloca)
	}
	return promoted
}}

func isOnlyAccessedWhole(alloca ir.Instr) bool {
	for use := range alloca.Uses() {
		user := use.User()
		whole := IsLoadOrStore(user) && user.Pointer() == use && user.AccessType() == alloca.StatedType() && !user.Has(ir.Volatile)
		if !whole && !intrinsic.IsLifetimeMarker(user.CalleeName()) {
			return false
		}
	}
	return true
}

func IsLoadOrStore(in ir.Instr) bool { return in.Op() == ir.Load || in.Op() == ir.Store }
