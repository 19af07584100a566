package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/syntax"
	"github.com/llegal/llegal/internal/base/parallel"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/facts/origin"
)

// Text writes findings as a compiler would: place, message, the source line and a caret.
type Text struct{ Colour bool }

const (
	reset = "\x1b[0m"
	bold  = "\x1b[1m"
	green = "\x1b[1;32m"
	faint = "\x1b[2m"

	// excerptBytes is how much of a long line is shown.
	excerptBytes = 200
)

var underline = strings.Repeat("~", 4*excerptBytes)

var severityColours = [...]string{analysis.Error: "\x1b[1;31m", analysis.Warning: "\x1b[1;35m", analysis.Hint: "\x1b[1;36m"}

// Frame implements Format.
func (Text) Frame() (open, separator, closing string) { return "", "", "" }

// Render implements Format. It works on several blocks of findings at a time: with 50,000 of them, rendering costs as
// much as finding them.
func (t Text) Render(out *Output, s Subject) {
	const blockSize, usualBytes = 128, 400
	path := printable.Line(s.Path)
	var blocks [16][]byte
	for wave := range slices.Chunk(s.Findings, blockSize*len(blocks)) {
		parts := slices.Collect(slices.Chunk(wave, blockSize))
		parallel.For(len(parts), func(i int) {
			w := textWriter{slices.Grow(blocks[i][:0], len(parts[i])*usualBytes), t.Colour, path, s.Doc}
			for f := range shown(parts[i]) {
				w.finding(f)
			}
			blocks[i] = w.out
		})
		for _, block := range blocks[:len(parts)] {
			out.add(block)
		}
	}
}

// A textWriter appends the findings of one file to out.
type textWriter struct {
	out    []byte
	colour bool
	path   string
	doc    *engine.Document
}

func (w *textWriter) finding(f engine.Finding) {
	text := w.doc.Text()
	line, column := text.Position(f.Start)
	w.heading(line, column)
	w.paint(severityColours[f.Severity], f.Severity.String(), ": ")
	w.paint(bold, printable.Line(f.Text()))
	w.paint(faint, " [", f.Rule.ID, "]")
	w.out = append(w.out, '\n')
	if _, source := text.Line(line); f.Rule != syntax.NotIR { // a binary file has no line to show
		w.excerpt(source, column, column+f.End-f.Start)
	}
	related(w.doc, f, func(start, _ int, message string) {
		w.heading(text.Position(start))
		w.paint(faint, "note: ")
		w.endLine(printable.Line(message))
	})
	if origin.MayBeKnown(f.Span) {
		w.origins(origin.At(w.doc.File(), f.Start))
	}
	for i, fix := range f.Fixes {
		if !f.Offers(i) {
			continue
		}
		label := "  fix: "
		if fix.Unsafe {
			label = "  unsafe fix: "
		}
		w.paint(green, label)
		w.endLine(printable.Line(fix.Title))
	}
}

func (w *textWriter) origins(chain origin.Chain) {
	for i, from := range chain {
		w.paint(bold, spellSource(relativePath(from.Path()), from), ": ")
		w.paint(faint, "note: ")
		w.endLine(sourceNote(i, from))
	}
}

func (w *textWriter) paint(colour string, parts ...string) {
	w.switchTo(colour)
	for _, part := range parts {
		w.out = append(w.out, part...)
	}
	w.switchTo(reset)
}

func (w *textWriter) switchTo(colour string) {
	if w.colour {
		w.out = append(w.out, colour...)
	}
}

func (w *textWriter) endLine(text string) { w.out = append(append(w.out, text...), '\n') }

func (w *textWriter) heading(line, column int) {
	w.switchTo(bold)
	w.out = strconv.AppendInt(append(append(w.out, w.path...), ':'), int64(line+1), 10)
	w.out = append(strconv.AppendInt(append(w.out, ':'), int64(column+1), 10), ": "...)
	w.switchTo(reset)
}

func (w *textWriter) excerpt(line string, column, stop int) {
	column, stop = min(column, len(line)), min(stop, len(line))
	before := strings.TrimPrefix(line[:column], "\ufeff")
	if len(before) > excerptBytes {
		cut := len(before) - excerptBytes/4
		for cut < len(before) && !utf8.RuneStart(before[cut]) {
			cut++
		}
		before = "..." + before[cut:]
	}
	before, marked := printable.Line(before), printable.Short(line[column:stop], excerptBytes)
	w.out = append(append(w.out, before...), marked...)
	w.endLine(printable.Short(strings.TrimRight(line[stop:], "\x00"), excerptBytes))
	for _, r := range before {
		if r == '\t' {
			w.out = append(w.out, '\t')
		} else {
			w.out = append(w.out, "  "[:cells(r)]...)
		}
	}
	length := 0
	for _, r := range marked {
		length += cells(r)
	}
	w.paint(green, "^", underline[:min(max(0, length-1), len(underline))])
	w.out = append(w.out, '\n')
}

// cells is how many columns of a terminal a character takes.
func cells(r rune) int {
	if r >= utf8.RuneSelf && isWide(r) {
		return 2
	}
	return 1
}

func isWide(r rune) bool {
	kind := width.LookupRune(r).Kind()
	return kind == width.EastAsianWide || kind == width.EastAsianFullwidth
}

// Summary is the closing line of a text report.
func (t Tally) Summary(files int) string {
	var counts []string
	for _, c := range []struct {
		count int
		noun  string
	}{{t.Errors, "error"}, {t.Warnings, "warning"}, {t.Hints, "hint"}} {
		if c.count > 0 {
			counts = append(counts, printable.Plural(c.count, c.noun))
		}
	}
	if counts == nil {
		return "No findings in " + printable.Plural(files, "file") + "."
	}
	summary := strings.Join(counts, ", ") + " in " + printable.Plural(files, "file") + "."
	switch {
	case t.Fixable > 0 && t.FixableUnsafely > 0:
		return summary + fmt.Sprintf(" 'llegal fix' mends %d, and %d more with --unsafe.", t.Fixable, t.FixableUnsafely)
	case t.Fixable > 0:
		return summary + fmt.Sprintf(" 'llegal fix' mends %d.", t.Fixable)
	case t.FixableUnsafely > 0:
		return summary + fmt.Sprintf(" 'llegal fix --unsafe' mends %d.", t.FixableUnsafely)
	}
	return summary
}
