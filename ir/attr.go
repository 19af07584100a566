package ir

import (
	"iter"
	"strconv"
	"strings"
)

type attrNode struct {
	start, end uint32
	typ        typeID
	word       wordID // 0 for a string attribute, a group or an unknown word
}

// Attrs is a list of attributes as written.
type Attrs struct {
	c    *Chunk
	list []attrNode
}

// An Attr is one attribute, a calling convention, or a reference to an attribute group.
type Attr struct {
	c *Chunk
	n attrNode
}

// An AttrGroup is "attributes #N = { ... }".
type AttrGroup struct {
	Span, NameSpan Span
	ID             uint32
}

// Attrs are the group's attributes.
func (g AttrGroup) Attrs() Attrs { return g.Span.Attrs() }

// Attrs are all the attributes written within the span.
func (s Span) Attrs() Attrs { return s.Chunk.attrsIn(uint32(s.Start), uint32(s.End)) }

func (c *Chunk) attrsIn(start, end uint32) Attrs {
	if c == nil || start+1 >= end {
		return Attrs{}
	}
	return c.searchAttrs(start, end)
}

// searchAttrs halves with no branch on the data, because verification asks a dozen times about each call.
func (c *Chunk) searchAttrs(start, end uint32) Attrs {
	list, first := c.attrs, 0
	for size := len(list); size > 0; {
		half := size - size/2
		first += half & int((int64(list[first+half-1].start)-int64(start))>>63)
		size -= half
	}
	last := first
	for last < len(list) && list[last].start < end {
		last++
	}
	return Attrs{c, list[first:last]}
}

// Len counts the attributes.
func (a Attrs) Len() int { return len(a.list) }

// All yields the attributes in text order.
func (a Attrs) All() iter.Seq[Attr] {
	return func(yield func(Attr) bool) {
		for i := 0; i < len(a.list) && yield(Attr{a.c, a.list[i]}); i++ {
		}
	}
}

// Find returns the attribute with the [Attr.Name].
func (a Attrs) Find(name string) (Attr, bool) {
	for attr := range a.All() {
		if attr.Name() == name {
			return attr, true
		}
	}
	return Attr{}, false
}

// Has reports whether Find would succeed.
func (a Attrs) Has(name string) bool {
	_, ok := a.Find(name)
	return ok
}

// Convention is the calling convention among the attributes, such as "spir_kernel" or "cc 10", or "".
func (a Attrs) Convention() string {
	for attr := range a.All() {
		if attr.isConvention() {
			return attr.Span().Text()
		}
	}
	return ""
}

// Span covers the attribute with its value.
func (a Attr) Span() Span { return a.c.span(a.n.start, a.n.end) }

// isConvention reports whether a is a calling convention.
func (a Attr) isConvention() bool { return words[a.n.word].class&ConventionWord != 0 }

// Keyword is like [Attr.Name] but "" for a string attribute, and reads no text.
func (a Attr) Keyword() string { return words[a.n.word].text }

// Group is the N of a reference #N.
func (a Attr) Group() (uint32, bool) {
	if a.n.word != 0 {
		return 0, false
	}
	if digits, ok := strings.CutPrefix(a.Span().Text(), "#"); ok {
		return parseNumber(digits)
	}
	return 0, false
}

// Name is the keyword, or the key of a string attribute in its quotes, as in `"hlsl.shader"`, with escapes as LLVM
// prints them. It is "" for a group and for an unknown keyword.
func (a Attr) Name() string {
	name := a.writtenName()
	if a.n.word == 0 && strings.IndexByte(name, '\\') >= 0 {
		return Quote(Unquote(name))
	}
	return name
}

func (a Attr) writtenName() string {
	if a.n.word != 0 {
		return words[a.n.word].text
	} else if text := a.Span().Text(); strings.HasPrefix(text, `"`) {
		return text[:strings.IndexByte(text[1:], '"')+2]
	}
	return ""
}

// Value is the unquoted value of a string attribute, or the argument of another as written.
func (a Attr) Value() string {
	value := strings.TrimLeft(strings.TrimPrefix(uncommented(a.Span()), a.writtenName()), " \t\r\n=")
	if inner, ok := strings.CutPrefix(value, "("); ok {
		return strings.TrimSpace(strings.TrimSuffix(inner, ")"))
	}
	return Unquote(value)
}

// uncommented is the text of a span with a blank for each comment.
func uncommented(s Span) string {
	if !strings.ContainsAny(s.Text(), ";/") {
		return s.Text()
	}
	var text strings.Builder
	rest := s
	for t := range s.Tokens() {
		if t.Kind == TokenComment {
			text.WriteString(rest.Text()[:t.Start-rest.Start] + " ")
			rest.Start = t.End
		}
	}
	return text.String() + rest.Text()
}

// Int is the argument of an attribute such as align or dereferenceable.
func (a Attr) Int() (uint64, bool) {
	n, err := strconv.ParseUint(a.Value(), 10, 64)
	return n, err == nil
}

// Ints are the arguments of an attribute such as allocsize or vscale_range, or nil if one is no number.
func (a Attr) Ints() (list []uint64) {
	for part := range strings.SplitSeq(a.Value(), ",") {
		n, err := strconv.ParseUint(strings.TrimSpace(part), 10, 64)
		if err != nil {
			return nil
		}
		list = append(list, n)
	}
	return list
}

// Type is the argument of an attribute such as byval or sret, or the type in range.
func (a Attr) Type() *Type { return a.c.typeOf(a.n.typ) }
