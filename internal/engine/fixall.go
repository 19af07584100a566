package engine

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// FixOptions say which fixes FixAll makes.
type FixOptions struct {
	Unsafe bool
	// Rule, if set, is the only rule whose fixes are made.
	Rule *analysis.Analyzer
}

// A FixReport says what FixAll did.
type FixReport struct {
	// Edits lead from the text before to the text after.
	Edits []ir.Edit
	// Applied counts the fixes.
	Applied int
	// Dropped has an error for each fix that could not be made.
	Dropped []error
}

const (
	maxRounds = 200
	// extraText, with the size of the file, bounds what is written. Planning takes about twenty times that in memory.
	extraText = 16 << 20
	// maxTrials bounds the search for the bad fixes of a round whose result does not verify.
	maxTrials = 64
)

// FixAll makes fixes in rounds until none is left, and leaves the document fixed.
func (d *Document) FixAll(options FixOptions) FixReport {
	run := &fixRun{Document: d, options: options, banned: map[fixIdentity]bool{}, bannedRules: map[*analysis.Analyzer]bool{}}
	run.held = map[heldFinding]bool{}
	run.budget = extraText + d.text.Len()
	stop := fmt.Sprintf("after %d rounds", maxRounds)
	for run.rounds < maxRounds {
		if run.budget <= 0 {
			stop = fmt.Sprintf("at the limit on new text, %d MB more than the file had,", extraText>>20)
			break
		}
		choices := run.choose()
		if len(choices) == 0 {
			return run.report
		}
		run.attempt(choices)
	}
	firing := map[string]bool{}
	for _, c := range run.choose() {
		firing[c.Rule.ID] = true
	}
	if len(firing) > 0 {
		run.report.Dropped = append(run.report.Dropped, fmt.Errorf("stopped %s with fixes of %s left; run it again",
			stop, strings.Join(slices.Sorted(maps.Keys(firing)), ", ")))
	}
	return run.report
}

// PreviewFixAll is FixAll that leaves the document as it is.
func (d *Document) PreviewFixAll(options FixOptions) FixReport {
	defer d.restore(d.Check())
	return d.FixAll(options)
}

type fixRun struct {
	*Document
	options     FixOptions
	report      FixReport
	banned      map[fixIdentity]bool
	bannedRules map[*analysis.Analyzer]bool
	held        map[heldFinding]bool
	rounds      int
	budget      int // bytes of new text that may still be written
	trials      int
	roundSize   int // if not 0, the most fixes that the next round may make
}

// A heldFinding is one whose fix a waiver stands in the way of, in the current text.
type heldFinding struct {
	rule       *analysis.Analyzer
	start, end int
}

// A fixIdentity recognizes a dropped fix in later rounds.
type fixIdentity struct{ rule, owner, text, message string }

func identify(f Finding) fixIdentity {
	id := fixIdentity{rule: f.Rule.ID, text: f.Span.Text(), message: f.Message}
	if g := f.Span.Chunk.GlobalAt(f.Span.Start); g != nil {
		id.owner = g.Name
	}
	return id
}

// BulkFix is the position of the fix that FixAll would make for a finding, or -1.
func (f Finding) BulkFix(unsafe bool) int {
	best := -1
	for i, fix := range f.Fixes {
		if !f.Offers(i) {
			continue
		}
		if !fix.Unsafe {
			return i
		}
		if unsafe && best < 0 {
			best = i
		}
	}
	return best
}

// choose takes the fixes of the lowest step that has any.
func (r *fixRun) choose() (choices []choice) {
	for step := math.MinInt; len(choices) == 0; step++ {
		candidates := r.candidates(step)
		if len(candidates) == 0 {
			break
		}
		step = candidates[0].Rule.Step
		if !r.options.Unsafe {
			candidates = r.Vet(candidates)
		}
		for _, f := range candidates {
			if index := f.BulkFix(r.options.Unsafe); index >= 0 {
				choices = append(choices, choice{f, index})
			}
		}
	}
	return r.wake(choices)
}

// candidates are the findings that may have a fix to make, of the lowest step from the given one on.
func (r *fixRun) candidates(from int) (found []Finding) {
	for _, f := range r.Check().Findings {
		if f.Rule.Step < from || f.BulkFix(r.options.Unsafe) < 0 || r.options.Rule != nil && f.Rule != r.options.Rule {
			continue
		}
		if len(r.banned) > 0 && (r.bannedRules[f.Rule] || r.banned[identify(f)]) || r.held[heldFinding{f.Rule, f.Start, f.End}] {
			continue
		}
		if len(found) > 0 && f.Rule.Step < found[0].Rule.Step {
			found = found[:0]
		}
		if len(found) == 0 || f.Rule.Step == found[0].Rule.Step {
			found = append(found, f)
		}
	}
	return found
}

func (r *fixRun) attempt(choices []choice) {
	if r.roundSize > 0 {
		choices, r.roundSize = choices[:min(len(choices), r.roundSize)], 0
	}
	before := r.Check()
	round := r.write(choices, r.budget)
	held := len(r.held)
	for _, refused := range round.refused {
		if errors.Is(refused.err, fixes.ErrWaived) {
			r.hold(refused.choice)
		} else {
			r.ban(refused.choice, refused.err)
		}
	}
	if len(round.edits) == 0 && round.err == nil { // a waived instruction stays, even once nothing uses it
		round.accepted = slices.DeleteFunc(round.accepted, func(c choice) bool {
			if c.waivedLine {
				r.hold(c)
			}
			return c.waivedLine
		})
	}
	if len(round.accepted) > 0 || len(r.held) == held {
		r.rounds++
	}
	if len(round.accepted) == 0 {
		return
	}
	err := r.commit(round)
	if err != nil {
		r.restore(before)
		r.blame(round.accepted, err)
		return
	}
	clear(r.held)
	r.budget -= round.written
	r.report.Applied += len(round.accepted)
	r.report.Edits = compose(r.report.Edits, round.edits, before.File.Text())
}

// blame halves a set of fixes that failed together until it has the ones at fault.
func (r *fixRun) blame(suspects []choice, err error) {
	if len(suspects) > 1 && r.trials < maxTrials {
		found := false
		for _, half := range [][]choice{suspects[:len(suspects)/2], suspects[len(suspects)/2:]} {
			r.trials++
			before := r.Check()
			halfErr := r.commit(r.write(half, r.budget))
			r.restore(before)
			if halfErr != nil {
				r.blame(half, halfErr)
				found = true
			}
		}
		if !found { // they only fail together, so make fewer at a time
			r.roundSize = len(suspects) / 2
		}
		return
	}
	for _, c := range suspects {
		if !r.bannedRules[c.Rule] {
			r.ban(c, r.fixError(c, err))
		}
		r.bannedRules[c.Rule] = len(suspects) > 1
	}
}

func (r *fixRun) hold(c choice) { r.held[heldFinding{c.Rule, c.Start, c.End}] = true }

func (r *fixRun) ban(c choice, err *FixError) {
	r.banned[identify(c.Finding)] = true
	if !errors.Is(err, fixes.ErrWaived) {
		r.report.Dropped = append(r.report.Dropped, err)
	}
}

// compose joins two lists of edits into one. Second applies to middle, which is the result of first.
func compose(first, second []ir.Edit, middle *ir.Text) (joined []ir.Edit) {
	if len(first) == 0 {
		return second
	}
	joined = make([]ir.Edit, 0, len(first)+len(second))
	shift := 0 // how far the edits of first that are passed have moved the text
	for len(first)+len(second) > 0 {
		start := middle.Len()
		if len(first) > 0 {
			start = first[0].Start + shift
		}
		if len(second) > 0 {
			start = min(start, second[0].Start)
		}
		edit := ir.Edit{Start: start - shift}
		var text strings.Builder
		copied, end := start, start
		for {
			if len(first) > 0 && first[0].Start+shift <= end {
				end = max(end, first[0].Start+shift+len(first[0].Text))
				shift += len(first[0].Text) - (first[0].End - first[0].Start)
				first = first[1:]
			} else if len(second) > 0 && second[0].Start <= end {
				text.WriteString(middle.Slice(copied, second[0].Start))
				text.WriteString(second[0].Text)
				copied, end = second[0].End, max(end, second[0].End)
				second = second[1:]
			} else {
				break
			}
		}
		text.WriteString(middle.Slice(copied, end))
		edit.End, edit.Text = end-shift, text.String()
		joined = append(joined, edit)
	}
	return joined
}
