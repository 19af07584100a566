package report

import (
	"bytes"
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
	const blockSize = 128
	path := printable.Line(s.Path)
	var blocks [8]bytes.Buffer
	for wave := range slices.Chunk(s.Findings, blockSize*len(blocks)) {
		parts := slices.Collect(slices.Chunk(wave, blockSize))
		parallel.For(len(parts), func(i int) {
			for _, f := range parts[i] {
				if !f.Repeat {
					t.finding(&blocks[i], path, s.Doc, f)
				}
			}
		})
		for i := range parts {
			out.Write(blocks[i].Bytes())
			out.boundary()
			blocks[i].Reset()
		}
	}
}

func (t Text) finding(out *bytes.Buffer, path string, doc *engine.Document, f engine.Finding) {
	text := doc.Text()
	line, column := text.Position(f.Start)
	t.heading(out, path, line, column)
	t.paint(out, severityColours[f.Severity], f.Severity.String(), ": ")
	t.paint(out, bold, printable.Line(f.Text()))
	t.paint(out, faint, " [", f.Rule.ID, "]")
	out.WriteByte('\n')
	if _, source := text.Line(line); f.Rule != syntax.NotIR { // a binary file has no line to show
		t.excerpt(out, source, column, column+f.End-f.Start)
	}
	related(doc, f, func(start, _ int, message string) {
		line, column := text.Position(start)
		t.heading(out, path, line, column)
		t.paint(out, faint, "note: ")
		t.paint(out, "", printable.Line(message), "\n")
	})
	for i, from := range origin.At(doc.File(), f.Start) {
		t.paint(out, bold, spellSource(relativePath(from.Path()), from), ": ")
		t.paint(out, faint, "note: ")
		t.paint(out, "", sourceNote(i, from), "\n")
	}
	for i, fix := range f.Fixes {
		if !f.Offers(i) {
			continue
		}
		label := "  fix: "
		if fix.Unsafe {
			label = "  unsafe fix: "
		}
		t.paint(out, green, label)
		t.paint(out, "", printable.Line(fix.Title), "\n")
	}
}

func (t Text) paint(out *bytes.Buffer, colour string, parts ...string) {
	if t.Colour && colour != "" {
		out.WriteString(colour)
		defer out.WriteString(reset)
	}
	for _, part := range parts {
		out.WriteString(part)
	}
}

func (t Text) heading(out *bytes.Buffer, path string, line, column int) {
	var digits [48]byte
	numbers := append(strconv.AppendInt(append(digits[:0], ':'), int64(line+1), 10), ':')
	t.paint(out, bold, path, string(strconv.AppendInt(numbers, int64(column+1), 10)), ": ")
}

func (t Text) excerpt(out *bytes.Buffer, line string, column, stop int) {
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
	t.paint(out, "", before, marked, printable.Short(strings.TrimRight(line[stop:], "\x00"), excerptBytes), "\n")
	for _, r := range before {
		if r == '\t' {
			out.WriteByte('\t')
		} else {
			out.WriteString("  "[:cells(r)])
		}
	}
	length := 0
	for _, r := range marked {
		length += cells(r)
	}
	t.paint(out, green, "^", underline[:min(max(0, length-1), len(underline))])
	out.WriteByte('\n')
}

// cells is how many columns of a terminal a character takes.
func cells(r rune) int {
	if r >= utf8.RuneSelf {
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			return 2
		}
	}
	return 1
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
