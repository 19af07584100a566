package verify

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/facts/loops"
	"github.com/llegal/llegal/ir"
	"github.com/llegal/llegal/ir/flow"
)

// A region is the reach of one token. The regions that are open at an instruction are one and those around it.
type region struct {
	maker ir.Instr
	outer *region
	depth int
}

// find is the region of a token among r and those around it, or nil if that has ended.
func (r *region) find(maker ir.Instr) *region {
	for r != nil && r.maker != maker {
		r = r.outer
	}
	return r
}

// shared is the innermost region that is open on both of two paths.
func (r *region) shared(other *region) *region {
	for r != other {
		if r.depth < other.depth {
			r, other = other, r
		}
		r = r.outer
	}
	return r
}

// regionChecker follows the tokens through a function's graph.
type regionChecker struct {
	pass     *analysis.Pass
	graph    *flow.Graph
	forest   loops.Forest
	hearts   map[*loops.Loop]ir.Instr
	searches int // how many more may be made for a cycle with several entries
}

func checkConvergenceRegions(pass *analysis.Pass, f *ir.Function, tokens map[ir.Instr]ir.Operand) {
	if len(tokens) == 0 {
		return
	}
	c := regionChecker{pass, analysis.Flow.Of(pass, f), loops.Of(pass, f), map[*loops.Loop]ir.Instr{}, 0}
	if slices.ContainsFunc(c.graph.RetreatingEdges(), func(e flow.Edge) bool { return !c.graph.Dominates(e.To, e.From) }) {
		c.searches = maxSearches
	}
	openAt := make([]*region, f.NumBlocks())
	openAt[0] = &region{}
	for _, b := range c.graph.Order() {
		open := openAt[b.Index()]
		for in := range b.Instrs() {
			if !in.Op().IsCall() {
				continue
			}
			if token, uses := tokens[in]; uses && token.Def().Valid() {
				open = c.use(token, open)
			}
			if convergenceRole(in) != "" {
				open = &region{in, open, open.depth + 1}
			}
		}
		for next := range b.Successors() {
			if known := openAt[next.Index()]; known != nil {
				openAt[next.Index()] = known.shared(open)
			} else {
				openAt[next.Index()] = open
			}
		}
	}
}

// use checks one use of a token, and gives the innermost region that is open after it.
func (c *regionChecker) use(token ir.Operand, open *region) *region {
	own := open.find(token.Def())
	if own == nil {
		faultf(token.Span(), "the region of %s has ended here, because a path to this call uses an earlier token", token).
			see(token.Def().Span(), "it is made here").since(c.pass, firstConvergence).report(c.pass)
		return open
	}
	c.checkCycles(token).see(token.Def().Span(), "it is made here").since(c.pass, firstConvergence).report(c.pass)
	return own
}

func (c *regionChecker) checkCycles(token ir.Operand) *fault {
	user, home := token.User(), token.Def().Block()
	loop := c.forest[user.Block()]
	if c.forest.Contains(loop, home) {
		if c.circlesWithout(user.Block(), home) {
			return faultf(token.Span(), "%s is from outside a cycle with several entries, so it cannot be used in it", token)
		}
		return nil
	}
	if convergenceRole(user) != "loop" {
		return faultf(token.Span(), "%s is from outside the loop at %s, so only llvm.experimental.convergence.loop can use it there", token, loop.Header)
	}
	for !c.forest.Contains(loop.Parent, home) {
		loop = loop.Parent
	}
	if user.Block() != loop.Header {
		return faultf(token.Span(), "%s is from outside the loop at %s, so this call must be in that block", token, loop.Header)
	} else if heart, taken := c.hearts[loop]; taken {
		return faultf(token.Span(), "the loop at %s already takes a token from outside, in %s", loop.Header, heart)
	}
	c.hearts[loop] = user
	return nil
}

// circlesWithout reports whether a block leads back to itself on a path that avoids another.
func (c *regionChecker) circlesWithout(start, avoided ir.Block) bool {
	if c.searches == 0 || start == avoided {
		return false
	}
	c.searches--
	seen := map[ir.Block]bool{avoided: true}
	for pending := []ir.Block{start}; len(pending) > 0; pending = pending[1:] {
		for next := range pending[0].Successors() {
			if !seen[next] {
				seen[next] = true
				pending = append(pending, next)
			}
		}
	}
	return seen[start]
}
