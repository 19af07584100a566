// Package restructure rewrites any control flow as nested loops and selections, with flags and no copies of code.
//
// Afterwards each loop has one entry, one latch and one exit, which leaves from its first or last block, and each
// selection has a block of its own at which its arms meet. Edges that break that shape are gathered in a new block,
// which sends each on by the value of a phi.
package restructure

import (
	"cmp"
	"slices"

	"github.com/llegal/llegal/ir"
)

// MaxBlocks bounds the functions that are restructured, since deep nesting takes quadratic time and text.
const MaxBlocks = 2000

// A node is an old block, or a new one that only gathers and dispatches.
type node struct {
	old     ir.Block
	hint    string
	in, out []*edge
	// forward is the edges that selections are judged by: a loop is a run of blocks, and is left from its latch.
	forward []*edge
	isHead  bool
	repeats bool // its terminator names a block twice, and is written anew with one edge to each

	order int // in reverse postorder, from 1
	idom  *node
}

// An edge leads to its first target through new nodes alone, and carries what each of them needs to send it on.
type edge struct {
	from, to *node
	label    ir.Operand // in an old terminator
	choices  map[*node]int
	back     bool
}

type graph struct {
	f     *ir.Function
	nodes []*node
	of    []*node // by block, and nil for an unreachable one
}

func newGraph(f *ir.Function, reachable []ir.Block) (*graph, bool) {
	g := &graph{f: f, of: make([]*node, f.NumBlocks())}
	for _, b := range reachable {
		g.of[b.Index()] = &node{old: b}
		g.nodes = append(g.nodes, g.of[b.Index()])
	}
	for _, n := range g.nodes {
		last := n.old.Last()
		if op := last.Op(); op != ir.Br && op != ir.Switch && op != ir.Ret && op != ir.Unreachable {
			return nil, false
		}
		seen := map[ir.Block]bool{}
		for v := range last.Operands() {
			if seen[v.Block()] {
				n.repeats = true
			} else if v.Block().Valid() {
				seen[v.Block()], connect(n, g.of[v.Block().Index()]).label = true, v
			}
		}
	}
	return g, true
}

func connect(from, to *node) *edge {
	e := &edge{from: from, to: to}
	from.out, to.in = append(from.out, e), append(to.in, e)
	return e
}

func (e *edge) lead(to *node) {
	e.to.in = slices.DeleteFunc(e.to.in, func(other *edge) bool { return other == e })
	e.to, to.in = to, append(to.in, e)
}

func (g *graph) add(hint string) *node {
	n := &node{hint: hint}
	g.nodes = append(g.nodes, n)
	return n
}

func targetsOf(edges []*edge) (targets []*node) {
	seen := map[*node]bool{}
	for _, e := range edges {
		if !seen[e.to] {
			seen[e.to], targets = true, append(targets, e.to)
		}
	}
	return targets
}

// funnel leads edges through one new node, whose nth edge goes on to their nth target. It returns that node, and the
// edges that now enter it.
func (g *graph) funnel(hint string, edges []*edge) (*node, []*edge) {
	n, targets := g.add(hint), targetsOf(edges)
	seen := map[*node]bool{}
	for _, e := range edges {
		target := e.to
		if len(targets) > 1 {
			if e.choices == nil {
				e.choices = map[*node]int{}
			}
			e.choices[n] = slices.Index(targets, target)
		}
		next := n
		if seen[e.from] { // a phi cannot tell two edges from one block apart
			next = g.add("detour")
			next.forward = []*edge{connect(next, n)}
		}
		seen[e.from] = true
		e.lead(next)
	}
	for _, target := range targets {
		connect(n, target)
	}
	n.forward = slices.Clone(n.out)
	return n, slices.Clone(n.in)
}

// number orders the nodes and finds their dominators.
func (g *graph) number() {
	var post []*node
	seen := map[*node]bool{}
	var visit func(*node)
	visit = func(n *node) {
		seen[n] = true
		for _, e := range slices.Backward(n.out) {
			if !seen[e.to] {
				visit(e.to)
			}
		}
		post = append(post, n)
	}
	visit(g.nodes[0])
	slices.Reverse(post)
	g.nodes = post
	for i, n := range g.nodes {
		n.order = i + 1
	}
	// The graph is reducible by now, so the forward edges settle it in one pass.
	for _, n := range g.nodes[1:] {
		for _, e := range n.in {
			if !e.back {
				n.idom = commonDominator(cmp.Or(n.idom, e.from), e.from)
			}
		}
	}
}

func commonDominator(a, b *node) *node {
	for a != b {
		if a.order < b.order {
			a, b = b, a
		}
		a = a.idom
	}
	return a
}

func (n *node) dominates(other *node) bool {
	for other.order > n.order {
		other = other.idom
	}
	return other == n
}
