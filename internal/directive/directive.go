// Package directive reads the "; llegal:" comments of a buffer. Users store them, so the syntax may only ever grow.
package directive

import (
	"regexp"

	"github.com/llegal/llegal/ir"
)

// The verbs.
const (
	Target     = "target"
	Extensions = "spirv-ext"
	LLVM       = "llvm"
	OptLevel   = "opt-level"
	Consumer   = "consumer"
	Ignore     = "ignore"
	IgnoreFile = "ignore-file"
)

// Verbs lists every verb.
var Verbs = []string{Target, Extensions, LLVM, OptLevel, Consumer, Ignore, IgnoreFile}

// ToolchainChoice puts a verb's argument in its place among those of target.ParseToolchain.
func ToolchainChoice(verb, argument string) (releases, levels, consumers string) {
	switch verb {
	case LLVM:
		releases = argument
	case OptLevel:
		levels = argument
	case Consumer:
		consumers = argument
	}
	return releases, levels, consumers
}

// A Directive is "llegal: VERB ARG[, ARG]". What follows "--" or another ";" is a remark.
type Directive struct {
	// Span covers the comment up to the remark.
	Span     ir.Span
	Verb     string
	VerbSpan ir.Span
	Args     []ir.Span
}

var (
	opening  = regexp.MustCompile(`(?:^[\s\x{FEFF}]*(?://|#)|;)\s*llegal:`)
	remark   = regexp.MustCompile(`;|\s--(\s|$)`)
	argument = regexp.MustCompile(`[^\s,"\x00]+`)
)

// Parse finds the directives among a file's notes.
func Parse(notes []ir.Span) (directives []Directive) {
	for _, note := range notes {
		at := opening.FindStringIndex(note.Text())
		if at == nil {
			continue
		}
		rest := ir.Span{Chunk: note.Chunk, Start: note.Start + at[1], End: note.End}
		if end := remark.FindStringIndex(rest.Text()); end != nil {
			rest.End = rest.Start + end[0]
		}
		d := Directive{Span: note.Through(rest), VerbSpan: note}
		for i, word := range argument.FindAllStringIndex(rest.Text(), -1) {
			span := ir.Span{Chunk: note.Chunk, Start: rest.Start + word[0], End: rest.Start + word[1]}
			if i == 0 {
				d.Verb, d.VerbSpan = span.Text(), span
			} else {
				d.Args = append(d.Args, span)
			}
		}
		directives = append(directives, d)
	}
	return directives
}
