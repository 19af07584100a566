package engine

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/syntax"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/engine/history"
	"github.com/llegal/llegal/ir"
)

// A Finding is a diagnostic placed in the buffer, with the configuration applied.
type Finding struct {
	*analysis.Diagnostic
	// Start and End are offsets in the buffer.
	Start, End int
	Severity   analysis.Severity
	// Repeat marks a finding of a pass dump that an earlier section has too.
	Repeat bool

	waivedLine bool           // a waiver for other rules is about its line
	inDoubt    bool           // it is asleep, and the data layouts disagreed on its module
	held       uint32         // a bit for each fix that a waiver holds back
	gloss      *gloss         // nil for most
	target     *target.Target // nil if the engine reported it
	module     *ir.Module
	cache      *analysis.Cache
}

// A gloss is what the engine adds to a message. It is shared by the copies of a finding, and so never changed.
type gloss struct {
	origin string // in a dump
	remark string
}

func (f *Finding) addGloss(origin, remark string) {
	old := cmp.Or(f.gloss, &gloss{})
	f.gloss = &gloss{cmp.Or(origin, old.origin), old.remark + remark}
}

// Text is the message, with the targets that it is about. The pass that brought it comes first, because editors cut off
// the end.
func (f Finding) Text() string {
	if f.gloss == nil {
		return f.Message
	} else if f.gloss.origin == "" {
		return f.Message + f.gloss.remark
	}
	return f.gloss.origin + ": " + f.Message + f.gloss.remark
}

// A Result is the outcome of checking one version of a document. It must not be changed.
type Result struct {
	File *ir.File
	// Findings are in text order. Before one of their fixes is called safe, it goes through [Document.Vet].
	Findings []Finding
	// Actions are the refactorings that rules offer with no finding.
	Actions []Finding
	// Crashes has an error for each rule that panicked.
	Crashes []error

	invalid int // how many syntax and verify findings there are, shown or not
	vetted  []Finding
	history []history.Unit
	traced  []Finding
}

// Check analyses the current text.
func (d *Document) Check() *Result {
	if d.result != nil {
		return d.result
	}
	r := &Result{File: d.File()}
	var found []Finding
	switch what := notIR(d.text); {
	case d.markdown: // a RUN line in a fence is no test of this file
		found = d.runRules(r)
	case what != "":
		found = append(found, r.place(notIRDiagnostic(r.File, what)))
	default:
		found = d.withTest(r, d.runRules(r))
	}
	waivers, mistakes := readWaivers(r.File, d.config.Rules)
	for _, mistake := range mistakes {
		found = append(found, r.place(mistake))
	}
	found = append(found, d.unusedWaivers(r, found, &d.trials)...)
	sortFindings(found)
	d.sift(r, found, waivers)
	d.markOrigins(r)
	d.result = r
	return r
}

func (r *Result) place(d *analysis.Diagnostic) Finding {
	start, _ := r.File.Offset(d.Span)
	return Finding{Diagnostic: d, Start: start, End: start + d.Span.End - d.Span.Start, Severity: d.Severity}
}

func (d *Document) runRules(r *Result) (found []Finding) {
	used := map[cacheKey]bool{}
	d.sections = d.runSections(r, used)
	if count := countFindings(d.sections); count > 0 {
		found = make([]Finding, 0, count)
	}
	for i, module := range r.File.Modules() {
		var own []Finding
		var crashes []error
		if module.Dump {
			own, crashes = d.sections[i].found, d.sections[i].crashes
		} else {
			own, crashes = runModule(module, d.Targets()[i].Targets, func(t target.Target) *analysis.Cache {
				used[cacheKey{i, t}] = true
				return d.cache(cacheKey{i, t})
			})
		}
		first := len(found)
		if found == nil && !module.Dump {
			found = own
		} else {
			found = append(found, own...)
		}
		placeAll(r.File, module, found[first:])
		r.Crashes = append(r.Crashes, crashes...)
	}
	maps.DeleteFunc(d.caches, func(key cacheKey, _ *analysis.Cache) bool { return !used[key] })
	return found
}

// placeAll looks up each chunk once, since findings come chunk by chunk.
func placeAll(file *ir.File, module *ir.Module, found []Finding) {
	var chunk *ir.Chunk
	var base int
	for i := range found {
		f := &found[i]
		if f.Span.Chunk != chunk {
			chunk = f.Span.Chunk
			base, _ = file.Offset(ir.Span{Chunk: chunk})
		}
		f.Start, f.End, f.module = base+f.Span.Start, base+f.Span.End, module
	}
}

// runModule gives the findings for all of a module's targets, without their offsets.
func runModule(module *ir.Module, targets []target.Target, cacheFor func(target.Target) *analysis.Cache) (found []Finding, crashes []error) {
	var perTarget [][]Finding
	for i, t := range targets {
		cache := cacheFor(t)
		diagnostics, failures := cache.Run(module)
		own := make([]Finding, 0, len(diagnostics))
		for _, diagnostic := range diagnostics {
			if module.Parent == nil || slices.Contains(module.Chunks(), diagnostic.Span.Chunk) {
				own = append(own, Finding{Diagnostic: diagnostic, Severity: diagnostic.Severity, target: &targets[i], cache: cache})
			}
		}
		perTarget, crashes = append(perTarget, own), append(crashes, failures...)
	}
	return mergeTargets(perTarget, targets), crashes
}

// mergeTargets keeps one of each finding, and names the targets of one that not all of them have.
func mergeTargets(perTarget [][]Finding, targets []target.Target) (merged []Finding) {
	if len(targets) == 1 {
		return perTarget[0]
	}
	type identity struct {
		rule     *analysis.Analyzer
		span     ir.Span
		severity analysis.Severity
		message  string
	}
	identify := func(f Finding) identity { return identity{f.Rule, f.Span, f.Severity, f.Message} }
	names := map[identity][]string{}
	for i, found := range perTarget {
		for _, f := range found {
			seen := names[identify(f)]
			if seen == nil {
				merged = append(merged, f)
			}
			if !slices.Contains(seen, targets[i].String()) {
				names[identify(f)] = append(seen, targets[i].String())
			}
		}
	}
	for i, f := range merged {
		if list := names[identify(f)]; len(list) < len(targets) {
			merged[i].addGloss("", " (for "+strings.Join(list, " and ")+")")
		}
	}
	return merged
}

func sortFindings(found []Finding) {
	compare := func(a, b Finding) int {
		if a.Start != b.Start {
			return a.Start - b.Start
		}
		return cmp.Or(strings.Compare(a.Rule.ID, b.Rule.ID), a.End-b.End, strings.Compare(a.Text(), b.Text()))
	}
	// They come chunk by chunk, so sorting each chunk's is much cheaper, and nearly always enough.
	for rest := found; len(rest) > 0; {
		count := 1
		for count < len(rest) && rest[count].Span.Chunk == rest[0].Span.Chunk {
			count++
		}
		slices.SortFunc(rest[:count], compare)
		rest = rest[count:]
	}
	if !slices.IsSortedFunc(found, compare) {
		slices.SortFunc(found, compare)
	}
}

// sift applies the configuration and the waivers, and keeps only the first warning about each unknown keyword.
func (d *Document) sift(r *Result, found []Finding, waivers waivers) {
	unknown := map[string]bool{}
	r.Findings = found[:0]
	for _, f := range found {
		if f.Rule.Verifies() && f.Severity >= analysis.Warning {
			r.invalid++
		}
		level, configured := d.levels[f.Rule]
		switch {
		case level.Off || waivers.cover(f):
		case f.Severity == analysis.Action:
			r.Actions = append(r.Actions, f)
		case saidOnce(f) && unknown[f.Message]:
		default:
			if saidOnce(f) {
				unknown[f.Message] = true
			}
			if configured {
				f.Severity = level.Severity
			}
			f.waivedLine = waivers.onLineOf(f)
			r.Findings = append(r.Findings, f)
		}
	}
}

// saidOnce reports whether a finding is about a word as such, so that its repeats add nothing.
func saidOnce(f Finding) bool {
	return f.Rule == syntax.UnknownKeyword || f.Rule == syntax.Release && len(f.Fixes) == 0
}
