package metadata

import (
	"strings"
	"sync"

	"github.com/llegal/llegal/analysis"
)

const (
	// LongNode is the number of operands from which reading a node for each of its users is too dear.
	LongNode = 128
	// fewAskers may each find an answer for themselves. Every fact makes the others slower to look up, so it takes one
	// more asker for each factsPerAsker that there are.
	fewAskers, factsPerAsker = 8, 16
)

// Shared gives a question about numbered nodes a fact of its own, once several functions have asked it. That fact reads
// just what its answer needs, so it stands through every other edit. Sharing changes who does the work, and never an
// answer.
type Shared[Q comparable, A any] struct {
	equal  func(a, b A) bool
	ledger analysis.ModuleFact[*ledger[Q, A]] // reads nothing, so it lasts until the cache starts over
}

type ledger[Q comparable, A any] struct {
	mu      sync.Mutex
	demands map[Q]*demand[A]
	facts   int
}

type demand[A any] struct {
	lastAsker string // so that typing in one function counts once
	askers    int
	fact      *analysis.ModuleFact[A]
}

// NewShared makes a package variable. Readers stand while an answer comes out equal.
func NewShared[Q comparable, A any](equal func(a, b A) bool) *Shared[Q, A] {
	s := &Shared[Q, A]{equal: equal}
	s.ledger.Compute = func(*analysis.Pass) *ledger[Q, A] { return &ledger[Q, A]{demands: map[Q]*demand[A]{}} }
	return s
}

// Answer is false while few have asked. The asker is the name of a global, or "". What compute does must follow from
// the question alone, and it may hold a span only through [Keep].
func (s *Shared[Q, A]) Answer(pass *analysis.Pass, question Q, asker string, compute func(*analysis.Pass) A) (answer A, ok bool) {
	l := s.ledger.Of(pass)
	l.mu.Lock()
	d := l.demands[question]
	if d == nil {
		d = new(demand[A])
		l.demands[question] = d
	}
	if d.fact == nil && (asker == "" || asker != d.lastAsker) {
		d.lastAsker = strings.Clone(asker)
		if d.askers++; d.askers > fewAskers+l.facts/factsPerAsker {
			l.facts++
			d.fact = &analysis.ModuleFact[A]{Compute: compute, Equal: s.equal}
		}
	}
	fact := d.fact
	l.mu.Unlock()
	if fact == nil {
		return answer, false
	}
	return fact.Of(pass), true
}
