package fixes

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/ir"
)

// DeleteGlobal deletes a global that has no body, with the comment that LLVM prints above a function and the blank
// line that it prints below.
func (e *Editor) DeleteGlobal(g *ir.Global) {
	span, above := g.Span, ir.Span{Chunk: g.Span.Chunk, End: g.Span.Start}
	if chunks := e.Module().Chunks(); span.Start == 0 && span.Chunk != chunks[0] { // a comment goes with what precedes it
		above = chunks[slices.Index(chunks, span.Chunk)-1].Span()
	}
	text := strings.TrimRight(above.Text(), "\r\n")
	line := strings.LastIndexByte(text, '\n') + 1
	if strings.HasPrefix(text[line:], "; Function Attrs:") {
		e.Delete(ir.Span{Chunk: above.Chunk, Start: line, End: len(text)})
		for _, lineBreak := range []string{"\n", "\r\n"} {
			if strings.HasPrefix(span.Chunk.Span().Text()[g.Span.End:], lineBreak+lineBreak) {
				span.End += len(lineBreak)
			}
		}
	}
	e.Delete(span)
}
