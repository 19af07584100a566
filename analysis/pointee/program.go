package pointee

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
)

// A directory puts the functions in order of name, which is the order of every choice among them.
type directory struct {
	order []int32        // positions among the graphs
	rank  map[name]int32 // of the first definition
}

// A program numbers the nodes of all graphs in a row.
type program struct {
	*directory
	graphs []*graph // by rank
	base   []int32  // by rank, the number of the first node; and last the count
}

var moduleProgram = programOf(graphs.All)

// programOf makes the fact of a program of some of the module's graphs, which gather lists in text order.
func programOf(gather func(*analysis.Pass) []*graph) *analysis.ModuleFact[*program] {
	gathered := &analysis.ModuleFact[[]*graph]{Compute: gather}
	// The names spare the directory its sort unless a function comes, goes or is renamed.
	names := &analysis.ModuleFact[[]name]{
		Compute: func(pass *analysis.Pass) []name { return namesOf(gathered.Of(pass)) },
		Equal:   slices.Equal[[]name],
	}
	sorted := &analysis.ModuleFact[*directory]{Compute: func(pass *analysis.Pass) *directory { return newDirectory(names.Of(pass)) }}
	return &analysis.ModuleFact[*program]{Compute: func(pass *analysis.Pass) *program { return newProgram(gathered.Of(pass), sorted.Of(pass)) }}
}

func namesOf(all []*graph) []name {
	names := make([]name, len(all))
	for i, g := range all {
		names[i] = g.name
	}
	return names
}

func newDirectory(names []name) *directory {
	d := &directory{order: make([]int32, len(names)), rank: make(map[name]int32, len(names))}
	for i := range d.order {
		d.order[i] = int32(i)
	}
	slices.SortFunc(d.order, func(a, b int32) int {
		if names[a] == names[b] {
			return int(a - b)
		}
		return strings.Compare(*names[a], *names[b])
	})
	for rank, i := range slices.Backward(d.order) {
		d.rank[names[i]] = int32(rank)
	}
	return d
}

func newProgram(all []*graph, d *directory) *program {
	p := &program{d, make([]*graph, len(all)), make([]int32, len(all)+1)}
	for rank, i := range p.order {
		p.graphs[rank], p.base[rank+1] = all[i], p.base[rank]+int32(len(all[i].nodes))
	}
	return p
}

// portOf finds the node of a function that an edge of g leads to. It is false if the body is not in the module, as when
// it is in an earlier section of a pass dump.
func (p *program) portOf(g *graph, e edge) (rank, n int32, ok bool) {
	rank, ok = p.rank[g.symbols[e.to].name]
	if !ok {
		return 0, 0, false
	} else if e.port == resultPort {
		return rank, p.graphs[rank].result, true
	}
	return rank, int32(e.port), int32(e.port) < p.graphs[rank].result
}

// A programSolver makes the cell of a node when it is first asked for.
type programSolver struct {
	solver
	*program
	cellIDs []int32 // by node, counting from 1
}

func newProgramSolver(p *program) programSolver {
	return programSolver{program: p, cellIDs: make([]int32, p.base[len(p.graphs)])}
}

func (s *programSolver) cellOf(rank, n int32) int32 {
	id := &s.cellIDs[s.base[rank]+n]
	if *id == 0 {
		*id = s.add(s.graphs[rank].nodes[n], rank, n) + 1
	}
	return *id - 1
}
