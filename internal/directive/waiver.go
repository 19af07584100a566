package directive

import (
	"slices"
	"sort"
	"strings"

	"github.com/llegal/llegal/ir"
)

const byteOrderMark = "\ufeff"

// Comment spells a directive.
func Comment(verb string, args ...string) string {
	return "; llegal: " + verb + " " + strings.Join(args, ", ")
}

// Waive gives the edit that waives rules on the line of an offset. It adds a comment above the line, or the rules to
// the comment that is there.
func Waive(text *ir.Text, offset int, rules ...string) ir.Edit {
	number, _ := text.Position(offset)
	if number > 0 {
		start, above := text.Line(number - 1)
		rest, isWaiver := strings.CutPrefix(strings.TrimLeft(above, " \t"), Comment(Ignore))
		if isWaiver {
			at := start + len(above) - len(rest)
			return ir.Edit{Start: at, End: at, Text: strings.Join(rules, ", ") + ", "}
		}
	}
	start, line := lineAt(text, number)
	indent := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
	return ir.Edit{Start: start, End: start, Text: indent + Comment(Ignore, rules...) + text.LineBreak()}
}

// WaiveAtEnd is [Waive] for a text whose lines must keep their numbers. The waiver goes before a comment on the line,
// which may be a pattern. It is false if the offset is in that comment, or if that is another kind of directive.
func WaiveAtEnd(text *ir.Text, offset int, rules ...string) (ir.Edit, bool) {
	number, _ := text.Position(offset)
	start, line := text.Line(number)
	for t := range ir.Lex(line) {
		if t.Kind != ir.TokenComment || line[t.Start] != ';' {
			continue
		}
		at, comment := start+t.Start, line[t.Start:]
		if strings.HasPrefix(comment, Comment(Ignore)) {
			at += len(Comment(Ignore))
			return ir.Edit{Start: at, End: at, Text: strings.Join(rules, ", ") + ", "}, true
		}
		return ir.Edit{Start: at, End: at, Text: Comment(Ignore, rules...) + " "}, offset < at && !opening.MatchString(comment)
	}
	end := start + len(line)
	return ir.Edit{Start: end, End: end, Text: " " + Comment(Ignore, rules...)}, true
}

// WaiveForeign is [Waive] for a line that is not IR, as in the C or YAML of a split-file test. It uses that line's
// own mark for a comment.
func WaiveForeign(text *ir.Text, offset int, rules ...string) ir.Edit {
	edit := Waive(text, offset, rules...)
	number, _ := text.Position(offset)
	_, line := lineAt(text, number)
	switch line = strings.TrimLeft(line, " \t"); {
	case strings.HasPrefix(line, ";"):
	case strings.Contains(line, "//") && !strings.HasPrefix(line, "# "):
		edit.Text = strings.Replace(edit.Text, ";", "//", 1)
	case strings.HasPrefix(line, "#"):
		edit.Text = strings.Replace(edit.Text, ";", "#", 1)
	}
	return edit
}

// lineAt is [ir.Text.Line] without a byte order mark.
func lineAt(text *ir.Text, number int) (start int, line string) {
	start, whole := text.Line(number)
	line = strings.TrimPrefix(whole, byteOrderMark)
	return start + len(whole) - len(line), line
}

// Subjects gives the line that each directive is about. That is its own, unless it is an "ignore" that stands alone:
// then it is the first line below that is not such a waiver too.
func Subjects(file *ir.File, directives []Directive) []int {
	subjects := make([]int, len(directives))
	alone, subject := -1, 0 // the last waiver seen that stands alone, and the line that it is about
	for i, d := range slices.Backward(directives) {
		offset, _ := file.Offset(d.Span)
		line, _ := file.Text().Position(offset)
		before := d.Span.Line() // the chunk's, which has no marks of a Markdown quote
		before.End = d.Span.Start
		subjects[i] = line
		if d.Verb != Ignore || strings.Trim(before.Text(), " \t"+byteOrderMark) != "" {
			continue
		}
		if alone != line+1 {
			subject = line + 1
		}
		alone, subjects[i] = line, subject
	}
	return subjects
}

// Waived is the text that "ignore" comments are about: their lines, and the whole of an instruction or a global's
// header that is partly on one. Fixes leave it as it is, which is also what keeps each waiver with its subject.
type Waived struct {
	file    *ir.File
	extents []extent    // in order, and apart
	above   map[int]int // from the start of a line to that of the waivers that stand above it
}

type extent struct{ start, end int }

// FindWaived finds the waived text of a module.
func FindWaived(file *ir.File, module *ir.Module) *Waived {
	w, text := &Waived{file: file, above: map[int]int{}}, file.Text()
	directives := Parse(module.Notes())
	last := -1
	for i, subject := range Subjects(file, directives) {
		if directives[i].Verb != Ignore || subject == last {
			continue
		}
		last = subject
		start, line := lineAt(text, subject)
		offset, _ := file.Offset(directives[i].Span)
		if offset < start {
			number, _ := text.Position(offset)
			w.above[start], _ = lineAt(text, number)
		}
		next, _ := text.Line(subject + 1)
		end := start + len(line)
		w.add(extent{min(start, w.statementAt(start).start), max(next, end+1, w.statementAt(end).end)})
	}
	return w
}

// statementAt is the instruction or the global's header that goes on across an offset, or else just the offset.
func (w *Waived) statementAt(offset int) extent {
	at, _ := w.file.At(offset)
	span := at.Chunk.InstrAt(at.Start).Span()
	if g := at.Chunk.GlobalAt(at.Start); g != nil && !span.Valid() {
		span = g.HeaderSpan()
	}
	if !span.Contains(at) {
		return extent{offset, offset}
	}
	return extent{offset - (at.Start - span.Start), offset + (span.End - at.Start)}
}

func (w *Waived) add(e extent) {
	last := len(w.extents) - 1
	if last >= 0 && e.start < w.extents[last].end {
		w.extents[last].end = max(w.extents[last].end, e.end)
		return
	}
	w.extents = append(w.extents, e)
}

// None reports whether nothing is waived.
func (w *Waived) None() bool { return len(w.extents) == 0 }

// Touches reports whether a span, or for an empty one the byte after it, has any waived text.
func (w *Waived) Touches(span ir.Span) bool {
	if w.None() {
		return false
	}
	start, _ := w.file.Offset(span)
	i := sort.Search(len(w.extents), func(i int) bool { return w.extents[i].end > start })
	return i < len(w.extents) && w.extents[i].start < start+max(1, span.End-span.Start)
}

// PlaceForLines is where new lines that are meant for an offset must go, so as not to part a line from its waivers.
func (w *Waived) PlaceForLines(offset int) int {
	if above, ok := w.above[offset]; ok {
		return above
	}
	return offset
}
