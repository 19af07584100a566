package legaltype

import (
	"strconv"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/widen"
	"github.com/llegal/llegal/internal/legalize/word"
	"github.com/llegal/llegal/ir"
)

// pieces says how many legal values, and of what type, a value is passed as.
func (l Legal) pieces(t *ir.Type) (int, *ir.Type) {
	switch {
	case l.lacksVector(t):
		count, piece := l.pieces(t.Elem())
		return count * int(t.Len()), piece
	case l.isWide(t):
		return (t.Bits() + l.Word.Bits() - 1) / l.Word.Bits(), l.Word
	case l.isOdd(t):
		return 1, widen.Carrier(t)
	}
	return 1, t
}

func pieceRole(t *ir.Type, i, count int) string {
	switch {
	case t.IsVector():
		return "i" + strconv.Itoa(i)
	case count == 1:
		return "wide"
	}
	return word.Role(i, count)
}

func (s *signature) split(b word.Builder, v fixes.Value) (pieces []fixes.Value) {
	count, t := s.pieces(v.Type)
	switch {
	case s.lacksVector(v.Type):
		for _, lane := range b.Scatter(v) {
			pieces = append(pieces, s.split(b, lane)...)
		}
	case s.isWide(v.Type):
		for i := range count {
			low := v
			if i > 0 {
				low = b.Emit("shifted", v.Type, "lshr $T, $V", v, i*t.Bits())
			}
			pieces = append(pieces, b.Emit("piece", t, "trunc $T to $V", low, t))
		}
	case s.isOdd(v.Type):
		return []fixes.Value{b.Emit("piece", t, "zext $T to $V", v, t)}
	default:
		return []fixes.Value{v}
	}
	return pieces
}

func (s *signature) join(b word.Builder, pieces []fixes.Value, t *ir.Type) fixes.Value {
	switch {
	case s.lacksVector(t):
		each, _ := s.pieces(t.Elem())
		lanes := make([]fixes.Value, t.Len())
		for i := range lanes {
			lanes[i] = s.join(b, pieces[i*each:(i+1)*each], t.Elem())
		}
		return b.Gather(s.Undefined(t), lanes)
	case s.isWide(t):
		whole := b.Emit("part", t, "zext $T to $V", pieces[0], t)
		for i, piece := range pieces[1:] {
			part := b.Emit("part", t, "zext $T to $V", piece, t)
			part = b.Emit("part", t, "shl $T, $V", part, (i+1)*piece.Type.Bits())
			whole = b.Emit("whole", t, "or $T, $V", whole, part)
		}
		return whole
	case s.isOdd(t):
		return b.Emit("whole", t, "trunc $T to $V", pieces[0], t)
	}
	return pieces[0]
}
