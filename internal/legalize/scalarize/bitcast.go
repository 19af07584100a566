package scalarize

import (
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// A piece is a lane of a bitcast's operand that overlaps a lane of its result.
type piece struct {
	lane int
	// shift is how far the operand's lane lies above the result's, in bits. It is negative if it starts below.
	shift int
}

// pieces finds the bits of a result's lane. Lane 0 is the least significant, unless the layout is big-endian.
func (s *splitter) pieces(cast ir.Instr, index int) (found []piece) {
	from, to := cast.Operand(0).Type(), cast.Type()
	if length(from) == length(to) {
		return []piece{{lane: index}}
	}
	rank := func(t *ir.Type, lane int) int {
		if s.layout.BigEndian() {
			return length(t) - 1 - lane
		}
		return lane
	}
	fromBits, toBits := from.Scalar().Bits(), to.Scalar().Bits()
	low := rank(to, index) * toBits
	for r := low / fromBits; r*fromBits < low+toBits; r++ {
		found = append(found, piece{rank(from, r), r*fromBits - low})
	}
	return found
}

// bitcast computes one lane of a bitcast's result.
func (s *splitter) bitcast(at fixes.Builder, cast ir.Instr, index int) fixes.Value {
	source, to := cast.Operand(0), cast.Type().Scalar()
	name := nameOf(cast.Local())
	if cast.Type().IsVector() {
		name = laneName(cast.Local(), index)
	}
	pieces := s.pieces(cast, index)
	if length(source.Type()) == length(cast.Type()) {
		return convert(at, name, s.lane(source, index), to)
	}
	integer, part := ir.Int(to.Bits()), name+".part"
	var bits fixes.Value
	for _, p := range pieces {
		v := convert(at, name+".bits", s.lane(source, p.lane), ir.Int(source.Type().Scalar().Bits()))
		if p.shift < 0 {
			v = at.Emit(name+".shr", v.Type, "lshr $T, $V", v, -p.shift)
		}
		if len(pieces) == 1 && to == integer {
			part = name
		}
		v = convert(at, part, v, integer)
		if p.shift > 0 {
			v = at.Emit(name+".shl", integer, "shl $T, $V", v, p.shift)
		}
		if bits.Valid() {
			v = at.Emit(name, integer, "or $T, $V", bits, v)
		}
		bits = v
	}
	return convert(at, name, bits, to)
}

// convert is a bitcast between scalars of one size, or a trunc or zext between integers.
func convert(at fixes.Builder, name string, v fixes.Value, to *ir.Type) fixes.Value {
	op := ir.BitCast
	switch {
	case v.Type == to:
		return v
	case isSpelled(v, "poison"):
		return v.As(to)
	case v.Type.Bits() > to.Bits():
		op = ir.Trunc
	case v.Type.Bits() < to.Bits():
		op = ir.ZExt
	}
	return at.Emit(name, to, "$V $T to $V", op, v, to)
}
