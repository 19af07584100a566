package engine

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// A choice is one fix of one finding.
type choice struct {
	Finding
	index int
}

// A FixError says why a fix was dropped.
type FixError struct {
	Rule, Title string
	// Line counts from 1, in the text as it was when the fix was tried.
	Line int
	Err  error
}

func (e *FixError) Error() string {
	return fmt.Sprintf("line %d: the fix %q of %s was dropped: %v", e.Line, e.Title, e.Rule, e.Err)
}

func (e *FixError) Unwrap() error { return e.Err }

func (d *Document) fixError(c choice, err error) *FixError {
	line, _ := d.text.Position(c.Start)
	return &FixError{Rule: c.Rule.ID, Title: c.Fixes[c.index].Title, Line: line + 1, Err: err}
}

var errNoChange = errors.New("it changes nothing, which is a bug in llegal")

// QuickFix gives the edits of one fix of a finding of the current text, and leaves the document as it is.
func (d *Document) QuickFix(f Finding, index int) ([]ir.Edit, error) {
	before := d.Check()
	round := d.write(d.wake([]choice{{f, index}}), fixes.MaxText)
	if len(round.refused) > 0 {
		return nil, round.refused[0].err
	}
	err := d.commit(round)
	d.restore(before)
	if err != nil {
		return nil, d.fixError(choice{f, index}, err)
	}
	return round.edits, nil
}

// restore goes back to an earlier text, and brings the caches back with it.
func (d *Document) restore(earlier *Result) {
	d.SetText(earlier.File.Text())
	d.file = earlier.File
	d.Check()
}

// A round is fixes that were written together.
type round struct {
	accepted []choice
	refused  []refusal
	edits    []ir.Edit
	written  int
	err      error
}

type refusal struct {
	choice
	err *FixError
}

// write turns as many of the choices, which are in text order, into edits as do not conflict. It stops once it
// has written budget bytes.
func (d *Document) write(choices []choice, budget int) (r round) {
	if comments, ok := editComments(choices); ok {
		return comments
	}
	for len(choices) > 0 && r.written < budget {
		module := choices[0].module
		count := slices.IndexFunc(choices, func(c choice) bool { return c.module != module })
		if count < 0 {
			count = len(choices)
		}
		batch := fixes.NewBatch(d.File(), module)
		for _, t := range d.Targets()[d.File().Index(module)].Targets {
			batch.WriteFor(t.Toolchain.Named()...)
		}
		for i, fix := range closures(choices[:count]) {
			if r.written+batch.Written() >= budget {
				break
			}
			accepted, err := batch.Add(fix)
			if err != nil {
				r.refused = append(r.refused, refusal{choices[i], d.fixError(choices[i], err)})
			} else if accepted {
				r.accepted = append(r.accepted, choices[i])
			}
		}
		edits, err := batch.Edits()
		r.written += batch.Written()
		r.edits, r.err, choices = append(r.edits, edits...), cmp.Or(r.err, err), choices[count:]
	}
	r.edits = d.InFences(r.edits)
	return r
}

// closures gets back the closures that the cache dropped. That of a finding that is not reported again is nil, which
// its batch reports as a crash.
func closures(choices []choice) []fixes.Fix {
	byCache, list := map[*analysis.Cache][]int{}, make([]fixes.Fix, len(choices))
	for i, c := range choices {
		if c.cache == nil { // the engine reported it, and kept its closure
			list[i] = c.Fixes[c.index]
		} else {
			byCache[c.cache] = append(byCache[c.cache], i)
		}
	}
	for cache, positions := range byCache {
		found := make([]*analysis.Diagnostic, len(positions))
		for n, i := range positions {
			found[n] = choices[i].Diagnostic
		}
		for n, again := range cache.Fixable(found) {
			if i := positions[n]; again != nil && choices[i].index < len(again.Fixes) {
				list[i] = again.Fixes[choices[i].index]
			}
		}
	}
	return list
}

// commit applies a round, and says what is wrong with the result. Mending invalid IR may uncover more faults, so only
// the fixes of other rules must add none.
func (d *Document) commit(r round) error {
	if errors.Is(r.err, fixes.ErrWaived) {
		return r.err
	}
	if r.err != nil {
		return fmt.Errorf("%w, which is a bug in llegal", r.err)
	} else if len(r.edits) == 0 {
		return errNoChange
	}
	size := d.text.Len()
	for _, e := range r.edits {
		size += len(e.Text) - (e.End - e.Start)
	}
	if size > ir.MaxTextSize {
		return fmt.Errorf("the text would grow past %d MB, which is the limit", ir.MaxTextSize>>20)
	}
	invalid := d.Check().invalid
	d.Edit(r.edits...)
	after := d.Check()
	if after.invalid <= invalid || r.accepted[0].Rule.Verifies() {
		return nil
	}
	for _, f := range after.Findings {
		if f.Rule.Verifies() && f.Severity >= analysis.Warning && invalid == 0 {
			return fmt.Errorf("its result would not verify (%s), which is a bug in llegal", f.Message)
		}
	}
	return errors.New("its result would not verify, which is a bug in llegal")
}
