package verify

import (
	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/facts/metadata"
	"github.com/llegal/llegal/ir"
)

// An access tag is !{base, accessed, offset [, constant]}. A scalar type is !{name, parent [, 0]}, and a struct is
// !{name, type, offset, type, offset ...}. In the newer format every type is !{parent, size, name} followed by a type,
// an offset and a size for each field, and a tag has a size after its offset.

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

// scalarFault wants a chain of scalar types that ends in a root.
func (a *attached) scalarFault(n metadata.Node) (where metadata.Node, bad bool) {
	var walked trail
	for !walked.tooLong() {
		offset, _ := n.At(2).Uint()
		switch {
		case n.Kind() == mdnode.Unknown:
			return n, false
		case walked.returnsTo(n), !isTuple(n, 2, 3) || !isString(n.At(0)) || !n.At(1).IsNode() || n.Len() == 3 && (!isInteger(n.At(2)) || offset != 0):
			return n, true
		}
		parent := n.At(1).Node(a.pass)
		if isTBAARoot(parent) {
			return n, false
		}
		n = parent
	}
	return n, false
}

func (a *attached) accessTag() *fault {
	tag := a.node
	if !isTuple(tag, 3, anyNumber) || !tag.At(0).IsNode() {
		return a.typeAsTag()
	}
	accessed := tag.At(1).Node(a.pass)
	sized := isTuple(accessed, 3, anyNumber) && accessed.At(0).IsNode()
	least := 3
	if sized {
		least = 4
	}
	constant, _ := tag.At(least).Uint()
	switch {
	case tag.At(1).IsNode() && accessed.Kind() == mdnode.Unknown:
		return nil
	case !isTuple(tag, least, least+1):
		return a.malformed(tag.NameSpan(), "must be an access tag of %d or %d operands, but it has %d", least, least+1, tag.Len())
	case !tag.At(1).IsNode():
		return a.malformed(tag.At(1).Span(), "must name the accessed type second")
	case !isInteger(tag.At(2)) || !isInteger(tag.At(least-1)):
		return a.malformed(tag.NameSpan(), "must have integers after its two types")
	case tag.Len() > least && (!isInteger(tag.At(least)) || constant > 1):
		return a.malformed(tag.At(least).Span(), "must say with 0 or 1 whether the memory is constant")
	}
	if where, bad := a.scalarFault(accessed); bad && !sized {
		return a.malformed(where.NameSpan(), "must access a scalar type: a name, and a parent that leads to a root")
	}
	return a.accessPath(accessed, sized)
}

// typeAsTag checks what LLVM upgrades: a scalar type, perhaps with a flag for constant memory, in place of a tag.
func (a *attached) typeAsTag() *fault {
	n := a.node
	where, bad := a.scalarFault(n)
	if constant, _ := n.At(2).Uint(); isTuple(n, 3, 3) && isString(n.At(0)) && n.At(1).IsNode() && isInteger(n.At(2)) && constant == 1 {
		parent := n.At(1).Node(a.pass)
		where, bad = a.scalarFault(parent)
		bad = bad && !isTBAARoot(parent)
	}
	if bad {
		return a.malformed(where.NameSpan(), "must be an access tag: a base type, the accessed type and an offset")
	}
	return nil
}

// accessPath follows the tag's offset from its base type, through fields and then parents, and must meet the type.
func (a *attached) accessPath(accessed metadata.Node, sized bool) *fault {
	offset, _ := a.node.At(2).Uint()
	at, met := a.node.At(0).Node(a.pass), false
	var walked trail
	for !isTBAARoot(at) && (!met || !sized) {
		if at.Kind() == mdnode.Unknown || walked.tooLong() {
			return nil
		} else if walked.returnsTo(at) {
			return a.malformed(at.NameSpan(), "has a type that contains itself")
		}
		width, found := a.typeNode(at, sized)
		if found != nil || width == brokenStruct {
			return found
		}
		isAccessed := metadata.Same(a.pass, at, accessed)
		met = met || isAccessed
		if offset != 0 && (isAccessed || a.isScalar(at)) {
			return a.malformed(a.node.At(2).Span(), "has an offset that lies %d past the start of a scalar", offset)
		}
		if width > 0 && width != a.node.At(2).Bits() {
			return a.malformed(at.NameSpan(), "has an i%d offset, but those of its type are i%d", a.node.At(2).Bits(), width)
		}
		next, start, ok := fieldAt(at, offset, sized)
		if !ok && (!met || !sized) {
			return a.malformed(at.NameSpan(), "has an offset at which its type has no field")
		}
		at, offset = next.Node(a.pass), offset-start
	}
	if !met {
		return a.malformed(a.node.NameSpan(), "accesses a type that its base type does not have at that offset")
	}
	return nil
}

func (a *attached) isScalar(n metadata.Node) bool {
	_, bad := a.scalarFault(n)
	return !bad
}

// fieldsOf says where the fields of a type begin, and how many operands each has.
func fieldsOf(sized bool) (first, stride int) {
	if sized {
		return 3, 3
	}
	return 1, 2
}

// fieldAt is the last field that starts at or before an offset, or else the parent of a type without fields.
func fieldAt(n metadata.Node, offset uint64, sized bool) (field metadata.Item, start uint64, ok bool) {
	first, stride := fieldsOf(sized)
	switch {
	case n.Len() == 2:
		return n.At(1), 0, true
	case n.Len() == first:
		size, _ := n.At(1).Uint()
		return n.At(0), size, n.At(0).IsNode() // LLVM reads the parent and the size as a field
	}
	for i := first; i < n.Len(); i += stride {
		at, _ := n.At(i + 1).Uint()
		if at > offset {
			break
		}
		field, start, ok = n.At(i), at, true
	}
	return field, start, ok
}

type tbaaStruct struct {
	node  metadata.Node
	sized bool
}

// brokenStruct is the width of a type that cannot be followed.
const brokenStruct = -1

// typeNode checks a type, and gives the width of its offsets, or 0 if it has none.
func (a *attached) typeNode(n metadata.Node, sized bool) (width int, found *fault) {
	const large = 16 // from here on, a look-up is cheaper than checking again
	if n.Len() < large {
		return a.typeFields(n, sized)
	}
	key := tbaaStruct{n, sized}
	if width, seen := a.structs[key]; seen {
		return width, nil
	} else if a.structs == nil {
		a.structs = map[tbaaStruct]int{}
	}
	a.structs[key], found = a.typeFields(n, sized)
	return a.structs[key], found
}

func (a *attached) typeFields(n metadata.Node, sized bool) (width int, found *fault) {
	first, stride := fieldsOf(sized)
	switch {
	case isTuple(n, 2, 2) && a.isScalar(n):
		return 0, nil
	case isTuple(n, 2, 2):
		return brokenStruct, nil // LLVM gives up on the tag without a word
	case sized && (!isTuple(n, first, anyNumber) || n.Len()%stride != 0 || !isInteger(n.At(1))):
		return brokenStruct, a.malformed(n.NameSpan(), "has a type that is not a parent, a size and a name, with three operands for each field")
	case !sized && (!isTuple(n, 3, anyNumber) || n.Len()%stride != 1 || !isString(n.At(0))):
		return brokenStruct, a.malformed(n.NameSpan(), "has a type that is not a name, with a type and an offset for each field")
	}
	var previous uint64
	for i := first; i < n.Len(); i += stride {
		offset, _ := n.At(i + 1).Uint()
		switch {
		case !n.At(i).IsNode() || !isInteger(n.At(i+1)) || !isInteger(n.At(i+stride-1)):
			return brokenStruct, a.malformed(n.At(i).Span(), "has a field that is not a type followed by integers")
		case width != 0 && n.At(i+1).Bits() != width:
			return brokenStruct, a.malformed(n.At(i+1).Span(), "has a struct whose offsets differ in type")
		case offset < previous:
			return brokenStruct, a.malformed(n.At(i+1).Span(), "has a struct whose offsets decrease")
		}
		width, previous = n.At(i+1).Bits(), offset
	}
	return width, nil
}
