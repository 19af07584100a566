package pointee

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// A solution holds an answer for each node of a program.
type solution struct {
	*program
	answers []answer
}

type answer struct {
	typ      *ir.Type
	from     int32 // the neighbour that gave typ, unless relation is unrelated
	via      int32 // see neighbour
	origin   int32 // the node at the end of that chain
	relation relation
	firm     bool
	final    bool
}

var (
	// forwardSolution stops after step 3, by when every firm pointee is known.
	forwardSolution = &analysis.ModuleFact[*solution]{Compute: func(pass *analysis.Pass) *solution {
		return solveForward(newProgram(moduleGraphs.Of(pass), moduleDirectory.Of(pass)))
	}}
	completeSolution = &analysis.ModuleFact[*solution]{Compute: func(pass *analysis.Pass) *solution {
		return complete(forwardSolution.Of(pass))
	}}
	// detachedSolution is that of a function which calls cannot reach, on its own.
	detachedSolution = &analysis.Fact[*solution]{Compute: func(pass *analysis.Pass, f *ir.Function) *solution {
		return complete(solveForward(newProgram([]*graph{graphs.Of(pass, f)}, &directory{order: []int32{0}})))
	}}
)

// A solver fills in a solution. A node changes at most twice, from untyped to a slot to a refined one, and is looked
// at again only when a neighbour's change is sure to inform it. So the work is linear.
type solver struct {
	*solution
	visits   []visit
	stack    []int32
	woken    []int32
	backward bool // step 5 has begun
	refined  map[[2]*ir.Type]*ir.Type
}

type visit uint8

const (
	unvisited visit = iota
	entered
	left
)

func newSolver(p *program, answers []answer) *solver {
	return &solver{solution: &solution{p, answers}, visits: make([]visit, len(answers)), refined: map[[2]*ir.Type]*ir.Type{}}
}

func solveForward(p *program) *solution {
	answers := make([]answer, len(p.members))
	n := int32(0)
	for _, g := range p.graphs {
		for _, start := range g.nodes {
			if !start.late {
				answers[n] = answer{typ: start.typ, origin: n, firm: start.firm, final: start.final}
			}
			n++
		}
	}
	for _, slot := range p.slotNodes {
		answers[n] = answer{typ: slot.typ, origin: n}
		n++
	}
	s := newSolver(p, answers)
	s.flowForward()
	return s.solution
}

// complete takes steps 4 and 5.
func complete(forward *solution) *solution {
	s := newSolver(forward.program, slices.Clone(forward.answers))
	n := int32(0)
	for _, g := range s.graphs {
		for _, start := range g.nodes {
			if start.typ != nil && s.answers[n].typ == nil {
				s.answers[n] = answer{typ: start.typ, origin: n, final: !isSlot(start.typ)}
			}
			n++
		}
	}
	s.flowForward()
	s.backward = true
	for n := range s.answers {
		if a := &s.answers[n]; a.typ == nil && !a.final {
			s.update(int32(n))
			s.updateWoken()
		}
	}
	return s.solution
}

// flowForward takes step 3, for each node after its inputs. An input on a cycle has nothing to give yet, and wakes its
// readers when it has.
func (s *solver) flowForward() {
	for root := range s.answers {
		if s.answers[root].final || s.visits[root] != unvisited {
			continue
		}
		for s.stack = append(s.stack, int32(root)); len(s.stack) > 0; {
			n := s.stack[len(s.stack)-1]
			s.stack = s.stack[:len(s.stack)-1]
			if n < 0 {
				s.visits[^n] = left
				s.update(^n)
				s.updateWoken()
			} else if s.visits[n] == unvisited {
				s.enter(n)
			}
		}
	}
}

func (s *solver) enter(n int32) {
	s.visits[n], s.stack = entered, append(s.stack, ^n)
	inputs := len(s.stack)
	for other := range s.neighbours(n) {
		if other.relation.isInput() && s.visits[other.to] == unvisited && !s.answers[other.to].final {
			s.stack = append(s.stack, other.to)
		}
	}
	slices.Reverse(s.stack[inputs:])
}

func (s *solver) updateWoken() {
	for i := 0; i < len(s.woken); i++ {
		s.update(s.woken[i])
	}
	s.woken = s.woken[:0]
}

func (s *solver) update(n int32) {
	a := &s.answers[n]
	before := a.typ
	if before == nil {
		s.deduce(n)
	}
	if a.typ != nil && !a.final {
		s.refine(n)
	}
	if a.typ == before {
		return
	}
	for other := range s.neighbours(n) {
		if s.visits[other.to] == left && s.informs(n, other) {
			s.woken = append(s.woken, other.to)
		}
	}
}

// informs reports whether a change to n gives a neighbour something.
func (s *solver) informs(n int32, other neighbour) bool {
	switch a := &s.answers[other.to]; {
	case a.final:
		return false
	case a.typ != nil:
		return other.relation == asSlot || a.isCopy() && a.from == n && s.answers[n].final
	}
	switch other.relation {
	case asResult, asOwnReturn, asCall, asLoaded:
		return true
	case asOperand, asIncoming, asComparand, asParameter, asArgument:
		return s.backward
	}
	return false
}

// isCopy reports whether the answer is that of its source, unchanged.
func (a *answer) isCopy() bool {
	return a.relation != unrelated && a.relation != asAddress && a.relation != asContent
}

// deduce gives an untyped node the pointee of its best neighbour, if it has one.
func (s *solver) deduce(n int32) {
	var best neighbour
	var t *ir.Type
	for other := range s.neighbours(n) {
		offered := s.answers[other.to].typ
		if other.relation == asAddress {
			offered = offered.Pointee()
		}
		usable := other.relation.isInput() && other.relation != asContent ||
			s.backward && !other.relation.isInput() && other.relation <= asArgument
		if offered != nil && usable && (t == nil || other.relation < best.relation) {
			best, t = other, offered
		}
	}
	if t == nil {
		return
	}
	firm := s.answers[best.to].firm && best.relation.isInput() && best.relation != asAddress
	if best.relation == asIncoming {
		best, firm = s.majority(n)
		t = s.answers[best.to].typ
	}
	s.answers[n] = answer{t, best.to, best.via, s.answers[best.to].origin, best.relation, firm, !isSlot(t)}
}

// majority finds the first incoming value of a phi with the most frequent pointee, and whether any such value is firm.
func (s *solver) majority(phi int32) (best neighbour, firm bool) {
	counts, most := map[*ir.Type]int{}, 0
	for other := range s.neighbours(phi) {
		if t := s.answers[other.to].typ; t != nil && other.relation == asIncoming {
			counts[t]++
			most = max(most, counts[t])
		}
	}
	var winner *ir.Type
	for other := range s.neighbours(phi) {
		a := &s.answers[other.to]
		if other.relation != asIncoming {
			continue
		} else if winner == nil && counts[a.typ] == most {
			best, winner = other, a.typ
		}
		firm = firm || a.firm && a.typ == winner
	}
	return best, firm
}

// refine says what a slot holds: what the slot that it is a copy of does, or else the first typed pointer stored in it.
func (s *solver) refine(n int32) {
	a := &s.answers[n]
	if source := &s.answers[a.from]; a.isCopy() && source.typ != a.typ {
		a.typ, a.origin, a.final = source.typ, source.origin, true
		return
	}
	for other := range s.neighbours(n) {
		if content := &s.answers[other.to]; other.relation == asContent && content.typ != nil {
			key := [2]*ir.Type{a.typ, content.typ}
			t, known := s.refined[key]
			if !known {
				t = refined(a.typ, content.typ)
				s.refined[key] = t
			}
			if a.final = true; t != a.typ {
				*a = answer{t, other.to, other.via, content.origin, asContent, a.firm, true}
			}
			return
		}
	}
}
