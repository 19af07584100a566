// Package legaltype replaces the integers and vectors that a target lacks, wherever they stand.
//
// Values change a web at a time: package scalarize splits vectors into lanes, narrow cuts wide integers into words, and
// widen carries odd ones in larger ones. Where a web crosses a call, the callee's signature changes first. That leaves
// casts to and from the old type on either side, which fold away with the webs. Memory never changes its layout, so
// each variable and GEP gets a legal type on its own.
package legaltype

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/legalize/aggregate"
	"github.com/llegal/llegal/internal/legalize/expand"
	"github.com/llegal/llegal/ir"
)

// Legal says what a target has. Integers of 1, 16 and 32 bits are taken for granted.
type Legal struct {
	// Word is the widest integer, i32 or i64.
	Word *ir.Type
	// NoBytes says that values of i8 are widened too. Memory keeps its bytes, so an access to them is an obstacle.
	NoBytes bool
	// Lanes says whether there are vectors of a length. Their lanes are legal numbers, and never pointers.
	Lanes func(count uint64) bool
}

func (l Legal) isWide(t *ir.Type) bool { return t.IsInt() && t.Bits() > l.Word.Bits() }

func (l Legal) isOdd(t *ir.Type) bool {
	bits := t.Bits()
	return t.IsInt() && bits > 1 && bits < l.Word.Bits() && (bits != 8 || l.NoBytes) && bits != 16 && bits != 32
}

func (l Legal) lacksVector(t *ir.Type) bool {
	return t.IsVector() && !t.IsScalable() && (!l.Lanes(t.Len()) || t.Elem().IsPointer() || l.lacks(t.Elem()))
}

// lacks leaves out aggregates, whatever they hold.
func (l Legal) lacks(t *ir.Type) bool { return l.isWide(t) || l.isOdd(t) || l.lacksVector(t) }

// A Legalizer offers the fixes for one family of targets. Declare it as a package variable.
type Legalizer struct {
	legal    func(*target.Target) Legal
	writable func(*analysis.Pass) expand.Target
	plans    *analysis.Fact[map[member]*plan]
	editable *analysis.ModuleFact[map[string]bool]
}

// New makes a legalizer. Writable says which intrinsics its fixes may call, and whether they may write freeze.
func New(legal func(*target.Target) Legal, writable func(*analysis.Pass) expand.Target) *Legalizer {
	l := &Legalizer{legal: legal, writable: writable}
	l.plans = &analysis.Fact[map[member]*plan]{Compute: l.planWebs}
	l.editable = newEditableSignatures(legal)
	return l
}

// Web is the instructions that are rewritten together with one that spells the type t, or nil if no value has it there.
// The caller must not change them.
func (l *Legalizer) Web(pass *analysis.Pass, in ir.Instr, t *ir.Type) []ir.Instr {
	if p := l.planFor(pass, in, t); p != nil {
		return p.Instrs
	}
	return nil
}

// Offer adds to a finding the fix that gets rid of the type t in an instruction, or the first step to that. Otherwise
// it points at the obstacle.
func (l *Legalizer) Offer(pass *analysis.Pass, d *analysis.Diagnostic, in ir.Instr, t *ir.Type) {
	p := l.planFor(pass, in, t)
	switch {
	case p == nil:
		l.offerOutsideWeb(pass, d, in)
	case p.isReady():
		d.Offer(l.fix(pass, p))
	case p.obstacle.Valid():
		offered := len(d.Fixes)
		l.offerFirstStep(pass, d, p)
		if len(d.Fixes) == offered && p.obstacle != in {
			d.See(p.obstacle.Span(), "the %s cannot be replaced, because it %s", t, p.why)
		}
	}
}

// OfferGlobal adds the fix for the type of a variable, or for the signature of a function.
func (l *Legalizer) OfferGlobal(pass *analysis.Pass, d *analysis.Diagnostic, g *ir.Global) {
	if g.IsFunction() {
		l.offerSignature(pass, d, g)
	} else {
		newStorage(pass, l.legal(pass.Target)).offerVariable(pass, d, g)
	}
}

func (l *Legalizer) offerOutsideWeb(pass *analysis.Pass, d *analysis.Diagnostic, in ir.Instr) {
	switch {
	case newStorage(pass, l.legal(pass.Target)).offerInstr(pass, d, in):
	case aggregate.SplitsAway(pass, in):
		aggregate.OfferSplit(pass, d, in)
	default:
		l.offerExpansions(pass, d, []ir.Instr{in})
	}
}
