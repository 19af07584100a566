package report

import (
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/llegal/llegal/ir"
)

// A change replaces the lines from first up to end, which count from 0.
type change struct {
	first, end int
	text       string
}

// hunksOf does what udiff.ToUnified does, which counts lines from the top for each edit and so takes quadratic time.
func hunksOf(text string, edits []ir.Edit) (hunks []*udiff.Hunk) {
	const context = udiff.DefaultContextLines
	lines := slices.Collect(strings.Lines(text))
	var hunk *udiff.Hunk
	add := func(kind udiff.OpKind, contents []string) {
		for _, content := range contents {
			hunk.Lines = append(hunk.Lines, udiff.Line{Kind: kind, Content: content})
		}
	}
	changes, next, growth := wholeLines(text, edits), 0, 0
	for i, c := range changes {
		if hunk == nil {
			next = max(0, c.first-context)
			hunk = &udiff.Hunk{FromLine: next + 1, ToLine: next + growth + 1}
		}
		inserted := slices.Collect(strings.Lines(c.text))
		add(udiff.Equal, lines[next:c.first])
		add(udiff.Delete, lines[c.first:c.end])
		add(udiff.Insert, inserted)
		next, growth = c.end, growth+len(inserted)-(c.end-c.first)
		if i+1 == len(changes) || changes[i+1].first > next+2*context {
			add(udiff.Equal, lines[next:min(len(lines), next+context)])
			hunks, hunk = append(hunks, hunk), nil
		}
	}
	return hunks
}

// wholeLines joins the edits that share a line, and widens each to whole lines.
func wholeLines(text string, edits []ir.Edit) (changes []change) {
	at, line := 0, 0
	for len(edits) > 0 {
		start := strings.LastIndexByte(text[:edits[0].Start], '\n') + 1
		first := line + strings.Count(text[at:start], "\n")
		var written strings.Builder
		at = start
		for len(edits) > 0 && !strings.Contains(text[at:edits[0].Start], "\n") {
			written.WriteString(text[at:edits[0].Start])
			written.WriteString(edits[0].Text)
			at, edits = edits[0].End, edits[1:]
		}
		if !isWhole(text[:at]) || !isWhole(written.String()) {
			rest, _, _ := strings.Cut(text[at:], "\n")
			end := min(len(text), at+len(rest)+1)
			written.WriteString(text[at:end])
			at = end
		}
		line = first + strings.Count(text[start:at], "\n")
		if !isWhole(text[start:at]) {
			line++ // the last, which has no line break
		}
		if written.String() != text[start:at] {
			changes = append(changes, change{first, line, written.String()})
		}
	}
	return changes
}

func isWhole(lines string) bool { return lines == "" || strings.HasSuffix(lines, "\n") }
