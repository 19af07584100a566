package dxilmodule

import (
	"strconv"

	"github.com/llegal/llegal/ir"
)

// A Signature is one of an entry's three lists of elements.
type Signature uint8

// The signatures. A mesh shader keeps its per-primitive outputs in PatchConstant.
const (
	Input Signature = iota
	Output
	PatchConstant
	signatureCount
)

func (s Signature) String() string { return [...]string{"input", "output", "patch-constant"}[s] }

// An Element is one value of a signature.
type Element struct {
	Node
	ID uint32
	// Name is as written, except that a system value has the name of its kind.
	Name          string
	Type          ComponentType
	Semantic      Semantic
	Indices       []uint32
	Interpolation Interpolation
	Rows, Columns uint32
	// StartRow and StartColumn are -1 if the element is not packed.
	StartRow, StartColumn int32
	Stream                uint32
	// Role is what the semantic means in the signature that holds the element.
	Role Role
}

// String is the semantic as HLSL spells it, such as TEXCOORD1.
func (e *Element) String() string {
	if len(e.Indices) == 0 || e.Indices[0] == 0 {
		return e.Name
	}
	return e.Name + strconv.FormatUint(uint64(e.Indices[0]), 10)
}

var elementTags = Enum{"output stream", "global symbol", "dynamically indexed components", "used components"}

func (d *decoder) signatures(e *Entry, m ir.Metadata) {
	if m.Kind == ir.NullMetadata {
		return
	}
	t := d.open(m, "list of signatures", int(signatureCount))
	for s := range signatureCount {
		what := s.String() + " signature"
		e.Signatures[s] = list(d, t.field(what), what, "signature element", 11, element)
	}
}

func element(t *tuple, position uint32) *Element {
	t.number("id") // DXC numbers the elements by position, whatever this says
	e := &Element{Node: t.Node, ID: position, Name: t.text("semantic name")}
	e.Type = ComponentType(t.enum("component type", componentTypes))
	if e.Type == PackedS8x32 || e.Type == PackedU8x32 {
		e.Type = U32 // as DXC loads it
	}
	e.Semantic = Semantic(t.enum("semantic kind", semantics))
	t.child("list of semantic indices", anyLength, func(indices *tuple) {
		for indices.more() && t.d.spend(indices) {
			e.Indices = append(e.Indices, indices.number("semantic index"))
		}
	})
	e.Interpolation = Interpolation(t.enum("interpolation", interpolations))
	e.Rows, e.Columns = t.number("rows"), t.number("columns")
	e.StartRow, e.StartColumn = int32(t.number("start row")), int32(int8(t.number("start column")))
	t.tagged("tags", "tag list of a signature element", elementTags, func(t *tuple, tag uint32, name string) {
		switch tag {
		case 0:
			e.Stream = t.number(name)
		case 1:
			t.field(name)
		default:
			t.means(ComponentMask(t.wide(name)))
		}
	})
	return e
}
