package fixes

import (
	"regexp"
	"slices"
	"sort"
	"strings"

	"github.com/llegal/llegal/ir"
)

// No edit loses a comment. Each one in replaced text is noted as it is displaced, and is written again, in its old
// order, at the end of the line on which the replacement ends.

// A displaced comment is one whose place an edit took.
type displaced struct {
	offset int
	text   string
	alone  bool   // it began its line
	indent string // of that line
}

const (
	localName     = `%(?:[-\w$.]+|"[^"]*")`
	predecessors  = `; preds = ` + localName + `(?:, ` + localName + `)*|; No predecessors!`
	functionAttrs = "; Function Attrs:"
)

// printed matches what LLVM prints about a block or a function. That goes with its subject; a remark after it stays.
var printed = regexp.MustCompile(`^(?:(?:; <label>:\d+:?|` + predecessors + `|` + functionAttrs + `[^;]*)[ \t]*)+`)

func mayHoldComment(text string) bool {
	return strings.Contains(text, ";") || strings.Contains(text, "/*")
}

// commentsIn lists the comments that lie within a span. It lexes the whole chunk, once, since a span may start
// inside a string.
func (w *writer) commentsIn(span ir.Span) []ir.Span {
	if !mayHoldComment(span.Text()) {
		return nil
	}
	all, known := w.comments[span.Chunk]
	if !known {
		for t := range span.Chunk.Span().Tokens() {
			if t.Kind == ir.TokenComment {
				all = append(all, t.Span)
			}
		}
		w.comments[span.Chunk] = all
	}
	all = all[sort.Search(len(all), func(i int) bool { return all[i].Start >= span.Start }):]
	return all[:sort.Search(len(all), func(i int) bool { return all[i].End > span.End })]
}

// displace notes the comments in a span that is about to be replaced. A span that is one comment means to change it.
func (w *writer) displace(span ir.Span) {
	for _, comment := range w.commentsIn(span) {
		text := comment.Text()
		remark := text[len(printed.FindString(text)):]
		if remark == "" || remark == strings.TrimSpace(span.Text()) {
			continue
		}
		if remark != text {
			text = "; " + strings.TrimLeft(remark, "; \t")
		}
		offset, _ := w.file.Offset(comment)
		start, first := lineStart(comment)
		w.displaced = append(w.displaced, displaced{offset, text, first, indentAt(comment.Chunk, start)})
	}
}

// restoreComments adds the displaced comments to edits, which are in order and apart.
func (w *writer) restoreComments(edits []ir.Edit) []ir.Edit {
	if len(w.displaced) == 0 {
		return edits
	}
	slices.SortFunc(w.displaced, func(a, b displaced) int { return a.offset - b.offset })
	var out []ir.Edit
	rest, count := w.displaced, 0 // the first count of them are waiting for the end of a line
	for i, edit := range edits {
		out = append(out, edit)
		for count < len(rest) && rest[count].offset < edit.End {
			count++
		}
		if count == 0 {
			continue
		}
		limit := w.file.Text().Len() + 1
		if i+1 < len(edits) {
			limit = edits[i+1].Start
		}
		added, placed := w.placeComments(rest[:count], edit, limit)
		if !placed {
			continue
		}
		if added.Start == edit.End {
			out[len(out)-1].Text += added.Text
		} else {
			out = append(out, added)
		}
		rest, count = rest[count:], 0
	}
	return out
}

// placeComments gives the insertion that writes comments after an edit, unless the next edit, at limit, is on that line.
func (w *writer) placeComments(comments []displaced, edit ir.Edit, limit int) (added ir.Edit, placed bool) {
	var text strings.Builder
	lead, blank := w.leadAfter(edit)
	if blank && lead == "" {
		for _, c := range comments {
			text.WriteString(c.indent + c.text + w.lineBreak)
		}
		return ir.Edit{Start: edit.End, End: edit.End, Text: text.String()}, true
	}
	from, _ := w.file.At(edit.End)
	from.End = min(from.Chunk.Span().End, from.Start+limit-edit.End)
	end, next := endOfCode(from)
	at := edit.End + end - from.Start
	if !next.Valid() && limit <= edit.End+from.End-from.Start && !strings.ContainsAny(from.Text()[end-from.Start:], "\r\n") {
		return ir.Edit{}, false
	}
	for i, c := range comments {
		switch {
		case i == 0 && blank && at == edit.End:
		case i == 0 && !c.alone:
			text.WriteString(" ")
		default:
			text.WriteString(w.lineBreak + c.indent)
		}
		text.WriteString(c.text)
	}
	if next.Valid() { // the comment that was there comes last
		start, _ := lineStart(next)
		text.WriteString(w.lineBreak + indentAt(next.Chunk, start))
		at += next.Start - end
	}
	return ir.Edit{Start: at, End: at, Text: text.String()}, true
}

// leadAfter is what the last line of an edit's result holds up to the end of the edit, if that is only blanks.
func (w *writer) leadAfter(edit ir.Edit) (lead string, blank bool) {
	lastBreak := strings.LastIndexAny(edit.Text, "\r\n")
	lead = edit.Text[lastBreak+1:]
	if lastBreak < 0 {
		at, _ := w.file.At(edit.Start)
		start, first := lineStart(at)
		if !first {
			return "", false
		}
		lead = at.Chunk.Span().Text()[start:at.Start] + lead
	}
	return lead, strings.TrimLeft(lead, " \t") == ""
}

// endOfCode finds where the tokens of a span's first line end, and the comment that follows them on it, if any.
func endOfCode(span ir.Span) (end int, comment ir.Span) {
	end = span.Start
	for t := range span.Tokens() {
		if strings.ContainsAny(span.Chunk.Span().Text()[end:t.Start], "\r\n") {
			break
		}
		if t.Kind == ir.TokenComment {
			return end, t.Span
		}
		end = t.End
	}
	return end, ir.Span{}
}

// withoutComments drops the comments between the tokens of new text. They were copied, and stay with the original.
func withoutComments(text string) string {
	if !mayHoldComment(text) {
		return text
	}
	var out strings.Builder
	copied, codeEnd, commented := 0, 0, false
	for t := range ir.Lex(text) {
		if t.Kind == ir.TokenComment {
			commented = codeEnd > 0
			continue
		}
		if commented {
			out.WriteString(text[copied:codeEnd] + closeUp(text[codeEnd:t.Start]))
			copied, commented = t.Start, false
		}
		codeEnd = t.End
	}
	return out.String() + text[copied:]
}

// closeUp is one blank for a gap between tokens, with the marks of references, which the lexer takes for blanks.
func closeUp(gap string) string {
	return gap[:len(gap)-len(strings.TrimLeft(gap, mark))] + " " + gap[len(strings.TrimRight(gap, mark)):]
}
