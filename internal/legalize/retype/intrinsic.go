package retype

import (
	"slices"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/legalize/constant"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// maxUnrolled is the most cells that are set or copied without a loop.
const maxUnrolled = 16

// IsFill reports whether in is a memset.
func IsFill(in ir.Instr) bool {
	return in.Op() == ir.Call && in.NumArgs() == 4 && intrinsic.Is(in.CalleeName(), "llvm.memset") && in.Arg(1).Type() == ir.I8 && in.Arg(3).Type() == ir.I1
}

// IsCopy reports whether in is a memcpy or a memmove.
func IsCopy(in ir.Instr) bool {
	return in.Op() == ir.Call && in.NumArgs() == 4 && in.Arg(3).Type() == ir.I1 && (intrinsic.Is(in.CalleeName(), "llvm.memcpy") || IsMove(in))
}

// IsMove reports whether in is a memmove.
func IsMove(in ir.Instr) bool { return intrinsic.Is(in.CalleeName(), "llvm.memmove") }

// A visitor handles one piece of a range: a t at an offset from its start.
type visitor func(offset Offset, t *ir.Type)

func (w *Writer) fill(to Place, value, length ir.Operand) {
	w.sweep(to, length, func(offset Offset, t *ir.Type) {
		w.write(to.plus(offset), source{value: w.repeated(value, t)})
	})
}

// repeated is the t that has one value in every byte.
func (w *Writer) repeated(value ir.Operand, t *ir.Type) fixes.Value {
	const everyByte = 0x0101010101010101
	switch {
	case value.IsZero() || value.IsUndefined():
		return constant.Zero(t)
	case !t.IsNumber() || t.Bits()%8 != 0 || t.Bits() > 64:
		w.Refuse()
		return constant.Zero(t)
	}
	word := ir.Int(t.Bits())
	return w.bitcast(w.multiply(w.resize(fixes.Of(value), word, ir.ZExt), int64(unsigned(everyByte, word))), t)
}

func (w *Writer) copy(to, from Place, length ir.Operand) {
	w.sweep(to, length, w.copier(to, from))
}

func (w *Writer) copier(to, from Place) visitor {
	return func(offset Offset, t *ir.Type) {
		w.write(to.plus(offset), source{value: w.read(from.plus(offset), t)})
	}
}

// move copies between ranges that may overlap. It reads a short one whole, and copies a long one away from the overlap.
func (w *Writer) move(to, from Place, length ir.Operand) {
	same, inBuffers := to.Variable.Base.Same(from.Variable.Base), to.Variable.mayAlias() && from.Variable.mayAlias()
	n, fixed := length.Int()
	unit := w.unitAt(to)
	switch {
	case !same && !inBuffers:
		w.copy(to, from, length)
		return
	case fixed && n >= 0 && n <= maxUnrolled*unit:
		w.moveAtOnce(to, from, n)
		return
	case !same:
		w.Risk(Overlaps)
		w.copy(to, from, length)
		return
	}
	unit = GCD(unit, address.BoundsOf(length).Multiple)
	count, _ := w.divide(w.resize(fixes.Of(length), ir.I32, ir.ZExt), unit)
	last := w.binary("last", ir.Add, count, fixes.Int(ir.I32, -1))
	var backwards fixes.Value
	isKnown := slices.Equal(to.Offset.Terms, from.Offset.Terms)
	if !isKnown {
		backwards = w.Emit("backwards", ir.I1, "icmp ugt $T, $V", w.Count(to.Offset, 1), w.Count(from.Offset, 1))
	}
	w.loop(count, func(i fixes.Value) {
		switch {
		case !isKnown:
			i = w.Emit("at", ir.I32, "select $T, $T, $T", backwards, w.binary("back", ir.Sub, last, i), i)
		case to.Offset.Constant > from.Offset.Constant:
			i = w.binary("back", ir.Sub, last, i)
		}
		w.copier(to, from)(Offset{Terms: []Term{counter(i, count, unit)}}, w.typeAt(to, unit))
	})
}

func (w *Writer) moveAtOnce(to, from Place, length int64) {
	var stores []func()
	for at := int64(0); at < length; {
		t, place := w.pieceAt(to.after(at), length-at), to.after(at)
		v := w.read(from.after(at), t)
		stores = append(stores, func() { w.write(place, source{value: v}) })
		at += w.storeSize(t)
	}
	for _, store := range stores {
		store()
	}
}

// sweep cuts a range into pieces that suit its variable.
func (w *Writer) sweep(p Place, length ir.Operand, visit visitor) {
	if n, fixed := length.Uint(); fixed {
		w.sweepFixed(p, Offset{}, int64(min(n, maxBytes)), visit)
		return
	}
	unit := w.unitAt(p)
	count, rest := w.divide(w.resize(fixes.Of(length), ir.I32, ir.ZExt), unit)
	w.loop(count, func(i fixes.Value) { visit(Offset{Terms: []Term{Times(i, unit)}}, w.typeAt(p, unit)) })
	if address.BoundsOf(length).Multiple%unit != 0 {
		w.loop(rest, func(i fixes.Value) {
			visit(Offset{Terms: []Term{Times(count, unit), Times(i, 1).Between(0, unit-2)}}, ir.I8)
		})
	}
}

func (w *Writer) sweepFixed(p Place, start Offset, length int64, visit visitor) {
	for length > 0 && w.spend() {
		stride, count := w.runAt(p.plus(start), length)
		if count > 1 && !w.isUnrolling {
			times := fixes.Int(ir.I32, count)
			w.loop(times, func(i fixes.Value) {
				w.sweepFixed(p, start.Plus(Offset{Terms: []Term{counter(i, times, stride)}}), stride, visit)
			})
		} else if w.find(p.plus(start), nil).inPadding {
			w.padding(nil)
			stride, count = 1, 1
		} else {
			t := w.pieceAt(p.plus(start), length)
			visit(start, t)
			stride, count = w.storeSize(t), 1
		}
		start.Constant += stride * count
		length -= stride * count
	}
}

// counter is the term for a value that stays below a count.
func counter(i, count fixes.Value, stride int64) Term {
	if n, known := literal(count); known {
		return Times(i, stride).Between(0, n-1)
	}
	return Times(i, stride)
}

// runAt finds the elements of an array that start a range, if they are worth a loop.
func (w *Writer) runAt(p Place, length int64) (stride, count int64) {
	s := w.settle(p)
	for s.isMember() && w.hasMembers(s.member) {
		array := s.member
		s = w.descend(s.Place)
		if !array.IsArray() || !s.isMember() || !s.Offset.isZero() {
			continue
		}
		stride = w.size(s.member)
		count = length / stride
		first, _ := literal(s.path[len(s.path)-1])
		if array.Len() > 0 {
			count = min(count, int64(array.Len())-first)
		}
		if count > 1 && count*stride > maxUnrolled*w.unitAt(s.Place) {
			return stride, count
		}
	}
	stride = w.unitAt(p)
	if !s.inPadding && len(s.Offset.Terms) > 0 && length > maxUnrolled/4*stride {
		return stride, length / stride
	}
	return 0, 0
}

// unitAt is the size of the largest power of 2 that fits the cell at a place.
func (w *Writer) unitAt(p Place) int64 { return min(lowestBit(w.room(w.find(p, nil))), maxCellBytes) }

// typeAt is the type in which to access some bytes at a place: that of the cell, if they are one.
func (w *Writer) typeAt(p Place, size int64) *ir.Type {
	s := w.find(p, nil)
	if s.holds(s.member) && s.member.IsNumber() && int64(s.member.Bits()) == 8*size {
		return s.member
	}
	return bytesType(size)
}

// pieceAt is the type of the first piece of a range.
func (w *Writer) pieceAt(p Place, length int64) *ir.Type {
	fits := func(t *ir.Type) bool { return !t.IsAggregate() && w.storeSize(t) > 0 && w.storeSize(t) <= length }
	s := w.findFirst(p, func(t *ir.Type) bool { return w.isCopying && fits(t) })
	if s.holds(s.member) && fits(s.member) {
		return s.member
	}
	return bytesType(min(highestBit(min(w.room(s), length)), maxCellBytes))
}
