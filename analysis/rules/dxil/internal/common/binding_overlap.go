package common

import (
	"cmp"
	"iter"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/ir"
)

var BindingOverlap = &analysis.Analyzer{
	ID:       "dxil/binding-overlap",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL, target.DXC),
	Doc: analysis.Doc{
		Summary: "Two resources are bound to the same register.",
		Detail: "Within one class (`t`, `u`, `b` or `s`) and one space, the registers of different resources must not meet. " +
			"Calls of `llvm.dx.resource.handlefrombinding` are the same resource if their class, space, first register, count " +
			"and name agree. A count of -1 or 0 takes every register from the first up. Each later call is reported, and in " +
			"final DXIL each later record. Implicit bindings never overlap, and a binding that is not constant is skipped.",
		Example: `target triple = "dxil-pc-shadermodel6.6-library"

define void @bind() {
  %mips = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 8, i32 0, ptr null)
  %out = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 5, i32 1, i32 0, ptr null)
  ret void
}
`,
	},
	Module: checkBindingOverlap,
}

// A registerClaim is a call or a record that binds a resource.
type registerClaim struct {
	resource shader.BoundResource
	span     ir.Span
}

func checkBindingOverlap(pass *analysis.Pass) {
	var claims []registerClaim
	if pass.Target.Family == target.DXIL {
		claims = claimsOfCalls(pass)
	} else if shader.MustBeLegal(pass) {
		claims = claimsOfRecords(pass)
	}
	for later, earlier := range overlappingClaims(claims) {
		pass.Report(later.span, "%s overlaps %s: the validator requires each register to hold one resource", later.resource, earlier.resource).
			See(earlier.span, "the other resource is bound here")
	}
}

func claimsOfCalls(pass *analysis.Pass) (claims []registerClaim) {
	for _, flow := range shader.AllResourceFlows(pass) {
		for _, origin := range flow.Origins {
			if !origin.Resource.Implicit {
				claims = append(claims, registerClaim{origin.Resource, origin.Call.Span()})
			}
		}
	}
	return claims
}

func claimsOfRecords(pass *analysis.Pass) (claims []registerClaim) {
	for _, list := range dxilmodule.Of(pass).Resources {
		for _, r := range list.Items {
			if isAllocated(pass, r) {
				claims = append(claims, registerClaim{shader.RecordedResource(r), r.Span})
			}
		}
	}
	return claims
}

// isAllocated leaves out what a library's linker will place, and a range whose end wraps to before its start, which
// the validator does not compare soundly. A count of 0 at register 0 wraps to take every register.
func isAllocated(pass *analysis.Pass, r *dxilmodule.Resource) bool {
	if r.First == dxilmodule.Unbounded && shader.IsLibrary(pass) {
		return false
	}
	return r.Count == dxilmodule.Unbounded || r.First+r.Count-1 >= r.First
}

// overlappingClaims yields each claim that meets an earlier one of another resource, with such a claim.
//
// The earlier claims are in a Fenwick tree ordered by first register. Of those that start no later than a claim ends,
// only the one that reaches furthest can matter, or the runner-up if that one is of the same resource.
func overlappingClaims(claims []registerClaim) iter.Seq2[*registerClaim, *registerClaim] {
	return func(yield func(later, earlier *registerClaim) bool) {
		starts := make([]registerPlace, len(claims))
		for i, claim := range claims {
			starts[i] = claim.start()
		}
		slices.SortFunc(starts, registerPlace.compare)
		starts = slices.Compact(starts)
		countUpTo := func(place registerPlace) int {
			i, found := slices.BinarySearchFunc(starts, place, registerPlace.compare)
			if found {
				i++
			}
			return i
		}
		tree := make([]furthestClaims, len(starts)+1)
		for i := range claims {
			claim := &claims[i]
			var before furthestClaims
			for n := countUpTo(claim.end()); n > 0; n -= n & -n {
				before.add(tree[n][0])
				before.add(tree[n][1])
			}
			rival := before[0]
			if rival != nil && rival.resource == claim.resource {
				rival = before[1]
			}
			if rival != nil && rival.end().compare(claim.start()) >= 0 && !yield(claim, rival) {
				return
			}
			for n := countUpTo(claim.start()); n < len(tree); n += n & -n {
				tree[n].add(claim)
			}
		}
	}
}

// A registerPlace orders the registers of all classes and spaces on one line.
type registerPlace struct {
	class           dxilmodule.Class
	space, register uint32
}

func (a registerPlace) compare(b registerPlace) int {
	return cmp.Or(cmp.Compare(a.class, b.class), cmp.Compare(a.space, b.space), cmp.Compare(a.register, b.register))
}

func (c *registerClaim) start() registerPlace {
	r := c.resource.Registers
	return registerPlace{r.Class, r.Space, r.First}
}

func (c *registerClaim) end() registerPlace {
	r := c.resource.Registers
	return registerPlace{r.Class, r.Space, r.Last}
}

// furthestClaims are the two claims of different resources that end last.
type furthestClaims [2]*registerClaim

func (top *furthestClaims) add(claim *registerClaim) {
	switch {
	case claim == nil:
	case top[0] == nil || claim.end().compare(top[0].end()) > 0:
		top[0], top[1] = claim, top[0]
	case claim.resource != top[0].resource && (top[1] == nil || claim.end().compare(top[1].end()) > 0):
		top[1] = claim
	}
}
