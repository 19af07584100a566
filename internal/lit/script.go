// Package lit reads a buffer as a test of LLVM's: the script that lit runs, and the directives that FileCheck matches.
//
// [ReadScript] gives the commands of the RUN lines, and looks only at the comments that the lexer noted. [Read] adds the
// directives, which it finds chunk by chunk and only when asked. Nothing here runs a program.
package lit

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/ir"
)

// maxScript bounds the bytes of lit's lines that are read, on each keystroke.
const maxScript = 1 << 16

// A Script is what a test's RUN lines do.
type Script struct {
	// Pipelines are in the order in which they run. A line with %if gives those of each way that it can come out.
	Pipelines []Pipeline
	// Lines has the first line of each RUN command, from the keyword on.
	Lines []ir.Span
	// ExpectedToFail is set by "XFAIL: *". With a condition instead, the test must still pass somewhere.
	ExpectedToFail bool
	// Incomplete says that a command is missing: it is past a limit, or no shell could read it.
	Incomplete bool

	notes []ir.Span
}

// The keywords. Like lit, we take the first on a line, even within a longer word.
const (
	runKeyword      = "RUN:"
	defineKeyword   = "DEFINE:"
	redefineKeyword = "REDEFINE:"
	xfailKeyword    = "XFAIL:"
	endKeyword      = "END."
)

var keywords = [...]string{runKeyword, defineKeyword, redefineKeyword, xfailKeyword, endKeyword, "REQUIRES:", "UNSUPPORTED:", "ALLOW_RETRIES:"}

// A statement is a RUN, DEFINE or REDEFINE line with its continuations.
type statement struct {
	keyword string
	start   ir.Span
	body    builder
}

// ReadScript reads a file's [ir.File.Notes]. It gives nil if they have no RUN line.
func ReadScript(notes []ir.Span) *Script {
	if !slices.ContainsFunc(notes, func(note ir.Span) bool { return strings.Contains(note.Text(), runKeyword) }) {
		return nil
	}
	s := &Script{notes: notes}
	substitutions, shell := newSubstitutions(), newShell()
	for _, st := range s.readStatements() {
		if st.keyword != runKeyword {
			substitutions.define(st.body.word())
			continue
		}
		variants, whole := substitutions.expand(st.body.word())
		s.Incomplete = s.Incomplete || !whole
		for _, variant := range variants {
			pipelines, err := shell.pipelines(variant, st.start)
			s.Pipelines, s.Incomplete = append(s.Pipelines, pipelines...), s.Incomplete || err != nil
		}
	}
	if len(s.Lines) == 0 && !s.Incomplete {
		return nil
	}
	return s
}

func (s *Script) readStatements() (list []*statement) {
	size, continued := 0, false
	for i, note := range s.notes {
		keyword, at := firstKeyword(note.Text())
		if keyword == "" {
			continue
		}
		size += len(note.Text())
		if size > maxScript {
			s.Incomplete = true
			break
		}
		rest := strings.TrimRight(note.Text()[at+len(keyword):], " \t")
		switch keyword {
		case endKeyword:
			if rest == "" {
				return list
			}
		case xfailKeyword:
			s.ExpectedToFail = s.ExpectedToFail || slices.Contains(strings.Split(strings.Join(strings.Fields(rest), ""), ","), "*")
		case runKeyword, defineKeyword, redefineKeyword:
			if !continued || list[len(list)-1].keyword != keyword {
				start := within(note, at, len(note.Text()))
				list = append(list, &statement{keyword: keyword, start: start})
				if keyword == runKeyword {
					s.Lines = append(s.Lines, start)
				}
			} else if keyword != runKeyword {
				list[len(list)-1].body.addText(" ")
			}
			rest, continued = strings.CutSuffix(rest, `\`)
			list[len(list)-1].body.addNote(rest, i, at+len(keyword))
		}
	}
	return list
}

func firstKeyword(line string) (first string, at int) {
	at = len(line)
	for _, keyword := range keywords {
		if i := strings.Index(line, keyword); i >= 0 && i < at {
			first, at = keyword, i
		}
	}
	return first, at
}

// HoldsKeyword reports whether lit would read a line with the text as one of its own.
func HoldsKeyword(text string) bool {
	keyword, _ := firstKeyword(text)
	return keyword != ""
}

// within is the part of a span between two offsets in its text.
func within(span ir.Span, start, end int) ir.Span {
	return ir.Span{Chunk: span.Chunk, Start: span.Start + start, End: span.Start + end}
}
