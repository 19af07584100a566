package confirm

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/ir"
)

// A cause is where a narrowing ended.
type cause struct {
	at engine.Range
	// what names the place, as in "this instruction", and unfinished says why it may be too wide.
	what, unfinished string
	// needs are the other places that the reduced module has.
	needs   []engine.Range
	reduced string
}

const maxNeeds = 5

func (n *narrowing) place(span ir.Span) engine.Range {
	start, _ := n.file.Offset(span)
	start += n.part.start
	return engine.Range{Start: start, End: start + span.End - span.Start}
}

// onLine blames a line of the part. A parser that meets the end too soon names what follows the last code.
func (n *narrowing) onLine(number int) cause {
	text := n.doc.Text()
	first, _ := text.Position(n.part.start)
	last, _ := text.Position(n.part.start + len(strings.TrimRight(n.part.text, " \t\r\n")))
	start, line := text.Line(min(first+number, last))
	code := strings.TrimLeft(line, " \t")
	return cause{at: engine.Range{Start: start + len(line) - len(code), End: start + len(line)}, what: "this line", reduced: n.text()}
}

// unfinished falls back to the function, or to the module if several are left.
func (n *narrowing) unfinished() cause {
	found := n.onModule()
	if n.least.picked || len(n.least.globals) == 1 {
		found = n.onGlobal()
	}
	found.unfinished, found.reduced = "narrowed no further, because "+n.stopped, n.text()
	return found
}

// onModule blames the triple, or else the first code.
func (n *narrowing) onModule() cause {
	found := n.onLine(0)
	found.what = "this module"
	chunks := n.file.Modules()[0].Chunks()
	for _, c := range chunks {
		for _, property := range c.Properties() {
			if property.Key == "triple" {
				found.at = n.place(property.Span)
				return found
			}
		}
	}
	for g := range n.file.Modules()[0].Globals() {
		found.at = n.place(g.NameSpan())
		break
	}
	return found
}

// onGlobal blames one of the globals that are left.
func (n *narrowing) onGlobal() cause {
	if len(n.least.globals) == 0 {
		return n.onRest()
	}
	return n.on(cmp.Or(n.suspect(n.least.globals), n.least.globals[0]))
}

func (n *narrowing) on(g *ir.Global) cause {
	spans := headersOf(n.least.globals)
	return cause{at: n.place(g.NameSpan()), what: g.String(), needs: n.others(spans, slices.Index(spans, g.HeaderSpan()))}
}

func headersOf(globals []*ir.Global) []ir.Span {
	spans := make([]ir.Span, len(globals))
	for i, g := range globals {
		spans[i] = g.HeaderSpan()
	}
	return spans
}

// suspect is the global that a rule has an error on, or else that the tool quotes. It may be nil.
func (n *narrowing) suspect(globals []*ir.Global) *ir.Global {
	i := n.flagged(headersOf(globals), analysis.Error)
	if i < 0 {
		i = slices.IndexFunc(globals, func(g *ir.Global) bool { return strings.Contains(n.failure.words, "'"+ir.Unquote(g.Name)+"'") })
	}
	if i < 0 {
		return nil
	}
	return globals[i]
}

// onRest blames what needs no global: named metadata, the header of the entry point, or else the module.
func (n *narrowing) onRest() cause {
	minimize(n, "metadata", func(s *subset) *[]string { return &s.metadata })
	if len(n.least.metadata) > 0 && n.stopped == "" {
		list := n.file.Modules()[0].NamedMetadata(n.least.metadata[len(n.least.metadata)-1])[0]
		return cause{at: n.place(list.NameSpan), what: list.NameSpan.Text() + ", or what it lists"}
	}
	if entry := n.least.entry; entry != nil && n.stopped == "" && !n.try("the entry point", func(s *subset) { s.entry = nil }) {
		return n.on(entry)
	}
	return n.onModule()
}

// blame chooses among what is left, all of which the failure needs.
func (n *narrowing) blame() cause {
	left := n.left()
	if len(left) == 0 {
		return n.onGlobal()
	}
	// A variable or a declaration that is among the globals is needed even though no code names it.
	unused := slices.DeleteFunc(slices.Clone(n.least.globals), func(g *ir.Global) bool { return g.IsFunction() && g.Defined })
	if g := n.suspect(unused); g != nil {
		return n.on(g)
	}
	culprit := n.likeliest(left)
	left = n.left()
	return cause{at: n.place(culprit.Span()), what: "this instruction", needs: n.others(spansOf(left), slices.Index(left, culprit))}
}

// left lists the instructions of the least subset in text order.
func (n *narrowing) left() []ir.Instr {
	return slices.SortedFunc(maps.Keys(n.least.kept()), func(a, b ir.Instr) int { return n.place(a.Span()).Start - n.place(b.Span()).Start })
}

func spansOf(instrs []ir.Instr) []ir.Span {
	spans := make([]ir.Span, len(instrs))
	for i, in := range instrs {
		spans[i] = in.Span()
	}
	return spans
}

func (n *narrowing) others(spans []ir.Span, culprit int) (list []engine.Range) {
	for i, span := range spans {
		if i != culprit && len(list) < maxNeeds {
			list = append(list, n.place(span))
		}
	}
	return list
}

// flagged is the first of the spans in which a rule has a finding of a severity, or -1.
func (n *narrowing) flagged(spans []ir.Span, severity analysis.Severity) int {
	found := n.doc.Check().Findings
	return slices.IndexFunc(spans, func(span ir.Span) bool {
		at := n.place(span)
		before := func(f engine.Finding, offset int) int { return f.Start - offset }
		first, _ := slices.BinarySearchFunc(found, at.Start, before)
		end, _ := slices.BinarySearchFunc(found, at.End, before)
		return slices.ContainsFunc(found[first:end], func(f engine.Finding) bool { return f.Severity == severity })
	})
}

// likeliest weighs the evidence from the strongest down. An instruction of the subset's own is there for its own sake,
// and another only because its result is read.
func (n *narrowing) likeliest(left []ir.Instr) ir.Instr {
	own := setOf(n.least.instrs)
	last := func(fits func(ir.Instr) bool) ir.Instr {
		for _, in := range slices.Backward(left) {
			if own[in] && fits(in) {
				return in
			}
		}
		return ir.Instr{}
	}
	at := func(index int) ir.Instr {
		if index < 0 {
			return ir.Instr{}
		}
		return left[index]
	}
	known := cmp.Or(
		at(n.flagged(spansOf(left), analysis.Error)),
		last(n.isNamed),
		at(slices.IndexFunc(left, n.isNamed)),
		at(n.flagged(spansOf(left), analysis.Warning)),
	)
	if known.Valid() {
		return known
	}
	return cmp.Or(
		n.decisiveAddress(left, own),
		last(isUnusual),
		at(slices.IndexFunc(left, func(in ir.Instr) bool { return in.Op().IsTerminator() && !own[in] })),
		last(func(ir.Instr) bool { return true }),
		left[0],
	)
}

// isUnusual is false for plain arithmetic and convergence tokens, which may be left only to keep blocks apart.
func isUnusual(in ir.Instr) bool {
	if in.Op().IsCall() {
		return !strings.HasPrefix(in.CalleeName(), "llvm.experimental.convergence.")
	}
	for v := range in.Operands() {
		if !v.Block().Valid() && !isOrdinary(v.Type()) {
			return true
		}
	}
	return !isOrdinary(in.Type())
}

// otherNames are what SPIR-V and LLVM's machine IR call some instructions.
var otherNames = map[ir.Opcode]string{ir.GetElementPtr: "accesschain", ir.Alloca: "array allocation", ir.AtomicRMW: "atomic", ir.CmpXchg: "atomic"}

func (n *narrowing) isNamed(in ir.Instr) bool {
	words, op := strings.ToLower(n.failure.words), in.Op().String()
	if in.Op().IsCall() {
		return in.CalleeName() != "" && strings.Contains(n.failure.words, in.CalleeName())
	}
	return strings.Contains(words, "g_"+op+" ") || strings.Contains(words, "op"+op) || strings.Contains(words, " = "+op+" ") ||
		otherNames[in.Op()] != "" && strings.Contains(words, otherNames[in.Op()])
}

// decisiveAddress tries the module without each GEP that only stayed because its result is read.
func (n *narrowing) decisiveAddress(left []ir.Instr, own map[ir.Instr]bool) ir.Instr {
	for _, in := range slices.Backward(left) {
		if own[in] || in.Op() != ir.GetElementPtr || in.Pointer().Type() != in.Type() {
			continue
		}
		trial := n.least
		trial.bypassed = with(trial.bypassed, in, true)
		text, verdict, ran := n.run("addresses", trial)
		if ran && verdict == nil {
			return in
		}
		if ran && n.failure.same(verdict) {
			n.least, n.reduced = trial, text
		}
	}
	return ir.Instr{}
}
