// Package flow computes the dominators and cycles of one function's control-flow graph.
package flow

import "github.com/llegal/llegal/ir"

// A Graph answers questions about the blocks of one function.
type Graph struct {
	fn         *ir.Function
	order      []ir.Block // the reachable blocks in reverse postorder
	nodes      []node     // by block index
	retreating []Edge
}

// An Edge leads from one block to another.
type Edge struct{ From, To ir.Block }

type node struct {
	rank        int32 // position in order, plus one; 0 if unreachable
	preorder    int32 // position in the search tree
	idom        int32 // block index
	enter, size int32 // the node's interval in a preorder walk of the dominator tree
}

// New analyses fn. If fn is incomplete, so are the answers.
func New(fn *ir.Function) *Graph {
	g := &Graph{fn: fn, nodes: make([]node, fn.NumBlocks())}
	if len(g.nodes) > 0 {
		g.findDominators(g.search())
		g.numberTree()
	}
	return g
}

// search walks depth first with a stack of its own, because a function may be a chain of 100,000 blocks. It returns
// the search tree in preorder.
func (g *Graph) search() []vertex {
	type frame struct {
		block, next int32
	}
	const onStack, done = -1, -2
	g.order = make([]ir.Block, len(g.nodes))
	free := len(g.order)
	stack := make([]frame, 1, len(g.nodes))
	g.nodes[0].rank = onStack
	tree := make([]vertex, 1, len(g.nodes))
	for len(stack) > 0 {
		top := &stack[len(stack)-1]
		from := g.fn.Block(int(top.block))
		last := from.Last()
		if int(top.next) == last.NumOperands() || !last.Op().IsTerminator() {
			free--
			g.order[free], g.nodes[top.block].rank = from, done
			stack = stack[:len(stack)-1]
			continue
		}
		to := last.Operand(int(top.next)).Block()
		top.next++
		if !to.Valid() {
			continue
		}
		switch n := &g.nodes[to.Index()]; n.rank {
		case 0:
			n.rank, n.preorder = onStack, int32(len(tree))
			tree = append(tree, vertex{block: int32(to.Index()), parent: g.nodes[top.block].preorder})
			stack = append(stack, frame{block: int32(to.Index())})
		case onStack:
			g.retreating = append(g.retreating, Edge{from, to})
		}
	}
	g.order = g.order[free:]
	for i, b := range g.order {
		g.nodes[b.Index()].rank = int32(i + 1)
	}
	return tree
}

func (g *Graph) numberTree() {
	for i := len(g.order) - 1; i >= 0; i-- {
		n := &g.nodes[g.order[i].Index()]
		n.size++
		if i > 0 {
			g.nodes[n.idom].size += n.size
		}
	}
	used := make([]int32, len(g.nodes))
	for _, b := range g.order[1:] {
		n := &g.nodes[b.Index()]
		n.enter = g.nodes[n.idom].enter + 1 + used[n.idom]
		used[n.idom] += n.size
	}
}

// Order lists the reachable blocks in reverse postorder. The caller must not change it.
func (g *Graph) Order() []ir.Block { return g.order }

// Reachable reports whether a path leads from the entry to b.
func (g *Graph) Reachable(b ir.Block) bool { return b.Valid() && g.nodes[b.Index()].rank > 0 }

// Dominates reports whether every path from the entry to b passes a. As in LLVM, that holds if b is unreachable.
func (g *Graph) Dominates(a, b ir.Block) bool {
	if !g.Reachable(b) || !g.Reachable(a) {
		return !g.Reachable(b)
	}
	outer, inner := g.nodes[a.Index()], g.nodes[b.Index()]
	return outer.enter <= inner.enter && inner.enter < outer.enter+outer.size
}

// Available reports whether v may be used just before the instruction at. It ignores that the result of an invoke is
// missing on the unwind edge.
func (g *Graph) Available(v ir.Local, at ir.Instr) bool {
	def := v.Instr()
	switch {
	case !def.Valid():
		return v.Valid()
	case def.Block() == at.Block() && g.Reachable(at.Block()):
		return def.Index() < at.Index()
	}
	return g.Dominates(def.Block(), at.Block())
}

// RetreatingEdges are the edges that close a cycle in a depth-first search. One whose target dominates its source
// closes a natural loop; any other makes the graph irreducible.
func (g *Graph) RetreatingEdges() []Edge { return g.retreating }

// Parent is the nearest block that dominates b, which must be reachable and not the entry.
func (g *Graph) Parent(b ir.Block) ir.Block { return g.fn.Block(int(g.nodes[b.Index()].idom)) }
