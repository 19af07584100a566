package pointee

import (
	"iter"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// The DirectX back end types each pointer on its own, in PointerTypeAnalysis.cpp: the definition and the direct users
// vote, and any disagreement gives i8. Nothing flows through casts, phis, selects or calls.

func directXLocal(pass *analysis.Pass, local ir.Local, depth int) Deduction {
	return vote(pass, directXStart(local.Instr()), local.Uses(), depth)
}

func directXGlobal(pass *analysis.Pass, g *ir.Global) Deduction {
	start := Deduction{Pointee: Pointee{Type: g.ValueType}, Chain: []Step{{"declared", g.NameSpan()}}}
	return vote(pass, start, slices.Values(pass.Module().GlobalUses(g.Name)), 0)
}

func directXStart(def ir.Instr) Deduction {
	t, noun := def.StatedType(), "the alloca"
	if def.Op() != ir.Alloca {
		t, noun = def.IndexedType(), "the GEP"
		if t == nil || t.IsPointer() {
			return Deduction{}
		}
	}
	return Deduction{Pointee: Pointee{Type: t}, Chain: []Step{{"declared by " + noun, def.Span()}}}
}

func vote(pass *analysis.Pass, d Deduction, uses iter.Seq[ir.Operand], depth int) Deduction {
	for use := range uses {
		user, t := use.User(), Accessed(use)
		switch op := user.Op(); {
		case t == nil || op == ir.AtomicRMW || op == ir.CmpXchg || op == ir.Store && t.IsPointer():
		case user.Holder().Valid() && pass.Faulty(user):
		case op == ir.Load && t.IsPointer() && depth < maxStars:
			loaded := directXLocal(pass, user.Local(), depth+1)
			return Deduction{
				Pointee: Pointee{Type: ir.PointerTo(loaded.Type, t.AddrSpace())},
				Chain:   []Step{{"read as a pointer by the load", user.Span()}},
			}
		case d.Type == nil:
			d.Type, d.Chain = t, []Step{{"first used by " + describeUse(user, t), user.Span()}}
		case t != d.Type:
			d.disagree(user.Span(), "%s", describeUse(user, t))
		}
	}
	return d.concluded()
}

// concluded turns the first vote into the outcome.
func (d Deduction) concluded() Deduction {
	switch {
	case d.Type == nil:
		d.Pointee = Pointee{Type: ir.I8, Default: true}
	case len(d.Disagreeing) > 0:
		d.Chain[0].Text = "a fallback, because there is disagreement with the " + d.Type.String() + " " + d.Chain[0].Text
		d.Type = ir.I8
	case isSlot(d.Type):
		d.Type = refined(d.Type, ir.I8)
	}
	return d
}

func directXResult(pass *analysis.Pass, f *ir.Function) (d Deduction) {
	known := map[string]*ir.Type{} // many rets may return one much used pointer
	for ret := range pass.Instrs(f, ir.Ret) {
		v := ret.Operand(0)
		t, seen := known[v.Text()]
		if !seen {
			t = directXOperand(pass, v).Type
			known[v.Text()] = t
		}
		if d.Type == nil {
			d.Type, d.Chain = t, []Step{{"returned as " + v.String(), ret.Span()}}
		} else if t != d.Type {
			d.disagree(ret.Span(), "the ret of a pointer to %s", t)
		}
	}
	return d.concluded()
}

func directXOperand(pass *analysis.Pass, v ir.Operand) Deduction {
	if g := pass.GlobalOf(v); g != nil && !g.Broken {
		return directXGlobal(pass, g)
	}
	return vote(pass, directXStart(v.Def()), v.Local().Uses(), 0)
}
