// Package web groups a function's instructions by the values that they hand to each other. A fix that changes how a
// value is represented must rewrite such a group, a web, in one edit.
package web

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// A Classifier says which values form webs. It is given a value's type and the instruction that defines it, if any.
// It returns nil for a value to ignore, and else a type that stands for its class. Only values of one class join.
type Classifier func(t *ir.Type, def ir.Instr) *ir.Type

// A Web is the instructions that define or use a connected set of values.
type Web struct {
	// Class is that of the values.
	Class *ir.Type
	// Instrs has the reachable instructions in reverse postorder, so definitions precede all uses but those in phis.
	// The unreachable ones follow.
	Instrs []ir.Instr
	// Unknown reports that the web may be incomplete or wrong, because of an error or because it is in a fragment, or
	// that exception handling leaves no place for new instructions in it.
	Unknown bool
}

type member struct {
	in    ir.Instr
	class *ir.Type
}

// Find returns the webs of f, in time linear in its size.
func Find(pass *analysis.Pass, f *ir.Function, classify Classifier) (webs []*Web) {
	s := search{pass: pass, classify: classify, webOf: map[member]*Web{}, seen: make([]bool, f.NumLocals())}
	place := func(in ir.Instr, class *ir.Type) {
		if class == nil {
			return
		}
		w := s.webOf[member{in, class}]
		if w == nil {
			w = &Web{Class: class, Unknown: f.Headless || !f.Editable()}
			webs = append(webs, w)
			s.flood(w, in)
		}
		if n := len(w.Instrs); n == 0 || w.Instrs[n-1] != in {
			w.Instrs = append(w.Instrs, in)
		}
	}
	visit := func(b ir.Block) {
		for in := range b.Instrs() {
			place(in, classify(in.Type(), in))
			for v := range in.Operands() {
				place(in, classify(v.Type(), v.Local().Instr()))
			}
		}
	}
	graph := analysis.Flow.Of(pass, f)
	for _, b := range graph.Order() {
		visit(b)
	}
	for b := range f.Blocks() {
		if !graph.Reachable(b) {
			visit(b)
		}
	}
	return webs
}

type search struct {
	pass     *analysis.Pass
	classify Classifier
	webOf    map[member]*Web
	seen     []bool // by local
	pending  []ir.Instr
}

func (s *search) flood(w *Web, start ir.Instr) {
	for s.add(w, start); len(s.pending) > 0; {
		in := s.pending[len(s.pending)-1]
		s.pending = s.pending[:len(s.pending)-1]
		w.Unknown = w.Unknown || s.pass.Faulty(in) || isHemmedIn(in)
		if s.classify(in.Type(), in) == w.Class {
			s.follow(w, in.Local())
		}
		for v := range in.Operands() {
			if v.Kind() == ir.LocalRef && s.classify(v.Type(), v.Local().Instr()) == w.Class {
				w.Unknown = w.Unknown || v.Local().Type() != v.Type()
				s.follow(w, v.Local())
			}
		}
	}
}

func (s *search) follow(w *Web, value ir.Local) {
	if !value.Valid() || s.seen[value.Index()] {
		return
	}
	s.seen[value.Index()] = true
	s.add(w, value.Instr())
	for use := range value.Uses() {
		s.add(w, use.User().Holder())
	}
}

func (s *search) add(w *Web, in ir.Instr) {
	if key := (member{in, w.Class}); in.Valid() && s.webOf[key] == nil {
		s.webOf[key], s.pending = w, append(s.pending, in)
	}
}

// isHemmedIn reports whether in is a pad, which only phis may precede, or a phi that only a catchswitch may follow.
func isHemmedIn(in ir.Instr) bool {
	op := in.Op()
	return op == ir.CatchPad || op == ir.CleanupPad || op == ir.Phi && in.Block().Last().Op() == ir.CatchSwitch
}
