package pointee

import (
	"maps"
	"slices"
	"sync"
	"unique"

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
	graph *graph
	types []*ir.Type // by node, once solved
}

// FirmIn prepares to give the firm pointees of a function in a module with opaque pointers.
func FirmIn(pass *analysis.Pass, f *ir.Function) *Firm {
	return &Firm{pass: pass, graph: graphs.Of(pass, f)}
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
	n := f.graph.nodeOf(local)
	if n == noNode || local.Instr().Op() == ir.Load {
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
	if params := calleeSignatures.Of(f.pass, f.graph.f)[unique.Make(callee.Name)].params; position < len(params) {
		return params[position].firmType()
	}
	return nil
}

func (n node) firmType() *ir.Type {
	if n.firm {
		return unrefined(n.typ)
	}
	return nil
}

// spareSolvers keeps the arrays of the solves that leave nothing behind. That of the signatures runs on most keystrokes.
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
				s.meet(s.add(calleeSignatures.Of(f.pass, g.f)[g.symbols[e.to].name].result, 0, noNode), e)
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

// A signature is what a function's callers can know of it after step 3.
type signature struct {
	result node
	params []node
}

func sameSignature(a, b signature) bool {
	return a.result == b.result && slices.EqualFunc(a.params, b.params, func(x, y node) bool { return x.firmType() == y.firmType() })
}

type signatures struct {
	*directory
	byRank []signature
}

var (
	moduleSignatures = &analysis.ModuleFact[signatures]{
		Compute: solveSignatures,
		Equal: func(a, b signatures) bool {
			return a.directory == b.directory && slices.EqualFunc(a.byRank, b.byRank, sameSignature)
		},
	}
	calleeSignatures = &analysis.Fact[map[name]signature]{
		Compute: func(pass *analysis.Pass, f *ir.Function) map[name]signature {
			all, callees := moduleSignatures.Of(pass), map[name]signature{}
			for _, callee := range graphs.Of(pass, f).symbols {
				if rank, ok := all.rank[callee.name]; ok {
					callees[callee.name] = all.byRank[rank]
				}
			}
			return callees
		},
		Equal: func(a, b map[name]signature) bool { return maps.EqualFunc(a, b, sameSignature) },
	}
)

// solveSignatures takes step 3 for the functions' results, and looks at no node that they do not come from.
func solveSignatures(pass *analysis.Pass) signatures {
	s, spare := newProgramSolver(moduleProgram.Of(pass)), borrowSolver()
	s.solver = *spare
	defer func() {
		*spare = s.solver
		spareSolvers.Put(spare)
	}()
	for rank, g := range s.graphs {
		if !g.nodes[g.result].final {
			s.cellOf(int32(rank), g.result)
		}
	}
	for id := 0; id < len(s.cells); id++ {
		rank, first := s.cells[id].rank, len(s.neighbours)
		g := s.graphs[rank]
		for _, e := range g.edgesOf(s.cells[id].node) {
			if e.relation.isInput() && e.port == noPort {
				s.meet(s.cellOf(rank, e.to), e)
			} else if e.relation != asReturn {
				continue
			} else if callee, n, ok := s.portOf(g, e); ok {
				s.meet(s.cellOf(callee, n), e)
			}
		}
		s.cells[id].first, s.cells[id].end = int32(first), int32(len(s.neighbours))
	}
	s.solveForward()
	byRank := make([]signature, len(s.graphs))
	for rank, g := range s.graphs {
		byRank[rank].params = g.nodes[:g.result]
		if !g.nodes[g.result].final {
			result := s.cells[s.cellOf(int32(rank), g.result)]
			byRank[rank].result = node{typ: result.typ, firm: result.firm, final: true}
		}
	}
	return signatures{s.directory, byRank}
}
