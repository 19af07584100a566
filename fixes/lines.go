package fixes

import (
	"strings"

	"github.com/llegal/llegal/ir"
)

func point(c *ir.Chunk, offset int) ir.Span { return ir.Span{Chunk: c, Start: offset, End: offset} }

func isLineBreak(c byte) bool { return c == '\n' || c == '\r' }

// lineStart finds the start of the span's line, and whether only blanks lie between the two. Far into a line
// it gives up, and returns the span's own start.
func lineStart(span ir.Span) (start int, first bool) {
	const reach = 1024
	from := max(0, span.Start-reach)
	before := span.Chunk.Span().Text()[from:span.Start]
	start = strings.LastIndexAny(before, "\r\n") + 1
	if start == 0 && from > 0 {
		return span.Start, false
	}
	return from + start, strings.TrimLeft(before[start:], " \t") == ""
}

// nextLine is the start of the line after the one that holds the offset, or the end of text.
func nextLine(text string, offset int) int {
	i := strings.IndexAny(text[offset:], "\r\n")
	if i < 0 {
		return len(text)
	} else if strings.HasPrefix(text[offset+i:], "\r\n") {
		i++
	}
	return offset + i + 1
}

// previousLine is the line, with its break, that ends at start.
func previousLine(c *ir.Chunk, start int) ir.Span {
	before := strings.TrimSuffix(strings.TrimSuffix(c.Span().Text()[:start], "\n"), "\r")
	return ir.Span{Chunk: c, Start: strings.LastIndexAny(before, "\r\n") + 1, End: start}
}

func indentAt(c *ir.Chunk, start int) string {
	line := c.Span().Text()[start:]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// removal is what to delete for span to be gone: its line if it has that to itself. A comment after it stays.
func removal(span ir.Span) ir.Span {
	text := span.Chunk.Span().Text()
	span.End += len(indentAt(span.Chunk, span.End))
	if start, first := lineStart(span); first && span.End < len(text) && isLineBreak(text[span.End]) {
		span.Start, span.End = start, nextLine(text, span.End)
	}
	return span
}

// endsLine reports whether only comments follow a span on its line.
func endsLine(span ir.Span) bool {
	for {
		end, comment := endOfCode(ir.Span{Chunk: span.Chunk, Start: span.End, End: span.Chunk.Span().End})
		if end > span.End || !comment.Valid() {
			return end == span.End
		}
		span = comment
	}
}

// lineAfter is the start of the first line after an offset that does not begin inside a token or a comment.
func lineAfter(c *ir.Chunk, offset int) int {
	rest := c.Span()
	rest.Start = offset
	for {
		end, comment := endOfCode(rest)
		if !comment.Valid() {
			return nextLine(strings.TrimRight(c.Span().Text(), "\x00"), end)
		}
		rest.Start = comment.End
	}
}
