package engine

import (
	"slices"

	"github.com/llegal/llegal/analysis"
)

// Vet gives back findings of the current text with the last word on which fixes are safe. Those of [Document.Check]
// may call one safe that suits only one of the data layouts that are possible; see [analysis.Cache.Vet].
func (d *Document) Vet(found []Finding) []Finding {
	return d.vet(d.wakeToVet(found, func(Finding) bool { return true }), func(*analysis.Cache) bool { return true })
}

func (d *Document) wakeToVet(found []Finding, needed func(Finding) bool) []Finding {
	wanted := func(f Finding) bool { return f.asleep() && f.module.DataLayout() == "" && needed(f) }
	if !slices.ContainsFunc(found, wanted) {
		return found
	}
	w, awake := d.waker(), slices.Clone(found)
	for i, f := range found {
		if wanted(f) {
			awake[i] = w.wake(f)
		}
	}
	return awake
}

func (d *Document) vet(found []Finding, needed func(*analysis.Cache) bool) []Finding {
	byCache := map[*analysis.Cache][]int{}
	wanted := map[*analysis.Cache]bool{}
	var unwanted *analysis.Cache // the latest
	for i, f := range found {
		if f.cache == nil || f.cache == unwanted || len(f.Fixes) == 0 || f.module.DataLayout() != "" {
			continue
		}
		if _, asked := wanted[f.cache]; !asked {
			wanted[f.cache] = needed(f.cache)
		}
		if wanted[f.cache] {
			byCache[f.cache] = append(byCache[f.cache], i)
		} else {
			unwanted = f.cache
		}
	}
	if len(byCache) == 0 {
		return found
	}
	vetted := slices.Clone(found)
	for cache, positions := range byCache {
		diagnostics := make([]*analysis.Diagnostic, len(positions))
		for n, i := range positions {
			diagnostics[n] = found[i].Diagnostic
		}
		for n, diagnostic := range cache.Vet(d.File(), diagnostics) {
			vetted[positions[n]].Diagnostic = diagnostic
		}
	}
	return vetted
}

// Vetted is all the findings of the current text, for a report. They must not be changed. It skips the modules on which
// the layouts agree, where a trial of every fix would take longer than the check did.
func (d *Document) Vetted() []Finding {
	r := d.Check()
	if r.vetted == nil {
		found := d.wakeToVet(r.Findings, func(f Finding) bool { return f.inDoubt && !f.Repeat })
		r.vetted = d.markHeld(d.vet(found, (*analysis.Cache).InDoubt))
	}
	return r.vetted
}
