package flow_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/ir"
	"github.com/llegal/llegal/ir/flow"
)

// function has a block for each list of successors.
func function(successors [][]int) *ir.Function {
	var text strings.Builder
	text.WriteString("define void @f(ptr %p) {\n")
	for b, list := range successors {
		labels := make([]string, len(list))
		for i, to := range list {
			labels[i] = fmt.Sprintf("label %%b%d", to)
		}
		fmt.Fprintf(&text, "b%d:\n  %%v%[1]d = load i8, ptr %%p\n  indirectbr ptr %%p, [%s]\n", b, strings.Join(labels, ", "))
	}
	return ir.Parse(ir.NewText(text.String()+"}\n"), nil).Modules()[0].Functions()[0]
}

// reachedWithout marks the blocks that a path from the entry reaches without passing one.
func reachedWithout(successors [][]int, avoided int) []bool {
	reached := make([]bool, len(successors))
	var visit func(int)
	visit = func(b int) {
		if b != avoided && !reached[b] {
			reached[b] = true
			for _, to := range successors[b] {
				visit(to)
			}
		}
	}
	visit(0)
	return reached
}

func TestDominatorsAgreeWithTheirDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		successors := make([][]int, 1+random.IntN(16))
		for b := range successors {
			for range random.IntN(4) {
				successors[b] = append(successors[b], random.IntN(len(successors)))
			}
		}
		f := function(successors)
		graph, reachable := flow.New(f), reachedWithout(successors, -1)
		for a := range successors {
			if graph.Reachable(f.Block(a)) != reachable[a] {
				t.Fatalf("%v: Reachable(%d) is not %v", successors, a, reachable[a])
			}
			for b, bypassed := range reachedWithout(successors, a) {
				if graph.Dominates(f.Block(a), f.Block(b)) == bypassed {
					t.Fatalf("%v: Dominates(%d, %d) is %v", successors, a, b, bypassed)
				}
			}
		}
	}
}

func TestLongChainWithOneExit(t *testing.T) {
	const length = 100_000
	successors := make([][]int, length+1)
	for b := 1; b < length; b++ {
		successors[b] = []int{b + 1, length}
	}
	successors[0] = []int{1}
	f := function(successors)
	if graph := flow.New(f); !graph.Dominates(f.Block(1), f.Block(length)) || graph.Dominates(f.Block(2), f.Block(length)) {
		t.Error("the exit's immediate dominator is not block 1")
	}
}

func TestLoop(t *testing.T) {
	f := function([][]int{{2}, {}, {3, 1}, {2}, {1}})
	graph := flow.New(f)
	if order := graph.Order(); len(order) != 4 || order[0] != f.Block(0) || order[1] != f.Block(2) {
		t.Errorf("the order is %v", order)
	}
	if edges := graph.RetreatingEdges(); !slices.Equal(edges, []flow.Edge{{From: f.Block(3), To: f.Block(2)}}) {
		t.Errorf("the retreating edges are %v", edges)
	}
	header, body := f.Block(2), f.Block(3)
	for _, c := range []struct {
		value     string
		at        ir.Instr
		available bool
	}{
		{"p", header.First(), true}, {"v2", header.First(), false}, {"v2", header.Last(), true},
		{"v2", body.First(), true}, {"v3", header.Last(), false}, {"v3", f.Block(4).First(), true}, {"none", body.First(), false},
	} {
		if graph.Available(f.Lookup(c.value), c.at) != c.available {
			t.Errorf("Available(%%%s, %s in %s) is not %v", c.value, c.at, c.at.Block(), c.available)
		}
	}
}
