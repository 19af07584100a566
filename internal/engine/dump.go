package engine

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/engine/history"
	"github.com/llegal/llegal/ir"
)

// markOrigins says of each finding in a pass dump which pass brought it.
func (d *Document) markOrigins(r *Result) {
	if !slices.ContainsFunc(r.Findings, isTraced) {
		return
	}
	traced, positions := tracedFindings(r.Findings)
	for n, origin := range history.Origins(r.File, traced, d.probe) {
		f := &r.Findings[positions[n]]
		f.Repeat = origin.Repeat
		f.addGloss(origin.Phrase, "")
	}
	d.probes, d.staleProbes = nil, d.probes
}

// History lists the passes of a dump by function, with the findings to which their steps' positions refer. It is empty
// for any other file, and must not be changed.
func (d *Document) History() ([]history.Unit, []Finding) {
	r := d.Check()
	if r.history == nil && slices.ContainsFunc(r.File.Modules(), func(m *ir.Module) bool { return m.Dump }) {
		traced, positions := tracedFindings(r.Findings)
		r.history = history.Trace(r.File, traced, d.probe)
		for _, i := range positions {
			r.traced = append(r.traced, r.Findings[i])
		}
	}
	return r.history, r.traced
}

// isTraced leaves out what is said once in a file, which would seem to be removed by the next pass.
func isTraced(f Finding) bool { return f.module != nil && f.module.Dump && !saidOnce(f) }

func tracedFindings(found []Finding) (traced []history.Finding, positions []int) {
	traced, positions = make([]history.Finding, 0, len(found)), make([]int, 0, len(found))
	for i, f := range found {
		if isTraced(f) {
			traced = append(traced, history.Finding{Rule: f.Rule.ID, Message: f.Message, Span: f.Span, Module: f.module})
			positions = append(positions, i)
		}
	}
	return traced, positions
}

// A probeKey names a function, and the section whose targets it is checked for.
type probeKey struct {
	module *ir.Module
	chunk  *ir.Chunk
}

// probe is a [history.Probe]. Its answers are kept for as long as each check asks for them again.
func (d *Document) probe(excerpt, section *ir.Module) map[string]bool {
	key := probeKey{section, excerpt.Chunks()[0]}
	rules := d.staleProbes[key]
	if rules == nil {
		rules = map[string]bool{}
		for _, t := range d.Targets()[d.File().Index(section)].Targets {
			diagnostics, _ := analysis.NewCache(d.rules, t).Run(excerpt)
			for _, diagnostic := range diagnostics {
				rules[diagnostic.Rule.ID] = true
			}
		}
	}
	if d.probes == nil {
		d.probes = map[probeKey]map[string]bool{}
	}
	d.probes[key] = rules
	return rules
}
