package pointee

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
)

// A directory puts the functions in order of name, which is the order of every choice among them.
type directory struct {
	order []int32        // positions in the text
	rank  map[name]int32 // of the first definition
}

// A program numbers the nodes of all graphs in a row.
type program struct {
	*directory
	graphs []*graph // by rank
	base   []int32  // by rank, the number of the first node; and last the count
}

var (
	moduleGraphs = &analysis.ModuleFact[[]*graph]{Compute: graphs.All}

	// moduleNames spares the directory its sort unless a function comes, goes or is renamed.
	moduleNames = &analysis.ModuleFact[[]name]{
		Compute: func(pass *analysis.Pass) []name {
			all := moduleGraphs.Of(pass)
			names := make([]name, len(all))
			for i, g := range all {
				names[i] = g.name
			}
			return names
		},
		Equal: slices.Equal[[]name],
	}
	moduleDirectory = &analysis.ModuleFact[*directory]{Compute: newDirectory}
	moduleProgram   = &analysis.ModuleFact[*program]{Compute: newProgram}
)

func newDirectory(pass *analysis.Pass) *directory {
	names := moduleNames.Of(pass)
	d := &directory{order: make([]int32, len(names)), rank: make(map[name]int32, len(names))}
	for i := range d.order {
		d.order[i] = int32(i)
	}
	slices.SortFunc(d.order, func(a, b int32) int {
		if names[a] == names[b] {
			return int(a - b)
		}
		return strings.Compare(names[a].Value(), names[b].Value())
	})
	for rank, i := range slices.Backward(d.order) {
		d.rank[names[i]] = int32(rank)
	}
	return d
}

func newProgram(pass *analysis.Pass) *program {
	all := moduleGraphs.Of(pass)
	p := &program{moduleDirectory.Of(pass), make([]*graph, len(all)), make([]int32, len(all)+1)}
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
