package analysis

import (
	"cmp"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/base/ends"
	"github.com/llegal/llegal/internal/base/parallel"
	"github.com/llegal/llegal/ir"
)

// A Cache analyses the successive versions of one module for one target. Its methods must not run at the same time.
type Cache struct {
	target            target.Target
	verifiers, checks stage
	moduleRules       []*stage

	module   *ir.Module
	layout   *ir.Layout
	layouts  layouts
	first    *Cache // of which this is the twin for another layout, or nil
	revision revision
	units    []*unit // one for each of the module's chunks
	byChunk  map[*ir.Chunk]*unit
	whole    *unit
	waits    waits
	hasRun   bool // since it started over

	topicChanged  [topicCount]revision
	globalChanged map[string]revision
	nodeChanged   idChanges // in its text
	idChanged     idChanges // in whether it is defined
}

// maxChanges bounds the record of changed names and nodes, after which the cache starts over.
const maxChanges = 1 << 18

// NewCache prepares those of the rules that apply to the target.
func NewCache(rules []*Analyzer, t target.Target) *Cache {
	c := &Cache{target: t, verifiers: stage{verifying: true}}
	for _, rule := range rules {
		if rule.Applies != nil && !rule.Applies(t) {
			continue
		}
		if rule.Module != nil {
			c.moduleRules = append(c.moduleRules, &stage{rules: []*Analyzer{rule}})
		}
		if rule.Function == nil && rule.Global == nil && rule.Chunk == nil {
			continue
		}
		if rule.Verifies() {
			c.verifiers.rules = append(c.verifiers.rules, rule)
		} else {
			c.checks.rules = append(c.checks.rules, rule)
		}
	}
	return c
}

// Run analyses a version of the module. It returns the findings, which must not be changed, and an error for each
// rule that crashed.
func (c *Cache) Run(module *ir.Module) (found []*Diagnostic, crashes []error) {
	found, crashes = c.run(module)
	return c.acrossLayouts(found), crashes
}

func (c *Cache) run(module *ir.Module) (found []*Diagnostic, crashes []error) {
	c.advance(module)
	whole := make([]*memo, len(c.moduleRules))
	for i, rules := range c.moduleRules {
		whole[i] = c.whole.factMemo(rules, nil)
	}
	refreshUnits := c.refreshUnits
	if !c.hasRun {
		c.hasRun = true
		// Verification goes first, and alone: it seldom needs a module fact, so no processor waits for another.
		all := batches(c.units)
		c.refreshStage(all, func(u *unit) *memo { return &u.verified })
		refreshUnits = func() { c.refreshStage(all, func(u *unit) *memo { return &u.checked }) }
	}
	parallel.Do(func() { parallel.For(len(whole), func(i int) { c.refresh(whole[i], nil) }) }, refreshUnits)
	found = []*Diagnostic{}
	collect := func(m *memo) {
		if r := resultsOf(m.value); r != noResults {
			found, crashes = append(found, r.diagnostics...), append(crashes, r.failures...)
		}
	}
	for _, u := range c.units {
		collect(&u.verified)
		collect(&u.checked)
	}
	for _, m := range whole {
		collect(m)
	}
	return found, crashes
}

// refreshUnits visits each unit once, because after an edit most of the time goes into fetching them from memory.
func (c *Cache) refreshUnits() {
	parallel.For(len(c.units), func(i int) {
		c.refresh(&c.units[i].verified, nil)
		c.refresh(&c.units[i].checked, nil)
	})
}

// Pass makes a pass for reading facts about a version of the module. It cannot report.
func (c *Cache) Pass(module *ir.Module) *Pass {
	c.advance(module)
	p := c.newPass(c.whole)
	p.Layout = c.layouts.read[0] // no finding rests on its answers
	return p
}

func (c *Cache) newPass(u *unit) *Pass {
	p := emptyPass()
	c.initPass(p, u)
	return p
}

func (c *Cache) initPass(p *Pass, u *unit) {
	p.Target, p.Layout, p.cache = &c.target, c.layout, c
	if u != c.whole {
		p.unit = u
	}
}

// Fixable runs the rules behind findings of the last Run again, and returns the same findings with fixes that run no
// rule and have their Key, which suits a batch of many. An entry is nil if its rule did not report it again.
func (c *Cache) Fixable(found []*Diagnostic) []*Diagnostic {
	groups := bySource(found)
	again := make([]*Diagnostic, len(found))
	parallel.For(len(groups), func(n int) {
		for i, d := range c.reportAgain(found, groups[n]) {
			again[groups[n][i]] = d
		}
	})
	return again
}

// deferredFix stands in for a cached fix's closure, and gets that back from the rule when it is applied.
func (c *Cache) deferredFix(d *Diagnostic, index int) func(*fixes.Editor) {
	return func(e *fixes.Editor) {
		if origin := d.provenance().origin; e.Module() != c.module || origin != nil && c.byChunk[origin] == nil {
			panic("a fix applies only to the module of the cache's last Run")
		}
		again := c.Fixable([]*Diagnostic{d})[0]
		if again == nil || index >= len(again.Fixes) {
			panic("the rule " + d.Rule.ID + " did not offer the same fix when it ran again")
		}
		again.Fixes[index].Apply(e)
	}
}

// bySource groups the positions of the findings that one run of one rule reported.
func bySource(found []*Diagnostic) (groups [][]int) {
	type source struct {
		rule   *Analyzer
		origin *ir.Chunk
		twin   *Cache
	}
	index := map[source]int{}
	for i, d := range found {
		key := source{d.Rule, d.provenance().origin, d.provenance().twin}
		n, ok := index[key]
		if !ok {
			n, index[key], groups = len(groups), len(groups), append(groups, nil)
		}
		groups[n] = append(groups[n], i)
	}
	return groups
}

// reportAgain gives the fresh counterpart of each finding of a group, or nil. They share a pass, and so a goroutine.
func (c *Cache) reportAgain(found []*Diagnostic, group []int) []*Diagnostic {
	fresh := cmp.Or(found[group[0]].provenance().twin, c).rerun(found[group[0]])
	bySpan := make(map[ir.Span][]*Diagnostic, len(fresh))
	for _, d := range fresh {
		bySpan[d.Span] = append(bySpan[d.Span], d)
	}
	again := make([]*Diagnostic, len(group))
	for n, i := range group {
		for _, d := range bySpan[found[i].Span] {
			if d.Rule == found[i].Rule && d.Message == found[i].asReported().Message {
				again[n] = d
			}
		}
	}
	return again
}

func (c *Cache) rerun(d *Diagnostic) []*Diagnostic {
	u, rules := c.whole, &stage{rules: []*Analyzer{d.Rule}}
	if origin := d.provenance().origin; origin != nil {
		u = c.byChunk[origin]
		if d.Rule.Verifies() {
			rules = &c.verifiers // each depends on what those before it reported
		}
	}
	p := c.newPass(u)
	rules.apply(p)
	return p.found.diagnostics
}

// advance moves the cache to another version of the module, and records which answers may have changed.
func (c *Cache) advance(module *ir.Module) {
	old := c.module
	if old == module {
		return
	}
	c.module = module
	c.revision++
	c.topicChanged[topicAnything] = c.revision
	if old == nil || !old.SameTypes(module) || old.Partial != module.Partial || old.Parent != module.Parent ||
		len(c.globalChanged)+len(c.nodeChanged.byID) > maxChanges || !c.replaceUnits(old) {
		c.reset()
	}
}

func (c *Cache) reset() {
	c.resetLayouts()
	c.hasRun = false
	chunks := c.module.Chunks()
	c.whole, c.globalChanged, c.nodeChanged, c.idChanged = &unit{}, map[string]revision{}, idChanges{}, idChanges{}
	c.units, c.byChunk = make([]*unit, len(chunks)), make(map[*ir.Chunk]*unit, len(chunks))
	for i, chunk := range chunks {
		c.units[i] = c.newUnit(chunk)
	}
}

func (c *Cache) newUnit(chunk *ir.Chunk) *unit {
	u := &unit{chunk: chunk}
	u.verified.task, u.verified.unit = &c.verifiers, u
	if c.first != nil {
		u.verified.task = borrowedVerification{}
	}
	u.checked.task, u.checked.unit = &c.checks, u
	if functions := chunk.Functions(); len(functions) > 1 {
		u.byFunction = make(map[*ir.Function]*atomic.Pointer[memo], len(functions))
		for _, f := range functions {
			u.byFunction[f] = new(atomic.Pointer[memo])
		}
	}
	c.byChunk[chunk] = u
	return u
}

// replaceUnits swaps the units of the chunks that changed. It gives up if chunks changed places, which may change
// which of two definitions of a name comes first.
func (c *Cache) replaceUnits(old *ir.Module) bool {
	before, after := old.Chunks(), c.module.Chunks()
	head, tail := ends.Shared(len(before), len(after), func(i, j int) bool { return before[i] == after[j] })
	before, after = before[head:len(before)-tail], after[head:len(after)-tail]

	var added, removed []*ir.Chunk
	middle, next := make([]*unit, len(after)), 0
	for i, chunk := range after {
		middle[i] = c.byChunk[chunk]
		if middle[i] == nil {
			middle[i], added = c.newUnit(chunk), append(added, chunk)
			continue
		}
		skipped := slices.Index(before[next:], chunk)
		if skipped < 0 {
			return false
		}
		removed, next = append(removed, before[next:next+skipped]...), next+skipped+1
	}
	removed = append(removed, before[next:]...)
	for _, chunk := range removed {
		c.byChunk[chunk].retired = true
		delete(c.byChunk, chunk)
	}
	c.units = slices.Replace(c.units, head, head+len(before), middle...)
	c.noteChanges(old, removed)
	c.noteChanges(old, added)
	return true
}

func (c *Cache) noteChanges(old *ir.Module, chunks []*ir.Chunk) {
	ambiguous := hasRedefinitions(old) || hasRedefinitions(c.module) // a name may now mean its twin
	for _, chunk := range chunks {
		for _, g := range chunk.Globals() {
			if ambiguous || !old.Global(g.Name).SameHeader(c.module.Global(g.Name)) {
				c.globalChanged[strings.Clone(g.Name)], c.topicChanged[topicGlobals] = c.revision, c.revision
			}
		}
		c.noteMetadata(old, chunk)
		if len(chunk.TypeDefs())+len(chunk.AttrGroups())+len(chunk.Comdats())+len(chunk.Properties()) > 0 {
			c.topicChanged[topicHeaders] = c.revision
		}
	}
}

func hasRedefinitions(m *ir.Module) bool {
	for range m.Redefinitions() {
		return true
	}
	return false
}
