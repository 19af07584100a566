package engine

import (
	"fmt"
	"strings"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/engine/history"
	"github.com/llegal/llegal/ir"
)

// WhyNoFix says what keeps every fix from a finding whose rule has some, or is "" if nothing does.
func (d *Document) WhyNoFix(f Finding) string {
	body := f.Span.Chunk.FunctionAt(f.Span.Start)
	if body == nil || len(f.Fixes) > 0 || f.Rule.Doc.Fix == "" {
		return ""
	}
	if f.module != nil && history.IsPatch(d.File(), f.module) {
		return "this is a patch that -print-changed=diff wrote, which cannot be edited as IR"
	}
	if body.Editable() {
		return ""
	}
	name := "this fragment"
	if !body.Headless {
		name = printable.Short(body.String(), 60)
	}
	for _, problem := range f.Span.Chunk.Problems() {
		if problem.Kind != ir.Malformed && problem.Kind != ir.LimitExceeded || !body.Incomplete || !body.Span.Contains(problem.Span) {
			continue
		}
		if strings.HasPrefix(f.Rule.ID, "syntax/") && f.Span.Start == problem.Start {
			return ""
		}
		offset, _ := d.File().Offset(problem.Span)
		line, _ := d.text.Position(offset)
		return fmt.Sprintf("%s has a syntax error on line %d, and a fix must read the whole function; mend that first", name, line+1)
	}
	if body.Incomplete {
		return name + " is not whole, and a fix must read the whole function"
	}
	return name + " has a uselistorder directive, which a fix would make wrong; delete that first"
}

// WhyNoFixes has one sentence for each function that has findings for which [Document.WhyNoFix] has an answer.
func (d *Document) WhyNoFixes() (sentences []string) {
	var said *ir.Function
	for _, f := range d.Check().Findings {
		body := f.Span.Chunk.FunctionAt(f.Span.Start)
		if f.Repeat || body == said {
			continue
		}
		if why := d.WhyNoFix(f); why != "" {
			line, _ := d.text.Position(f.Start)
			said, sentences = body, append(sentences, fmt.Sprintf("no fix for %s on line %d: %s", f.Rule.ID, line+1, why))
		}
	}
	return sentences
}
