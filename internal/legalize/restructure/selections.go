package restructure

import "slices"

// nestSelections gives each selection from n on a meeting point of its own. Stop is that of the one around them, or nil.
func (g *graph) nestSelections(n, stop *node) {
	for n != stop && len(n.forward) > 0 {
		targets := targetsOf(n.forward)
		if len(targets) == 1 {
			n = targets[0]
			continue
		}
		var arms, goingOn []*node
		var leaving []*edge
		for _, target := range targets {
			own, empty := armOf(n, target, stop)
			leaving = append(leaving, own...)
			if !empty {
				arms = append(arms, target)
			}
			if len(own) > 0 {
				goingOn = append(goingOn, target)
			}
		}
		n = g.meet(goingOn, leaving, stop)
		for _, arm := range arms {
			if arm != n {
				g.nestSelections(arm, n)
			}
		}
		if n == nil {
			return
		}
	}
}

// meet is where a selection's arms come together. If all but one end the function, the rest follows in that one.
func (g *graph) meet(goingOn []*node, leaving []*edge, stop *node) *node {
	switch len(goingOn) {
	case 0:
		return nil
	case 1:
		return goingOn[0]
	}
	target := leaving[0].to
	if len(targetsOf(leaving)) == 1 && target != stop && len(target.in) == len(leaving) {
		return target
	}
	joint, _ := g.funnel("join", leaving)
	return joint
}

// armOf finds the edges that leave the blocks which only the way from a selection to one target reaches. If there are
// no such blocks, that way itself leaves.
func armOf(selection, target, stop *node) (leaving []*edge, empty bool) {
	arrived := map[*node]int{}
	var crossed []*edge
	members := map[*node]bool{}
	pending := slices.DeleteFunc(slices.Clone(selection.forward), func(e *edge) bool { return e.to != target })
	for ; len(pending) > 0; pending = pending[1:] {
		e := pending[0]
		crossed = append(crossed, e)
		arrived[e.to]++
		if e.to != stop && arrived[e.to] == e.to.entrances() {
			members[e.to], pending = true, append(pending, e.to.forward...)
		}
	}
	return slices.DeleteFunc(crossed, func(e *edge) bool { return members[e.to] }), len(members) == 0
}

func (n *node) entrances() int {
	if n.isHead {
		return len(n.in) - 1
	}
	return len(n.in)
}
