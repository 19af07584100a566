package ir

import "strings"

// An Attachment is "!kind !N" on an instruction or a global.
type Attachment struct {
	Kind string
	// Span covers the kind and the node, without the comma before them.
	Span, NodeSpan Span
}

// Decode reads the attached node, which is nearly always a reference.
func (a Attachment) Decode() Metadata { return decodeMetadata(a.NodeSpan) }

// Attachments are the instruction's metadata attachments.
func (in Instr) Attachments() []Attachment { return attachmentsIn(in.tailSpan()) }

// Attachment finds the attachment of a kind, such as "dbg". It is cheap when there is none.
func (in Instr) Attachment(kind string) (Attachment, bool) {
	return findAttachment(in.tailSpan(), kind)
}

func (in Instr) tailSpan() Span { return in.c.span(in.node().tail, in.node().end) }

// Attachments are g's metadata attachments.
func (g *Global) Attachments() []Attachment { return attachmentsIn(g.HeaderSpan()) }

// Attachment finds the attachment of a kind, such as "dbg". It is cheap when there is none.
func (g *Global) Attachment(kind string) (Attachment, bool) {
	return findAttachment(g.HeaderSpan(), kind)
}

// HasInstrWith reports whether an instruction of the body has an attachment of a kind. When none has, it nearly always
// answers without looking at them.
func (f *Function) HasInstrWith(kind string) bool {
	if !f.attached.mayHave(kind) {
		return false
	}
	for in := range f.Instrs() {
		if _, ok := in.Attachment(kind); ok {
			return true
		}
	}
	return false
}

// A kindFilter is a Bloom filter of attachment kinds, with two bits for each.
type kindFilter uint64

func filterOf(kind string) kindFilter {
	hash := hashWord(kind) * 2654435761
	return 1<<(hash>>26) | 1<<(hash>>20&63)
}

func (f kindFilter) mayHave(kind string) bool {
	bits := filterOf(kind)
	return f&bits == bits
}

func findAttachment(s Span, kind string) (Attachment, bool) {
	if !strings.Contains(s.Text(), kind) {
		return Attachment{}, false
	}
	for _, a := range attachmentsIn(s) {
		if a.Kind == kind {
			return a, true
		}
	}
	return Attachment{}, false
}

func attachmentsIn(s Span) (list []Attachment) {
	if !strings.Contains(s.Text(), "!") {
		return nil
	}
	depth, open := 0, false
	for t := range s.Tokens() {
		switch {
		case t.Kind == TokenComment:
		case open:
			a := &list[len(list)-1]
			if !a.NodeSpan.Valid() {
				a.NodeSpan = t.Span
			}
			a.Span.End, a.NodeSpan.End = t.End, t.End
			switch t.Text() {
			case "(", "{":
				depth++
			case ")", "}":
				depth--
				open = depth > 0
			default:
				open = depth > 0 || t.Kind != TokenMetadataID
			}
		case t.Kind == TokenMetadataName:
			list, open = append(list, Attachment{Kind: t.Text()[1:], Span: t.Span}), true
		}
	}
	return list
}
