package retype

import (
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/constant"
	"github.com/llegal/llegal/ir"
)

// maxCellBytes is the size of the largest number that is accessed in parts.
const maxCellBytes = 8

// read loads a value of any type from a place.
func (w *Writer) read(p Place, t *ir.Type) fixes.Value {
	s := w.findFirst(p, func(member *ir.Type) bool { return w.isInterchangeable(member, t) })
	switch {
	case s.isMember() && s.Offset.isZero() && w.isInterchangeable(s.member, t):
		return w.bitcast(w.load(s), t)
	case !w.hasMembers(t):
		return w.readNumber(p, t)
	}
	whole := w.undefined(t)
	for i := int64(0); i < int64(t.Len()) && w.spend(); i++ {
		member := w.read(p.after(w.offsetOf(t, i)), t.Member(uint64(i)))
		if t.IsVector() {
			whole = w.Emit("lanes", t, "insertelement $T, $T, i32 $V", whole, member, i)
		} else {
			whole = w.Emit("members", t, "insertvalue $T, $T, $V", whole, member, i)
		}
	}
	return whole
}

// isInterchangeable reports whether two types are the same, or differ only in how each lane's bits are read.
func (w *Writer) isInterchangeable(a, b *ir.Type) bool {
	return a == b || a.Scalar().IsNumber() && b.Scalar().IsNumber() && a.WithScalar(b.Scalar()) == b && a.Scalar().Bits() == b.Scalar().Bits()
}

// readNumber joins the bytes of a number from the cells that hold them.
func (w *Writer) readNumber(p Place, t *ir.Type) fixes.Value {
	size := w.storeSize(t)
	if size == 0 {
		w.Refuse()
		return w.undefined(t)
	}
	sum := fixes.Int(bytesType(size), 0)
	for at, count := int64(0), int64(0); at < size && w.spend(); at += count {
		s := w.find(p.after(at), nil)
		count = min(w.room(s), size-at)
		var part fixes.Value
		switch {
		case s.inPadding:
			w.padding(nil)
			continue
		case s.forks != nil && count == size:
			return w.fork(s, t, func(inner Place) fixes.Value { return w.read(inner, t) })
		case s.forks != nil:
			count = highestBit(count)
			part = w.fork(s, bytesType(count), func(inner Place) fixes.Value { return w.read(inner, bytesType(count)) })
		default:
			if count < w.size(s.member) && w.startsAsPoison(s.Variable) {
				w.Risk(SeesPoison)
			}
			part = w.bitsOf(w.loadCell(s))
			part = w.binary("shifted", ir.LShr, part, w.shiftOf(s, part.Type))
		}
		if w.isCopying && count < size {
			part = w.freeze(part)
		}
		hasMore := s.forks == nil && (len(s.Offset.Terms) > 0 || count < w.room(s))
		sum = w.place(sum, part, at, count, hasMore)
	}
	return w.convert(sum, t)
}

// startsAsPoison reports whether a cell may be poison though some of its bytes were written.
func (w *Writer) startsAsPoison(v Variable) bool {
	g := w.pass.GlobalOf(v.Base)
	return g.IsVariable() && g.Initializer().Kind() == ir.Poison
}

// place puts the low bytes of part into sum, at a byte at which sum is clear. hasMore says that part has other bytes.
// It knows only the little-endian order.
func (w *Writer) place(sum, part fixes.Value, at, count int64, hasMore bool) fixes.Value {
	if w.pass.Layout.BigEndian() {
		w.Refuse()
	}
	t := sum.Type
	part = w.resize(part, t, ir.ZExt)
	if hasMore && int(8*(at+count)) < t.Bits() {
		part = w.binary("masked", ir.And, part, lowBytes(t, count))
	}
	return w.binary("joined", ir.Or, sum, w.binary("placed", ir.Shl, part, integer(t, 8*at)))
}

// shiftOf is how many bits into its cell a spot is. It is in range even on a path that does not access the cell, so a
// shift by it may be moved.
func (w *Writer) shiftOf(s spot, t *ir.Type) fixes.Value {
	bits := Offset{Constant: 8 * s.Offset.Constant}
	for _, term := range s.Offset.Terms {
		term.Stride *= 8
		bits.Terms = append(bits.Terms, term)
	}
	count := w.Count(bits, 1)
	low, high, bounded := bits.Range()
	if !bounded || low < 0 || high >= int64(t.Bits()) {
		count = w.binary("bits", ir.And, count, fixes.Int(ir.I32, int64(t.Bits()-1)))
	}
	return w.resize(count, t, ir.ZExt)
}

// checkCell refuses a cell that cannot keep every pattern of its bytes, or that is too large.
func (w *Writer) checkCell(s spot) {
	size := w.size(s.member)
	if !s.member.IsNumber() || int64(s.member.Bits()) != 8*size || size > maxCellBytes || w.pass.Layout.BigEndian() {
		w.Refuse()
	}
}

func (w *Writer) loadCell(s spot) fixes.Value {
	w.checkCell(s)
	return w.load(s)
}

func (w *Writer) load(s spot) fixes.Value {
	t := s.stored()
	return w.convert(w.emitLoad(t, "load $F$V, $T, align $V", w.volatile, t, w.pointer(s), w.alignOf(s)), s.member)
}

func (w *Writer) alignOf(s spot) uint64 {
	if s.Variable.Parts != nil {
		return w.pass.Layout.Align(s.stored())
	}
	return min(s.align, w.pass.Layout.Align(s.member))
}

// padding stands for an access of bytes that no member holds. It gives a t, unless that is nil.
func (w *Writer) padding(t *ir.Type) fixes.Value {
	w.Risk(LosesPadding)
	if t == nil {
		return fixes.Value{}
	}
	return constant.Zero(t)
}
