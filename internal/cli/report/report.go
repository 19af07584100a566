// Package report writes findings for people and for machines.
package report

import (
	"bytes"
	"io"
	"iter"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/ir"
)

// A Format renders one file at a time, so that files can be checked in parallel and written in order.
type Format interface {
	// Render may run on several goroutines at once.
	Render(out *Output, s Subject)
	// Frame is what goes before the first rendering, between two that are not empty, and after the last.
	Frame() (open, separator, closing string)
}

// A Subject is one file with what was found in it.
type Subject struct {
	Path     string
	Doc      *engine.Document
	Findings []engine.Finding
	// Refusals are those behind the findings of toolchain/failure.
	Refusals []engine.Refusal
}

// Output collects one file's rendering.
type Output struct {
	bytes.Buffer
	// Spill, if set, takes the rendering in parts, so that a long one is never in memory whole.
	Spill func([]byte)
}

// boundary is called between findings.
func (o *Output) boundary() {
	if o.Spill != nil && o.Len() >= 1<<16 {
		o.Spill(o.Bytes())
		o.Reset()
	}
}

// add is for whole findings, which need not be copied first if they are the next to be spilled.
func (o *Output) add(rendering []byte) {
	if o.Spill != nil && o.Len() == 0 {
		o.Spill(rendering)
	} else {
		o.Write(rendering)
	}
}

// A Stream writes renderings within their format's frame.
type Stream struct {
	out                      io.Writer
	open, separator, closing string
	started                  bool
	err                      error
}

// NewStream starts a stream.
func NewStream(out io.Writer, format Format) *Stream {
	s := &Stream{out: out}
	s.open, s.separator, s.closing = format.Frame()
	return s
}

// Add writes one file's rendering.
func (s *Stream) Add(rendering []byte) {
	if len(rendering) == 0 {
		return
	} else if s.started {
		s.write([]byte(s.separator))
	} else {
		s.write([]byte(s.open))
	}
	s.started = true
	s.write(rendering)
}

// Close ends the frame, and returns the first error in writing.
func (s *Stream) Close() error {
	if !s.started {
		s.write([]byte(s.open))
	}
	s.write([]byte(s.closing))
	return s.err
}

func (s *Stream) write(data []byte) {
	if s.err == nil && len(data) > 0 {
		_, s.err = s.out.Write(data)
	}
}

// shown yields the findings that a report lists: those of a pass dump only where they first appear.
func shown(found []engine.Finding) iter.Seq[engine.Finding] {
	return func(yield func(engine.Finding) bool) {
		for _, f := range found {
			if !f.Repeat && !yield(f) {
				return
			}
		}
	}
}

// A place is a range whose lines and columns count from 1, and whose columns count bytes.
type place struct {
	Line      int `json:"line"`
	Column    int `json:"column"`
	EndLine   int `json:"endLine"`
	EndColumn int `json:"endColumn"`
}

func placeOf(text *ir.Text, start, end int) place {
	line, column := text.Position(start)
	endLine, endColumn := text.Position(end)
	return place{line + 1, column + 1, endLine + 1, endColumn + 1}
}

// related yields a finding's related locations as offsets.
func related(doc *engine.Document, f engine.Finding, visit func(start, end int, message string)) {
	for _, r := range f.Related {
		if start, ok := doc.File().Offset(r.Span); ok {
			visit(start, start+r.Span.End-r.Span.Start, r.Message)
		}
	}
}

// A Tally counts findings.
type Tally struct {
	Errors, Warnings, Hints int
	// Fixable counts those with a safe fix, and FixableUnsafely those with only an unsafe one.
	Fixable, FixableUnsafely int
}

// Count tallies findings.
func Count(found []engine.Finding) (t Tally) {
	for f := range shown(found) {
		switch f.Severity {
		case analysis.Error:
			t.Errors++
		case analysis.Warning:
			t.Warnings++
		default:
			t.Hints++
		}
		if f.BulkFix(false) >= 0 {
			t.Fixable++
		} else if f.BulkFix(true) >= 0 {
			t.FixableUnsafely++
		}
	}
	return t
}

// Reaches reports whether a finding has a severity, or a graver one.
func (t Tally) Reaches(severity analysis.Severity) bool {
	return t.Errors > 0 || severity <= analysis.Warning && t.Warnings > 0 || severity <= analysis.Hint && t.Hints > 0
}

// Add adds another tally.
func (t *Tally) Add(other Tally) {
	t.Errors, t.Warnings, t.Hints = t.Errors+other.Errors, t.Warnings+other.Warnings, t.Hints+other.Hints
	t.Fixable, t.FixableUnsafely = t.Fixable+other.Fixable, t.FixableUnsafely+other.FixableUnsafely
}
