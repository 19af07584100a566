package ir

import (
	"math/bits"
	"strings"
	"sync"
)

// sizes is one data layout string, read.
type sizes struct {
	bigEndian     bool
	vectorsAsLane bool // "ve": a vector is aligned like its lanes
	paddedLanes   bool // each lane takes its allocation size
	ints          map[uint64]alignments
	floats        map[uint64]alignments
	vectors       map[uint64]alignments
	aggregate     alignments
	pointers      map[int]pointerLayout
	nonIntegral   map[int]bool
	structs       sync.Map // *Type to *structLayout
}

type alignments struct{ abi, preferred uint64 }

type pointerLayout struct {
	alignments
	bits, indexBits int
}

type structLayout struct {
	offsets     []uint64
	size, align uint64
	sized       bool
}

// maxSize keeps sums of sizes from overflowing; a larger type counts as having no size.
const maxSize = 1 << 60

func readSizes(description string) *sizes {
	l := &sizes{
		ints: map[uint64]alignments{}, floats: map[uint64]alignments{}, vectors: map[uint64]alignments{},
		pointers: map[int]pointerLayout{}, nonIntegral: map[int]bool{},
	}
	const defaults = "i1:8-i8:8-i16:16-i32:32-i64:32:64-f16:16-f32:32-f64:64-f128:128-v64:64-v128:128-a:0:64-p:64:64-"
	for spec := range strings.SplitSeq(defaults+description, "-") {
		if spec != "" {
			l.read(spec)
		}
	}
	return l
}

func (l *sizes) read(spec string) {
	var n []uint64
	for part := range strings.SplitSeq(strings.TrimLeft(spec[1:], "ieu"), ":") {
		value, _ := parseNumber(part)
		n = append(n, uint64(value))
	}
	alignedAt := func(i int) alignments {
		abi := max(1, n[i]/8)
		return alignments{abi, max(abi, n[min(i+1, len(n)-1)]/8)}
	}
	switch {
	case spec == "E" || spec == "e":
		l.bigEndian = spec == "E"
	case spec == "ve":
		l.vectorsAsLane = true
	case len(n) < 2:
	case strings.HasPrefix(spec, "ni:"):
		for _, space := range n[1:] {
			l.nonIntegral[int(space)] = true
		}
	case spec[0] == 'i':
		l.ints[n[0]] = alignedAt(1)
	case spec[0] == 'f':
		l.floats[n[0]] = alignedAt(1)
	case spec[0] == 'v':
		l.vectors[n[0]] = alignedAt(1)
	case spec[0] == 'a':
		l.aggregate = alignedAt(1)
	case spec[0] == 'p' && len(n) > 2 && n[1] > 0:
		p := pointerLayout{alignedAt(2), int(n[1]), int(n[1])}
		if len(n) > 4 && n[4] > 0 {
			p.indexBits = int(n[4])
		}
		l.pointers[int(n[0])] = p
		if strings.HasPrefix(spec, "pu") || strings.HasPrefix(spec, "pe") {
			l.nonIntegral[int(n[0])] = true
		}
	}
}

func (l *sizes) pointer(space int) pointerLayout {
	if p, ok := l.pointers[space]; ok {
		return p
	}
	return l.pointers[0]
}

func (l *sizes) size(t *Type) (uint64, bool) {
	size, ok := l.storeSize(t)
	if !ok || t.IsArray() {
		return size, ok
	}
	return alignUp(size, l.alignments(t).abi), true
}

func (l *sizes) storeSize(t *Type) (uint64, bool) {
	switch t.Kind() {
	case IntType, ByteType, FloatType, PointerType, VectorType, OpaqueHardwareType:
		return (l.bits(t) + 7) / 8, !t.IsScalable()
	case ArrayType:
		size, ok := l.size(t.elem)
		high, low := bits.Mul64(size, t.n)
		return low, ok && high == 0 && low <= maxSize
	case StructType:
		s := l.structOf(t)
		return s.size, s.sized
	case TargetType:
		if isDirectXHandle(t) {
			return uint64(l.pointer(0).bits) / 8, true
		}
	}
	return 0, false
}

// isDirectXHandle reports whether t is the handle of a resource, which every release lays out as a pointer.
func isDirectXHandle(t *Type) bool {
	return strings.HasPrefix(t.Name(), "dx.") && t.Name() != "dx.Layout" && t.Name() != "dx.Padding"
}

func (l *sizes) bits(t *Type) uint64 {
	switch t.kind {
	case PointerType:
		return uint64(l.pointer(int(t.n)).bits)
	case VectorType:
		if l.paddedLanes {
			size, _ := l.size(t.elem)
			return t.n * size * 8
		}
		return t.n * l.bits(t.elem)
	}
	return t.n
}

func (l *sizes) alignments(t *Type) alignments {
	switch t.Kind() {
	case IntType, ByteType:
		return l.intAlignments(t.n)
	case FloatType:
		return exactOrNatural(l.floats, t.n)
	case VectorType, OpaqueHardwareType:
		if l.vectorsAsLane && t.IsVector() {
			return l.alignments(t.elem)
		}
		return exactOrNatural(l.vectors, l.bits(t))
	case PointerType:
		return l.pointer(int(t.n)).alignments
	case TargetType:
		if isDirectXHandle(t) {
			return l.pointer(0).alignments
		}
	case ArrayType:
		return l.alignments(t.elem)
	case StructType:
		own := l.structOf(t).align
		if t.IsPacked() {
			return alignments{1, l.aggregate.preferred}
		}
		return alignments{max(own, l.aggregate.abi), max(own, l.aggregate.preferred)}
	}
	return alignments{1, 1}
}

// intAlignments uses the next wider integer in the layout, or else the widest.
func (l *sizes) intAlignments(width uint64) alignments {
	if a, ok := l.ints[width]; ok {
		return a
	}
	var wider, widest uint64
	for w := range l.ints {
		widest = max(widest, w)
		if w > width && (wider == 0 || w < wider) {
			wider = w
		}
	}
	if wider == 0 {
		wider = widest
	}
	return l.ints[wider]
}

func exactOrNatural(table map[uint64]alignments, width uint64) alignments {
	if a, ok := table[width]; ok {
		return a
	}
	natural := uint64(1) << bits.Len64(max(1, (width+7)/8)-1)
	return alignments{natural, natural}
}

func (l *sizes) offset(t *Type, i uint64) (uint64, bool) {
	if t.IsStruct() {
		if s := l.structOf(t); s.sized && i < uint64(len(s.offsets)) {
			return s.offsets[i], true
		}
		return 0, false
	}
	size, ok := l.size(t.Elem())
	high, low := bits.Mul64(size, i)
	return low, ok && high == 0 && low <= maxSize
}

func (l *sizes) structOf(t *Type) *structLayout {
	if known, ok := l.structs.Load(t); ok {
		return known.(*structLayout)
	}
	s := &structLayout{align: 1, sized: !t.IsOpaque()}
	for _, field := range t.fields {
		size, ok := l.size(field)
		if !t.IsPacked() {
			align := l.alignments(field).abi
			s.size, s.align = alignUp(s.size, align), max(s.align, align)
		}
		s.offsets = append(s.offsets, s.size)
		s.size += size
		s.sized = s.sized && ok && s.size <= maxSize
	}
	s.size = alignUp(s.size, s.align)
	l.structs.Store(t, s)
	return s
}

func alignUp(n, align uint64) uint64 { return (n + align - 1) / align * align }
