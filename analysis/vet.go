package analysis

import (
	"reflect"
	"slices"
	"sync"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/base/parallel"
	"github.com/llegal/llegal/ir"
)

const layoutCaveat = " (right for only some of the data layouts that the module may be given)"

// Vet gives back findings of the last Run, in which a fix is safe only if its rule offers the very same one under every
// data layout that is possible. Run leaves that open, because it takes a trial of each fix. file holds the module.
func (c *Cache) Vet(file *ir.File, found []*Diagnostic) []*Diagnostic {
	if len(c.layouts.possible) == 1 {
		return found
	}
	vetted := slices.Clone(found)
	var positions []int
	var candidates []*Diagnostic
	for i, d := range found {
		switch {
		case !slices.ContainsFunc(d.Fixes, isSafe):
		case d.provenance().twin != nil:
			vetted[i] = d.doubting(func(int) bool { return true })
		default:
			positions, candidates = append(positions, i), append(candidates, d)
		}
	}
	blank := fixes.NewBatch(file, c.module)
	c.rehearse(blank, candidates)
	for layout := range c.layouts.possible {
		if !c.layout.DisputedBy(layout) {
			continue
		}
		c.compareFixes(blank, c.twin(layout), candidates, func(n int, differs func(fix int) bool) {
			vetted[positions[n]] = vetted[positions[n]].doubting(differs)
		})
	}
	return vetted
}

func isSafe(fix fixes.Fix) bool { return !fix.Unsafe }

// doubting is d with those of its safe fixes that are in doubt made unsafe.
func (d *Diagnostic) doubting(inDoubt func(fix int) bool) *Diagnostic {
	result := d
	for i, fix := range d.Fixes {
		if fix.Unsafe || !inDoubt(i) {
			continue
		}
		if result == d {
			result = d.variant()
		}
		result.Fixes[i].Title, result.Fixes[i].Unsafe = fix.Title+layoutCaveat, true
	}
	return result
}

// rehearse runs the safe fixes for nothing, so that the layout has heard their questions too.
func (c *Cache) rehearse(blank *fixes.Batch, found []*Diagnostic) {
	groups := bySource(found)
	var keys sync.Map
	isNew := func(key any) bool {
		_, seen := keys.LoadOrStore(key, true)
		return !seen
	}
	parallel.For(len(groups), func(n int) {
		for _, again := range c.reportAgain(found, groups[n]) {
			if again == nil {
				continue
			}
			for _, fix := range again.Fixes {
				if isSafe(fix) && (fix.Key == nil || isNew(fix.Key)) {
					plan(blank, fix)
				}
			}
		}
	})
}

// plan is a batch with one fix, or nil if that cannot be made.
func plan(blank *fixes.Batch, fix fixes.Fix) *fixes.Batch {
	batch := blank.Another()
	fix.Key = nil // it may point into one cache's facts
	if _, err := batch.Add(fix); err != nil {
		return nil
	}
	return batch
}

// compareFixes gives visit each finding's position, and the test of whether the twin has not the same fix for it.
func (c *Cache) compareFixes(blank *fixes.Batch, twin *Cache, found []*Diagnostic, visit func(n int, differs func(fix int) bool)) {
	groups := bySource(found)
	var shared sync.Map // the comparisons of rewrites that many findings share, by their keys
	agree := func(own, other fixes.Fix) bool {
		compare := func() bool { return reflect.DeepEqual(plan(blank, own), plan(blank, other)) }
		if own.Key == nil || other.Key == nil {
			return compare()
		}
		once, _ := shared.LoadOrStore([2]any{own.Key, other.Key}, sync.OnceValue(compare))
		return once.(func() bool)()
	}
	parallel.For(len(groups), func(g int) {
		theirs := map[site][]fixes.Fix{}
		for _, d := range twin.rerun(found[groups[g][0]]) {
			theirs[site{d.Rule, d.Span}] = append(theirs[site{d.Rule, d.Span}], d.Fixes...)
		}
		for i, again := range c.reportAgain(found, groups[g]) {
			visit(groups[g][i], func(fix int) bool {
				return again == nil || fix >= len(again.Fixes) || !slices.ContainsFunc(theirs[site{again.Rule, again.Span}], func(other fixes.Fix) bool {
					return isSafe(other) && agree(again.Fixes[fix], other)
				})
			})
		}
	})
}
