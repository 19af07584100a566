// Package mdnode describes metadata nodes: the fields that each kind has, and the outline in which the parser records
// them.
//
// An outline is no tree. It is three flat arrays for each chunk, with no pointers, strings or positions of operands,
// from which the checks of a large module are answered without reading its text again:
//
//	Use ──▶ Slot ──number──▶ Node, in any chunk ──▶ Slots ...
//	             └─index───▶ Node, written inline ──▶ Slots ...
package mdnode

// An Outline holds what one chunk says in metadata. Each array is in the order in which its items end in the text.
type Outline struct {
	// Inline are the nodes that have no number. The chunk keeps the others with their definitions.
	Inline []Node
	Slots  []Slot
	Uses   []Use
	// Roles has at least those of the uses.
	Roles Roles
}

// A Node is a tuple or a specialized node. Its kind is Unknown if it has a syntax error.
type Node struct {
	Start, End   uint32 // in the chunk's text, without "distinct"
	First, Count uint32 // in Slots
	Kind         Kind
	Distinct     bool
}

// Of lists a node's operands or fields, as they are written.
func (o *Outline) Of(n *Node) []Slot { return o.Slots[n.First : n.First+n.Count] }

// A Slot is one operand or field.
type Slot struct {
	Value uint32
	Extra uint16
	Form  Form
	// Label is a Field in a specialized node, and a Role in a Use.
	Label uint8
}

// Field is the field that the slot fills.
func (s Slot) Field() Field { return Field(s.Label) }

// A Form says how a slot is written, and so what its Value holds.
type Form uint8

// The forms.
const (
	Absent     Form = iota
	Null            // null
	Ref             // !12: the number
	Inline          // !{...} or !DIFile(...): its index in Inline
	String          // !"text": the offset of the quote
	Integer         // i32 7, from 0 to 2^32-1: the value, with the type's width in Extra
	Typed           // any other value with a type: its offset
	Quoted          // "text": the offset of the quote
	Number          // 7, from 0 to 2^32-1: the value
	LongNumber      // any other number: its offset
	Bool            // true or false: 1 or 0
	Enum            // an enumerator that has a value here, or flags that all do: the value, with the Family in Extra
	Word            // any other enumerator or flags: its offset
	List            // {...}: its index in Inline
)

// A Use is metadata that stands in no node: an attachment, an instruction's operand, or an entry of named metadata.
type Use struct {
	Slot
	Start, End uint32 // with the kind of an attachment
	// Instr is the index of the instruction in its function, or NoInstr.
	Instr uint32
}

// NoInstr marks a use outside a function's body.
const NoInstr = ^uint32(0)

// Role says what the use is.
func (u Use) Role() Role { return Role(u.Label) }
