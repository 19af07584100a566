package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"go.lsp.dev/protocol"

	"github.com/llegal/llegal/internal/base/ends"
	"github.com/llegal/llegal/ir"
)

// A change is decoded here and not by the library, which takes one with a malformed range for the whole new text.
type change struct {
	Range *struct {
		Start, End *struct{ Line, Character uint32 }
	}
	Text *string
}

func (c change) valid() bool {
	return c.Text != nil && (c.Range == nil || c.Range.Start != nil && c.Range.End != nil)
}

func (c change) start() protocol.Position { return protocol.Position(*c.Range.Start) }
func (c change) end() protocol.Position   { return protocol.Position(*c.Range.End) }

func (s *server) didChange(raw []byte) error {
	var params struct {
		TextDocument   json.RawMessage
		ContentChanges []change
	}
	err := json.Unmarshal(raw, &params)
	if err == nil && slices.ContainsFunc(params.ContentChanges, func(c change) bool { return !c.valid() }) {
		err = errors.New("a change lacks its text or an end of its range")
	}
	var id protocol.VersionedTextDocumentIdentifier
	err = errors.Join(err, protocol.Unmarshal(params.TextDocument, &id))
	d := s.document(asSent(id.URI))
	if d == nil {
		return errors.Join(err, fmt.Errorf("%q is not open", asSent(id.URI)))
	}
	stamp := d.newStamp()
	d.enqueue(func() {
		d.version, d.stamp, d.unpublished = id.Version, stamp, true
		d.refusals, d.testFailures = nil, nil
		if err != nil {
			d.loseSync(err)
			return
		}
		d.apply(params.ContentChanges)
	})
	return nil
}

// unreadable takes a message that was dropped. If it may have been a change, edits to its document could garble it.
func (s *server) unreadable(frame []byte, err error) {
	s.logFailure("reading a message", err)
	if !bytes.Contains(frame, []byte(`didChange"`)) {
		return
	}
	s.dropChange(frame, err)
}

// tooLarge sees only the start of a message, and its method may come last.
func (s *server) tooLarge(head []byte) {
	err := fmt.Errorf("the editor sent more than %d MB at once, which is the limit; 'llegal check' reads larger files", maxMessage>>20)
	s.tell(protocol.MessageTypeError, err.Error())
	if !bytes.Contains(head, []byte(`didOpen"`)) {
		s.dropChange(head, err)
	}
}

// dropChange marks the document that a frame names, or every document if it names none.
func (s *server) dropChange(frame []byte, err error) {
	affected := s.openDocuments()
	if member := uriMember.Find(frame); member != nil {
		var id protocol.TextDocumentIdentifier
		if protocol.Unmarshal(fmt.Appendf(nil, "{%s}", shieldURIs(member)), &id) == nil {
			affected = slices.DeleteFunc(affected, func(d *document) bool { return d != s.document(asSent(id.URI)) })
		}
	}
	for _, d := range affected {
		d.enqueue(func() { d.loseSync(err) })
	}
}

func (d *document) loseSync(cause error) {
	d.outOfSync, d.unpublished = true, true
	d.server.tell(protocol.MessageTypeError, fmt.Sprintf("a change to %s could not be read, so no edit is offered until it is opened again: %v", d.uri, cause))
}

// apply makes the changes in order. Those that run from the bottom up, as a large fix's do, are made in one pass.
func (d *document) apply(changes []change) {
	var edits []ir.Edit
	var lowest protocol.Position
	flush := func() {
		slices.Reverse(edits)
		d.Edit(edits...)
		edits = nil
	}
	m := d.mapper()
	for _, c := range changes {
		if c.Range == nil {
			edits, d.outOfSync = []ir.Edit{difference(d.Text(), *c.Text)}, false
			flush()
			continue
		}
		if len(edits) == 0 || !precedes(c.end(), lowest) || max(m.offset(c.start()), m.offset(c.end())) >= edits[len(edits)-1].Start {
			flush()
			m = d.mapper()
		}
		start, end := m.offset(c.start()), m.offset(c.end())
		edits, lowest = append(edits, ir.Edit{Start: min(start, end), End: max(start, end), Text: *c.Text}), c.start()
	}
	flush()
}

func precedes(a, b protocol.Position) bool {
	return a.Line < b.Line || a.Line == b.Line && a.Character < b.Character
}

// difference is one edit that turns old into text, so that a client that always sends everything is served as fast.
func difference(old *ir.Text, text string) ir.Edit {
	before := old.String()
	head, tail := ends.Shared(len(before), len(text), func(i, j int) bool { return before[i] == text[j] })
	return ir.Edit{Start: head, End: len(before) - tail, Text: text[head : len(text)-tail]}
}
