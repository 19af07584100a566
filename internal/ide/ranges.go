package ide

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/ir"
)

// A Fold is a run of lines, counted from 0, of which an editor may hide all but the first.
type Fold struct {
	First, Last int
	Comment     bool
}

// Folds lists the sections, functions, blocks, runs of metadata, and the comments at the top.
func (v View) Folds() (folds []Fold) {
	text, withBlocks := v.file.Text(), v.listsBlocks()
	add := func(r Range, hidesLastLine bool) {
		first, _ := text.Position(r.Start)
		last, _ := text.Position(r.End)
		if !hidesLastLine {
			last--
		}
		if last > first {
			folds = append(folds, Fold{First: first, Last: last})
		}
	}
	if last := v.lastLeadingComment(); last > 0 {
		folds = append(folds, Fold{0, last, true})
	}
	for _, m := range v.file.Modules() {
		if m.Title != "" {
			add(v.moduleRange(m), true)
		}
		for _, f := range m.Functions() {
			add(v.rangeOf(f.Span), f.Headless) // the closing brace stays in sight
			for i := 0; withBlocks && i < f.NumBlocks(); i++ {
				if b := f.Block(i); i > 0 || !b.Local().Implicit() {
					add(v.rangeOf(b.Span()), true)
				}
			}
		}
		add(v.trailingMetadata(m), true)
	}
	return folds
}

func (v View) lastLeadingComment() (last int) {
	if modules := v.file.Modules(); len(modules) > 0 && modules[0].Title != "" {
		return 0
	}
	for ; ; last++ {
		if _, line := v.file.Text().Line(last); !strings.HasPrefix(strings.TrimLeft(line, " \t\ufeff"), ";") {
			return last - 1
		}
	}
}

func (v View) trailingMetadata(m *ir.Module) Range {
	chunks := m.Chunks()
	first := len(chunks)
	for first > 0 && chunks[first-1].DefinesMetadata() && len(chunks[first-1].Globals()) == 0 {
		first--
	}
	if first == len(chunks) {
		return Range{}
	}
	return Range{v.rangeOf(chunks[first].Span()).Start, v.moduleRange(m).End}
}

// Enclosing lists ever larger ranges around an offset, up to the whole buffer.
func (v View) Enclosing(offset int) (ranges []Range) {
	c := v.cursorAt(offset)
	in := c.at.Chunk.InstrAt(c.at.Start)
	spans := []ir.Span{c.token().Span}
	for operand := operandAt(in, c.at); operand.Valid(); operand = parentOf(operand, in) {
		spans = append(spans, operand.TypeSpan(), operand.Span(), operand.FullSpan())
	}
	spans = append(spans, in.StatedTypeSpan(), in.BodySpan(), in.Span(), in.Block().Span())
	if g := c.at.Chunk.GlobalAt(c.at.Start); g != nil {
		for i := range g.NumParams() {
			spans = append(spans, g.Param(i).Span())
		}
		spans = append(spans, g.Initializer().Span(), g.HeaderSpan(), g.Span)
	} else {
		spans = append(spans, c.line)
	}
	grow := func(r Range) {
		if last := len(ranges) - 1; last < 0 || r != ranges[last] && r.Start <= ranges[last].Start && ranges[last].End <= r.End {
			ranges = append(ranges, r)
		}
	}
	for _, span := range slices.DeleteFunc(spans, func(s ir.Span) bool { return !s.Contains(c.at) || s.Start == s.End }) {
		grow(v.rangeOf(span))
	}
	if c.module != nil && c.module.Title != "" && offset <= v.moduleRange(c.module).End {
		grow(v.moduleRange(c.module))
	}
	grow(Range{0, v.file.Text().Len()})
	return ranges
}

// parentOf is the operand of in, at any depth, that holds v directly.
func parentOf(v ir.Operand, in ir.Instr) (parent ir.Operand) {
	for operand := range in.Operands() {
		operand.Walk(func(candidate ir.Operand) bool {
			if candidate.NumElements() > 0 && candidate.Element(0).User() == v.User() {
				parent = candidate
			}
			return !parent.Valid()
		})
	}
	return parent
}
