package report

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/printable"
	"github.com/llegal/llegal/ir"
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

var severityColours = map[analysis.Severity]string{analysis.Error: "\x1b[1;31m", analysis.Warning: "\x1b[1;35m", analysis.Hint: "\x1b[1;36m"}

// Frame implements Format.
func (Text) Frame() (open, separator, closing string) { return "", "", "" }

// Render implements Format.
func (t Text) Render(out *bytes.Buffer, path string, doc *engine.Document) {
	path, text := printable.Line(path), doc.Text()
	out.Grow(len(doc.Check().Findings) * (2*len(path) + 400))
	for f := range shown(doc) {
		t.heading(out, path, text, f.Start)
		t.paint(out, severityColours[f.Severity], f.Severity.String(), ": ")
		t.paint(out, bold, printable.Line(f.Text()))
		t.paint(out, faint, " [", f.Rule.ID, "]")
		t.excerpt(out, text, f.Start, f.End)
		related(doc, f, func(start, _ int, message string) {
			t.heading(out, path, text, start)
			t.paint(out, faint, "note: ")
			t.paint(out, "", printable.Line(message), "\n")
		})
		for _, fix := range f.Fixes {
			if label := "  fix: "; !fix.Manual {
				if fix.Unsafe {
					label = "  unsafe fix: "
				}
				t.paint(out, green, label)
				t.paint(out, "", printable.Line(fix.Title), "\n")
			}
		}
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

func (t Text) heading(out *bytes.Buffer, path string, text *ir.Text, offset int) {
	line, column := text.Position(offset)
	t.paint(out, bold, path, ":", strconv.Itoa(line+1), ":", strconv.Itoa(column+1), ": ")
}

func (t Text) excerpt(out *bytes.Buffer, text *ir.Text, start, end int) {
	number, column := text.Position(start)
	_, line := text.Line(number)
	column = min(column, len(line))
	stop := min(column+end-start, len(line))
	before := strings.TrimPrefix(line[:column], "\ufeff")
	if len(before) > excerptBytes {
		cut := len(before) - excerptBytes/4
		for cut < len(before) && !utf8.RuneStart(before[cut]) {
			cut++
		}
		before = "..." + before[cut:]
	}
	before, marked := printable.Line(before), printable.Short(line[column:stop], excerptBytes)
	t.paint(out, "", "\n", before, marked, printable.Short(strings.TrimRight(line[stop:], "\x00"), excerptBytes), "\n")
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
	t.paint(out, green, "^", strings.Repeat("~", max(0, length-1)))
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
			counts = append(counts, Plural(c.count, c.noun))
		}
	}
	if counts == nil {
		return "No findings in " + Plural(files, "file") + "."
	}
	summary := strings.Join(counts, ", ") + " in " + Plural(files, "file") + "."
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

// Plural writes a count with its noun.
func Plural(count int, noun string) string {
	switch {
	case count == 1:
	case strings.HasSuffix(noun, "x"):
		noun += "es"
	default:
		noun += "s"
	}
	return strconv.Itoa(count) + " " + noun
}
