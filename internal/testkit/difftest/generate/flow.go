package generate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llegal/llegal/ir"
)

func (b *builder) label() string { return b.unique("%b") }

func (b *builder) start(label string) {
	b.lines, b.block = append(b.lines, "", label[1:]+":"), label
}

// An arrival is one entry of a phi.
type arrival struct {
	value value
	block string
}

func (b *builder) phi(arrivals ...arrival) value {
	t := arrivals[0].value.typ
	return b.emit(t, "phi %s %s", t, join(arrivals, func(a arrival) string { return fmt.Sprintf("[ %s, %s ]", a.value.name, a.block) }))
}

// arm writes a block that ends by going to another. Its values leave the scope with it.
func (b *builder) arm(label, next string, write func() value) arrival {
	outer := len(b.scope)
	b.start(label)
	v := write()
	b.line("br label %s", next)
	b.scope = b.scope[:outer]
	return arrival{v, b.block}
}

// diamond merges the values of two arms.
func (b *builder) diamond(first, second func() value) value {
	left, right, merge := b.label(), b.label(), b.label()
	b.line("br %s, label %s, label %s", b.condition(), left, right)
	x, y := b.arm(left, merge, first), b.arm(right, merge, second)
	b.start(merge)
	return b.phi(x, y)
}

// loop runs step a number of times, on the value from the last time and a counter from 0. It gives what the last
// round took, or what it made.
func (b *builder) loop(rounds int, initial value, step func(carried, counter value) value) (taken, made value) {
	before, head, exit := b.block, b.label(), b.label()
	b.line("br label %s", head)
	b.start(head)
	carried, counter, at := value{initial.typ, b.unique("%v")}, value{ir.I32, b.unique("%v")}, len(b.lines)
	made = step(carried, counter)
	next := b.binary("add", counter, b.exactly(ir.I32, 1))
	b.line("br %s, label %s, label %s", b.emit(ir.I1, "icmp ult %s, %d", next, rounds), head, exit)
	b.lines = slices.Insert(b.lines, at,
		fmt.Sprintf("  %s = phi %s [ %s, %s ], [ %s, %s ]", carried.name, carried.typ, initial.name, before, made.name, b.block),
		fmt.Sprintf("  %s = phi i32 [ 0, %s ], [ %s, %s ]", counter.name, before, next.name, b.block))
	b.start(exit)
	return carried, made
}

// rotation is a loop of two phis that exchange their values, which only works if they are read at once.
func (b *builder) rotation(x, y value) value {
	before, other := b.block, value{y.typ, b.unique("%v")}
	b.loop(2+b.IntN(2), x, func(carried, _ value) value {
		b.line("%s = phi %s [ %s, %s ], [ %s, %s ]", other.name, y.typ, y.name, before, carried.name, b.block)
		return other
	})
	return other
}

// branch writes a switch and merges the values of its arms. Some edges share an arm, and some go straight to the
// merge. If the cases cover the selector, the default is unreachable.
func (b *builder) branch(selector value, cases []value, covered bool, write func() value) value {
	direct, merge, never := arrival{write(), b.block}, b.label(), b.label()
	targets := []string{merge, b.label(), b.label(), b.label()}
	edges := []string{pick(b, targets...)}
	if covered {
		edges[0] = never
	}
	var list strings.Builder
	for _, c := range cases {
		edges = append(edges, pick(b, targets...))
		fmt.Fprintf(&list, "    %s, label %s\n", c, edges[len(edges)-1])
	}
	b.line("switch %s, label %s [\n%s  ]", selector, edges[0], &list)
	var arrivals []arrival
	for i, target := range edges {
		switch {
		case target == never:
			b.start(never)
			b.line("unreachable")
		case target == merge:
			arrivals = append(arrivals, direct)
		case !slices.Contains(edges[:i], target):
			arrivals = append(arrivals, b.arm(target, merge, write))
		}
	}
	b.start(merge)
	return b.phi(arrivals...)
}

// flowing is a value that step computes in straight code, in the arms of a branch or in a loop.
func (b *builder) flowing(t *ir.Type, step func() value) value {
	switch b.IntN(12) {
	case 0:
		return b.diamond(step, pick(b, step, func() value { return b.operand(t) }))
	case 1:
		taken, made := b.loop(2+b.IntN(3), b.operand(t), func(carried, _ value) value {
			b.keep(carried)
			return step()
		})
		return pick(b, taken, made)
	case 2:
		return b.rotation(b.operand(t), step())
	case 3:
		return b.branch(b.bounded(ir.I32, 4), []value{b.exactly(ir.I32, 0), b.exactly(ir.I32, 1), b.exactly(ir.I32, 2)}, false,
			func() value { return b.operand(t) })
	}
	return step()
}

// coveredSwitch is for dxil/switch-default.
func coveredSwitch(b *builder, steps int) {
	t := pick(b, ir.I32, ir.I32, ir.I64, ir.I8)
	var cases []value
	for _, n := range b.Perm(steps) {
		cases = append(cases, b.exactly(t, n))
	}
	b.observe(b.branch(b.bounded(t, steps), cases, true, func() value { return b.integerStep(ir.I32) }))
}
