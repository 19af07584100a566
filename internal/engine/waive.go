package engine

import (
	"slices"
	"sort"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/syntax"
	"github.com/llegal/llegal/internal/directive"
	"github.com/llegal/llegal/ir"
)

// A wanted waiver names the rules that have findings on one line.
type wanted struct {
	line, offset int
	rules        []string
}

// Waive writes a waiver for each error and warning, and for each refusal of the current text. It returns how many
// findings it waived. It leaves those on a line that no comment can be about, such as a waiver's own.
func (d *Document) Waive(refusals []Refusal) (waived int) {
	found := slices.DeleteFunc(slices.Clone(d.WithRefusals(d.Check().Findings, refusals)), func(f Finding) bool {
		return f.Severity < analysis.Warning || !d.canWaive(f)
	})
	waived = len(found)
	found = append(found, d.repeats(found)...)
	slices.SortStableFunc(found, func(a, b Finding) int { return a.Start - b.Start })
	var lines []wanted
	for _, f := range found {
		line, _ := d.text.Position(f.Start)
		if len(lines) == 0 || lines[len(lines)-1].line != line {
			lines = append(lines, wanted{line: line, offset: f.Start})
		}
		last := &lines[len(lines)-1]
		if !slices.Contains(last.rules, f.Rule.ID) {
			last.rules = append(last.rules, f.Rule.ID)
		}
	}
	if len(lines) > 0 {
		d.Edit(d.InFences(d.waiverEdits(lines))...)
	}
	return waived
}

// repeats are all the places of the findings that are said once, each of which would show when the one before is waived.
func (d *Document) repeats(found []Finding) []Finding {
	said := map[string]bool{}
	for _, f := range found {
		if saidOnce(f) {
			said[f.Message] = true
		}
	}
	if len(said) == 0 {
		return nil
	}
	existing, _ := readWaivers(d.File(), d.config.Rules)
	return slices.DeleteFunc(d.runRules(&Result{File: d.File()}), func(f Finding) bool {
		return !said[f.Message] || existing.cover(f) || !d.canWaive(f)
	})
}

// canWaive is false where a new line would be no comment, or would be about another line.
func (d *Document) canWaive(f Finding) bool {
	line, _ := d.text.Position(f.Start)
	start, text := d.text.Line(line)
	if f.Rule == syntax.NotIR || strings.HasPrefix(strings.TrimLeft(text, " \t\ufeff"), directive.Comment(directive.Ignore)) {
		return false
	}
	return !d.isInsideToken(start)
}

// isInsideToken reports whether a string or a block comment goes on across the start of a line.
func (d *Document) isInsideToken(offset int) bool {
	at, _ := d.File().At(offset)
	statement := at.Chunk.InstrAt(at.Start).Span()
	if g := at.Chunk.GlobalAt(at.Start); g != nil && !statement.Valid() {
		statement = g.HeaderSpan()
	}
	if !statement.Contains(at) {
		return false
	}
	for t := range statement.Tokens() {
		if t.End > at.Start {
			return t.Start < at.Start
		}
	}
	return false
}

func (d *Document) waiverEdits(lines []wanted) (edits []ir.Edit) {
	countsLines := strings.Contains(d.text.String(), "@LINE") // FileCheck's distance from a CHECK line to its code
	for _, w := range lines {
		slices.Sort(w.rules)
		code, base := d.codeAt(w.offset)
		edit, fits := directive.WaiveAtEnd(code, w.offset-base, w.rules...)
		if _, module := d.File().At(w.offset); module == nil {
			edit = directive.WaiveForeign(code, w.offset-base, w.rules...)
		} else if !countsLines || !fits {
			edit = directive.Waive(code, w.offset-base, w.rules...)
		}
		edits = append(edits, ir.Edit{Start: base + edit.Start, End: base + edit.End, Text: edit.Text})
	}
	return edits
}

// codeAt is the text of the Markdown fence that holds an offset, and where that starts; or else the whole text.
func (d *Document) codeAt(offset int) (code *ir.Text, start int) {
	insets := d.File().Insets()
	i := sort.Search(len(insets), func(i int) bool { return insets[i].Offset > offset }) - 1
	if i < 0 {
		return d.text, 0
	}
	return insets[i].File.Text(), insets[i].Offset
}
