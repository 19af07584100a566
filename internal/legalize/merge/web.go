// Package merge turns phis, selects, comparisons and differences of pointers into the same over integers.
//
// A merged pointer becomes a tag, which says which variable it is in, and an index into that variable. Either is left out
// if it could have only one value. Each access is then made from the variable itself:
//
//	%p = phi ptr [ @row, %entry ], [ %next, %loop ]     %p.index = phi i32 [ 0, %entry ], [ %next.index, %loop ]
//	%x = load i32, ptr %p                               %p.gep = getelementptr [8 x i32], ptr @row, i32 0, i32 %p.index
//	%next = getelementptr i8, ptr %p, i64 4             %x = load i32, ptr %p.gep
//	                                                    %next.index = add i32 %p.index, 1
package merge

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/retype"
	"github.com/llegal/llegal/ir"
)

// A Rewriter offers the rewrite for one target. Declare it as a package variable.
type Rewriter struct {
	memory retype.Memory
	webs   analysis.Fact[map[ir.Instr]*web]
}

// NewRewriter makes a Rewriter.
func NewRewriter(memory retype.Memory) *Rewriter {
	r := &Rewriter{memory: memory}
	r.webs.Compute = r.findWebs
	return r
}

// Offer offers to rewrite a phi, select or icmp of pointers, or a ptrtoint that is subtracted from another, together
// with all those that it shares a pointer with.
func (r *Rewriter) Offer(pass *analysis.Pass, d *analysis.Diagnostic, title string, in ir.Instr) {
	if in.Op() == ir.PtrToInt || in.Op() == ir.PtrToAddr {
		in = onlySubtracted(in)
	}
	if !in.Valid() || in.IsConstant() || in.Function().Headless {
		return
	}
	w := r.webs.Of(pass, in.Function())[in]
	if w == nil {
		return
	}
	w.risks.Offer(d, fixes.Fix{Title: title, Key: w, Apply: func(e *fixes.Editor) { w.rewrite(pass, r.memory, e) }})
}

// OfferAfter is Offer for a merge that a GEP leads to, if one does.
func (r *Rewriter) OfferAfter(pass *analysis.Pass, d *analysis.Diagnostic, title string, gep ir.Instr) {
	const farthest = 64
	pending := []ir.Instr{gep.Holder()}
	for i := 0; i < min(len(pending), farthest); i++ {
		if isMerge(pending[i]) {
			r.Offer(pass, d, title, pending[i])
			return
		}
		for use := range pending[i].Uses() {
			if retype.Derives(use) || isMerge(use.User()) {
				pending = append(pending, use.User())
			}
		}
	}
}

// A web is the instructions that must be rewritten together.
type web struct {
	merges []ir.Instr // phis and selects
	// users are the accesses, comparisons and differences.
	users []ir.Instr
	// derived are the GEPs and casts between them.
	derived []ir.Instr
	risks   retype.Risk
}

func isMerge(in ir.Instr) bool {
	return (in.Op() == ir.Phi || in.Op() == ir.Select) && in.Type().IsPointer() && !in.IsConstant()
}

func isAddress(v ir.Operand) bool {
	def := v.Def()
	return (def.Op() == ir.PtrToInt || def.Op() == ir.PtrToAddr) && def.Operand(0).Type().IsPointer()
}

func isDifference(in ir.Instr) bool {
	return in.Op() == ir.Sub && isAddress(in.Operand(0)) && isAddress(in.Operand(1))
}

func isComparison(in ir.Instr) bool { return in.Op() == ir.ICmp && in.Operand(0).Type().IsPointer() }

// onlySubtracted is a difference that uses a cast to an integer, if nothing else does.
func onlySubtracted(cast ir.Instr) (difference ir.Instr) {
	for use := range cast.Uses() {
		if !isDifference(use.User()) {
			return ir.Instr{}
		}
		difference = use.User()
	}
	return difference
}

// inputs are the pointers that a merge, a comparison or a difference takes.
func inputs(in ir.Instr) (pointers []ir.Operand) {
	switch in.Op() {
	case ir.Phi:
		for v := range in.Incoming() {
			pointers = append(pointers, v)
		}
	case ir.Select:
		return []ir.Operand{in.Operand(1), in.Operand(2)}
	case ir.ICmp:
		return []ir.Operand{in.Operand(0), in.Operand(1)}
	case ir.Sub:
		return []ir.Operand{in.Operand(0).Def().Operand(0), in.Operand(1).Def().Operand(0)}
	}
	return pointers
}

func (r *Rewriter) findWebs(pass *analysis.Pass, f *ir.Function) map[ir.Instr]*web {
	s := search{pass: pass, memory: r.memory, webOf: map[ir.Instr]*web{}}
	for in := range pass.Instrs(f, ir.Phi, ir.Select, ir.ICmp, ir.Sub) {
		if s.webOf[in] == nil && (isMerge(in) || isComparison(in) || isDifference(in)) {
			w := s.flood(in)
			if w.risks == 0 {
				w.risks = w.rewrite(pass, r.memory, nil)
			}
		}
	}
	return s.webOf
}

type search struct {
	pass    *analysis.Pass
	memory  retype.Memory
	webOf   map[ir.Instr]*web
	web     *web
	pending []ir.Instr
}

func (s *search) flood(start ir.Instr) *web {
	s.web = &web{}
	s.add(start)
	for len(s.pending) > 0 {
		in := s.pending[0]
		s.pending = s.pending[1:]
		s.visit(in)
	}
	s.web.merges, s.web.users = retype.InTextOrder(s.web.merges), retype.InTextOrder(s.web.users)
	return s.web
}

func (s *search) add(in ir.Instr) {
	if s.webOf[in] == nil {
		s.webOf[in], s.pending = s.web, append(s.pending, in)
	}
}

func (s *search) visit(in ir.Instr) {
	w, pointers := s.web, inputs(in)
	switch {
	case s.pass.Faulty(in):
		w.risks |= retype.Impossible
	case isMerge(in):
		w.merges = append(w.merges, in)
		s.addUsers(in)
	case retype.Derives(in.Operand(0)):
		w.derived = append(w.derived, in)
		s.addUsers(in)
	default:
		w.users = append(w.users, in)
	}
	if retype.IsCopy(in) {
		pointers = []ir.Operand{in.Arg(0), in.Arg(1)}
	}
	for _, pointer := range pointers {
		origin, _ := s.memory.Trace(s.pass, pointer)
		if isMerge(origin.Root.Def()) {
			s.add(origin.Root.Def())
		}
	}
}

func (s *search) addUsers(in ir.Instr) {
	for use := range in.Uses() {
		user := use.User()
		switch {
		case retype.IsAccess(use) || retype.Derives(use) || isMerge(user) || isComparison(user):
			s.add(user)
		case (user.Op() == ir.PtrToInt || user.Op() == ir.PtrToAddr) && onlySubtracted(user).Valid():
			s.addDifferences(user)
		default:
			s.web.risks |= retype.Impossible
		}
	}
}

func (s *search) addDifferences(cast ir.Instr) {
	if !slices.Contains(s.web.derived, cast) {
		s.web.derived = append(s.web.derived, cast)
	}
	for use := range cast.Uses() {
		s.add(use.User())
	}
}
