package retype

import (
	"slices"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/ir"
)

// A spot is as far as a path leads towards a place. That is a member, unless one of the other fields is set.
type spot struct {
	Place
	// inPadding reports that the place is in no member.
	inPadding bool
	// forks are the stretches of a struct that a variable offset may lie in, if there are several.
	forks []stretch
}

// A stretch is a member, or padding.
type stretch struct {
	start, end int64
	index      int64 // -1 for padding
}

func (s spot) isMember() bool { return !s.inPadding && s.forks == nil }

// holds reports whether the spot is exactly one t.
func (s spot) holds(t *ir.Type) bool { return s.isMember() && s.member == t && s.Offset.isZero() }

func (w *Writer) size(t *ir.Type) int64 {
	size, _ := w.pass.Layout.Size(t)
	return int64(size)
}

func (w *Writer) storeSize(t *ir.Type) int64 {
	size, _ := w.pass.Layout.StoreSize(t)
	return int64(size)
}

func (w *Writer) offsetOf(t *ir.Type, index int64) int64 {
	offset, _ := w.pass.Layout.Offset(t, uint64(index))
	return int64(offset)
}

func (w *Writer) hasMembers(t *ir.Type) bool {
	return t.IsAggregate() || t.IsVector() && address.HasPlainLanes(w.pass.Layout, t)
}

// find descends to the outermost member that starts at a place and has the wanted type, or else to the cell there.
func (w *Writer) find(p Place, wanted *ir.Type) spot {
	return w.findFirst(p, func(t *ir.Type) bool { return t == wanted })
}

func (w *Writer) findFirst(p Place, wanted func(*ir.Type) bool) spot {
	s := w.settle(p)
	for s.isMember() && w.hasMembers(s.member) && !(s.Offset.isZero() && s.hasAddress() && wanted(s.member)) {
		s = w.descend(s.Place)
	}
	return s
}

// hasAddress reports whether a member that has members can be accessed whole.
func (p Place) hasAddress() bool { return !p.isWholeBuffer() && p.Variable.Parts == nil }

func (p Place) isWholeBuffer() bool { return p.Variable.Element.Valid() && len(p.path) == 0 }

// settle drops the terms of an offset that can have only one value inside its member.
func (w *Writer) settle(p Place) spot {
	size, step := w.size(p.member), p.Offset.Step()
	if p.member.IsArray() && p.member.Len() == 0 {
		return spot{Place: p}
	}
	if step > 0 && step >= size {
		p.Offset.Constant, p.Offset.Terms = Modulo(p.Offset.Constant, step), nil
	}
	return spot{Place: p, inPadding: len(p.Offset.Terms) == 0 && (p.Offset.Constant < 0 || p.Offset.Constant >= size)}
}

// enter takes a path one level down. The offset counts from the member.
func (w *Writer) enter(p Place, index fixes.Value, offset Offset) spot {
	n, constant := literal(index)
	if !constant {
		n = 1
	}
	start := n * w.size(p.member.Elem())
	member := p.member.Elem()
	if p.member.IsStruct() {
		start, member = w.offsetOf(p.member, n), p.member.Member(uint64(n))
	}
	offset.MayWrap = p.Offset.MayWrap
	return w.settle(Place{p.Variable, offset, append(slices.Clip(p.path), index), member, address.AlignAt(p.align, start)})
}

func (w *Writer) descend(p Place) spot {
	_, _, bounded := p.Offset.Range()
	isPadded := p.member.IsVector() && w.size(p.member) != w.storeSize(p.member)
	switch {
	case p.member.IsStruct() || isPadded && bounded || p.mustFork():
		return w.intoField(p)
	case w.size(p.member.Elem()) == 0:
		return spot{Place: p, inPadding: true}
	}
	return w.intoElement(p)
}

// MaxForks is the most elements that a variable index is tested against.
const MaxForks = 64

func (p Place) mustFork() bool {
	return p.Variable.IsRigid && !p.isWholeBuffer() && len(p.Offset.Terms) > 0 && p.member.Len() <= MaxForks
}

func (w *Writer) intoElement(p Place) spot {
	element, whole, rest := p.member.Elem(), Offset{}, Offset{Constant: p.Offset.Constant}
	size := w.size(element)
	for _, t := range p.Offset.Terms {
		if t.step()%size == 0 && (t.Stride%size == 0 || element.Find(func(part *ir.Type) bool { return part == t.within }) == nil) {
			whole.Terms = append(whole.Terms, t)
		} else {
			rest.Terms = append(rest.Terms, t)
		}
	}
	low, high, bounded := rest.rangeIn(element)
	whole.Constant = low - Modulo(low, size)
	if bounded && high-whole.Constant < size {
		rest.Constant -= whole.Constant
		return w.enter(p, w.index(p.Variable, whole, size), rest)
	}
	unit := GCD(size, p.Offset.Step())
	index, remainder := w.divide(w.Count(p.Offset, unit), size/unit)
	return w.enter(p, index, Offset{Constant: Modulo(p.Offset.Constant, unit), Terms: []Term{Times(remainder, unit).Between(0, size/unit-1)}})
}

func (w *Writer) intoField(p Place) spot {
	// The field in which the offset starts is the one, if the offset's indices are those of an array inside it.
	index, _, found := address.MemberAt(w.pass.Layout, p.member, uint64(p.Offset.Constant))
	if found {
		field, start := p.member.Member(index), w.offsetOf(p.member, int64(index))
		low, high, bounded := p.Offset.rangeIn(field)
		if bounded && low >= start && high < start+w.size(field) {
			return w.enterStretch(p, stretch{start: start, index: int64(index)})
		}
	}
	if len(p.Offset.Terms) == 0 {
		return spot{Place: p, inPadding: true}
	}
	reached := slices.DeleteFunc(w.stretches(p.member), func(s stretch) bool { return !p.Offset.mayReach(s) })
	switch len(reached) {
	case 0:
		return spot{Place: p, inPadding: true}
	case 1:
		return w.enterStretch(p, reached[0])
	}
	return spot{Place: p, forks: reached}
}

func (w *Writer) enterStretch(p Place, s stretch) spot {
	if s.index < 0 {
		return spot{Place: p, inPadding: true}
	}
	return w.enter(p, fixes.Int(ir.I32, s.index), p.after(-s.start).Offset)
}

func (w *Writer) stretches(t *ir.Type) (all []stretch) {
	var end int64
	for i := range int64(t.Len()) {
		start := w.offsetOf(t, i)
		all = append(all, stretch{end, start, -1})
		end = start + w.size(t.Member(uint64(i)))
		all = append(all, stretch{start, end, i})
	}
	return append(all, stretch{end, w.size(t), -1})
}

func (o Offset) mayReach(s stretch) bool {
	low, high, bounded := o.Range()
	if bounded {
		s.start, s.end = max(s.start, low), min(s.end, high+1)
	}
	return s.start+Modulo(o.Constant-s.start, o.Step()) < s.end
}

// room is how many bytes from a spot on certainly lie in one cell or, at a fork, in one stretch. It is at least 1.
func (w *Writer) room(s spot) int64 {
	size := w.size(s.member)
	if s.inPadding {
		return 1
	}
	if len(s.Offset.Terms) == 0 {
		return size - s.Offset.Constant
	}
	grain := GCD(s.Offset.Step(), size)
	for _, fork := range s.forks {
		grain = GCD(grain, GCD(fork.start, fork.end))
	}
	grain = min(lowestBit(grain), maxCellBytes)
	return grain - Modulo(s.Offset.Constant, grain)
}

// fork runs access on whichever stretch the offset lies in, and gives its result, of type t or nil.
func (w *Writer) fork(s spot, t *ir.Type, access func(Place) fixes.Value) fixes.Value {
	unit := s.Offset.Step()
	count := w.Count(Offset{Terms: s.Offset.Terms}, unit)
	countAt := func(offset int64) int64 { return floorDivide(offset-s.Offset.Constant+unit-1, unit) }
	arms := make([]arm, len(s.forks))
	for i, stretch := range s.forks {
		low, high := countAt(stretch.start), countAt(stretch.end)
		if high == low+1 {
			arms[i].when = w.Emit("is", ir.I1, "icmp eq $T, $V", count, integer(ir.I32, low))
		} else {
			arms[i].when = w.Emit("within", ir.I1, "icmp ult $T, $V", w.binary("index", ir.Add, count, integer(ir.I32, -low)), high-low)
		}
		arms[i].write = func() fixes.Value {
			inner := w.enterStretch(s.Place, stretch)
			if inner.inPadding {
				return w.padding(t)
			}
			return access(inner.Place)
		}
	}
	return w.branch(arms, t)
}

// pointer computes the address of a member, in the block of the access.
func (w *Writer) pointer(s spot) fixes.Value {
	base, t, path := fixes.Of(s.Variable.Base), s.Variable.Type, s.path
	if s.Variable.Parts != nil {
		return w.pointerInPart(s)
	}
	if s.Variable.Element.Valid() {
		base, t, path = w.element(s.Variable.Element, path[0]), t.Elem(), path[1:]
	}
	if len(path) == 0 {
		return base
	}
	flags := ir.InBounds
	if s.Offset.MayWrap {
		flags = 0
	}
	return w.emitNearby("gep", w.pass.PointerTo(s.member, base.Type.AddrSpace()), "getelementptr $F$V, $T, i32 0, $V", flags, t, base, fixes.List(path...))
}

// element is the address of an element of a buffer, from a call like the given one.
func (w *Writer) element(call ir.Instr, index fixes.Value) fixes.Value {
	old := call.Arg(1)
	index = w.resize(index, old.Type(), ir.SExt)
	if index == fixes.Of(old) && w.graph().Available(call.Local(), w.at) {
		return fixes.Of(call)
	}
	if w.editor != nil {
		w.editor.EraseIfUnused(call)
	}
	head, tail := call.BodySpan(), call.BodySpan()
	head.End, tail.Start = old.Span().Start, old.Span().End
	return w.Emit("element", call.Type(), "$V$V$V", head, index, tail)
}
