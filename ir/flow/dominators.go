package flow

// A vertex is a reachable block in the depth-first search tree. Its fields but block are positions in preorder.
type vertex struct {
	block, parent int32
	semi          int32 // its semidominator
	ancestor      int32 // in the forest of vertices that are done, with paths compressed
	best          int32 // the vertex with the least semidominator on the path up to ancestor
	link          int32 // the way back down, while a path is compressed
}

// findDominators is Lengauer and Tarjan's algorithm with path compression alone. The iterative ones take quadratic
// time on a long chain of blocks that all branch to one exit, which is what a function full of checks looks like.
func (g *Graph) findDominators(tree []vertex) {
	for i := range tree {
		tree[i].semi, tree[i].best, tree[i].ancestor = int32(i), int32(i), tree[i].parent
	}
	// A vertex waits in the bucket of its semidominator. Buckets are linked lists, and end at 0.
	scratch := make([]int32, 3*len(tree))
	idom, bucket, next := scratch[:len(tree)], scratch[len(tree):2*len(tree)], scratch[2*len(tree):]
	for w := int32(len(tree) - 1); w >= 0; w-- {
		for v := bucket[w]; v != 0; v = next[v] {
			idom[v] = leastOnPath(tree, v, w)
			if tree[idom[v]].semi == w {
				idom[v] = w
			}
		}
		if w == 0 {
			break
		}
		for pred := range g.fn.Block(int(tree[w].block)).Predecessors() {
			if n := g.nodes[pred.Index()]; n.rank > 0 {
				tree[w].semi = min(tree[w].semi, tree[leastOnPath(tree, n.preorder, w)].semi)
			}
		}
		next[w], bucket[tree[w].semi] = bucket[tree[w].semi], w
	}
	for w := 1; w < len(tree); w++ {
		if idom[w] != tree[w].semi {
			idom[w] = idom[idom[w]]
		}
		g.nodes[tree[w].block].idom = tree[idom[w]].block
	}
}

// leastOnPath finds the vertex with the least semidominator among v and those of its ancestors that come after limit.
func leastOnPath(tree []vertex, v, limit int32) int32 {
	if v <= limit {
		return v
	}
	top := v
	for ; tree[top].ancestor > limit; top = tree[top].ancestor {
		tree[tree[top].ancestor].link = top
	}
	for ; top != v; top = tree[top].link {
		above, below := &tree[top], &tree[tree[top].link]
		if tree[above.best].semi < tree[below.best].semi {
			below.best = above.best
		}
		below.ancestor = above.ancestor
	}
	return tree[v].best
}
