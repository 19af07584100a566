package pointee

import (
	"sync"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// Firm gives those pointees of one function that its author can be held to. One is firm if it is declared or is a
// parameter's first use, or comes from a firm one through casts, phis, selects and returns. i8 is firm only from an
// alloca or a global, and a pointer that went through memory never is. Slots are not refined here.
//
// All that takes only step 3 and the signatures of the callees, so a rule that asks runs again only if those change.
type Firm struct {
	pass  *analysis.Pass
	f     *ir.Function
	graph *graph     // once it is needed, which in unoptimized code is seldom
	types []*ir.Type // by node, once solved
}

// FirmIn prepares to give the firm pointees of a function in a module with opaque pointers.
func FirmIn(pass *analysis.Pass, f *ir.Function) *Firm {
	return &Firm{pass: pass, f: f}
}

// Of is the firm pointee of an operand, or nil.
func (f *Firm) Of(v ir.Operand) *ir.Type {
	if v.Kind() == ir.LocalRef {
		return f.OfLocal(v.Local())
	} else if t, firm := constantPointee(f.pass, v); firm {
		return unrefined(t)
	}
	return nil
}

// OfLocal is the firm pointee of a parameter or an instruction's result, or nil.
func (f *Firm) OfLocal(local ir.Local) *ir.Type {
	if in := local.Instr(); in.Op() == ir.Load || !local.Type().IsPointer() || in.Valid() && f.pass.Faulty(in) {
		return nil
	} else if t, firm := declaredBy(in); t != nil {
		return knownNode(t, firm).firmType()
	} else if callee := definedCallee(f.pass, in); callee != nil && in.Op() != ir.CallBr {
		return calleeResults.Of(f.pass, f.f)[nameOf(f.pass, callee.Name)].firmType()
	} else if f.graph == nil {
		f.graph = graphs.Of(f.pass, f.f)
	}
	n := f.graph.nodeOf(local)
	if n == noNode {
		return nil
	} else if !f.graph.nodes[n].late {
		return f.graph.nodes[n].firmType()
	} else if f.types == nil {
		f.solve()
	}
	return f.types[n]
}

// OfParameter is the firm pointee of a parameter of a defined function that is called, or nil.
func (f *Firm) OfParameter(callee *ir.Global, position int) *ir.Type {
	if params := calleeParameters.Of(f.pass, f.f)[nameOf(f.pass, callee.Name)]; position < len(params) {
		return params[position]
	}
	return nil
}

func (n node) firmType() *ir.Type {
	if n.firm {
		return unrefined(n.typ)
	}
	return nil
}

// spareSolvers keeps the arrays of the solves that leave nothing behind. That of the results runs on most keystrokes.
var spareSolvers = sync.Pool{New: func() any { return new(solver) }}

func borrowSolver() *solver {
	s := spareSolvers.Get().(*solver)
	*s = solver{cells: s.cells[:0], neighbours: s.neighbours[:0], readers: s.readers[:0], stack: s.stack[:0], woken: s.woken[:0]}
	return s
}

// solve takes step 3 within the function.
func (f *Firm) solve() {
	g := f.graph
	s := borrowSolver()
	defer spareSolvers.Put(s)
	for n, start := range g.nodes {
		s.add(start, 0, int32(n))
	}
	for n := range int32(len(g.nodes)) {
		s.cells[n].first = int32(len(s.neighbours))
		for _, e := range g.edgesOf(n) {
			if e.relation == asReturn {
				s.meet(s.add(calleeResults.Of(f.pass, g.f)[g.symbols[e.to].name], 0, noNode), e)
			} else if e.relation.isInput() && e.port == noPort {
				s.meet(e.to, e)
			}
		}
		s.cells[n].end = int32(len(s.neighbours))
	}
	s.solveForward()
	f.types = make([]*ir.Type, len(g.nodes))
	for n := range f.types {
		f.types[n] = node{typ: s.cells[n].typ, firm: s.cells[n].firm}.firmType()
	}
}
