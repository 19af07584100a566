package pointee

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// slotRank is the rank of a global slot's cell, which follows those of every function.
const slotRank = math.MaxInt32

// A solution answers for one version of a module. It solves a node when asked, together with all that the node is
// joined to by nodes that are not final. Nothing else can affect them, so no answer depends on the order of questions.
// In 900,000 lines of C++ with 410,000 nodes, the largest such group has 14,000.
type solution struct {
	mu sync.Mutex
	programSolver
	shadowed map[*ir.Function]int32 // the ranks of second definitions
	*userIndex
	slots     []symbol // by the node of a slot's cell
	slotCells map[name]int32
}

// A user is a graph that has a symbol. Those of one name form a list, in order of rank.
type user struct{ rank, symbol, next int32 }

var moduleSolution = &analysis.ModuleFact[*solution]{Compute: newSolution}

// Prepare does ahead of time the work that the first question about a module would do.
func Prepare(pass *analysis.Pass) { moduleSolution.Of(pass) }

// PrepareFunction does one function's share of [Prepare], for a caller that must be able to stop between functions.
func PrepareFunction(pass *analysis.Pass, f *ir.Function) { graphs.Of(pass, f) }

func newSolution(pass *analysis.Pass) *solution {
	p := moduleProgram.Of(pass)
	s := &solution{
		programSolver: newProgramSolver(p), shadowed: map[*ir.Function]int32{}, slotCells: map[name]int32{},
		userIndex: moduleUsers.Of(pass),
	}
	// Growing these to the size of a large group took a quarter of a hover.
	room := min(len(s.cellIDs), 1<<14)
	s.cells, s.neighbours, s.readers = make([]cell, 0, room), make([]neighbour, 0, 2*room), make([]reader, 0, 2*room)
	for rank := 1; rank < len(p.graphs) && len(p.rank) < len(p.graphs); rank++ {
		if g := p.graphs[rank]; p.graphs[rank-1].name == g.name {
			s.shadowed[g.f] = int32(rank)
		}
	}
	return s
}

// A userIndex finds the graphs that have a symbol.
type userIndex struct {
	firstUser map[name]int32 // into users, counting from 1
	users     []user
}

var (
	// moduleSymbols spares the index its rebuilding while no function names other globals. They are by rank.
	moduleSymbols = &analysis.ModuleFact[[][]symbol]{
		Compute: func(pass *analysis.Pass) [][]symbol {
			all := moduleProgram.Of(pass).graphs
			symbols := make([][]symbol, len(all))
			for rank, g := range all {
				symbols[rank] = g.symbols
			}
			return symbols
		},
		Equal: func(a, b [][]symbol) bool {
			return slices.EqualFunc(a, b, func(x, y []symbol) bool {
				return len(x) == len(y) && (len(x) == 0 || &x[0] == &y[0] || slices.Equal(x, y))
			})
		},
	}
	moduleUsers = &analysis.ModuleFact[*userIndex]{Compute: func(pass *analysis.Pass) *userIndex {
		all := moduleSymbols.Of(pass)
		x := &userIndex{make(map[name]int32, len(all)), make([]user, 0, 2*len(all))}
		for rank, symbols := range slices.Backward(all) {
			for i, used := range symbols {
				x.users = append(x.users, user{int32(rank), int32(i), x.firstUser[used.name]})
				x.firstUser[used.name] = int32(len(x.users))
			}
		}
		return x
	}}
)

// solveNode gives the cell of a node, solved.
func (s *solution) solveNode(g *graph, n int32) int32 {
	rank, isShadowed := s.shadowed[g.f]
	if !isShadowed {
		rank = s.rank[g.name]
	}
	return s.solve(func() int32 { return s.cellOf(rank, n) })
}

// solveSlot gives the cell of a global slot, solved.
func (s *solution) solveSlot(slot symbol) int32 {
	return s.solve(func() int32 { return s.slotCell(slot) })
}

// cell is a copy of a solved cell.
func (s *solution) cell(id int32) cell {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.cells[id]
}

// slotName is the name of the global that a slot's cell stands for.
func (s *solution) slotName(c cell) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return *s.slots[c.node].name
}

func (s *solution) solve(seed func() int32) int32 {
	s.mu.Lock()
	defer s.mu.Unlock()
	first := len(s.cells)
	asked := seed()
	s.neighbours = s.neighbours[:0]
	for id := first; id < len(s.cells); id++ {
		s.expand(int32(id))
	}
	order := s.openCells(first)
	slices.SortFunc(order, s.compareCells)
	s.prepare(order)
	s.flowForward(order)
	for _, id := range order {
		if c := &s.cells[id]; c.typ == nil {
			c.typ = s.graphs[c.rank].nodes[c.node].typ
			c.final = c.typ != nil && !isSlot(c.typ)
		}
	}
	s.flowForward(order)
	s.flowBackward(order)
	return asked
}

func (s *solution) compareCells(i, j int32) int {
	a, b := &s.cells[i], &s.cells[j]
	if a.rank == slotRank && b.rank == slotRank {
		return strings.Compare(*s.slots[a.node].name, *s.slots[b.node].name)
	}
	return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.node, b.node))
}

func (s *solution) slotCell(slot symbol) int32 {
	id, ok := s.slotCells[slot.name]
	if !ok {
		id = s.add(node{typ: slot.slot}, slotRank, int32(len(s.slots)))
		s.slots, s.slotCells[slot.name] = append(s.slots, slot), id
	}
	return id
}

// expand gives a cell its neighbours, and makes the cells that those lack.
func (s *solution) expand(id int32) {
	c, first := s.cells[id], len(s.neighbours)
	switch {
	case c.final:
	case c.rank == slotRank:
		s.meetUsers(s.slots[c.node].name, slotPort)
	default:
		g := s.graphs[c.rank]
		for _, e := range g.edgesOf(c.node) {
			if e.port == noPort {
				s.meet(s.cellOf(c.rank, e.to), e)
			} else if e.port == slotPort {
				s.meet(s.slotCell(g.symbols[e.to]), e)
			} else if rank, n, ok := s.portOf(g, e); ok {
				s.meet(s.cellOf(rank, n), e)
			}
		}
		if c.node < g.result && s.rank[g.name] == c.rank {
			s.meetUsers(g.name, port(c.node))
		} else if c.node == g.result && s.rank[g.name] == c.rank {
			s.meetUsers(g.name, resultPort)
		}
	}
	s.cells[id].first, s.cells[id].end = int32(first), int32(len(s.neighbours))
}

func (s *solution) meetUsers(used name, p port) {
	for next := s.firstUser[used]; next != 0; next = s.users[next-1].next {
		u := s.users[next-1]
		for _, l := range s.graphs[u.rank].linksTo(u.symbol, p) {
			s.meet(s.cellOf(u.rank, l.to), l.edge)
		}
	}
}
