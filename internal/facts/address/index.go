package address

import (
	"math/bits"

	"github.com/llegal/llegal/ir"
)

// Bounds say what is certain of an index, read as signed, unless it is poison.
type Bounds struct {
	// Multiple divides the index.
	Multiple int64
	// Factor, if valid, gives the index when multiplied by Multiple, with no overflow. Otherwise Multiple is a power of 2.
	Factor ir.Operand
	// Low and High enclose the index if Bounded is set.
	Low, High int64
	Bounded   bool
}

const (
	// maxBound keeps sums of bounds times strides far from overflow.
	maxBound = 1 << 20
	maxZeros = 16
	// boundsEffort is how many instructions are read for one index.
	boundsEffort = 48
)

// BoundsOf reads the few instructions that compute an index.
func BoundsOf(index ir.Operand) Bounds {
	s := boundsSearch{effort: boundsEffort}
	r := s.interval(index)
	b := Bounds{Low: r.low, High: r.high, Bounded: r.known}
	s.effort = boundsEffort
	b.Multiple = 1 << s.zeros(index)
	def := index.Def()
	times, scaled := multiplier(def)
	if scaled && (def.Has(ir.NSW) || r.known) && times >= b.Multiple {
		b.Multiple, b.Factor = times, def.Operand(0)
	}
	return b
}

// multiplier is the small positive constant by which a mul or a shl multiplies.
func multiplier(in ir.Instr) (int64, bool) {
	n, constant := in.Operand(1).Int()
	if in.Op() == ir.Shl && constant && n >= 0 && n <= maxZeros && int(n) < in.Type().Bits()-1 {
		return 1 << n, true
	}
	return n, in.Op() == ir.Mul && constant && n > 0 && n <= 1<<maxZeros
}

// Literal is the value of an index that is a constant, or a constant behind a freeze.
func Literal(index ir.Operand) (int64, bool) {
	if index.Def().Op() == ir.Freeze {
		index = index.Def().Operand(0)
	}
	return index.Int()
}

type interval struct {
	low, high int64
	known     bool
}

func (r interval) isNatural() bool { return r.known && r.low >= 0 }

type boundsSearch struct {
	effort int
	open   []ir.Instr // the phis that are being read
}

func (s *boundsSearch) interval(v ir.Operand) interval {
	r := s.unwrapped(v)
	limit := min(maxBound, int64(1)<<min(62, max(0, v.Type().Bits()-1)))
	if r.low < -limit || r.high >= limit {
		return interval{}
	}
	return r
}

// unwrapped is the interval that v has if its instruction does not overflow.
func (s *boundsSearch) unwrapped(v ir.Operand) interval {
	if n, constant := v.Int(); constant {
		return interval{n, n, true}
	}
	def := v.Def()
	s.effort--
	if s.effort < 0 || !def.Valid() || !v.Type().IsInt() {
		return interval{}
	}
	x, y := def.Operand(0), def.Operand(1)
	switch def.Op() {
	case ir.And:
		return naturalUpTo(s.interval(y), s.interval(x))
	case ir.URem:
		r := s.interval(y)
		return interval{0, r.high - 1, r.known && r.low > 0}
	case ir.LShr:
		n, constant := y.Int()
		left := int64(v.Type().Bits()) - n
		if r := s.interval(x); constant && n >= 0 && r.isNatural() {
			return interval{r.low >> n, r.high >> n, true}
		}
		return naturalOfBits(left, constant)
	case ir.ZExt:
		if r := s.interval(x); r.isNatural() {
			return r
		}
		return naturalOfBits(int64(x.Type().Bits()), true)
	case ir.SExt, ir.Trunc:
		return s.interval(x)
	case ir.Add:
		a, b := s.interval(x), s.interval(y)
		return interval{a.low + b.low, a.high + b.high, a.known && b.known}
	case ir.Or, ir.Xor:
		a, b := s.interval(x), s.interval(y)
		return naturalOfBits(int64(bits.Len64(uint64(a.high|b.high))), a.isNatural() && b.isNatural())
	case ir.Mul, ir.Shl:
		times, scaled := multiplier(def)
		r := s.interval(x)
		return interval{r.low * times, r.high * times, r.known && scaled}
	case ir.Select:
		a, b := s.interval(y), s.interval(def.Operand(2))
		return interval{min(a.low, b.low), max(a.high, b.high), a.known && b.known}
	}
	return interval{}
}

func naturalUpTo(masks ...interval) interval {
	for _, mask := range masks {
		if mask.isNatural() {
			return interval{0, mask.high, true}
		}
	}
	return interval{}
}

func naturalOfBits(width int64, known bool) interval {
	if !known || width < 0 || width > 32 {
		return interval{}
	}
	return interval{0, 1<<width - 1, true}
}

// zeros is how many of v's low bits are certainly clear.
func (s *boundsSearch) zeros(v ir.Operand) int {
	most := min(maxZeros, max(0, v.Type().Bits()-1))
	if n, constant := v.Int(); constant {
		return min(most, bits.TrailingZeros64(uint64(n)))
	}
	def := v.Def()
	s.effort--
	if s.effort < 0 {
		return 0
	}
	x, y := def.Operand(0), def.Operand(1)
	switch def.Op() {
	case ir.And:
		return max(s.zeros(y), s.zeros(x))
	case ir.Add, ir.Sub, ir.Or, ir.Xor:
		return min(s.zeros(x), s.zeros(y))
	case ir.Mul:
		return min(most, s.zeros(y)+s.zeros(x))
	case ir.Shl:
		n, _ := y.Uint()
		return min(most, s.zeros(x)+int(min(n, maxZeros)))
	case ir.ZExt, ir.SExt, ir.Trunc:
		return min(most, s.zeros(x))
	case ir.Select:
		return min(s.zeros(y), s.zeros(def.Operand(2)))
	case ir.Phi:
		return s.zerosOfPhi(def, most)
	}
	return 0
}

// zerosOfPhi reasons by induction: no operation above has fewer zeros than the least of its operands.
func (s *boundsSearch) zerosOfPhi(phi ir.Instr, zeros int) int {
	for _, open := range s.open {
		if open == phi {
			return zeros
		}
	}
	s.open = append(s.open, phi)
	for v := range phi.Incoming() {
		if zeros > 0 {
			zeros = min(zeros, s.zeros(v))
		}
	}
	s.open = s.open[:len(s.open)-1]
	return zeros
}
