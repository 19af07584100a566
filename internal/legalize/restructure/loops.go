package restructure

import "slices"

// shapeLoops gives each cycle among the nodes one entry, one latch and one exit, outermost first.
func (g *graph) shapeLoops(nodes []*node) {
	for _, cycle := range cycles(nodes) {
		g.shapeLoops(g.shapeLoop(cycle))
	}
}

// shapeLoop returns the loop's nodes, in which its one repeating edge is marked.
func (g *graph) shapeLoop(body []*node) []*node {
	inside := setOf(body)
	var entering, exits []*edge
	for _, n := range body {
		for _, e := range n.in {
			if !inside[e.from] {
				entering = append(entering, e)
			}
		}
		for _, e := range n.out {
			if !inside[e.to] && !e.back {
				exits = append(exits, e)
			}
		}
	}
	// gather takes into the loop the nodes that a funnel adds, but for detours from outside.
	gather := func(hint string, edges []*edge) *node {
		n, arriving := g.funnel(hint, edges)
		for _, e := range arriving {
			if !inside[e.from] && !e.from.old.Valid() && len(e.from.out) == 1 && inside[e.from.in[0].from] {
				inside[e.from], body = true, append(body, e.from)
			}
		}
		inside[n], body = true, append(body, n)
		return n
	}
	entries := targetsOf(entering)
	head := entries[0]
	if len(entries) > 1 {
		var all []*edge
		for _, entry := range entries {
			all = append(all, entry.in...)
		}
		head = gather("loop", all)
	}
	head.isHead = true
	repeats := slices.DeleteFunc(slices.Clone(head.in), func(e *edge) bool { return !inside[e.from] })
	latch := repeats[0].from
	if !isShaped(head, repeats, exits) {
		if len(targetsOf(exits)) > 1 {
			_, exits = g.funnel("exit", exits)
			for _, e := range exits {
				if !inside[e.from] {
					inside[e.from], body = true, append(body, e.from)
				}
			}
		}
		latch = gather("latch", slices.Concat(repeats, exits))
		repeats, exits = latch.out[:1], latch.out[1:]
	}
	repeats[0].back = true
	if len(exits) > 0 {
		exit := exits[0]
		exit.from.forward = slices.DeleteFunc(exit.from.forward, func(e *edge) bool { return e == exit })
	}
	latch.forward = slices.Clone(exits)
	return body
}

func isShaped(head *node, repeats, exits []*edge) bool {
	if len(repeats) != 1 || len(exits) > 1 {
		return false
	}
	latch := repeats[0].from
	if len(exits) == 0 {
		return len(latch.out) == 1
	}
	tester := exits[0].from
	return len(tester.out) == 2 && (tester == latch || tester == head && len(latch.out) == 1)
}

func setOf(nodes []*node) map[*node]bool {
	set := make(map[*node]bool, len(nodes))
	for _, n := range nodes {
		set[n] = true
	}
	return set
}

// cycles finds the strongly connected parts that have a cycle, by two searches, leaving out the repeating edges.
func cycles(nodes []*node) (found [][]*node) {
	unseen := setOf(nodes)
	var finished []*node
	var forward func(*node)
	forward = func(n *node) {
		delete(unseen, n)
		for _, e := range n.out {
			if !e.back && unseen[e.to] {
				forward(e.to)
			}
		}
		finished = append(finished, n)
	}
	for _, n := range nodes {
		if unseen[n] {
			forward(n)
		}
	}
	unseen = setOf(nodes)
	for _, root := range slices.Backward(finished) {
		if !unseen[root] {
			continue
		}
		delete(unseen, root)
		part, cyclic := []*node{root}, false
		for i := 0; i < len(part); i++ {
			for _, e := range part[i].in {
				cyclic = cyclic || !e.back && e.from == root
				if !e.back && unseen[e.from] {
					delete(unseen, e.from)
					part = append(part, e.from)
				}
			}
		}
		if cyclic {
			found = append(found, part)
		}
	}
	return found
}
