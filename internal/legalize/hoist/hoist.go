// Package hoist finds arithmetic that is repeated along a path of the control flow, and computes it once, before the
// branch.
package hoist

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
	"github.com/llegal/llegal/ir/flow"
)

// A Repeat is an operation that has the operands of an earlier one, which runs before it on some paths but not on all.
type Repeat struct {
	Earlier, Later ir.Instr
}

// A Plan holds the repeats of one function.
type Plan struct {
	Repeats []Repeat

	graph   *flow.Graph
	rank    map[ir.Block]int // in reverse postorder
	classes []*class         // in the order of their first members
	classOf map[ir.Instr]*class
}

// A class is the instructions that compute one value.
type class struct {
	members []ir.Instr
	isMoved bool
}

type operandKey struct {
	class *class
	local ir.Local
	text  string
}

type key struct {
	op       ir.Opcode
	t        *ir.Type
	operands [2]operandKey
}

// Find numbers the operations of f for which isLive is true.
func Find(pass *analysis.Pass, f *ir.Function, isLive func(ir.Instr) bool) *Plan {
	p := &Plan{graph: analysis.Flow.Of(pass, f), rank: map[ir.Block]int{}, classOf: map[ir.Instr]*class{}}
	classes := map[key]*class{}
	for i, block := range p.graph.Order() {
		p.rank[block] = i
		for in := range block.Instrs() {
			if !in.Op().IsBinary() && in.Op() != ir.FNeg || pass.Faulty(in) {
				continue
			}
			k := key{in.Op(), in.Type(), [2]operandKey{p.keyOf(in.Operand(0)), p.keyOf(in.Operand(1))}}
			if classes[k] == nil {
				classes[k] = &class{}
				p.classes = append(p.classes, classes[k])
			}
			classes[k].members, p.classOf[in] = append(classes[k].members, in), classes[k]
		}
	}
	for _, c := range p.classes {
		p.findRepeats(c, isLive)
	}
	return p
}

func (p *Plan) keyOf(v ir.Operand) operandKey {
	switch c := p.classOf[v.Def()]; {
	case c != nil && CanMove(v.Def()):
		return operandKey{class: c}
	case v.Local().Valid() || !v.Valid():
		return operandKey{local: v.Local()}
	}
	return operandKey{text: v.Text()}
}

// CanMove reports whether an operation may run where it did not, which a division by zero may not.
func CanMove(in ir.Instr) bool {
	if op := in.Op(); op != ir.UDiv && op != ir.URem && op != ir.SDiv && op != ir.SRem {
		return true
	}
	divisor, constant := in.Operand(1).Int()
	return constant && divisor != 0 && divisor != -1
}

// findRepeats compares each member with the few before it.
func (p *Plan) findRepeats(c *class, isLive func(ir.Instr) bool) {
	const window = 4
	for i, later := range c.members {
		if i == 0 || p.graph.Dominates(c.members[0].Block(), later.Block()) || !isLive(later) {
			continue
		}
		for _, earlier := range c.members[max(0, i-window):i] {
			a, b := earlier.Block(), later.Block()
			if p.graph.Dominates(a, b) || !isLive(earlier) || !mayReach(a, b) && !mayReach(b, a) {
				continue
			}
			c.isMoved = CanMove(later)
			if earlier.Operand(0).Same(later.Operand(0)) && (later.Op() == ir.FNeg || earlier.Operand(1).Same(later.Operand(1))) {
				p.Repeats = append(p.Repeats, Repeat{earlier, later})
				break
			}
		}
	}
}

// mayReach gives up after as many blocks as LLVM's own search does.
func mayReach(from, to ir.Block) bool {
	const farthest = 32
	seen := []ir.Block{from}
	for i := 0; i < len(seen); i++ {
		for next := range seen[i].Successors() {
			if next == to || len(seen) > farthest {
				return true
			}
			if !slices.Contains(seen, next) {
				seen = append(seen, next)
			}
		}
	}
	return false
}

// Apply computes each repeated value once, in the nearest block that dominates all that need it.
func (p *Plan) Apply(e *fixes.Editor) {
	moved := map[*class]bool{}
	for _, c := range slices.Backward(p.classes) { // a value's operands go with it
		if moved[c] || c.isMoved {
			moved[c] = true
			for v := range c.members[0].Operands() {
				moved[p.keyOf(v).class] = true
			}
		}
	}
	for _, c := range p.classes {
		if moved[c] && len(c.members) > 1 {
			p.unite(e, c.members)
		}
	}
}

// unite keeps only the flags that all the instructions have.
func (p *Plan) unite(e *fixes.Editor, members []ir.Instr) {
	first := members[0]
	block, flags := first.Block(), first.Flags()
	for _, in := range members {
		flags &= in.Flags()
		for !p.graph.Dominates(block, in.Block()) || !p.graph.Dominates(block, first.Block()) {
			block = p.above(block)
		}
	}
	text := fixes.Format("$V $F$T", first.Op(), flags, first.Operand(0))
	if first.Op() != ir.FNeg {
		text = fixes.Format("$V, $V", text, first.Operand(1))
	}
	var v fixes.Value
	if block == first.Block() {
		v, members = e.Rewrite(first, first.Type(), "$V", text), members[1:]
		e.KeepAttachments(first)
	} else {
		v = e.Before(block.Last()).Emit(fixes.Hint(first.Local().Name(), "early"), first.Type(), "$V", text)
	}
	for _, in := range members {
		e.ReplaceInstr(in, v)
	}
}

// above is a predecessor that is nearer to the entry. Every dominator of a block lies on the way that this takes.
func (p *Plan) above(b ir.Block) (nearest ir.Block) {
	for from := range b.Predecessors() {
		rank, reachable := p.rank[from]
		if reachable && (!nearest.Valid() || rank < p.rank[nearest]) {
			nearest = from
		}
	}
	return nearest
}
