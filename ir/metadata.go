package ir

import (
	"iter"

	"github.com/llegal/llegal/internal/base/mdnode"
)

// Metadata is syntax-checked once and gets no tree: in a module with debug info it is most of the text, and little of
// it is ever read. The parser keeps a flat outline for the checks, and a node is decoded when it is asked for.

// A MetadataKind classifies a [Metadata].
type MetadataKind uint8

// The kinds of metadata.
const (
	NoMetadata          MetadataKind = iota
	NullMetadata                     // null
	MetadataRef                      // !12
	MetadataString                   // !"text", or "text" in a field
	MetadataValue                    // i32 1, ptr @main
	MetadataTuple                    // !{...}
	SpecializedMetadata              // !DILocation(...)
	MetadataLiteral                  // in a field: 12, true, DW_TAG_member, DIFlagA | DIFlagB
)

// Metadata is a decoded metadata node or one of its elements.
type Metadata struct {
	Kind MetadataKind
	Span Span
	// Field is the element's name in a specialized node.
	Field string
	// ID is the N of a reference !N.
	ID uint32
	// Text is an unquoted string, a literal as written, or a specialized node's name such as "DILocation".
	Text string
	// Value is the constant of a MetadataValue. It lives in a scratch chunk: use Span to point at it.
	Value    Operand
	Elements []Metadata
}

// At is element i, or the zero Metadata.
func (m Metadata) At(i int) Metadata {
	if uint(i) < uint(len(m.Elements)) {
		return m.Elements[i]
	}
	return Metadata{}
}

// Named is the field of a specialized node, or the zero Metadata.
func (m Metadata) Named(field string) Metadata {
	for _, element := range m.Elements {
		if element.Field == field {
			return element
		}
	}
	return Metadata{}
}

// A MetadataDef is "!N = ...".
type MetadataDef struct {
	c *Chunk
	i uint32
}

type metadataNode struct {
	id, start, end uint32
	body           mdnode.Node // zero if the node has a syntax error
}

// MetadataDefs yields the numbered nodes that the chunk defines.
func (c *Chunk) MetadataDefs() iter.Seq[MetadataDef] {
	return func(yield func(MetadataDef) bool) {
		for i := 0; i < len(c.nodes) && yield(MetadataDef{c, uint32(i)}); i++ {
		}
	}
}

// DefinesMetadata reports whether the chunk defines numbered or named metadata.
func (c *Chunk) DefinesMetadata() bool { return len(c.nodes)+len(c.namedMetadata) > 0 }

func (d MetadataDef) node() metadataNode {
	if d.c == nil {
		return metadataNode{}
	}
	return d.c.nodes[d.i]
}

// Valid reports whether d is anything.
func (d MetadataDef) Valid() bool { return d.c != nil }

// ID is the node's number.
func (d MetadataDef) ID() uint32 { return d.node().id }

// Span covers the whole definition.
func (d MetadataDef) Span() Span { return d.c.span(d.node().start, d.node().end) }

// NameSpan covers "!N".
func (d MetadataDef) NameSpan() Span {
	for t := range d.Span().Tokens() {
		return t.Span
	}
	return Span{}
}

// Decode reads the node. It gives the zero Metadata if the node has a syntax error.
func (d MetadataDef) Decode() Metadata {
	body := d.node().body
	if body.End == 0 {
		return Metadata{}
	}
	return decodeMetadata(d.c.span(body.Start, body.End))
}

// NamedMetadata is "!name = !{...}".
type NamedMetadata struct {
	Span, NameSpan Span
	Name           string
	body           Span
}

// Decode reads the list. It gives the zero Metadata if the list has a syntax error.
func (n NamedMetadata) Decode() Metadata { return decodeMetadata(n.body) }

// Metadata reads the node or the element that the span starts with. It gives the zero Metadata if there is none.
func (s Span) Metadata() Metadata { return decodeMetadata(s) }

// Metadata reads a metadata operand of a call or a debug record.
func (v Operand) Metadata() Metadata {
	if v.Kind() != MetadataOperand {
		return Metadata{}
	}
	return decodeMetadata(v.Span())
}
