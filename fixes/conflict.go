package fixes

import (
	"slices"

	"github.com/llegal/llegal/ir"
)

// A footprint is what one fix changes and what it counts on, in three pairs. A fix waits if another changes what it
// counts on, or the other way round. Two that change one thing conflict too, unless that is the edges into a block.
type footprint struct {
	claims, relied     []ir.Span  // text
	changed, mentioned []ir.Local // values and blocks that are erased or retyped, and those that new text names
	rewired, listed    []ir.Block // blocks whose incoming edges change, and those that get a phi
	splits             []place    // no two fixes split a block at one place
}

// A ledger is the footprints of the fixes that a batch accepted.
type ledger struct {
	claims, relied     spanSet
	changed, mentioned set[ir.Local]
	rewired, listed    set[ir.Block]
	splits             set[place]
}

func newLedger() ledger {
	return ledger{spanSet{}, spanSet{}, set[ir.Local]{}, set[ir.Local]{}, set[ir.Block]{}, set[ir.Block]{}, set[place]{}}
}

func (l *ledger) conflicts(f *footprint) bool {
	return l.changed.hasAny(f.mentioned) || l.mentioned.hasAny(f.changed) || l.changed.hasAny(f.changed) ||
		l.rewired.hasAny(f.listed) || l.listed.hasAny(f.rewired) || l.splits.hasAny(f.splits) ||
		l.claims.touchesAny(f.relied) || l.relied.touchesAny(f.claims) || l.claims.touchesAny(f.claims)
}

func (l *ledger) enter(f *footprint) {
	l.changed.add(f.changed)
	l.mentioned.add(f.mentioned)
	l.rewired.add(f.rewired)
	l.listed.add(f.listed)
	l.splits.add(f.splits)
	for _, span := range f.claims {
		l.claims.add(span)
	}
	for _, span := range f.relied {
		if !slices.Contains(l.relied[claimKey{span.Chunk, span.Start / stretchBytes}], span) {
			l.relied.add(span)
		}
	}
}

type set[T comparable] map[T]bool

func (s set[T]) add(items []T) {
	for _, item := range items {
		s[item] = true
	}
}

func (s set[T]) hasAny(items []T) bool {
	return len(s) > 0 && slices.ContainsFunc(items, func(item T) bool { return s[item] })
}

// A spanSet files spans under each stretch of text that they touch, so that a check meets few others.
type spanSet map[claimKey][]ir.Span

type claimKey struct {
	chunk   *ir.Chunk
	stretch int
}

const stretchBytes = 256

func (s spanSet) add(span ir.Span) {
	for stretch := span.Start / stretchBytes; stretch <= span.End/stretchBytes; stretch++ {
		key := claimKey{span.Chunk, stretch}
		s[key] = append(s[key], span)
	}
}

func (s spanSet) touchesAny(spans []ir.Span) bool {
	for _, span := range spans {
		for stretch := span.Start / stretchBytes; stretch <= span.End/stretchBytes; stretch++ {
			for _, other := range s[claimKey{span.Chunk, stretch}] {
				if span.Start <= other.End && other.Start <= span.End {
					return true
				}
			}
		}
	}
	return false
}

// Claim makes other fixes that change the span wait for another round, for text that this fix relies on.
func (e *Editor) Claim(span ir.Span) { e.claims = append(e.claims, span) }

// relyOn is a claim that other fixes may share.
func (e *Editor) relyOn(span ir.Span) {
	if len(e.relied) == 0 || e.relied[len(e.relied)-1] != span {
		e.relied = append(e.relied, span)
	}
}

// mentions lists the old locals that a fix's new text names, and the blocks that it splits or adds blocks after.
func (p *plan) mentions() (locals []ir.Local) {
	note := func(f *ir.Function, text string) {
		scan(text, nil, func(kind byte, index int) {
			if kind == oldLocal {
				locals = append(locals, f.Local(index))
			}
		})
	}
	for _, in := range p.insertions {
		note(in.before.Function(), in.text)
	}
	for _, r := range p.replacements {
		note(r.holder.Function(), r.text)
	}
	for _, r := range p.redirects {
		note(r.from.Function(), r.to)
	}
	for _, entry := range p.entries {
		note(entry.phi.Function(), entry.added)
	}
	for _, head := range p.heads {
		locals = append(locals, head.at.before.Block().Local())
	}
	return locals
}
