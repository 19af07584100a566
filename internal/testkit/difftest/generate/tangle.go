package generate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llegal/llegal/ir"
)

// tangle is for the rules that restructure control flow, and for spirv/repeated-edge. It joins blocks at random. Each
// shows where it is, and may use the values and addresses of those that dominate it. Fuel ends every cycle.
func tangle(b *builder, steps int) {
	edges := b.randomEdges(3 + steps + b.IntN(3))
	labels, states, fuels, addresses := make([]string, len(edges)), make([]value, len(edges)), make([]value, len(edges)), make([]value, len(edges))
	for i := range edges {
		labels[i], states[i], fuels[i] = b.label(), value{ir.I32, b.unique("%v")}, value{ir.I32, b.unique("%v")}
	}
	table := b.filled(ir.ArrayOf(4, ir.I32))
	seed, before := b.variable(ir.I32), b.block
	b.line("br label %s", labels[0])
	for i, targets := range edges {
		var statesIn, fuelsIn []arrival
		if i == 0 {
			statesIn, fuelsIn = []arrival{{seed, before}}, []arrival{{b.exactly(ir.I32, 40), before}}
		}
		for from, others := range edges {
			for _, to := range others {
				if to == i {
					statesIn, fuelsIn = append(statesIn, arrival{states[from], labels[from]}), append(fuelsIn, arrival{fuels[from], labels[from]})
				}
			}
		}
		b.start(labels[i])
		state, fuel := b.phi(statesIn...), b.phi(fuelsIn...)
		if above := dominators(edges, i); len(above) > 0 {
			state = b.binary("xor", b.binary("add", state, states[pick(b, above...)]), b.emit(ir.I32, "load i32, %s", addresses[pick(b, above...)]))
		}
		b.line("%s = add %s, %d", states[i].name, b.binary("mul", state, b.exactly(ir.I32, 69069)), 2*i+1)
		b.line("%s = add %s, -1", fuels[i].name, fuel)
		addresses[i] = b.emit(table.typ, "getelementptr inbounds %s, %s, i32 0, %s", table.content, table.value, b.binary("and", states[i], b.exactly(ir.I32, 3)))
		b.call(ir.Void, "observe.i32", states[i])
		b.leave(labels, targets, states[i], fuels[i])
	}
}

// randomEdges gives each block's successors. The first leads forward and reaches every block, and the last block has none.
func (b *builder) randomEdges(count int) [][]int {
	edges := make([][]int, count)
	for i := range count - 1 {
		edges[i] = []int{i + 1}
		for range pick(b, 0, 1, 1, 1, 2, 3) {
			edges[i] = append(edges[i], pick(b, b.IntN(count), i+1+b.IntN(count-i-1)))
		}
	}
	return edges
}

// leave takes the first way once the fuel is gone.
func (b *builder) leave(labels []string, targets []int, state, fuel value) {
	if len(targets) == 0 {
		return
	} else if len(targets) == 1 {
		b.line("br label %s", labels[targets[0]])
		return
	}
	random := b.binary("urem", b.binary("lshr", state, b.exactly(ir.I32, 16)), b.exactly(ir.I32, len(targets)))
	way := b.emit(ir.I32, "select %s, %s, i32 0", b.emit(ir.I1, "icmp sgt %s, 0", fuel), random)
	if len(targets) == 2 {
		b.line("br %s, label %s, label %s", b.emit(ir.I1, "icmp ne %s, 0", way), labels[targets[1]], labels[targets[0]])
		return
	}
	var cases strings.Builder
	for i, target := range targets[1:] {
		fmt.Fprintf(&cases, " i32 %d, label %s", i+1, labels[target])
	}
	b.line("switch %s, label %s [%s ]", way, labels[targets[0]], &cases)
}

// dominators lists the other blocks without which a block cannot be reached.
func dominators(edges [][]int, block int) (list []int) {
	for without := range block {
		reached := []int{0}
		for i := 0; i < len(reached) && without != 0; i++ {
			for _, to := range edges[reached[i]] {
				if to != without && !slices.Contains(reached, to) {
					reached = append(reached, to)
				}
			}
		}
		if !slices.Contains(reached, block) {
			list = append(list, without)
		}
	}
	return list
}
