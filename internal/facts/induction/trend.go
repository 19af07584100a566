package induction

import (
	"math/bits"

	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/ir"
)

// A Counter is a phi that gains the same amount on every trip round its loop.
type Counter struct {
	Phi  ir.Instr
	Loop *Loop
	// Bound, if valid, is what the counter is compared with to end the loop.
	Bound ir.Operand

	// isShort reports that it makes a known small number of small steps.
	isShort bool
}

// A Trend says how a value follows a counter. It is the zero Trend if it does not.
type Trend struct {
	// Counter is one of which the value may be a linear function.
	Counter *Counter
	// Exact reports that it certainly is, with a constant step, and that LLVM can prove that it does not overflow.
	Exact bool

	// Step is what it gains on each trip, or 0 if that is not known.
	Step int64
	// First is its value on the first trip, if HasFirst is set.
	First    int64
	HasFirst bool
}

// Trend is that of a value.
func (l *Loops) Trend(v ir.Operand) Trend { return l.trends[v.Local().Instr()] }

const (
	// small bounds the constants with which a short loop cannot overflow 32 bits.
	small = 1 << 12
	// maxSteps bounds the additions between a phi and its next value.
	maxSteps = 64
)

func isSmall(n int64) bool { return -small < n && n < small }

func (l *Loops) trendOf(in ir.Instr) Trend {
	x, y := in.Operand(0), in.Operand(1)
	switch in.Op() {
	case ir.Phi:
		return l.trendOfPhi(in)
	case ir.SExt:
		return l.Trend(x)
	case ir.ZExt:
		t := l.Trend(x)
		t.Exact = t.Exact && t.Step > 0 && (in.Has(ir.NNeg) || t.HasFirst && t.First >= 0)
		return t
	case ir.Trunc:
		return l.Trend(x).inexact()
	case ir.Freeze:
		if t := l.Trend(x); t.Counter != nil {
			return t.inexact()
		}
	case ir.Add, ir.Sub, ir.Mul, ir.Shl, ir.Or, ir.Xor, ir.And, ir.URem, ir.UDiv, ir.LShr, ir.AShr:
		if l.Trend(x).Counter == nil && in.Op() != ir.Shl {
			x, y = y, x
		}
		return l.trendOfBinary(in, x, y)
	}
	return Trend{}
}

func (t Trend) inexact() Trend { return Trend{Counter: t.Counter, Step: t.Step} }

// trendOfBinary is given the operands with the one that may have a trend first.
func (l *Loops) trendOfBinary(in ir.Instr, x, y ir.Operand) Trend {
	t := l.Trend(x)
	if t.Counter == nil {
		return t
	}
	n, constant := y.Int()
	isLeft := x == in.Operand(0)
	isSafe := constant && isSmall(n) && (in.Has(ir.NSW) || t.Counter.isShort && isSmall(t.Step))
	isShift := in.Op() == ir.Add && in.Has(ir.NSW) && t.Counter.Loop.isInvariant(y)
	t.Exact = t.Exact && in.Type().Bits() >= 32 && (isSafe || isShift)
	switch op := in.Op(); {
	case op == ir.Add || op == ir.Sub || op == ir.Or && in.Has(ir.Disjoint) || op == ir.Xor && n == -1:
		if l.Trend(y).Counter != nil {
			return Trend{Counter: t.Counter}
		}
		switch {
		case op == ir.Xor || op == ir.Sub && !isLeft:
			t.Step, t.First = -t.Step, -t.First
		case op == ir.Sub:
			n = -n
		}
		t.First, t.HasFirst = t.First+n, t.HasFirst && constant
		return t
	case op == ir.Mul && t.Counter.Loop.isInvariant(y) && !y.IsZero():
		return t.times(n)
	case !isLeft || !constant || n < 0:
	case op == ir.Shl && n < 32:
		return t.times(1 << n)
	case op == ir.And && n != 0 && isRunOfOnes(n) && t.Step%(n&-n) == 0, op == ir.URem:
		return t.inexact()
	case op == ir.UDiv && n > 0:
		return t.over(n)
	case (op == ir.LShr || op == ir.AShr) && n < 32:
		return t.over(1 << n)
	}
	return Trend{}
}

func isRunOfOnes(n int64) bool {
	run := n >> bits.TrailingZeros64(uint64(n))
	return run&(run+1) == 0
}

func (t Trend) times(n int64) Trend {
	t.Step, t.First = t.Step*n, t.First*n
	t.Exact = t.Exact && t.Step != 0 && isSmall(t.Step)
	return t
}

func (t Trend) over(n int64) Trend {
	if t.Step%n != 0 {
		return Trend{}
	}
	return Trend{Counter: t.Counter, Step: t.Step / n}
}

func (l *Loops) trendOfPhi(phi ir.Instr) Trend {
	loop := l.At(phi.Block())
	if loop == nil || loop.Header != phi.Block() {
		return l.sharedTrend(phi)
	}
	for next, from := range phi.Incoming() {
		if loop.HasInner || !loop.contains(from.Block()) {
			continue
		}
		step, noWrap, counts := loop.stepTo(phi, next)
		if !counts {
			return loop.laggingTrend(phi, next)
		}
		c := &Counter{Phi: phi, Loop: loop}
		loop.Counters, loop.WidestCounter = loop.Counters+1, max(loop.WidestCounter, phi.Type().Bits())
		isSimple := len(loop.Latches) == 1 && phi.NumOperands() == 4 && step != 0 && isSmall(step) && phi.Type().Bits() >= 32
		c.findBound(next, step)
		first, hasFirst := c.start()
		return Trend{c, isSimple && c.Bound.Valid() && (noWrap || c.isShort), step, first, hasFirst}
	}
	return Trend{}
}

// sharedTrend is that of a phi whose values are all one, as at the exit of a loop.
func (l *Loops) sharedTrend(phi ir.Instr) Trend {
	for v := range phi.Incoming() {
		if !v.Same(phi.Operand(0)) {
			return Trend{}
		}
	}
	return l.Trend(phi.Operand(0)).inexact()
}

// laggingTrend is that of a phi which takes the value that an earlier counter had on the trip before.
func (l *Loop) laggingTrend(phi ir.Instr, next ir.Operand) Trend {
	if next.Def().Op() == ir.Add {
		next = next.Def().Operand(0)
	}
	if next.Def().Block() != phi.Block() {
		return Trend{}
	}
	return l.all.Trend(next).inexact()
}

// stepTo adds up what lies between a phi and its next value. The step is 0 if it is not a constant.
func (l *Loop) stepTo(phi ir.Instr, next ir.Operand) (step int64, noWrap, counts bool) {
	known, noWrap := true, true
	for range maxSteps {
		def := next.Def()
		x, y := def.Operand(0), def.Operand(1)
		switch {
		case def == phi && known:
			return step, noWrap, step != 0
		case def == phi:
			return 0, false, true
		case def.Op() == ir.Add && l.isInvariant(x):
			x, y = y, x
		case def.Op() != ir.Add && def.Op() != ir.Sub && !def.Has(ir.Disjoint):
			return 0, false, false
		}
		if !l.isInvariant(y) {
			break
		}
		n, constant := y.Int()
		if def.Op() == ir.Sub {
			n = -n
		}
		step, known, noWrap, next = step+n, known && constant, noWrap && def.Has(ir.NSW), x
	}
	return 0, false, false
}

func (c *Counter) start() (int64, bool) {
	for v, from := range c.Phi.Incoming() {
		if !c.Loop.contains(from.Block()) {
			return v.Int()
		}
	}
	return 0, false
}

// findBound looks for the test that ends the loop, at its bottom or its top.
func (c *Counter) findBound(next ir.Operand, step int64) {
	for _, block := range []ir.Block{c.Loop.Latches[0], c.Loop.Header} {
		branch := block.Last()
		test := branch.Operand(0).Def()
		if branch.Op() != ir.Br || test.Op() != ir.ICmp || c.Loop.contains(branch.Operand(1).Block()) == c.Loop.contains(branch.Operand(2).Block()) {
			continue
		}
		if tested := test.Operand(0); !tested.Same(next) && tested.Def() != c.Phi || !c.Loop.isInvariant(test.Operand(1)) {
			continue
		}
		c.Bound = test.Operand(1)
		first, known := c.start()
		last := address.BoundsOf(c.Bound)
		isHit := test.Predicate() != "eq" && test.Predicate() != "ne" || step == 1 || step != 0 && last.Low == last.High && (last.Low-first)%step == 0
		isAhead := step > 0 && last.Low > first || step < 0 && last.High < first
		c.isShort = known && last.Bounded && isSmall(first) && isSmall(last.High) && min(first, last.Low) >= 0 && isHit && isAhead
		return
	}
}
