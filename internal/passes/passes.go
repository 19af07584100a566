// Package passes is the view of a pass dump that people get: its passes by function, with the findings that each
// brought or removed, and its diff. Start with [Of].
package passes

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/engine/history"
)

// A Dump lists the module first, and then the functions as they first appear. Any other file has no units.
type Dump struct{ Units []Unit }

// A Unit is a function, such as "@main", or "module" for what lies outside the functions.
type Unit struct {
	Name   string
	Passes []Pass
}

// A Pass is one run of a pass on a unit. A pass over the module is listed under each function that its dump shows.
type Pass struct {
	// ID is its position in the unit.
	ID int
	// Title is its name, and says so if it is the first or stands for several.
	Title string
	// Brought of a first step are the findings that were there already. A removed one is where it was last seen.
	Brought, Removed []engine.Finding
	*history.Step
}

// Of reads the current text of a document.
func Of(doc *engine.Document) Dump {
	units, findings := doc.History()
	pick := func(positions []int) (picked []engine.Finding) {
		for _, i := range positions {
			picked = append(picked, findings[i])
		}
		return picked
	}
	dump := Dump{make([]Unit, len(units))}
	for i, unit := range units {
		list := make([]Pass, len(unit.Steps))
		for id, step := range unit.Steps {
			list[id] = Pass{id, titleOf(step), pick(step.Brought), pick(step.Removed), step}
		}
		dump.Units[i] = Unit{unit.Name, list}
	}
	return dump
}

func titleOf(step *history.Step) string {
	switch {
	case step.First && step.Pass == "":
		return "First dump"
	case step.First:
		return "First dump, after " + step.Pass
	case step.Pass == "":
		return "Passes that the dump leaves out"
	case len(step.With) > 0:
		names := slices.Clone(step.With)
		if own := slices.Index(names, step.Pass); own >= 0 {
			names[own] = "its earlier run"
		}
		return step.Pass + " (with " + strings.Join(names, ", ") + ")"
	case step.Unseen:
		return step.Pass + " (not shown alone)"
	}
	return step.Pass
}

// Diff gives a unit's text before and after one of its passes. It is false if there is no such pass.
func (d Dump) Diff(unit string, id int) (before, after string, ok bool) {
	for _, u := range d.Units {
		if u.Name == unit && 0 <= id && id < len(u.Passes) {
			before, after = u.Passes[id].Texts()
			return before, after, true
		}
	}
	return "", "", false
}
