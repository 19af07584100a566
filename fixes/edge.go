package fixes

import (
	"fmt"
	"iter"
	"slices"

	"github.com/llegal/llegal/ir"
)

// An entryEdit removes an entry of a phi, or adds one. Those of several fixes on one phi are written together.
type entryEdit struct {
	phi     ir.Instr
	removed ir.Operand // the entry's value
	added   string
}

// An entryKey stands for the entries that a phi has for one block, one for each edge. They are removed in order.
type entryKey struct {
	phi  ir.Instr
	from ir.Block
}

// Retarget points one edge, a label in a terminator, at another block, and removes its entries from the phis that it
// led to. It does so at once, and returns each such phi with the value that it had for the edge. The same fix must add
// the entries of the new target.
//
// A fix that relies on the shape of a region should [Editor.Claim] the terminators in it.
func (e *Editor) Retarget(edge ir.Operand, to Value) iter.Seq2[ir.Instr, Value] {
	e.ReplaceText(edge.Span(), "$V", to)
	var phis []ir.Instr
	var values []Value
	for phi := edge.Block().First(); phi.Op() == ir.Phi; phi = phi.Next() {
		phis, values = append(phis, phi), append(values, e.RemoveIncoming(phi, edge.User().Block()))
	}
	return func(yield func(ir.Instr, Value) bool) {
		for i := 0; i < len(phis) && yield(phis[i], values[i]); i++ {
		}
	}
}

// AddIncoming gives a phi an entry. It takes the place of one that is removed, if there is one.
func (e *Editor) AddIncoming(phi ir.Instr, v, from Value) {
	text := e.write(phi.Function(), Format("[ $V, $V ]", v, from).text)
	e.entries = append(e.entries, entryEdit{phi: phi, added: text})
	e.relyOn(phi.StatedTypeSpan())
}

// RemoveIncoming removes the entry for one edge from a block, and returns its value. A phi that loses every entry
// gives way to poison.
func (e *Editor) RemoveIncoming(phi ir.Instr, from ir.Block) Value {
	e.write(phi.Function(), "")
	key, entries := entryKey{phi, from}, e.batch.entriesOf(phi)[from]
	if e.removed[key] == len(entries) {
		panic(refusal{fmt.Errorf("phi %s has no entry left for %s", phi, from)})
	}
	value := entries[(e.batch.removed[key]+e.removed[key])%len(entries)] // if another fix took it, the claim makes this one wait
	if e.removed == nil {
		e.removed = map[entryKey]int{}
	}
	e.removed[key]++
	e.entries = append(e.entries, entryEdit{phi: phi, removed: value})
	e.Claim(value.Span().Through(phi.Operand(value.Index() + 1).Span()))
	return Of(value).As(phi.Type())
}

// entriesOf gives a phi's values by the block that they come from.
func (b *Batch) entriesOf(phi ir.Instr) map[ir.Block][]ir.Operand {
	if b.incoming[phi] == nil {
		b.incoming[phi] = map[ir.Block][]ir.Operand{}
		for value, label := range phi.Incoming() {
			b.incoming[phi][label.Block()] = append(b.incoming[phi][label.Block()], value)
		}
	}
	return b.incoming[phi]
}

// isPhi reports whether new text is a whole phi.
func isPhi(text string) bool {
	for t := range ir.Lex(text) {
		return t.Kind == ir.TokenWord && t.Text() == ir.Phi.String()
	}
	return false
}

func (r *replacement) inPhi() bool { return r.holder.Op() == ir.Phi || isPhi(r.text) }

// edges finds the old blocks whose incoming edges a fix changes, and those that it gives a phi, which lists the edges.
func (p *plan) edges() (rewired, listed []ir.Block) {
	type edge struct{ from, to ir.Block }
	gained := map[edge]int{}
	drop := func(v ir.Operand) {
		if v.Block().Valid() {
			gained[edge{v.User().Block(), v.Block()}]--
		}
	}
	for _, in := range p.erasures {
		if in.Op().IsTerminator() {
			eachLocalIn(in, in.Span(), drop)
		}
	}
	for _, r := range p.replacements {
		if r.holder.Op().IsTerminator() {
			eachLocalIn(r.holder, r.span, drop)
			eachBlockIn(r.holder.Function(), r.text, func(to ir.Block) { gained[edge{r.holder.Block(), to}]++ })
		}
	}
	for _, in := range p.insertions {
		eachBlockIn(in.before.Function(), in.text, func(named ir.Block) {
			if !isPhi(in.text) {
				gained[edge{to: named}]++
			}
		})
		if in.block == nil && isPhi(in.text) {
			listed = append(listed, in.before.Block())
		}
	}
	for e, count := range gained {
		if count != 0 {
			rewired = append(rewired, e.to)
		}
	}
	return rewired, slices.Compact(listed)
}

func eachBlockIn(f *ir.Function, text string, visit func(ir.Block)) {
	scan(text, nil, func(kind byte, index int) {
		if kind == oldLocal && f.Local(index).Block().Valid() {
			visit(f.Local(index).Block())
		}
	})
}

// editPhis turns the edits of entries into replacements.
func (b *body) editPhis() {
	slices.SortStableFunc(b.entries, func(x, y entryEdit) int { return x.phi.Index() - y.phi.Index() })
	for rest := b.entries; len(rest) > 0; {
		count := 1
		for count < len(rest) && rest[count].phi == rest[0].phi {
			count++
		}
		b.editPhi(rest[0].phi, rest[:count])
		rest = rest[count:]
	}
}

func (b *body) editPhi(phi ir.Instr, edits []entryEdit) {
	entries := newListEdit(entrySpans(phi), point(phi.Span().Chunk, phi.BodySpan().End))
	var vacant []int
	for _, edit := range edits {
		if edit.removed.Valid() {
			entries.removed[edit.removed.Index()/2] = true
			vacant = append(vacant, edit.removed.Index()/2)
		}
	}
	for _, edit := range edits {
		if edit.removed.Valid() {
			continue
		}
		at := len(entries.items)
		if len(vacant) > 0 {
			at, vacant = vacant[0], vacant[1:]
		}
		entries.added[at] = append(entries.added[at], edit.added)
	}
	if len(entries.added) == 0 && len(entries.removed) == len(entries.items) {
		b.redirects = slices.Insert(b.redirects, 0, redirect{phi.Local(), b.undefined}) // first, so that the fix's own wins
		b.erasures = append(b.erasures, phi)
		return
	}
	for span, text := range entries.replacements {
		b.replacements = append(b.replacements, &replacement{span: span, holder: phi, text: text})
	}
}

// entrySpans covers each entry of a phi with its brackets.
func entrySpans(phi ir.Instr) (spans []ir.Span) {
	rest := phi.BodySpan()
	rest.Start = phi.StatedTypeSpan().End
	for _, label := range phi.Incoming() {
		opening := rest.Word("[")
		rest.Start = label.Span().End
		closing := rest.Word("]")
		rest.Start = closing.End
		spans = append(spans, opening.Through(closing))
	}
	return spans
}
