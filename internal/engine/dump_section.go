package engine

// A dump may have 100,000 sections, most of which repeat an earlier one. So a section keeps its findings and no cache,
// and one with the text of another takes that one's findings. Such findings are asleep: wake runs the rules again
// for the few whose fixes are wanted.

import (
	"hash/maphash"
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/base/parallel"
	"github.com/llegal/llegal/internal/engine/history"
	"github.com/llegal/llegal/ir"
)

// A section is what the rules found in one module of a dump.
type section struct {
	module  *ir.Module
	targets []target.Target
	*outcome
}

type outcome struct {
	found   []Finding
	crashes []error
}

var nothingFound = &outcome{}

// fewSections is how many may be analysed with caches that last, as those are that the user is typing in.
const fewSections = 4

// runSections has an entry for each of the file's modules, which is empty for one that is no part of a dump.
func (d *Document) runSections(r *Result, used map[cacheKey]bool) []section {
	modules := r.File.Modules()
	if !slices.ContainsFunc(modules, func(m *ir.Module) bool { return m.Dump }) {
		return nil
	}
	sections := make([]section, len(modules))
	var stale []int
	if d.sections == nil {
		stale = make([]int, 0, len(modules))
	}
	alike := map[[2]*ir.Module]bool{}
	for i, m := range modules {
		if !m.Dump {
			continue
		}
		sections[i] = section{module: m, targets: d.Targets()[i].Targets}
		for _, at := range [...]int{i, i + len(d.sections) - len(sections)} {
			if sections[i].outcome == nil && 0 <= at && at < len(d.sections) && sections[i].inheritsFrom(d.sections[at], alike) {
				sections[i].outcome = d.sections[at].outcome
			}
		}
		if sections[i].outcome == nil {
			stale = append(stale, i)
		}
	}
	if len(stale) > fewSections {
		d.runMany(r.File, sections, stale)
		return sections
	}
	for _, i := range stale {
		sections[i].run(r.File, func(t target.Target) *analysis.Cache {
			used[cacheKey{i, t}] = true
			return d.cache(cacheKey{i, t})
		})
	}
	return sections
}

func countFindings(sections []section) (count int) {
	for _, s := range sections {
		if s.outcome != nil {
			count += len(s.found)
		}
	}
	return count
}

// inheritsFrom reports whether an earlier section's findings are those of s. alike remembers the verdicts on parents.
func (s section) inheritsFrom(old section, alike map[[2]*ir.Module]bool) bool {
	if old.module == nil || !slices.Equal(old.targets, s.targets) {
		return false
	}
	if old.module == s.module {
		return true
	}
	parents := [2]*ir.Module{old.module.Parent, s.module.Parent}
	if parents[0] == nil || parents[1] == nil || !slices.Equal(old.module.Chunks(), s.module.Chunks()) || old.pointsElsewhere() {
		return false
	}
	if _, known := alike[parents]; !known {
		alike[parents] = differOnlyInBodies(parents[0], parents[1])
	}
	return alike[parents]
}

func (s section) pointsElsewhere() bool {
	return slices.ContainsFunc(s.found, func(f Finding) bool {
		return slices.ContainsFunc(f.Related, func(r analysis.Related) bool { return !slices.Contains(s.module.Chunks(), r.Span.Chunk) })
	})
}

// differOnlyInBodies reports whether two modules give the same answers to the sections that have them for a parent.
func differOnlyInBodies(a, b *ir.Module) bool {
	return a.SameTypes(b) && a.SpellsTargetType() == b.SpellsTargetType() && slices.EqualFunc(a.Chunks(), b.Chunks(), func(x, y *ir.Chunk) bool {
		return x == y || !x.IsHeader() && !y.IsHeader() && slices.EqualFunc(x.Globals(), y.Globals(), func(g, h *ir.Global) bool {
			return g.IsFunction() && g.SameHeader(h)
		})
	})
}

func (d *Document) runMany(file *ir.File, sections []section, stale []int) {
	const batchSize = 32
	hashes := make([]uint64, len(stale))
	parallel.For(len(stale), func(n int) { hashes[n] = sections[stale[n]].hash() })
	var distinct []int
	repeats := make([][2]int, 0, len(stale))
	latest := map[uint64]int{}
	for n, i := range stale {
		if twin, seen := latest[hashes[n]]; seen && sections[twin].sameAs(sections[i]) && !history.IsPatch(file, sections[i].module) {
			repeats = append(repeats, [2]int{i, twin})
		} else {
			latest[hashes[n]], distinct = i, append(distinct, i)
		}
	}
	parallel.For((len(distinct)+batchSize-1)/batchSize, func(batch int) {
		caches := map[target.Target]*analysis.Cache{} // each section is to them as an edit of the one before
		for _, i := range distinct[batch*batchSize : min(len(distinct), (batch+1)*batchSize)] {
			sections[i].run(file, func(t target.Target) *analysis.Cache {
				if caches[t] == nil {
					caches[t] = analysis.NewCache(d.rules, t)
				}
				return caches[t]
			})
		}
	})
	parallel.For(len(repeats), func(n int) { sections[repeats[n][0]].copyFrom(sections[repeats[n][1]]) })
}

func (s *section) run(file *ir.File, cacheFor func(target.Target) *analysis.Cache) {
	found, crashes := runModule(s.module, s.targets, cacheFor)
	s.outcome = nothingFound
	if len(found)+len(crashes) == 0 {
		return
	}
	s.outcome = &outcome{found, crashes}
	editable := !history.IsPatch(file, s.module)
	inDoubt := map[*analysis.Cache]bool{}
	for i, f := range found {
		if _, asked := inDoubt[f.cache]; !asked && len(f.Fixes) > 0 {
			inDoubt[f.cache] = f.cache.InDoubt()
		}
		asleep := &analysis.Diagnostic{Rule: f.Rule, Span: f.Span, Severity: f.Diagnostic.Severity, Message: f.Message, Related: f.Related}
		if editable {
			asleep.Fixes = slices.Clone(f.Fixes)
		}
		for n := range asleep.Fixes {
			asleep.Fixes[n].Apply = nil // it would keep the cache alive
		}
		found[i].Diagnostic, found[i].inDoubt, found[i].cache, found[i].module = asleep, inDoubt[f.cache], nil, nil
	}
}

// belowBanner is where the IR starts in one of a section's chunks.
func belowBanner(position int, c *ir.Chunk) int {
	text := c.Span().Text()
	if position > 0 || text[0] == ' ' { // the banner is blanked out if IR stands on its line
		return 0
	}
	return max(0, strings.IndexAny(text, "\r\n"))
}

var seed = maphash.MakeSeed()

func (s section) hash() (sum uint64) {
	for i, c := range s.module.Chunks() {
		sum = sum*31 + maphash.String(seed, c.Span().Text()[belowBanner(i, c):])
	}
	return sum
}

func (s section) sameAs(other section) bool {
	chunks, others := s.module.Chunks(), other.module.Chunks()
	if s.module.Parent != other.module.Parent || s.module.Partial != other.module.Partial || len(chunks) != len(others) ||
		!slices.Equal(s.targets, other.targets) {
		return false
	}
	for i, c := range chunks {
		if c.Span().Text()[belowBanner(i, c):] != others[i].Span().Text()[belowBanner(i, others[i]):] {
			return false
		}
	}
	return true
}

func (s *section) copyFrom(twin section) {
	s.outcome = nothingFound
	if len(twin.found) == 0 {
		return
	}
	chunks, theirs := s.module.Chunks(), twin.module.Chunks()
	counterparts := make(map[*ir.Chunk]*ir.Chunk, len(chunks))
	for i, c := range theirs {
		counterparts[c] = chunks[i]
	}
	shift := belowBanner(0, chunks[0]) - belowBanner(0, theirs[0])
	move := func(span ir.Span) ir.Span {
		if span.Chunk == theirs[0] {
			span.Start, span.End = max(0, span.Start+shift), max(0, span.End+shift)
		}
		if c := counterparts[span.Chunk]; c != nil {
			span.Chunk = c
		}
		return span
	}
	s.outcome = &outcome{found: slices.Clone(twin.found)}
	for i, f := range s.found {
		moved := *f.Diagnostic
		moved.Span, moved.Related = move(f.Span), slices.Clone(f.Related)
		for n, related := range moved.Related {
			moved.Related[n].Span = move(related.Span)
		}
		s.found[i].Diagnostic = &moved
	}
}

func (f Finding) asleep() bool { return f.cache == nil && f.target != nil }

// A waker gives findings of the current text the cache and the diagnostic that their fixes need.
type waker struct {
	*Document
	awake map[*analysis.Cache]map[reported]*analysis.Diagnostic
}

type reported struct {
	rule    *analysis.Analyzer
	span    ir.Span
	message string
}

func (d *Document) waker() waker {
	return waker{d, map[*analysis.Cache]map[reported]*analysis.Diagnostic{}}
}

func (w waker) wake(f Finding) Finding {
	if !f.asleep() || len(f.Fixes) == 0 {
		return f
	}
	f.cache = w.cache(cacheKey{w.File().Index(f.module), *f.target})
	if w.awake[f.cache] == nil {
		diagnostics, _ := f.cache.Run(f.module) // the check has reported the crashes
		w.awake[f.cache] = make(map[reported]*analysis.Diagnostic, len(diagnostics))
		for _, diagnostic := range diagnostics {
			w.awake[f.cache][reported{diagnostic.Rule, diagnostic.Span, diagnostic.Message}] = diagnostic
		}
	}
	if again := w.awake[f.cache][reported{f.Rule, f.Span, f.Message}]; again != nil {
		f.Diagnostic = again
	}
	return f
}

// wake readies choices for closures.
func (d *Document) wake(choices []choice) []choice {
	if !slices.ContainsFunc(choices, func(c choice) bool { return c.asleep() }) {
		return choices
	}
	w, awake := d.waker(), slices.Clone(choices)
	for i, c := range awake {
		awake[i].Finding = w.wake(c.Finding)
	}
	return awake
}
