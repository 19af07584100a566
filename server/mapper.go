package server

import (
	"unicode/utf16"
	"unicode/utf8"

	"go.lsp.dev/protocol"

	"github.com/llegal/llegal/internal/ide"
	"github.com/llegal/llegal/ir"
)

// A mapper converts between byte offsets and the protocol's positions, whose characters count UTF-16 units unless the
// client agreed to bytes. It remembers the last position, so that many in one very long line take linear time.
type mapper struct {
	text *ir.Text
	utf8 bool

	lastLine, lastColumn, lastUnits int
}

func (d *document) mapper() *mapper { return &mapper{text: d.Text(), utf8: d.server.can.utf8} }

// offset clamps a position past the end of its line, or of the text, as the protocol says.
func (m *mapper) offset(p protocol.Position) int {
	start, line := m.text.Line(int(p.Line))
	if m.utf8 {
		column := min(int(p.Character), len(line))
		for column > 0 && column < len(line) && !utf8.RuneStart(line[column]) {
			column--
		}
		return start + column
	}
	units := 0
	for column, r := range line {
		units += utf16.RuneLen(r)
		if units > int(p.Character) {
			return start + column
		}
	}
	return start + len(line)
}

func (m *mapper) position(offset int) protocol.Position {
	line, column := m.text.Position(offset)
	if !m.utf8 {
		if line != m.lastLine || column < m.lastColumn {
			m.lastLine, m.lastColumn, m.lastUnits = line, 0, 0
		}
		for _, r := range m.text.Slice(offset-column+m.lastColumn, offset) {
			m.lastUnits += utf16.RuneLen(r)
		}
		m.lastColumn, column = column, m.lastUnits
	}
	return protocol.Position{Line: uint32(line), Character: uint32(column)}
}

func (m *mapper) rangeOf(r ide.Range) protocol.Range {
	return protocol.Range{Start: m.position(r.Start), End: m.position(r.End)}
}

func (m *mapper) offsets(r protocol.Range) ide.Range {
	start, end := m.offset(r.Start), m.offset(r.End)
	return ide.Range{Start: min(start, end), End: max(start, end)}
}

func (m *mapper) edits(edits []ir.Edit) []protocol.TextEdit {
	return mapped(edits, func(e ir.Edit) protocol.TextEdit {
		return protocol.TextEdit{Range: m.rangeOf(ide.Range{Start: e.Start, End: e.End}), NewText: e.Text}
	})
}

func mapped[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}
