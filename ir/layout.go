package ir

import "sync/atomic"

// A Layout gives the sizes and alignments of a data layout string. All are in bytes unless a name says bits.
//
// A module that states no layout may be given one of several. A Layout then has rivals: it gives its own answers, and
// remembers which rivals would have given another. Whatever was concluded from it holds under each of the rest.
type Layout struct {
	own    *sizes
	rivals []rival
}

type rival struct {
	*sizes
	disputes atomic.Bool
}

// NewLayout reads a data layout string on top of LLVM's defaults, and skips what it cannot read.
func NewLayout(description string) *Layout { return &Layout{own: readSizes(description)} }

// NewDXCLayout is [NewLayout] for DXC, which lays a vector out as an array of its lanes.
func NewDXCLayout(description string) *Layout {
	l := NewLayout(description)
	l.own.vectorsAsLane, l.own.paddedLanes = true, true
	return l
}

// Among is l with the given rivals, none of which has disputed an answer yet. l may be one of them.
func (l *Layout) Among(rivals []*Layout) *Layout {
	among := &Layout{own: l.own, rivals: make([]rival, len(rivals))}
	for i, other := range rivals {
		among.rivals[i].sizes = other.own
	}
	return among
}

// DisputedBy reports whether rival i would have answered any question so far in another way.
func (l *Layout) DisputedBy(i int) bool { return l.rivals[i].disputes.Load() }

func ask[T comparable](l *Layout, question func(*sizes) T) T {
	answer := question(l.own)
	for i := range l.rivals {
		if r := &l.rivals[i]; r.sizes != l.own && !r.disputes.Load() && question(r.sizes) != answer {
			r.disputes.Store(true)
		}
	}
	return answer
}

// A measure is a number of bytes, which some types lack.
type measure struct {
	bytes uint64
	ok    bool
}

func measured(bytes uint64, ok bool) measure { return measure{bytes, ok} }

// BigEndian reports whether the most significant byte comes first.
func (l *Layout) BigEndian() bool { return ask(l, func(s *sizes) bool { return s.bigEndian }) }

// NonIntegral reports whether pointers into the space have no stable integer value.
func (l *Layout) NonIntegral(space int) bool {
	return ask(l, func(s *sizes) bool { return s.nonIntegral[space] })
}

// PointerBits is the width of a pointer into the space.
func (l *Layout) PointerBits(space int) int {
	return ask(l, func(s *sizes) int { return s.pointer(space).bits })
}

// IndexBits is the width in which a GEP in the space computes its offset.
func (l *Layout) IndexBits(space int) int {
	return ask(l, func(s *sizes) int { return s.pointer(space).indexBits })
}

// Size is the allocation size: the distance between array elements. It is false for a type that is unsized,
// scalable, a target type, or too large.
func (l *Layout) Size(t *Type) (uint64, bool) {
	m := ask(l, func(s *sizes) measure { return measured(s.size(t)) })
	return m.bytes, m.ok
}

// StoreSize is how many bytes a store of t may write.
func (l *Layout) StoreSize(t *Type) (uint64, bool) {
	m := ask(l, func(s *sizes) measure { return measured(s.storeSize(t)) })
	return m.bytes, m.ok
}

// Offset is where member i of a struct, array or vector starts.
func (l *Layout) Offset(t *Type, i uint64) (uint64, bool) {
	m := ask(l, func(s *sizes) measure { return measured(s.offset(t, i)) })
	return m.bytes, m.ok
}

// Align is the ABI alignment, which a load or store with no "align" has.
func (l *Layout) Align(t *Type) uint64 {
	return ask(l, func(s *sizes) uint64 { return s.alignments(t).abi })
}

// PreferredAlign is the alignment that an alloca with no "align" has.
func (l *Layout) PreferredAlign(t *Type) uint64 {
	return ask(l, func(s *sizes) uint64 { return s.alignments(t).preferred })
}

// AlignRange is the lowest ABI alignment, and the highest ABI and preferred ones, that t has under l or any rival.
// None disputes them, so a fix that writes least on an access, or one of the others on an object, suits all.
func (l *Layout) AlignRange(t *Type) (least, greatest, preferred uint64) {
	own := l.own.alignments(t)
	least, greatest, preferred = own.abi, own.abi, own.preferred
	for i := range l.rivals {
		other := l.rivals[i].alignments(t)
		least, greatest, preferred = min(least, other.abi), max(greatest, other.abi), max(preferred, other.preferred)
	}
	return least, greatest, preferred
}
