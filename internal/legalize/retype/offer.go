package retype

import (
	"cmp"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// A Rewriter offers the rewrites for one target. Declare it as a package variable.
type Rewriter struct {
	Memory Memory
	// risks has, for each instruction that derives a pointer, those of rewriting every access that is made through it.
	risks analysis.Fact[map[ir.Instr]Risk]
}

// NewRewriter makes a Rewriter.
func NewRewriter(memory Memory) *Rewriter {
	r := &Rewriter{Memory: memory}
	r.risks.Compute = r.weighDerivations
	return r
}

// Derives reports whether an operand is the pointer from which a GEP or a cast makes another.
func Derives(use ir.Operand) bool {
	user := use.User()
	return use.Index() == 0 && (user.Op() == ir.GetElementPtr && user.Type().IsPointer() || IsCast(user))
}

func (r *Rewriter) weigh(pass *analysis.Pass, access ir.Instr) Risk {
	w := NewWriter(pass, nil)
	w.Access(access, r.Memory.Resolver(pass))
	return w.Risks()
}

// weighDerivations goes backwards, so that it meets a pointer after those that are derived from it.
func (r *Rewriter) weighDerivations(pass *analysis.Pass, f *ir.Function) map[ir.Instr]Risk {
	risks := map[ir.Instr]Risk{}
	for _, block := range slices.Backward(analysis.Flow.Of(pass, f).Order()) {
		for _, in := range slices.Backward(slices.Collect(block.Instrs())) {
			if !Derives(in.Operand(0)) {
				continue
			}
			var risk Risk
			for use := range in.Uses() {
				below, weighed := risks[use.User()]
				switch {
				case IsAccess(use):
					risk |= r.weigh(pass, use.User())
				case weighed:
					risk |= below
				default:
					risk |= Impossible
				}
			}
			risks[in] = risk
		}
	}
	return risks
}

// OfferAt offers to rewrite one access.
func (r *Rewriter) OfferAt(pass *analysis.Pass, d *analysis.Diagnostic, title string, access ir.Instr) {
	r.weigh(pass, access).Offer(d, fixes.Fix{Title: title, Key: accessKey{access}, Apply: func(e *fixes.Editor) {
		NewWriter(pass, e).Access(access, r.Memory.Resolver(pass))
	}})
}

type (
	accessKey     struct{ access ir.Instr }
	derivationKey struct{ gep ir.Instr }
)

// OfferBelow offers to rewrite every access that is made through a GEP, which may be a constant. Earlier is the GEP or
// one that it is derived from, whose own finding offers the same; a batch then makes only that fix.
func (r *Rewriter) OfferBelow(pass *analysis.Pass, d *analysis.Diagnostic, title string, gep, earlier ir.Instr) {
	if gep.IsConstant() {
		r.offerAtHolder(pass, d, title, gep)
		return
	}
	risks := r.risks.Of(pass, gep.Function())
	risk, weighed := risks[gep]
	if !weighed || gep.Function().Headless {
		return
	}
	if above, weighed := risks[earlier]; !weighed || above != risk {
		earlier = gep
	}
	risk.Offer(d, fixes.Fix{Title: title, Key: derivationKey{earlier}, Apply: func(e *fixes.Editor) { r.rewriteBelow(pass, e, gep) }})
}

func (r *Rewriter) offerAtHolder(pass *analysis.Pass, d *analysis.Diagnostic, title string, gep ir.Instr) {
	holder := gep.Holder()
	for v := range holder.Operands() {
		switch {
		case !v.Span().Contains(gep.Span()):
		case IsAccess(v):
			r.OfferAt(pass, d, title, holder)
		case Derives(v):
			r.OfferBelow(pass, d, title, holder, holder)
		}
	}
}

func (r *Rewriter) rewriteBelow(pass *analysis.Pass, e *fixes.Editor, gep ir.Instr) {
	var accesses []ir.Instr
	for pending := []ir.Instr{gep}; len(pending) > 0; pending = pending[1:] {
		e.EraseIfUnused(pending[0])
		for use := range pending[0].Uses() {
			if IsAccess(use) {
				accesses = append(accesses, use.User())
			} else {
				pending = append(pending, use.User())
			}
		}
	}
	w, resolve := NewWriter(pass, e), r.Memory.Resolver(pass)
	for _, access := range InTextOrder(accesses) {
		w.Access(access, resolve)
	}
}

// InTextOrder sorts instructions of one function, and drops repeats.
func InTextOrder(instrs []ir.Instr) []ir.Instr {
	slices.SortFunc(instrs, func(a, b ir.Instr) int { return cmp.Compare(a.Index(), b.Index()) })
	return slices.Compact(instrs)
}
