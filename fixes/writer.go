package fixes

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/llegal/llegal/ir"
)

// A writer is the only part of llegal that produces IR text.
type writer struct {
	*Batch
	bodies    map[*ir.Function]*body
	order     []*body
	lineBreak string
	edits     []ir.Edit
	comments  map[*ir.Chunk][]ir.Span
	displaced []displaced
}

func newWriter(b *Batch, lineBreak string) *writer {
	return &writer{Batch: b, bodies: map[*ir.Function]*body{}, comments: map[*ir.Chunk][]ir.Span{}, lineBreak: lineBreak}
}

func (w *writer) bodyOf(f *ir.Function) *body {
	b := w.bodies[f]
	if b == nil {
		b = &body{fn: f, values: w.values, waived: w.waived, undefined: w.undefined()}
		w.bodies[f], w.order = b, append(w.order, b)
	}
	return b
}

const lastTurn = 3

// turn orders the insertions at one place.
func (in *insertion) turn() (turn int) {
	if !in.early {
		turn = 2
	}
	if in.splits {
		turn++
	}
	return turn
}

// distribute deals the plan out to the functions, and writes at once what is outside any instruction.
func (w *writer) distribute() {
	for turn := range lastTurn + 1 {
		for _, in := range w.insertions {
			if in.turn() == turn {
				b := w.bodyOf(in.before.Function())
				b.insertions = append(b.insertions, in)
			}
		}
	}
	for _, head := range w.heads {
		b := w.bodyOf(head.at.before.Function())
		b.heads = append(b.heads, head)
	}
	for _, entry := range w.entries {
		b := w.bodyOf(entry.phi.Function())
		b.entries = append(b.entries, entry)
	}
	for _, param := range w.params {
		b := w.bodyOf(param.fn)
		b.params = append(b.params, param)
	}
	for _, r := range w.replacements {
		if r.holder.Valid() {
			b := w.bodyOf(r.holder.Function())
			b.replacements = append(b.replacements, r)
		} else {
			w.put(r.span, strings.ReplaceAll(r.text, mark+mark, mark))
		}
	}
	for _, in := range w.erasures {
		b := w.bodyOf(in.Function())
		b.erasures = append(b.erasures, in)
	}
	for _, in := range w.candidates {
		b := w.bodyOf(in.Function())
		b.candidates = append(b.candidates, in)
	}
	for _, local := range w.retyped {
		b := w.bodyOf(local.Function())
		b.retyped = append(b.retyped, local)
	}
	for _, r := range w.redirects {
		b := w.bodyOf(r.from.Function())
		b.redirects = append(b.redirects, r)
	}
	for _, r := range w.renames {
		b := w.bodyOf(r.local.Function())
		b.renames = append(b.renames, r)
	}
	for _, f := range w.resequenced {
		w.bodyOf(f).resequenced = []*ir.Function{f}
	}
}

// put adds an edit. Line breaks in text become the file's.
func (w *writer) put(span ir.Span, text string) {
	text = setApart(span, text)
	if w.lineBreak != "\n" {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\n", w.lineBreak)
	}
	if text == span.Text() {
		return
	}
	start, _ := w.file.Offset(span)
	if span.Start == span.End && isLineBreak(text[len(text)-1]) {
		start = w.waived.PlaceForLines(start)
	}
	w.displace(span)
	w.edits = append(w.edits, ir.Edit{Start: start, End: start + span.End - span.Start, Text: text})
}

func (w *writer) writeBody(b *body) {
	w.writeTrailingBlocks(b)
	for local := range b.fn.Locals() {
		w.writeLocal(b, local)
	}
	w.writeParams(b)
	for _, in := range b.insertions {
		if !in.dead && !in.trailing {
			w.writeInsertion(b, in)
		}
	}
	for _, r := range b.replacements {
		if !r.dead {
			w.put(r.span, b.spell(r.text))
		}
	}
	w.writeErasures(b)
	if b.renumbered || len(b.lastPart) > 0 || len(w.ledger.rewired) > 0 {
		w.writeBlockComments(b)
	}
}

func (w *writer) writeLocal(b *body, local ir.Local) {
	s := b.state(local)
	if s.name == "" && !s.gone && !s.retyped {
		return
	}
	for use := range local.Mentions() {
		switch {
		case b.dropped[use]:
		case use.InMetadata() && (s.gone || s.retyped):
			w.put(use.Span(), w.undefined())
		case s.name != "":
			w.put(use.Span(), "%"+s.name)
		}
	}
	if s.gone && local.Block().Valid() {
		w.eraseLabel(local.Block())
	} else if !s.gone && s.name != "" {
		w.writeDefinition(b, local, s.name)
	}
}

func (w *writer) writeDefinition(b *body, local ir.Local, name string) {
	span := local.NameSpan()
	switch isBlock := local.Block().Valid(); {
	case !local.Implicit() && isBlock:
		w.put(span, name+":")
	case !local.Implicit():
		w.put(span, "%"+name)
	case isNumber(name): // it stays implicit
	case local.IsParam():
		w.put(span, " %"+name)
	case !isBlock:
		b.replacements = append(b.replacements, &replacement{span: span, text: "%" + escape(name) + " = "})
	case labelComment(local.Block()).Valid():
		w.nameLabelComment(local.Block(), name)
	default:
		if start, first := lineStart(span); first {
			w.put(point(span.Chunk, start), name+":\n")
		} else {
			w.put(span, name+": ")
		}
	}
}

// line is the whole line of an insertion, and for a label the blank one above it too.
func (b *body) line(in *insertion, indent string) string {
	if in.isLabel {
		return "\n" + in.result.name + ":\n"
	}
	text := b.spell(in.text)
	if in.result != nil {
		text = "%" + in.result.name + " = " + text
	}
	if dbg, ok := in.dbg.Attachment("dbg"); ok && !hasLocation(in.text) {
		text += ", " + withoutComments(dbg.Span.Text())
	}
	return indent + text + "\n"
}

func (w *writer) writeInsertion(b *body, in *insertion) {
	at := in.before.Span()
	start, first := lineStart(at)
	indent := indentAt(at.Chunk, start)
	if first {
		w.put(point(at.Chunk, start), b.line(in, indent))
	} else {
		w.put(point(at.Chunk, at.Start), b.line(in, "")+indent)
	}
}

// writeTrailingBlocks comes before all else, since what the next block gets may be written at the same offset.
func (w *writer) writeTrailingBlocks(b *body) {
	lines := map[ir.Instr][]string{}
	for _, in := range b.insertions {
		if in.trailing && !in.dead {
			start, _ := lineStart(in.before.Span())
			lines[in.before] = append(lines[in.before], b.line(in, indentAt(in.before.Span().Chunk, start)))
		}
	}
	for last, text := range lines {
		if at := last.Span(); endsLine(at) {
			w.put(point(at.Chunk, lineAfter(at.Chunk, at.End)), strings.Join(text, ""))
		} else {
			w.put(point(at.Chunk, at.End+len(indentAt(at.Chunk, at.End))), strings.Join(text, ""))
		}
	}
}

// hasLocation reports whether a new instruction has a !dbg of its own.
func hasLocation(text string) bool {
	if !strings.Contains(text, "!") { // it has no metadata, which spares nearly every parse
		return false
	}
	_, has := parseNew(text).Attachment("dbg")
	return has
}

func (w *writer) writeErasures(b *body) {
	if len(b.erased) == 0 {
		return
	}
	for in := range b.fn.Instrs() {
		if b.erased[in] {
			w.put(removal(in.Span()), "")
		}
	}
}

// sortEdits keeps insertions at one place in their order.
func sortEdits(edits []ir.Edit) {
	slices.SortStableFunc(edits, func(a, b ir.Edit) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
}

// merged sorts the edits, and joins those that touch.
func (w *writer) merged() ([]ir.Edit, error) {
	sortEdits(w.edits)
	out := w.edits[:0]
	for i := 0; i < len(w.edits); {
		if next := i + 1; next == len(w.edits) || w.edits[next].Start > w.edits[i].End {
			out, i = append(out, w.edits[i]), next
			continue
		}
		joined := ir.Edit{Start: w.edits[i].Start, End: w.edits[i].Start}
		var text strings.Builder
		for ; i < len(w.edits) && w.edits[i].Start <= joined.End; i++ {
			if w.edits[i].Start < joined.End {
				return nil, errors.New("two of its edits overlap")
			}
			joined.End = w.edits[i].End
			text.WriteString(w.edits[i].Text)
		}
		joined.Text = text.String()
		out = append(out, joined)
	}
	return out, nil
}
