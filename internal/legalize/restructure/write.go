package restructure

import (
	"cmp"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
	"github.com/llegal/llegal/ir/flow"
)

// A writer turns the shaped graph into edits. It first works out every value that it needs, and writes only the phis
// that are left once the trivial ones are gone.
type writer struct {
	*graph
	e      *fixes.Editor
	before *flow.Graph
	blocks map[*node]fixes.Builder
	known  map[question]*term
	phis   []*term
	steps  []func()
}

func write(pass *analysis.Pass, e *fixes.Editor, g *graph, pin bool) {
	w := &writer{graph: g, e: e, before: analysis.Flow.Of(pass, g.f), blocks: map[*node]fixes.Builder{}, known: map[question]*term{}}
	e.Claim(g.f.BodySpan)
	w.addBlocks()
	for _, n := range g.nodes {
		if n.old.Valid() {
			w.planUses(n)
		}
	}
	for _, n := range g.nodes {
		if n.old.Valid() {
			w.planPhis(n)
			w.retarget(n)
		}
	}
	selectors := map[*node]*term{}
	for _, n := range g.nodes {
		if !n.old.Valid() && len(n.out) > 1 {
			selectors[n] = w.entering(selectorOf{n}, n)
		}
	}
	w.simplify()
	for _, step := range w.steps {
		step()
	}
	for _, phi := range w.phis {
		w.define(phi)
	}
	for _, n := range g.nodes {
		if pin && len(n.in) > 1 && len(n.out) == 1 {
			w.pin(n)
		}
		if !n.old.Valid() {
			w.blocks[n].Do("$V", w.terminator(n, func() fixes.Value { return w.value(selectors[n]) }))
		}
	}
}

// addBlocks puts each new block after the last old one that leads to it.
func (w *writer) addBlocks() {
	anchors := map[*node]ir.Block{}
	for _, n := range w.nodes {
		anchors[n] = n.old
		if n.old.Valid() {
			continue
		}
		for _, e := range n.in {
			if from := anchors[e.from]; !e.back && (!anchors[n].Valid() || from.Index() > anchors[n].Index()) {
				anchors[n] = from
			}
		}
		w.blocks[n] = w.e.Before(anchors[n].Last()).NewBlock(n.hint)
	}
}

func (w *writer) pin(n *node) {
	b := w.blocks[n]
	if n.old.Valid() {
		for in := range n.old.Instrs() {
			if op := in.Op(); op != ir.Phi && op != ir.DebugRecord && !op.IsTerminator() {
				return
			}
		}
		b = w.e.Before(n.old.Last())
	}
	w.e.Declare("llvm.donothing", "declare void @llvm.donothing()")
	b.Do("call void @llvm.donothing()")
}

func (w *writer) label(n *node) fixes.Value {
	if n.old.Valid() {
		return fixes.Of(n.old)
	}
	return w.blocks[n].Label()
}

func (w *writer) retarget(n *node) {
	if last := n.old.Last(); n.repeats {
		selector := w.reach(last.Operand(0), n, last)
		w.steps = append(w.steps, func() { w.respell(n, selector) })
		return
	}
	for _, e := range n.out {
		if !e.to.old.Valid() {
			w.e.ReplaceText(e.label.Span(), "$V", w.label(e.to))
		}
	}
}

func (w *writer) planUses(n *node) {
	for in := range n.old.Instrs() {
		for v := range in.Operands() {
			if in.Op() != ir.Phi && !(n.repeats && in.Op().IsTerminator()) && !v.InMetadata() && w.isStranded(v, n) {
				t := w.reach(v, n, in)
				w.steps = append(w.steps, func() { w.e.Replace(v, w.value(t)) })
			}
		}
	}
}

func (w *writer) planPhis(n *node) {
	rewired := slices.ContainsFunc(n.in, func(e *edge) bool { return !e.from.old.Valid() || e.from.repeats })
	for phi := n.old.First(); phi.Op() == ir.Phi; phi = phi.Next() {
		stranded := false
		for v, from := range phi.Incoming() {
			stranded = stranded || w.isStranded(v, w.of[from.Block().Index()])
		}
		if !rewired && !stranded {
			continue
		}
		args := w.arriving(w.oldPhi(phi), n)
		w.steps = append(w.steps, func() {
			if entries := w.entries(n, args); len(entries) > 1 {
				w.e.Rewrite(phi, phi.Type(), "phi $F$V $V", phi.Flags(), phi.Type(), fixes.Join(", ", entries...))
			} else {
				w.e.ReplaceInstr(phi, w.value(args[0]))
			}
		})
	}
}

// entries spells those of a phi at n, with any for the unreachable blocks that lead there.
func (w *writer) entries(n *node, args []*term) (entries []fixes.Text) {
	for i, e := range n.in {
		entries = append(entries, fixes.Format("[ $V, $V ]", w.value(args[i]), w.label(e.from)))
	}
	if !n.old.Valid() {
		return entries
	}
	for use := range n.old.Local().Uses() {
		if from := use.User().Block(); use.User().Op().IsTerminator() && w.of[from.Index()] == nil {
			entries = append(entries, fixes.Format("[ $V, $V ]", w.e.Undefined(args[0].t), from))
		}
	}
	return entries
}

func (w *writer) define(phi *term) {
	if phi.same != nil {
		return
	}
	b := w.blocks[phi.at]
	if phi.at.old.Valid() {
		b = w.e.Before(phi.at.old.First())
	}
	b.Define(w.value(phi), "phi $V $V", phi.t, fixes.Join(", ", w.entries(phi.at, phi.args)...))
}

// terminator goes the first way for true or 0, and else the way of that number.
func (w *writer) terminator(n *node, selector func() fixes.Value) fixes.Text {
	first := w.label(n.out[0].to)
	switch len(n.out) {
	case 1:
		return fixes.Format("br label $V", first)
	case 2:
		return fixes.Format("br $T, label $V, label $V", selector(), first, w.label(n.out[1].to))
	}
	var cases []fixes.Text
	for i, e := range n.out[1:] {
		cases = append(cases, fixes.Format("i32 $V, label $V", i+1, w.label(e.to)))
	}
	return fixes.Format("switch $T, label $V [ $V ]", selector(), first, fixes.Join(" ", cases...))
}

// respell writes a terminator with one edge to each block. A switch names its default first.
func (w *writer) respell(n *node, selector *term) {
	last := n.old.Last()
	b, ways := w.e.Before(last), map[ir.Block]int{}
	for i, e := range n.out {
		ways[e.label.Block()] = i
	}
	w.e.Rewrite(last, ir.Void, "$V", w.terminator(n, func() (chosen fixes.Value) {
		for value, label := range last.Incoming() {
			switch way := ways[label.Block()]; {
			case way == 0:
			case len(n.out) > 2:
				matches := b.Emit("is.case", ir.I1, "icmp eq $T, $V", w.value(selector), value)
				chosen = b.Emit("way", ir.I32, "select $T, i32 $V, $T", matches, way, cmp.Or(chosen, fixes.Int(ir.I32, 0)))
			case chosen.Valid():
				chosen = b.Emit("is.default", ir.I1, "and $T, $V", chosen, b.Emit("not.case", ir.I1, "icmp ne $T, $V", w.value(selector), value))
			default:
				chosen = b.Emit("not.case", ir.I1, "icmp ne $T, $V", w.value(selector), value)
			}
		}
		return chosen
	}))
	w.e.DropAttachments(last, func(kind string) bool { return kind == "prof" })
}
