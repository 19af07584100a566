package restructure

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// Offer adds the fix that restructures a function, unless it is too large or strands a value that cannot be carried.
// The fix is safe unless threads must meet at a call and no token says which, since they now meet at more blocks.
//
// CodeGenPrepare deletes a block that only joins. If that pass may run, pin makes each such block outlast it.
func Offer(pass *analysis.Pass, d *analysis.Diagnostic, f *ir.Function, pin bool) {
	g := shaped.Of(pass, f)
	if g == nil {
		return
	}
	fix := fixes.Fix{Title: "Restructure the function's control flow", Key: g, Apply: func(e *fixes.Editor) { write(pass, e, g, pin) }}
	for call := range f.Instrs(ir.Call) {
		if isUncontrolled(pass, call) {
			fix.Title, fix.Unsafe = fix.Title+" (other threads may take part in its convergent calls)", true
			break
		}
	}
	d.Offer(fix)
}

var shaped = &analysis.Fact[*graph]{Compute: func(pass *analysis.Pass, f *ir.Function) *graph {
	if f.NumBlocks() > MaxBlocks || f.Incomplete || f.Headless {
		return nil
	}
	for in := range f.Instrs() {
		if pass.Faulty(in) {
			return nil
		}
	}
	g, ok := newGraph(f, analysis.Flow.Of(pass, f).Order())
	if !ok || len(g.nodes[0].in) > 0 {
		return nil
	}
	for _, n := range g.nodes {
		n.forward = slices.Clone(n.out)
	}
	old := len(g.nodes)
	g.shapeLoops(slices.Clone(g.nodes))
	g.nestSelections(g.nodes[0], nil)
	g.number()
	if len(g.nodes) == old && !slices.ContainsFunc(g.nodes, func(n *node) bool { return n.repeats }) || !g.canCarryValues() {
		return nil
	}
	return g
}}

// canCarryValues reports whether each use that its definition ceases to dominate can take a phi or a copy instead.
func (g *graph) canCarryValues() bool {
	judged := map[question]bool{}
	for in := range g.f.Instrs() {
		at := g.of[in.Block().Index()]
		if intrinsic.IsLifetimeMarker(in.CalleeName()) && g.isStranded(in.Arg(in.NumArgs()-1), at) { // it takes only an alloca
			return false
		}
		if in.Op() == ir.Phi {
			for v, from := range in.Incoming() {
				if g.needsToken(v, g.of[from.Block().Index()], judged) {
					return false
				}
			}
			continue
		}
		for v := range in.Operands() {
			if g.needsToken(v, at, judged) {
				return false
			}
		}
	}
	return true
}

// needsToken reports whether a stranded value is a token, which no phi takes, or is copied with one, which would then be
// used outside its region.
func (g *graph) needsToken(v ir.Operand, at *node, judged map[question]bool) bool {
	def := v.Local().Instr()
	if isToken(v) || !isAddress(def) {
		return isToken(v) && g.isStranded(v, at)
	}
	asked := question{oldValue{def}, at}
	if judged[asked] || !g.isStranded(v, at) {
		return false
	}
	judged[asked] = true
	for operand := range def.Operands() {
		if isToken(operand) || g.needsToken(operand, at, judged) {
			return true
		}
	}
	return false
}

func isToken(v ir.Operand) bool { return v.Type().Kind() == ir.TokenType }

// isStranded reports whether a value's definition does not dominate a node, as it did.
func (g *graph) isStranded(v ir.Operand, at *node) bool {
	def := v.Local().Instr()
	if !def.Valid() || at == nil {
		return false
	}
	home := g.of[def.Block().Index()]
	return home != nil && !home.dominates(at)
}

func isUncontrolled(pass *analysis.Pass, call ir.Instr) bool {
	for v := range call.Operands() {
		if isToken(v) {
			return false
		}
	}
	return call.Type().Kind() != ir.TokenType && isConvergent(pass, call)
}

func isConvergent(pass *analysis.Pass, call ir.Instr) bool {
	const attribute = "convergent"
	if known := intrinsic.Lookup(call.CalleeName()); known != nil && !isAddress(call) {
		return slices.Contains(strings.Fields(known.Attributes(0).Function), attribute)
	}
	_, marked := pass.Attr(call.CallAttrs(), attribute)
	if callee := pass.GlobalOf(call.Callee()); callee != nil && !marked {
		_, marked = pass.Attr(callee.Attrs(), attribute)
	}
	return marked && !isAddress(call)
}
