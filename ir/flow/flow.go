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
	idom        int32 // block index
	enter, size int32 // the node's interval in a preorder walk of the dominator tree
}

// New analyses fn. If fn is incomplete, so are the answers.
func New(fn *ir.Function) *Graph {
	g := &Graph{fn: fn, nodes: make([]node, fn.NumBlocks())}
	if len(g.nodes) > 0 {
		g.search()
		g.findDominators()
		g.numberTree()
	}
	return g
}

// search walks depth first with a stack of its own, because a function may be a chain of 100,000 blocks.
func (g *Graph) search() {
	type frame struct {
		block ir.Block
		next  int
	}
	const onStack, done = -1, -2
	g.order = make([]ir.Block, len(g.nodes))
	free := len(g.order)
	stack := append(make([]frame, 0, 16), frame{block: g.fn.Block(0)})
	g.nodes[0].rank = onStack
	for len(stack) > 0 {
		top := &stack[len(stack)-1]
		last := top.block.Last()
		if top.next == last.NumOperands() || !last.Op().IsTerminator() {
			free--
			g.order[free], g.nodes[top.block.Index()].rank = top.block, done
			stack = stack[:len(stack)-1]
			continue
		}
		to := last.Operand(top.next).Block()
		if top.next++; !to.Valid() {
			continue
		}
		switch n := &g.nodes[to.Index()]; n.rank {
		case 0:
			n.rank = onStack
			stack = append(stack, frame{block: to})
		case onStack:
			g.retreating = append(g.retreating, Edge{top.block, to})
		}
	}
	g.order = g.order[free:]
	for i, b := range g.order {
		g.nodes[b.Index()].rank, g.nodes[b.Index()].idom = int32(i+1), -1
	}
}

// findDominators iterates to a fixed point, as in Cooper, Harvey and Kennedy's "A Simple, Fast Dominance Algorithm".
func (g *Graph) findDominators() {
	g.nodes[0].idom = 0
	for changed := true; changed; {
		changed = false
		for _, b := range g.order[1:] {
			idom := int32(-1)
			for pred := range b.Predecessors() {
				if p := int32(pred.Index()); g.nodes[p].rank > 0 && g.nodes[p].idom >= 0 && pred.Last().Op().IsTerminator() {
					idom = g.commonAncestor(idom, p)
				}
			}
			if n := &g.nodes[b.Index()]; n.idom != idom {
				n.idom, changed = idom, len(g.retreating) > 0
			}
		}
	}
}

func (g *Graph) commonAncestor(a, b int32) int32 {
	if a < 0 {
		return b
	}
	for a != b {
		if g.nodes[a].rank > g.nodes[b].rank {
			a = g.nodes[a].idom
		} else if b = g.nodes[b].idom; a == 0 {
			return 0
		}
	}
	return a
}

func (g *Graph) numberTree() {
	for i := len(g.order) - 1; i >= 0; i-- {
		n := &g.nodes[g.order[i].Index()]
		if n.size++; i > 0 {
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
