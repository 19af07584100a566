package engine

import (
	"errors"
	"slices"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/directive"
	"github.com/llegal/llegal/ir"
)

// Offers reports whether a fix can be made in bulk: it needs no editor, and [Document.Vetted] found no waiver in its way.
func (f Finding) Offers(index int) bool { return !f.Fixes[index].Manual && f.held&(1<<index) == 0 }

// markHeld notes the fixes that a waiver holds back. That takes a trial of each, so of the findings in a function it
// tries only those that share it with a waiver.
func (d *Document) markHeld(found []Finding) []Finding {
	chunks := map[*ir.Chunk]bool{}
	for _, waiver := range directive.Parse(d.File().Notes()) {
		if waiver.Verb != directive.Ignore {
			continue
		}
		offset, _ := d.File().Offset(waiver.Span)
		line, _ := d.text.Position(offset)
		next, _ := d.text.Line(line + 1)
		below, _ := d.File().At(next)
		chunks[waiver.Span.Chunk], chunks[below.Chunk] = true, true
	}
	if len(chunks) == 0 {
		return found
	}
	var choices []choice
	var positions []int
	for i, f := range found {
		if len(f.Fixes) == 0 || editsComment(f.Fixes[0]) || !chunks[f.Span.Chunk] && len(f.Span.Chunk.Functions()) > 0 {
			continue
		}
		for index := range f.Fixes {
			choices, positions = append(choices, choice{f, index}), append(positions, i)
		}
	}
	choices = d.wake(choices)
	marked := slices.Clone(found)
	blank, verdicts := map[*ir.Module]*fixes.Batch{}, map[any]bool{}
	for n, fix := range closures(choices) {
		c := choices[n]
		if blank[c.module] == nil {
			blank[c.module] = fixes.NewBatch(d.File(), c.module)
		}
		held, tried := verdicts[fix.Key]
		if !tried || fix.Key == nil {
			_, err := blank[c.module].Another().Add(fix)
			held = errors.Is(err, fixes.ErrWaived)
			verdicts[fix.Key] = held
		}
		if held {
			marked[positions[n]].held |= 1 << c.index
		}
	}
	return marked
}
