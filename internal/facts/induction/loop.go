// Package induction finds the counters of a function's innermost loops, and the values that follow them.
package induction

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
	"github.com/llegal/llegal/ir/flow"
)

// Loops are those of one function.
type Loops struct {
	graph     *flow.Graph
	innermost map[ir.Block]*Loop
	trends    map[ir.Instr]Trend
}

// A Loop is a natural loop.
type Loop struct {
	// Counters is how many it has, and WidestCounter the bits of the widest.
	Counters, WidestCounter int

	all      *Loops
	header   ir.Block
	latches  []ir.Block
	parent   *Loop
	hasInner bool
}

var loops = &analysis.Fact[*Loops]{Compute: func(pass *analysis.Pass, f *ir.Function) *Loops {
	l := &Loops{graph: analysis.Flow.Of(pass, f), innermost: map[ir.Block]*Loop{}, trends: map[ir.Instr]Trend{}}
	if f.Incomplete || len(l.graph.RetreatingEdges()) == 0 {
		return l
	}
	for _, header := range slices.Backward(l.graph.Order()) { // inner loops first
		l.addLoop(header)
	}
	for _, block := range l.graph.Order() {
		for in := range block.Instrs() {
			if !in.Type().IsInt() || pass.Faulty(in) {
				continue
			}
			if trend := l.trendOf(in); trend.Counter != nil {
				l.trends[in] = trend
			}
		}
	}
	return l
}}

// Of is the loops of f.
func Of(pass *analysis.Pass, f *ir.Function) *Loops { return loops.Of(pass, f) }

func (l *Loops) addLoop(header ir.Block) {
	var latches []ir.Block
	for from := range header.Predecessors() {
		if l.graph.Reachable(from) && l.graph.Dominates(header, from) {
			latches = append(latches, from)
		}
	}
	if len(latches) == 0 {
		return
	}
	loop := &Loop{all: l, header: header, latches: latches}
	l.innermost[header] = loop
	for pending := slices.Clone(latches); len(pending) > 0; pending = pending[1:] {
		block := pending[0]
		inner := l.innermost[block].outermost()
		switch {
		case inner == loop || !l.graph.Reachable(block):
			continue
		case inner == nil:
			l.innermost[block] = loop
		default:
			inner.parent, loop.hasInner, block = loop, true, inner.header
		}
		pending = slices.AppendSeq(pending, block.Predecessors())
	}
}

func (l *Loop) outermost() *Loop {
	for l != nil && l.parent != nil {
		l = l.parent
	}
	return l
}

// At is the innermost loop that a block is in, or nil.
func (l *Loops) At(b ir.Block) *Loop { return l.innermost[b] }

// IsInnermostAt reports whether a block is in the loop, and in none inside it.
func (l *Loop) IsInnermostAt(b ir.Block) bool { return l.all.innermost[b] == l }

func (l *Loop) contains(b ir.Block) bool {
	for inner := l.all.innermost[b]; inner != nil; inner = inner.parent {
		if inner == l {
			return true
		}
	}
	return false
}

func (l *Loop) isInvariant(v ir.Operand) bool {
	const deepest = 3
	return l.isInvariantWithin(v, deepest)
}

// isInvariantWithin looks through some arithmetic that the loop repeats.
func (l *Loop) isInvariantWithin(v ir.Operand, depth int) bool {
	def := v.Local().Instr()
	if !def.Valid() || !l.contains(def.Block()) {
		return true
	}
	isArithmetic := def.Op() == ir.Add || def.Op() == ir.Mul || def.Op() == ir.Shl || def.Op() == ir.SExt || def.Op() == ir.ZExt
	return depth > 0 && isArithmetic && l.isInvariantWithin(def.Operand(0), depth-1) && l.isInvariantWithin(def.Operand(1), depth-1)
}
