package retype

import (
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/constant"
	"github.com/llegal/llegal/ir"
)

// A source is a value to store, with its text if that may be a constant to take apart.
type source struct {
	value   fixes.Value
	literal ir.Operand
}

// A part is a number that is to be stored some bytes from a place.
type part struct {
	value      fixes.Value
	start, end int64
}

// write stores a value of any type at a place.
func (w *Writer) write(p Place, v source) {
	parts := w.writeWhole(p, 0, v, nil)
	for at := int64(0); len(parts) > 0 && w.spend(); {
		at = max(at, parts[0].start)
		at += w.writeCell(w.find(p.after(at), nil), at, parts)
		for len(parts) > 0 && parts[0].end <= at {
			parts = parts[1:]
		}
	}
}

// writeWhole stores each member of v that is a member of the variable, and appends the numbers that are left.
func (w *Writer) writeWhole(p Place, at int64, v source, parts []part) []part {
	t := v.value.Type
	s := w.findFirst(p.after(at), func(member *ir.Type) bool { return w.isInterchangeable(member, t) })
	switch {
	case s.isMember() && s.Offset.isZero() && w.isInterchangeable(s.member, t):
		w.store(s, w.bitcast(v.value, s.member))
		return parts
	case !w.hasMembers(t):
		return append(parts, part{v.value, at, at + max(1, w.storeSize(t))})
	}
	for i := int64(0); i < int64(t.Len()) && w.spend(); i++ {
		parts = w.writeWhole(p, at+w.offsetOf(t, i), w.memberOf(v, i), parts)
	}
	return parts
}

func (w *Writer) memberOf(v source, i int64) source {
	t := v.value.Type.Member(uint64(i))
	switch {
	case v.literal.IsZero():
		return source{constant.Zero(t), v.literal}
	case v.literal.IsUndefined():
		return source{fixes.Const(t, v.literal.Text()), v.literal}
	case v.literal.IsConstant() && uint64(v.literal.NumElements()) == v.value.Type.Len() && v.literal.Element(int(i)).Type() == t:
		element := v.literal.Element(int(i))
		return source{fixes.Of(element), element}
	case v.value.Type.IsVector():
		return source{value: w.Emit("lane", t, "extractelement $T, i32 $V", v.value, i)}
	}
	return source{value: w.Emit("member", t, "extractvalue $T, $V", v.value, i)}
}

// writeCell stores the bytes of the parts, from at on, that belong in one spot. It says how many those are.
func (w *Writer) writeCell(s spot, at int64, parts []part) int64 {
	count := min(w.room(s), parts[len(parts)-1].end-at)
	switch {
	case s.inPadding:
		w.padding(nil)
	case s.forks != nil:
		count = highestBit(count)
		v := parts[0].value
		if parts[0].start != at || parts[0].end != at+count {
			v = w.gather(parts, at, count, bytesType(count))
		}
		w.fork(s, nil, func(inner Place) fixes.Value {
			w.write(inner, source{value: v})
			return fixes.Value{}
		})
	case count == w.size(s.member):
		w.checkCell(s)
		w.store(s, w.bitcast(w.gather(parts, at, count, bytesType(count)), s.member))
	default:
		w.update(s, w.gather(parts, at, count, bytesType(w.size(s.member))), count)
	}
	return count
}

// gather joins some bytes of the parts into the low end of a t.
func (w *Writer) gather(parts []part, at, count int64, t *ir.Type) fixes.Value {
	sum := fixes.Int(t, 0)
	for _, p := range parts {
		start, end := max(p.start, at), min(p.end, at+count)
		if start >= end {
			break
		}
		bits := w.bitsOf(p.value)
		if int(8*(end-start)) < t.Bits() {
			bits = w.freeze(bits)
		}
		bits = w.binary("shifted", ir.LShr, bits, integer(bits.Type, 8*(start-p.start)))
		sum = w.place(sum, bits, start-at, end-start, end < p.end)
	}
	return sum
}

// update replaces some bytes of a cell with the low ones of bits.
func (w *Writer) update(s spot, bits fixes.Value, count int64) {
	if s.Variable.Shared {
		w.Risk(Races)
	}
	t := bits.Type
	shift := w.shiftOf(s, t)
	others := w.binary("others", ir.Xor, w.binary("mask", ir.Shl, lowBytes(t, count), shift), fixes.Int(t, -1))
	kept := w.binary("kept", ir.And, w.freeze(w.bitsOf(w.loadCell(s))), others)
	w.store(s, w.bitcast(w.binary("updated", ir.Or, kept, w.binary("placed", ir.Shl, bits, shift)), s.member))
}

func (w *Writer) store(s spot, v fixes.Value) {
	w.emitStore("store $F$T, $T, align $V", w.volatile, w.convert(v, s.stored()), w.pointer(s), w.alignOf(s))
}
