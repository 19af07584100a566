package verify

import (
	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/facts/metadata"
	"github.com/llegal/llegal/ir"
)

// An access tag is !{base, accessed, offset [, constant]}. In the newer format it has a size after its offset.

// accessedType is that of a tag, and whether it is in the newer format.
func (a *attached) accessedType() (accessed metadata.Node, sized bool) {
	accessed = a.node.At(1).Node(a.pass)
	return accessed, isTuple(accessed, 3, anyNumber) && accessed.At(0).IsNode()
}

func (a *attached) accessTag() *fault {
	tag := a.node
	if !isTuple(tag, 3, anyNumber) || !tag.At(0).IsNode() {
		return a.typeAsTag()
	}
	accessed, sized := a.accessedType()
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
	if found, ended := a.accessPath(shortWalk); ended {
		return found
	}
	return a.remember(a.use.Item, asAccessPath, func(a *attached) outcome {
		found, _ := a.accessPath(ir.MaxDepth)
		return outcome{found: found}
	}, true).found
}

// typeAsTag checks what LLVM upgrades: a scalar type, perhaps with a flag for constant memory, in place of a tag.
func (a *attached) typeAsTag() *fault {
	n := a.node
	if constant, _ := n.At(2).Uint(); isTuple(n, 3, 3) && isString(n.At(0)) && n.At(1).IsNode() && isInteger(n.At(2)) && constant == 1 {
		if n = n.At(1).Node(a.pass); isTBAARoot(n) {
			return nil
		}
	}
	if where := a.scalarChain(n).brokenAt; where.Valid() {
		return a.malformed(where, "must be an access tag: a base type, the accessed type and an offset")
	}
	return nil
}

// accessPath follows the tag's offset from its base type, through fields and then parents, and must meet the type. It
// gives up after some steps.
func (a *attached) accessPath(steps int) (found *fault, ended bool) {
	accessed, sized := a.accessedType()
	stated := a.node.At(2)
	endsWell := false // whatever lies beyond the accessed type
	if !sized {
		chain := a.scalarChain(accessed)
		if chain.brokenAt.Valid() {
			return a.malformed(chain.brokenAt, "must access a scalar type: a name, and a parent that leads to a root"), true
		}
		endsWell = chain.width == 0 || chain.width == stated.Bits() || chain.width == unfollowed
	}
	offset, _ := stated.Uint()
	item, met, amongScalars := a.node.At(0), false, false
	var walked trail
	for at := item.Node(a.pass); !isTBAARoot(at) && (!met || !sized); at = item.Node(a.pass) {
		switch {
		case at.Kind() == mdnode.Unknown || stated.MayFold() || at == accessed && offset == 0 && endsWell:
			return nil, true
		case walked.steps > steps:
			return nil, false
		case walked.returnsTo(at):
			return a.malformed(at.NameSpan(), "has a type that contains itself"), true
		}
		var fields outcome
		if !isTuple(at, 2, 2) {
			fields = a.structType(item, sized)
		} else if amongScalars = amongScalars || a.isScalar(at); !amongScalars {
			return nil, true // LLVM gives up on the tag without a word
		}
		if fields.width == unfollowed {
			return fields.found, true
		}
		isAccessed := metadata.Same(a.pass, at, accessed)
		met = met || isAccessed
		if offset != 0 && (isAccessed || a.isScalar(at)) {
			return a.malformed(stated.Span(), "has an offset that lies %d past the start of a scalar", offset), true
		}
		if fields.width > 0 && fields.width != stated.Bits() {
			return a.malformed(at.NameSpan(), "has an i%d offset, but those of its type are i%d", stated.Bits(), fields.width), true
		}
		next, start, ok := fieldAt(at, offset, sized)
		if !ok && (!met || !sized) {
			return a.malformed(at.NameSpan(), "has an offset at which its type has no field"), true
		}
		item, offset = next, offset-start
	}
	if !met {
		return a.malformed(a.node.NameSpan(), "accesses a type that its base type does not have at that offset"), true
	}
	return nil, true
}
