package report

import (
	"fmt"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/facts/origin"
)

// spellSource writes a place in a source file as a compiler does.
func spellSource(path string, from origin.Location) string {
	if from.Column == 0 {
		return fmt.Sprintf("%s:%d", printable.Line(path), from.Line)
	}
	return fmt.Sprintf("%s:%d:%d", printable.Line(path), from.Line, from.Column)
}

// sourceNote says what the place at a depth of a finding's chain is to it.
func sourceNote(depth int, from origin.Location) string {
	note, joint := "it comes from here", ", in "
	if depth > 0 {
		note, joint = "inlined here", ", into "
	}
	if from.Function == "" {
		return note
	}
	return note + joint + printable.Short(from.Function, excerptBytes)
}
