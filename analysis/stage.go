package analysis

import (
	"fmt"
	"slices"

	"github.com/llegal/llegal/internal/base/parallel"
	"github.com/llegal/llegal/ir"
)

// A stage is a list of rules that run together on a chunk or on the module, and share one memo.
type stage struct {
	rules     []*Analyzer
	verifying bool
}

var noResults = &results{}

func resultsOf(value any) *results { return value.(*results) }

func (s *stage) same(a, b any) bool { return a == b }

func (s *stage) run(p *Pass, _ *ir.Function) any {
	s.apply(p)
	return p.results()
}

// results is what the rules found, made fit to be cached.
func (p *Pass) results() *results {
	if len(p.found.diagnostics)+len(p.found.failures) == 0 {
		return noResults
	}
	for _, d := range p.found.diagnostics {
		for i := range d.Fixes {
			d.Fixes[i].Apply, d.Fixes[i].Key = p.cache.deferredFix(d, i), nil
		}
		p.watch(d.Span.Chunk)
		for _, related := range d.Related {
			p.watch(related.Span.Chunk)
		}
	}
	return &results{slices.Clone(p.found.diagnostics), p.found.failures, p.found.faulty}
}

// watch makes the result fall when a chunk that it may point into is replaced.
func (p *Pass) watch(chunk *ir.Chunk) {
	chunks := p.reads.chunks
	if (p.unit == nil || chunk != p.unit.chunk) && !slices.Contains(chunks[max(0, len(chunks)-recent):], chunk) && p.cache.byChunk[chunk] != nil {
		p.reads.chunks = append(chunks, chunk)
	}
}

// largeChunk is the size from which one chunk's rules are spread over the processors. Only a test changes it.
var largeChunk = 1 << 18

func (s *stage) apply(p *Pass) {
	if p.unit == nil || p.unit.chunk.Span().End < largeChunk {
		s.applyInTurn(p)
		return
	}
	own := make([]*Pass, len(s.rules))
	parallel.For(len(own), func(i int) {
		own[i] = p.cache.newPass(p.unit)
		own[i].computing = p.computing
		(&stage{s.rules[i : i+1], s.verifying}).applyInTurn(own[i])
	})
	// A verify rule that found something runs again, in turn, to see what those before it found.
	again := stage{verifying: true}
	for i, q := range own {
		p.adopt(q)
		if s.verifying && len(q.found.diagnostics) > 0 {
			again.rules = append(again.rules, s.rules[i])
		} else {
			p.found.diagnostics, p.found.failures = append(p.found.diagnostics, q.found.diagnostics...), append(p.found.failures, q.found.failures...)
		}
	}
	again.applyInTurn(p)
}

// applyInTurn runs each rule in all the passes before the next.
func (s *stage) applyInTurn(passes ...*Pass) {
	for _, rule := range s.rules {
		for rest := passes; len(rest) > 0; {
			rest = rest[s.applyRule(rule, rest):]
		}
	}
}

// applyRule goes through the passes until the rule panics, which costs only its own findings there, and counts those done.
func (s *stage) applyRule(rule *Analyzer, passes []*Pass) (done int) {
	before := 0
	defer func() {
		if cause := recover(); cause != nil {
			p := passes[done]
			p.found.diagnostics = p.found.diagnostics[:before]
			p.found.failures = append(p.found.failures, fmt.Errorf("rule %s crashed: %w", rule.ID, asCrash(cause)))
			done++
		}
	}()
	for ; done < len(passes); done++ {
		p := passes[done]
		p.rule, p.verifying, before = rule, s.verifying, len(p.found.diagnostics)
		p.runRule()
		if s.verifying && len(p.found.diagnostics) > before {
			p.markFaulty(p.found.diagnostics[before:])
		}
	}
	return done
}

func (p *Pass) runRule() {
	rule := p.rule
	if p.unit == nil {
		rule.Module(p)
		return
	}
	chunk := p.unit.chunk
	if rule.Chunk != nil {
		rule.Chunk(p, chunk)
	}
	if rule.Global != nil {
		for _, g := range chunk.Globals() {
			if !g.Broken {
				rule.Global(p, g)
			}
		}
	}
	if rule.Function != nil {
		for _, f := range chunk.Functions() {
			if !f.Headless || p.Partial() { // stray instructions get the one error that says so
				rule.Function(p, f)
			}
		}
	}
}

func (p *Pass) markFaulty(found []*Diagnostic) {
	for _, d := range found {
		if in := d.Span.Chunk.InstrAt(d.Span.Start); d.Severity == Error && in.Valid() {
			if p.found.faulty == nil {
				p.found.faulty = map[ir.Instr]bool{}
			}
			p.found.faulty[in] = true
		}
	}
}
