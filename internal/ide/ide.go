// Package ide holds the editor features: offsets in, plain data out. All of them work on a buffer with errors, and
// none knows the protocol.
package ide

import (
	"strings"

	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/ir"
)

// A View answers questions about the current version of a document.
type View struct {
	doc  *engine.Document
	file *ir.File
}

// Of makes a view, which is valid until the document is edited.
func Of(doc *engine.Document) View { return View{doc, doc.File()} }

// A Range is the bytes of the buffer from Start up to End.
type Range struct{ Start, End int }

func (r Range) touches(other Range) bool { return r.Start <= other.End && other.Start <= r.End }

// A Kind says what an item of the outline, or a completion, stands for.
type Kind uint8

// The kinds.
const (
	Keyword Kind = iota
	Section
	Function
	Variable
	Constant
	Type
	Block
	Metadata
)

// Place converts a span. It is false for one that is not in this version.
func (v View) Place(span ir.Span) (Range, bool) {
	start, ok := v.file.Offset(span)
	return Range{start, start + span.End - span.Start}, ok
}

func (v View) rangeOf(span ir.Span) Range {
	r, _ := v.Place(span)
	return r
}

// lineOf counts from 1, as people do.
func (v View) lineOf(span ir.Span) int {
	line, _ := v.file.Text().Position(v.rangeOf(span).Start)
	return line + 1
}

// A cursor is a position with what surrounds it.
type cursor struct {
	at     ir.Span // empty
	module *ir.Module
	line   ir.Span
}

// cursorAt has no module in text that is not IR.
func (v View) cursorAt(offset int) cursor {
	at, module := v.file.At(offset)
	text := at.Chunk.Span().Text()
	line := ir.Span{Chunk: at.Chunk, Start: strings.LastIndexAny(text[:at.Start], "\r\n") + 1, End: len(text)}
	if end := strings.IndexAny(text[at.Start:], "\r\n"); end >= 0 {
		line.End = at.Start + end
	}
	return cursor{at, module, line}
}

func (c cursor) function() *ir.Function { return c.at.Chunk.FunctionAt(c.at.Start) }

// token is the token under the cursor, or else the one that ends at it. Punctuation does not count.
func (c cursor) token() (found ir.Token) {
	for t := range c.line.Tokens() {
		if t.Start > c.at.Start || c.module == nil {
			break
		} else if t.End >= c.at.Start && t.Kind != ir.TokenPunct {
			found = t
		}
	}
	return found
}

// eachChunk visits the part of each chunk of IR that lies within a range, widened to whole lines.
func (v View) eachChunk(within Range, visit func(ir.Span, *ir.Module)) {
	for offset := within.Start; offset < min(within.End, v.file.Text().Len()); {
		c := v.cursorAt(offset)
		part := ir.Span{Chunk: c.at.Chunk, Start: c.line.Start, End: c.at.Chunk.Span().End}
		if next := offset + part.End - c.at.Start; next > within.End {
			part.End = v.cursorAt(within.End).line.End
		}
		offset += c.at.Chunk.Span().End - c.at.Start
		if c.module != nil {
			visit(part, c.module)
		}
	}
}

// TargetAt is the target of the module at an offset, or of the first module.
func (v View) TargetAt(offset int) target.Choice {
	_, module := v.file.At(offset)
	for i, choice := range v.doc.Targets() {
		if module == nil || module == v.file.Modules()[i] {
			return choice
		}
	}
	return target.Choice{Source: target.FromNowhere}
}
