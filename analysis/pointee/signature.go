package pointee

import (
	"maps"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// What a function's callers can know of it after step 3. Results and parameters are facts apart, because results need
// only the graphs of the functions that return a pointer, and parameters need no graph.
var (
	calleeResults    = shareOfCallers(solveResults, func(a, b node) bool { return a == b })
	calleeParameters = shareOfCallers(listParameters, slices.Equal[[]*ir.Type])
)

// ranked has a value for each function of a directory.
type ranked[T any] struct {
	*directory
	byRank []T
}

// shareOfCallers makes the fact that picks out the values of a function's callees.
func shareOfCallers[T any](compute func(*analysis.Pass) ranked[T], same func(a, b T) bool) *analysis.Fact[map[name]T] {
	whole := &analysis.ModuleFact[ranked[T]]{
		Compute: compute,
		Equal: func(a, b ranked[T]) bool {
			return a.directory == b.directory && slices.EqualFunc(a.byRank, b.byRank, same)
		},
	}
	return &analysis.Fact[map[name]T]{
		Compute: func(pass *analysis.Pass, f *ir.Function) map[name]T {
			all, share := whole.Of(pass), map[name]T{}
			for _, callee := range calleeNames(pass, f) {
				if rank, ok := all.rank[callee]; ok {
					share[callee] = all.byRank[rank]
				}
			}
			return share
		},
		Equal: func(a, b map[name]T) bool { return maps.EqualFunc(a, b, same) },
	}
}

func calleeNames(pass *analysis.Pass, f *ir.Function) (names []name) {
	for call := range pass.Instrs(f, ir.Call, ir.Invoke) {
		if callee := definedCallee(pass, call); callee != nil {
			names = append(names, nameOf(pass, callee.Name))
		}
	}
	return names
}

// parameters has the firm pointee of each parameter of a function, or nil.
type parameters struct {
	of       name
	pointees []*ir.Type
}

func (p *parameters) equal(other *parameters) bool {
	return p == other || p.of == other.of && slices.Equal(p.pointees, other.pointees)
}

var (
	ownParameters = &analysis.Fact[*parameters]{Compute: func(pass *analysis.Pass, f *ir.Function) *parameters {
		pointees := make([]*ir.Type, f.NumParams())
		for i := range pointees {
			pointees[i] = paramNode(pass, f.Local(i)).firmType()
		}
		return &parameters{nameOf(pass, f.Name), pointees}
	}}
	// Most edits leave these the same, which spares listParameters its sort.
	allParameters = &analysis.ModuleFact[[]*parameters]{
		Compute: ownParameters.All,
		Equal:   func(a, b []*parameters) bool { return slices.EqualFunc(a, b, (*parameters).equal) },
	}
)

func listParameters(pass *analysis.Pass) ranked[[]*ir.Type] {
	all := allParameters.Of(pass)
	names := make([]name, len(all))
	for i, p := range all {
		names[i] = p.of
	}
	list := ranked[[]*ir.Type]{newDirectory(names), make([][]*ir.Type, len(all))}
	for rank, i := range list.order {
		list.byRank[rank] = all[i].pointees
	}
	return list
}

var (
	returningGraphs = &analysis.Fact[*graph]{Compute: func(pass *analysis.Pass, f *ir.Function) *graph {
		if !f.ValueType.Result().IsPointer() {
			return nil
		}
		return graphs.Of(pass, f)
	}}
	returningProgram = programOf(func(pass *analysis.Pass) []*graph {
		return slices.DeleteFunc(returningGraphs.All(pass), func(g *graph) bool { return g == nil })
	})
)

// solveResults takes step 3 for the functions' results, and looks at no node that they do not come from.
func solveResults(pass *analysis.Pass) ranked[node] {
	s, spare := newProgramSolver(returningProgram.Of(pass)), borrowSolver()
	s.solver = *spare
	defer func() {
		*spare = s.solver
		spareSolvers.Put(spare)
	}()
	for rank, g := range s.graphs {
		s.cellOf(int32(rank), g.result)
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
	byRank := make([]node, len(s.graphs))
	for rank, g := range s.graphs {
		result := s.cells[s.cellOf(int32(rank), g.result)]
		byRank[rank] = node{typ: result.typ, firm: result.firm, final: true}
	}
	return ranked[node]{s.directory, byRank}
}
