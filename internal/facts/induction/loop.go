// Package induction finds the counters of a function's innermost loops, and the values that follow them.
package induction

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/facts/loops"
	"github.com/llegal/llegal/ir"
)

// Loops are those of one function.
type Loops struct {
	forest  loops.Forest
	counted map[*loops.Loop]*Loop
	trends  map[ir.Instr]Trend
}

// A Loop is a natural loop with its counters.
type Loop struct {
	// Counters is how many it has, and WidestCounter the bits of the widest.
	Counters, WidestCounter int

	*loops.Loop
	all *Loops
}

var analysed = &analysis.Fact[*Loops]{Compute: func(pass *analysis.Pass, f *ir.Function) *Loops {
	l := &Loops{forest: loops.Of(pass, f), counted: map[*loops.Loop]*Loop{}, trends: map[ir.Instr]Trend{}}
	if l.forest == nil {
		return l
	}
	for _, loop := range l.forest {
		if l.counted[loop] == nil {
			l.counted[loop] = &Loop{Loop: loop, all: l}
		}
	}
	for _, block := range analysis.Flow.Of(pass, f).Order() {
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
func Of(pass *analysis.Pass, f *ir.Function) *Loops { return analysed.Of(pass, f) }

// At is the innermost loop that a block is in, or nil.
func (l *Loops) At(b ir.Block) *Loop { return l.counted[l.forest[b]] }

// IsInnermostAt reports whether a block is in the loop, and in none inside it.
func (l *Loop) IsInnermostAt(b ir.Block) bool { return l.all.forest[b] == l.Loop }

func (l *Loop) contains(b ir.Block) bool { return l.all.forest.Contains(l.Loop, b) }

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
