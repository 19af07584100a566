package pointee

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// Firm holds those pointees of one function that its author can be held to. One is firm if it is declared or is a
// parameter's first use, or comes from a firm one through casts, phis, selects and returns. i8 is firm only from an
// alloca or a global, and a pointer that went through memory never is. Slots are not refined here.
type Firm struct {
	pass *analysis.Pass
	share
}

// FirmIn finds the firm pointees of a function in a module with opaque pointers. A rule that asks runs again only when
// they change.
func FirmIn(pass *analysis.Pass, f *ir.Function) Firm { return Firm{pass, shares.Of(pass, f)} }

// Of is the firm pointee of an operand, or nil.
func (f Firm) Of(v ir.Operand) *ir.Type {
	if v.Kind() == ir.LocalRef {
		return f.OfLocal(v.Local())
	} else if t, firm := constantPointee(f.pass, v); firm {
		return unrefined(t)
	}
	return nil
}

// OfLocal is the firm pointee of a parameter or an instruction's result, or nil.
func (f Firm) OfLocal(local ir.Local) *ir.Type {
	if n := f.graph.nodeOf(local); n != noNode {
		return unrefined(f.answers[n].firmType())
	}
	return nil
}

// OfParameter is the firm pointee of the parameter of a defined function that an argument is passed as, or nil. It may
// also be nil if the argument has no pointee.
func (f Firm) OfParameter(arg ir.Operand) *ir.Type {
	sites, site := f.graph.linkSites, int32(arg.User().Index())
	first, _ := slices.BinarySearch(sites, site)
	end, _ := slices.BinarySearch(sites, site+1)
	i, found := slices.BinarySearchFunc(f.graph.links[first:end], arg.Index()-1, func(l link, position int) int {
		if l.relation != asParameter {
			return -1
		}
		return int(l.detail) - position
	})
	if !found {
		return nil
	}
	return f.params[first+i]
}

func (a answer) firmType() *ir.Type {
	if a.firm {
		return a.typ
	}
	return nil
}

// A share is one function's part of the forward solution.
type share struct {
	graph   *graph
	answers []answer   // by node
	params  []*ir.Type // by link
}

var shares = &analysis.Fact[share]{
	Compute: func(pass *analysis.Pass, f *ir.Function) share {
		g := graphs.Of(pass, f)
		s, base := solutionFor(pass, f, g, forwardSolution)
		mine := share{g, s.answers[base:][:len(g.nodes)], make([]*ir.Type, len(g.links))}
		for i, l := range g.links {
			if l.relation != asParameter {
				continue
			} else if callee := s.rankOf(g.symbols[l.symbol]); callee != noNode {
				mine.params[i] = unrefined(s.answers[s.base[callee]+l.detail].firmType())
			}
		}
		return mine
	},
	Equal: func(a, b share) bool {
		return a.graph == b.graph && slices.Equal(a.params, b.params) &&
			slices.EqualFunc(a.answers, b.answers, func(x, y answer) bool { return x.firmType() == y.firmType() })
	},
}
