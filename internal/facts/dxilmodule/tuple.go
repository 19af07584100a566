package dxilmodule

import "github.com/llegal/llegal/ir"

// A tuple reads a node's fields in order, and records each under its name. After the first fault it reads only zeros,
// so a caller checks ok once, at the end.
type tuple struct {
	Node
	d    *decoder
	what string
	next int
	ok   bool
}

// anyLength is the field count of a list.
const anyLength = -1

func (d *decoder) open(m ir.Metadata, what string, length int) *tuple {
	t := &tuple{Node: Node{d.deref(m), m.Span}, d: d, what: what, ok: true}
	switch {
	case t.Kind == ir.NoMetadata: // undefined or unparsable, which other rules report
		t.ok = false
	case t.Kind != ir.MetadataTuple:
		t.fail(m.Span, "the %s must be a node", what)
	case length != anyLength && len(t.Elements) != length:
		t.fail(t.Span, "the %s has %d fields, but must have %d", what, len(t.Elements), length)
	}
	return t
}

func (t *tuple) fail(span ir.Span, format string, args ...any) {
	if t.ok {
		t.d.fault(span, format, args...)
	}
	t.ok = false
}

// node is the tuple, or the zero Node if it is malformed.
func (t *tuple) node() Node {
	if !t.ok {
		return Node{}
	}
	return t.Node
}

func (t *tuple) more() bool { return t.ok && t.next < len(t.Elements) }

func (t *tuple) field(name string) ir.Metadata {
	if !t.more() {
		return ir.Metadata{}
	}
	m := t.Elements[t.next]
	t.next++
	t.d.Fields = append(t.d.Fields, Field{Span: m.Span, Owner: t.what, Name: name})
	return m
}

// means names the value of the field that was just read.
func (t *tuple) means(meaning string) {
	if t.ok {
		t.d.Fields[len(t.d.Fields)-1].Meaning = meaning
	}
}

func (t *tuple) wide(name string) uint64 {
	m := t.field(name)
	n, isInt := m.Value.Uint()
	if !isInt {
		t.fail(m.Span, "the %s of the %s must be an integer", name, t.what)
	}
	return n
}

func (t *tuple) number(name string) uint32 { return uint32(t.wide(name)) }

func (t *tuple) enum(name string, names Enum) uint32 {
	n := t.number(name)
	t.means(names.Name(uint64(n)))
	return n
}

func (t *tuple) text(name string) string {
	m := t.field(name)
	if m.Kind != ir.MetadataString {
		t.fail(m.Span, "the %s of the %s must be a string", name, t.what)
	}
	return m.Text
}

func (t *tuple) value(name string) ir.Operand {
	m := t.field(name)
	if m.Kind != ir.MetadataValue && m.Kind != ir.NullMetadata {
		t.fail(m.Span, "the %s of the %s must be a constant", name, t.what)
	}
	return m.Value
}

// child reads a field that is a node of its own, whose faults are then the parent's too.
func (t *tuple) child(name string, length int, read func(*tuple)) Node {
	child := t.d.open(t.field(name), name, length)
	read(child)
	t.ok = t.ok && child.ok
	return child.node()
}

// plain marks the field that was just read as one whose role shows without a label.
func (t *tuple) plain() {
	if t.ok {
		t.d.Fields[len(t.d.Fields)-1].Plain = true
	}
}

// each calls read on the rest of a list's fields. A malformed item spoils the list, but the others are still read.
func (t *tuple) each(item string, read func(m ir.Metadata) bool) {
	sound := true
	for t.more() && t.d.spend(t) {
		m := t.field(item)
		t.plain()
		sound = read(m) && sound
	}
	t.ok = t.ok && sound
}

// A tagReader consumes the value of a known tag.
type tagReader func(t *tuple, tag uint32, name string)

// tags reads a list of tags and values, which may be null.
func (d *decoder) tags(m ir.Metadata, what string, names Enum, read tagReader) (Node, bool) {
	if m.Kind == ir.NullMetadata {
		return Node{}, true
	}
	t := d.open(m, what, anyLength)
	if len(t.Elements)%2 != 0 {
		t.fail(t.Span, "the %s has %d fields, but must be pairs of a tag and a value", what, len(t.Elements))
	}
	for t.more() && d.spend(t) {
		tag := t.enum("tag", names)
		t.plain()
		if names.Name(uint64(tag)) == "" {
			t.fail(t.At(t.next-1).Span, "%d is not a tag that the %s can have", tag, what)
		} else {
			read(t, tag, names[tag])
		}
	}
	return t.Node, t.ok
}

// tagged reads a field that is a list of tags, whose faults are then the parent's too.
func (t *tuple) tagged(name, what string, names Enum, read tagReader) {
	_, ok := t.d.tags(t.field(name), what, names, read)
	t.ok = t.ok && ok
}

// list reads a list of records, which may be null. It gives read each record with its position.
func list[T any](d *decoder, m ir.Metadata, what, item string, length int, read func(*tuple, uint32) *T) (l List[T]) {
	if m.Kind == ir.NullMetadata {
		return l
	}
	t := d.open(m, what, anyLength)
	t.each(item, func(m ir.Metadata) bool {
		record := d.open(m, item, length)
		l.Items = append(l.Items, read(record, uint32(len(l.Items))))
		return record.ok
	})
	if !t.ok {
		return List[T]{Broken: true}
	}
	return l
}
