package legaltype

import (
	"fmt"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/web"
	"github.com/llegal/llegal/internal/legalize/narrow"
	"github.com/llegal/llegal/internal/legalize/scalarize"
	"github.com/llegal/llegal/internal/legalize/slot"
	"github.com/llegal/llegal/internal/legalize/widen"
	"github.com/llegal/llegal/ir"
)

// The classes of webs. Each odd width is a class of its own.
var (
	vectors      = ir.Void
	wideIntegers = ir.Label
)

func (l Legal) classOf(t *ir.Type) *ir.Type {
	switch {
	case l.lacksVector(t):
		return vectors
	case l.isWide(t):
		return wideIntegers
	case l.isOdd(t):
		return t
	}
	return nil
}

// A plan says whether one web can be rewritten.
type plan struct {
	*web.Web
	// obstacle is an instruction that pins the type, and why says how.
	obstacle ir.Instr
	why      string
}

func (p *plan) isReady() bool { return !p.Unknown && !p.obstacle.Valid() }

type member struct {
	in    ir.Instr
	class *ir.Type
}

// planFor prefers a web of vectors, whose lanes may be of the type t.
func (l *Legalizer) planFor(pass *analysis.Pass, in ir.Instr, t *ir.Type) *plan {
	plans := l.plans.Of(pass, in.Function())
	if p := plans[member{in, vectors}]; p != nil {
		return p
	}
	return plans[member{in, l.legal(pass.Target).classOf(t)}]
}

func (l *Legalizer) planWebs(pass *analysis.Pass, f *ir.Function) map[member]*plan {
	legal, slots := l.legal(pass.Target), map[ir.Instr]bool{}
	for in := range f.Instrs(ir.Alloca) {
		slots[in] = legal.lacks(in.StatedType()) && slot.Is(in)
	}
	classify := func(t *ir.Type, def ir.Instr) *ir.Type {
		if def.Op() == ir.Alloca && slots[def] {
			t = def.StatedType()
		}
		return legal.classOf(t)
	}
	plans := map[member]*plan{}
	for _, w := range web.Find(pass, f, classify) {
		p := &plan{Web: w}
		for _, in := range w.Instrs {
			plans[member{in, w.Class}] = p
		}
		if !w.Unknown {
			p.obstacle, p.why = legal.firstObstacle(pass.Layout, w, slots)
		}
	}
	return plans
}

// typeIn is the first type of a class among an instruction's result, allocation and operands.
func (l Legal) typeIn(in ir.Instr, class *ir.Type) *ir.Type {
	switch {
	case l.classOf(in.Type()) == class:
		return in.Type()
	case in.Op() == ir.Alloca && l.classOf(in.StatedType()) == class:
		return in.StatedType()
	}
	for v := range in.Operands() {
		if l.classOf(v.Type()) == class {
			return v.Type()
		}
	}
	return class
}

func (l *Legalizer) fix(pass *analysis.Pass, p *plan) fixes.Fix {
	legal, hasFreeze := l.legal(pass.Target), l.writable(pass).Freeze && !pass.TypedPointers()
	fix, t := fixes.Fix{Key: p}, legal.typeIn(p.Instrs[0], p.Class)
	switch p.Class {
	case vectors:
		fix.Title = fmt.Sprintf("Split %s into its lanes", t)
		fix.Apply = func(e *fixes.Editor) {
			scalarize.SplitWeb(e, pass, p.Web, legal.lacksVector, hasFreeze)
			deleteDeclarations(e, p.Instrs)
		}
	case wideIntegers:
		fix.Title = fmt.Sprintf("Compute %s in words of %s", t, legal.Word)
		fix.Apply = func(e *fixes.Editor) { narrow.Rewrite(e, pass, p.Web, legal.Word, hasFreeze) }
	default:
		fix.Title = fmt.Sprintf("Widen %s to %s", t, widen.Carrier(t))
		fix.Apply = func(e *fixes.Editor) { widen.Rewrite(e, pass, p.Web) }
	}
	for _, in := range p.Instrs {
		if in.Has(ir.Volatile) && !fix.Unsafe {
			fix.Title, fix.Unsafe = fix.Title+" (a volatile access may become several)", true
		}
	}
	return fix
}

// deleteDeclarations removes the intrinsics that only some instructions, which are gone, called.
func deleteDeclarations(e *fixes.Editor, gone []ir.Instr) {
	calls := map[string]int{}
	for _, in := range gone {
		if in.Op() != ir.Call {
			continue
		}
		name := in.CalleeName()
		calls[name]++
		if g := e.Module().Global(name); g != nil && calls[name] == len(e.Module().GlobalUses(name)) {
			e.DeleteGlobal(g)
		}
	}
}
