// Package callgraph finds the cycles of a module's direct calls, what an entry reaches, and irreducible loops.
package callgraph

import (
	"iter"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// A Graph holds the direct calls between a module's defined functions. It knows them by name only, so it outlives
// every edit that adds or removes no edge.
type Graph struct {
	nodes    []node // in text order
	byName   map[string]int
	bottomUp []int // the nodes by component
	cyclic   []int // the nodes that lie on a cycle, in text order
}

type node struct {
	name      string
	callees   []int
	component int // equal for functions that reach each other; never below a callee's
}

var graph = &analysis.ModuleFact[*Graph]{Compute: func(pass *analysis.Pass) *Graph { return build(summaries.Of(pass)) }}

// Of is the graph of the pass's module. It is for module rules and module facts.
func Of(pass *analysis.Pass) *Graph { return graph.Of(pass) }

func build(functions []summary) *Graph {
	g := &Graph{nodes: make([]node, len(functions)), byName: make(map[string]int, len(functions))}
	for i, f := range slices.Backward(functions) { // of two definitions, the first counts
		g.nodes[i].name, g.byName[f.name] = f.name, i
	}
	for i, f := range functions {
		for _, name := range f.callees {
			if callee, defined := g.byName[name]; defined {
				g.nodes[i].callees = append(g.nodes[i].callees, callee)
			}
		}
	}
	g.findComponents()
	for i, n := range g.nodes {
		if slices.ContainsFunc(n.callees, func(callee int) bool { return g.nodes[callee].component == n.component }) {
			g.cyclic = append(g.cyclic, i)
		}
	}
	return g
}

// findComponents is Tarjan's algorithm with a stack of its own, because a chain of calls may be of any length.
func (g *Graph) findComponents() {
	type frame struct{ node, next, low int }
	var (
		order               = make([]int, len(g.nodes)) // from 1
		path                []frame
		open                []int
		visited, components int
	)
	enter := func(n int) {
		visited++
		order[n], path, open = visited, append(path, frame{node: n, low: visited}), append(open, n)
	}
	for root := range g.nodes {
		if order[root] == 0 {
			enter(root)
		}
		for len(path) > 0 {
			top := &path[len(path)-1]
			if callees := g.nodes[top.node].callees; top.next < len(callees) {
				callee := callees[top.next]
				top.next++
				if order[callee] == 0 {
					enter(callee)
				} else if g.nodes[callee].component == 0 {
					top.low = min(top.low, order[callee])
				}
				continue
			}
			done := *top
			path = path[:len(path)-1]
			if done.low < order[done.node] {
				path[len(path)-1].low = min(path[len(path)-1].low, done.low)
				continue
			}
			for components++; g.nodes[done.node].component == 0; open = open[:len(open)-1] {
				member := open[len(open)-1]
				g.nodes[member].component, g.bottomUp = components, append(g.bottomUp, member)
			}
		}
	}
}

// HasCycle reports whether any function can reach itself.
func (g *Graph) HasCycle() bool { return len(g.cyclic) > 0 }

// RecursiveCalls yields, in text order, each direct call whose callee is its caller or can reach it.
func (g *Graph) RecursiveCalls(pass *analysis.Pass) iter.Seq[ir.Instr] {
	return func(yield func(ir.Instr) bool) {
		for _, caller := range g.cyclic {
			for call := range pass.Instrs(pass.Module().Functions()[caller], ir.Call, ir.Invoke, ir.CallBr) {
				name := call.CalleeName()
				callee, defined := g.byName[name]
				if defined && name != "" && g.nodes[callee].component == g.nodes[caller].component && !yield(call) {
					return
				}
			}
		}
	}
}

// Reachable is the set of defined functions that the roots reach by direct calls, the roots included.
func (g *Graph) Reachable(roots ...string) map[string]bool {
	reached := map[string]bool{}
	var work []int
	visit := func(n int) {
		if name := g.nodes[n].name; !reached[name] {
			reached[name], work = true, append(work, n)
		}
	}
	for _, name := range roots {
		if root, defined := g.byName[name]; defined {
			visit(root)
		}
	}
	for len(work) > 0 {
		n := work[len(work)-1]
		work = work[:len(work)-1]
		for _, callee := range g.nodes[n].callees {
			visit(callee)
		}
	}
	return reached
}

// Accumulate takes a set of bits for each function, in the order of [ir.Module.Functions], and adds to each those of
// every function that it reaches. It takes linear time however many entries there are.
func (g *Graph) Accumulate(sets []uint64) {
	for rest := g.bottomUp; len(rest) > 0; {
		union, count := uint64(0), 0
		for ; count < len(rest) && g.nodes[rest[count]].component == g.nodes[rest[0]].component; count++ {
			union |= sets[rest[count]]
			for _, callee := range g.nodes[rest[count]].callees {
				union |= sets[callee]
			}
		}
		for _, member := range rest[:count] {
			sets[member] = union
		}
		rest = rest[count:]
	}
}

// CalledFromBelow lists the functions that are called by themselves, or by one that comes later in the text.
func (g *Graph) CalledFromBelow() (names []string) {
	for i, n := range g.nodes {
		for _, callee := range n.callees {
			if callee <= i {
				names = append(names, g.nodes[callee].name)
			}
		}
	}
	return names
}
