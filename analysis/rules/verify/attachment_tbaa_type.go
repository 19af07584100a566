package verify

import (
	"sort"

	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/facts/metadata"
	"github.com/llegal/llegal/ir"
)

// A scalar type is !{name, parent [, 0]}, and a struct is !{name, type, offset, type, offset ...}. In the newer format
// every type is !{parent, size, name} followed by a type, an offset and a size for each field.

func isTBAARoot(n metadata.Node) bool { return arity(n) == 0 || arity(n) == 1 }

// A trail notices that a walk from node to node goes round, by the second lap.
type trail struct {
	steps int
	mark  metadata.Node
}

func (t *trail) returnsTo(n metadata.Node) bool {
	if n == t.mark {
		return true
	}
	t.steps++
	if isPowerOfTwo(uint64(t.steps)) {
		t.mark = n
	}
	return false
}

// tooLong is true once the walk is given up. What lies further is taken to be sound.
func (t *trail) tooLong() bool { return t.steps > ir.MaxDepth }

// shortWalk is more steps than the types of a compiler take.
const shortWalk = 16

// What stands for the width of a type's offsets if there is no single one.
const (
	unfollowed  = -1 // the type cannot be followed to its end
	mixedWidths = -2
)

// scalarChain wants a chain of scalar types that ends in a root. Long chains that merge reach the same milestone, and
// share the rest of the walk from there.
func (a *attached) scalarChain(n metadata.Node) outcome {
	chain, milestone := a.walkScalars(n, true)
	if !milestone.IsNode() {
		return chain
	}
	rest := a.remember(milestone, asScalar, func(a *attached) outcome {
		whole, _ := a.walkScalars(a.node, false)
		return whole
	}, true)
	rest.width = joinWidths(chain.width, rest.width)
	return rest
}

func (a *attached) walkScalars(n metadata.Node, pauses bool) (chain outcome, milestone metadata.Item) {
	var walked trail
	for n.Kind() != mdnode.Unknown && !walked.tooLong() {
		parent, offset := n.At(1), n.At(2)
		start, _ := offset.Uint()
		if walked.returnsTo(n) || !isTuple(n, 2, 3) || !isString(n.At(0)) || !parent.IsNode() || n.Len() == 3 && (!isInteger(offset) || start != 0) {
			return outcome{brokenAt: n.NameSpan()}, milestone
		} else if offset.MayFold() {
			break
		}
		chain.width, n = joinWidths(chain.width, offset.Bits()), parent.Node(a.pass)
		if isTBAARoot(n) {
			return chain, milestone
		} else if pauses && walked.steps > shortWalk && isMilestone(parent) {
			return chain, parent
		}
	}
	return outcome{width: unfollowed}, milestone
}

// isMilestone is true of one numbered node in 64. The number is scrambled, since those of a chain may have any stride.
func isMilestone(item metadata.Item) bool {
	const goldenRatio = 0x9e3779b1
	return item.Form == mdnode.Ref && item.Value*goldenRatio>>26 == 0
}

func joinWidths(first, rest int) int {
	switch {
	case first == 0 || rest == unfollowed:
		return rest
	case rest == 0 || rest == first:
		return first
	}
	return mixedWidths
}

func (a *attached) isScalar(n metadata.Node) bool {
	chain := a.scalarChain(n)
	return !chain.brokenAt.Valid() && chain.width != unfollowed
}

// fieldsOf says where the fields of a type begin, and how many operands each has.
func fieldsOf(sized bool) (first, stride int) {
	if sized {
		return 3, 3
	}
	return 1, 2
}

// fieldAt is the last field that starts at or before an offset, or else the parent of a type without fields. The type
// has been checked, so its offsets are in order.
func fieldAt(n metadata.Node, offset uint64, sized bool) (field metadata.Item, start uint64, ok bool) {
	first, stride := fieldsOf(sized)
	switch {
	case n.Len() == 2:
		return n.At(1), 0, true
	case n.Len() == first:
		size, _ := n.At(1).Uint()
		return n.At(0), size, n.At(0).IsNode() // LLVM reads the parent and the size as a field
	}
	startOf := func(i int) uint64 {
		at, _ := n.At(first + i*stride + 1).Uint()
		return at
	}
	last := sort.Search((n.Len()-first)/stride, func(i int) bool { return startOf(i) > offset }) - 1
	if last < 0 {
		return field, 0, false
	}
	return n.At(first + last*stride), startOf(last), true
}

// structType checks a type that has more than a name and a parent.
func (a *attached) structType(item metadata.Item, sized bool) outcome {
	if sized {
		return a.inspect(item, asSizedStruct, func(a *attached) outcome { return a.typeFields(true) })
	}
	return a.inspect(item, asStruct, func(a *attached) outcome { return a.typeFields(false) })
}

func (a *attached) typeFields(sized bool) outcome {
	n := a.node
	first, stride := fieldsOf(sized)
	bad := func(where ir.Span, what string) outcome {
		return outcome{found: a.malformed(where, "has %s", what), width: unfollowed}
	}
	switch {
	case sized && (!isTuple(n, first, anyNumber) || n.Len()%stride != 0 || !isInteger(n.At(1))):
		return bad(n.NameSpan(), "a type that is not a parent, a size and a name, with three operands for each field")
	case !sized && (!isTuple(n, 3, anyNumber) || n.Len()%stride != 1 || !isString(n.At(0))):
		return bad(n.NameSpan(), "a type that is not a name, with a type and an offset for each field")
	case n.Len() == first && n.At(1).MayFold():
		return outcome{width: unfollowed}
	}
	width, previous := 0, uint64(0)
	for i := first; i < n.Len(); i += stride {
		offset, _ := n.At(i + 1).Uint()
		switch {
		case !n.At(i).IsNode() || !isInteger(n.At(i+1)) || !isInteger(n.At(i+stride-1)):
			return bad(n.At(i).Span(), "a field that is not a type followed by integers")
		case width != 0 && n.At(i+1).Bits() != width:
			return bad(n.At(i+1).Span(), "a struct whose offsets differ in type")
		case n.At(i + 1).MayFold():
			return outcome{width: unfollowed}
		case offset < previous:
			return bad(n.At(i+1).Span(), "a struct whose offsets decrease")
		}
		width, previous = n.At(i+1).Bits(), offset
	}
	return outcome{width: width}
}
