package pointee

import (
	"iter"
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// A directory puts the functions in order of name, which is the order of every choice among them.
type directory struct {
	order []int32 // positions in the text
	rank  map[string]int32
}

// Each of these facts stands while the one before comes out the same, and so an edit costs only what it changes.
var (
	moduleGraphs = &analysis.ModuleFact[[]*graph]{
		Compute: graphs.All,
		Equal:   func(a, b []*graph) bool { return slices.EqualFunc(a, b, sameShape) },
	}
	moduleNames = &analysis.ModuleFact[[]string]{
		Compute: func(pass *analysis.Pass) []string {
			all := moduleGraphs.Of(pass)
			names := make([]string, len(all))
			for i, g := range all {
				names[i] = g.name
			}
			return names
		},
		Equal: slices.Equal[[]string],
	}
	moduleDirectory = &analysis.ModuleFact[*directory]{
		Compute: func(pass *analysis.Pass) *directory { return newDirectory(moduleNames.Of(pass)) },
	}
)

func newDirectory(names []string) *directory {
	d := &directory{order: make([]int32, 0, len(names)), rank: make(map[string]int32, len(names))}
	for i, name := range names {
		if name != "" {
			d.order = append(d.order, int32(i))
		}
	}
	slices.SortFunc(d.order, func(a, b int32) int { return strings.Compare(names[a], names[b]) })
	for rank, i := range d.order {
		d.rank[names[i]] = int32(rank)
	}
	return d
}

// A program joins graphs along their links. It numbers their nodes in a row, and then one node for each global slot.
type program struct {
	rank    map[string]int32
	graphs  []*graph // by rank
	base    []int32  // by rank, the first node
	members []member // by node, slots included
	bridges []bridge

	slots     map[string]int32
	slotNodes []globalSlot
}

type member struct {
	rank        int32 // or noNode for a global slot
	firstBridge int32 // counting from 1
}

// A bridge is one direction of a link. Those of a node form a list.
type bridge struct {
	edge
	next int32
	link int32 // among the links of the function that has it
}

type globalSlot struct {
	name string
	typ  *ir.Type
}

func newProgram(all []*graph, d *directory) *program {
	p := &program{rank: d.rank, graphs: make([]*graph, len(d.order)), base: make([]int32, len(d.order)+1), slots: map[string]int32{}}
	links := 0
	for rank, i := range d.order {
		p.graphs[rank], p.base[rank+1] = all[i], p.base[rank]+int32(len(all[i].nodes))
		links += len(all[i].links)
	}
	p.members, p.bridges = make([]member, p.base[len(p.graphs)]), make([]bridge, 0, links)
	for rank := range p.graphs {
		for n := p.base[rank]; n < p.base[rank+1]; n++ {
			p.members[n].rank = int32(rank)
		}
	}
	for rank := len(p.graphs) - 1; rank >= 0; rank-- { // backwards, because bridges are put at the front of their lists
		p.addLinks(rank)
	}
	return p
}

var reverse = [...]relation{asReturn: asCall, asParameter: asArgument, asAddress: asLoaded, asSlot: asContent}

func (p *program) addLinks(rank int) {
	g := p.graphs[rank]
	symbol, callee := int32(-1), int32(noNode)
	for i, l := range slices.Backward(g.links) {
		far, farIsFinal := int32(noNode), false
		if l.relation == asAddress || l.relation == asSlot {
			far = p.slot(g.symbols[l.symbol], l.detail)
		} else {
			if l.symbol != symbol {
				symbol, callee = l.symbol, p.rankOf(g.symbols[l.symbol])
			}
			if callee == noNode {
				continue
			}
			n := l.detail
			if l.relation == asReturn {
				n = p.graphs[callee].result
			}
			far, farIsFinal = p.base[callee]+n, p.graphs[callee].nodes[n].final
		}
		near := p.base[rank] + l.to
		if !g.nodes[l.to].final {
			p.addBridge(near, edge{far, l.relation}, i)
		}
		if !farIsFinal {
			p.addBridge(far, edge{near, reverse[l.relation]}, i)
		}
	}
}

// rankOf is noNode for a function whose body is elsewhere, as in an earlier section of a pass dump.
func (p *program) rankOf(name string) int32 {
	if rank, ok := p.rank[name]; ok {
		return rank
	}
	return noNode
}

func (p *program) slot(name string, space int32) int32 {
	if n, ok := p.slots[name]; ok {
		return n
	}
	p.slots[name] = int32(len(p.members))
	p.members = append(p.members, member{rank: noNode})
	p.slotNodes = append(p.slotNodes, globalSlot{name, ir.PointerTo(nil, int(space))})
	return p.slots[name]
}

func (p *program) addBridge(from int32, e edge, link int) {
	p.bridges = append(p.bridges, bridge{e, p.members[from].firstBridge, int32(link)})
	p.members[from].firstBridge = int32(len(p.bridges))
}

// A neighbour is an edge of a program. via is its position among the edges of its graph, or if negative the
// complement of a bridge's.
type neighbour struct {
	edge
	via int32
}

// neighbours yields a node's edges in text order, and then its bridges in order of name and text.
func (p *program) neighbours(n int32) iter.Seq[neighbour] {
	return func(yield func(neighbour) bool) {
		m := p.members[n]
		if m.rank != noNode {
			g, base := p.graphs[m.rank], p.base[m.rank]
			for i, end := g.edgesStart(n-base), g.nodes[n-base].edgesEnd; i < end; i++ {
				if !yield(neighbour{edge{base + g.edges[i].to, g.edges[i].relation}, i}) {
					return
				}
			}
		}
		for i := m.firstBridge; i != 0 && yield(neighbour{p.bridges[i-1].edge, -i}); {
			i = p.bridges[i-1].next
		}
	}
}
