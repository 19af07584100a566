package ide

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/ide/reference"
	"github.com/llegal/llegal/internal/llvm/mangled"
	"github.com/llegal/llegal/ir"
)

// longestQuote bounds the text that a hover copies from the buffer.
const longestQuote = 600

// A page gathers the paragraphs of a hover. Text from the buffer enters only through code and quote.
type page struct {
	View
	cursor
	parts []string
}

func (p *page) add(format string, args ...any) {
	p.parts = append(p.parts, fmt.Sprintf(format, args...))
}

func (p *page) quote(span ir.Span) {
	text := span.Text()
	if len(text) > longestQuote {
		text = strings.ToValidUTF8(text[:longestQuote], "") + " ..."
	}
	p.parts = append(p.parts, printable.CodeBlock(text))
}

func code(x any) string { return printable.Code(printable.Short(fmt.Sprint(x), longestQuote)) }

func (p *page) pass() *analysis.Pass { return p.doc.Pass(p.module) }

// Hover describes, in Markdown, what is at an offset, and the rules of the findings there.
func (v View) Hover(offset int) (Range, string) { return v.LinkedHover(offset, "") }

// LinkedHover is [View.Hover] in which a rule's id links to rulePages followed by that id, unless rulePages is empty.
func (v View) LinkedHover(offset int, rulePages string) (Range, string) {
	p := &page{View: v, cursor: v.cursorAt(offset)}
	t := p.token()
	where := Range{offset, offset}
	if t.Valid() && t.Kind != ir.TokenComment {
		where = v.rangeOf(t.Span)
		p.annotations(t)
		p.describe(t)
	}
	var shown []*analysis.Analyzer
	for _, f := range findingsTouching(v.doc.Check().Findings, Range{offset, offset}) {
		if !slices.Contains(shown, f.Rule) {
			shown = append(shown, f.Rule)
			if len(p.parts) > 0 {
				p.add("---")
			}
			p.add("**%s**: %s %s", ruleLink(f.Rule.ID, rulePages), f.Rule.Doc.Summary, f.Rule.Doc.Detail)
			if f.Rule.Doc.Fix != "" && len(f.Fixes) > 0 {
				p.add("**Fix.** %s", f.Rule.Doc.Fix)
			}
			if why := v.doc.WhyNoFix(*f); why != "" {
				p.add("**No fix** is offered: %s.", printable.Markdown(why))
			}
		}
	}
	return where, strings.Join(p.parts, "\n\n")
}

func ruleLink(id, rulePages string) string {
	if rulePages == "" {
		return id
	}
	return "[" + id + "](<" + rulePages + id + ">)"
}

func (p *page) describe(t ir.Token) {
	s := p.inOtherSection(symbolOf(t, p.module))
	p.module = cmp.Or(s.module, p.module)
	if a, ok := dbgAt(t); ok && s.space == noSpace {
		p.source(a.Decode())
	}
	switch _, whole := s.definition(); {
	case s.space == localSpace:
		p.local(s.fn.Lookup(s.name), whole)
	case s.space == globalSpace:
		p.global(s)
	case whole.Valid():
		p.quote(whole)
		switch s.space {
		case typeSpace:
			p.layout(s.module.NamedType(s.name))
		case nodeSpace:
			p.node(s.module.Metadata(s.id()).Decode())
		}
	case t.Kind == ir.TokenFloat:
		p.float(t)
	case t.Kind == ir.TokenMetadataName || t.Kind == ir.TokenRecord:
		p.keyword(t.Text())
	case t.Kind == ir.TokenWord || t.Kind == ir.TokenInt:
		p.word(t)
	}
}

func (p *page) local(local ir.Local, whole ir.Span) {
	if b := local.Block(); b.Valid() {
		p.block(b)
		return
	} else if !local.Valid() {
		return
	}
	p.quote(whole)
	origin := fmt.Sprint("is defined on line ", p.lineOf(whole))
	if local.IsParam() {
		origin = fmt.Sprintf("is parameter %d of %s", local.Index()+1, code(shortName(local.Function().Global)))
	}
	if local.Type() != nil {
		origin = "has type " + code(local.Type()) + " and " + printable.Plural(local.NumUses(), "use") + ", and " + origin
	}
	p.add("%s %s.", code(local), origin)
	p.pointeeOfLocal(local)
	p.offset(local.Instr())
}

func (p *page) block(b ir.Block) {
	p.add("Block %s, on line %d.", code(b), p.lineOf(b.Span()))
	for _, side := range []struct {
		title  string
		blocks []ir.Block
	}{{"Reached from", slices.Collect(b.Predecessors())}, {"Leads to", slices.Collect(b.Successors())}} {
		const most = 12
		var names []string
		for _, other := range slices.Compact(side.blocks) {
			if len(names) == most {
				names = append(names, "and more")
				break
			}
			names = append(names, code(other))
		}
		if names != nil {
			p.add("%s %s.", side.title, strings.Join(names, ", "))
		}
	}
}

func (p *page) global(s symbol) {
	g := s.module.Global(s.name)
	if g != nil {
		p.quote(g.HeaderSpan())
	}
	if plain, ok := mangled.Readable(ir.Unquote(s.name)); ok {
		p.add("Demangled: %s", code(plain))
	}
	p.intrinsic(s.name)
	if g != nil && !g.Broken {
		p.pointeeOfGlobal(g)
		if g.IsVariable() {
			p.size(g.ValueType)
		}
	}
}

// node adds what a metadata node says of the source, and the nodes that it refers to.
func (p *page) node(node ir.Metadata) {
	const most = 8
	p.source(node)
	var lines []string
	for id := range node.Span.MetadataUses() {
		if def := p.module.Metadata(id); def.Valid() && len(lines) < most && !def.Span().Contains(node.Span) {
			lines = append(lines, printable.Short(def.Span().Text(), 120))
		}
	}
	if lines != nil {
		p.add("It refers to:\n\n%s", printable.CodeBlock(strings.Join(slices.Compact(lines), "\n")))
	}
}

func (p *page) source(node ir.Metadata) {
	if source := sourceLine(p.module, node); source.File != "" {
		p.add("Source: %s", code(strings.TrimSuffix(fmt.Sprintf("%s:%d:%d", source.File, source.Line, source.Column), ":0")))
	}
}

// operandAround finds the innermost operand of an instruction or initializer around a token.
func operandAround(t ir.Token) ir.Operand {
	if g := t.Chunk.GlobalAt(t.Start); g != nil && g.Initializer().Span().Contains(t.Span) {
		return innermost(g.Initializer(), t.Span)
	}
	return operandAt(t.Chunk.InstrAt(t.Start), t.Span)
}

func (p *page) float(t ir.Token) {
	literal := operandAround(t)
	if value, ok := literal.Float(); ok && literal.Type() == ir.Double {
		p.add("%s is %s.", code(literal.Type()), code(value))
	} else if ok { // the shortest decimal that gives the same float
		p.add("%s is %s.", code(literal.Type()), code(float32(value)))
	}
}

func (p *page) word(t ir.Token) {
	in, operand := t.Chunk.InstrAt(t.Start), operandAround(t)
	if operand.Kind() == ir.ConstantExpr {
		in = operand.Def()
	}
	if written := typeAround(t, in, operand); written != nil {
		p.add("%s", printable.CodeBlock(printable.Short(written.String(), longestQuote)))
		p.keyword(t.Text())
		p.layout(written)
		return
	}
	if t.Class&ir.OpcodeWord == 0 || in.Op() != ir.AtomicRMW || t.Text() == "atomicrmw" {
		p.keyword(t.Text())
	}
	if t.Class == ir.AttributeWord && t.Text() != "align" { // which instructions and globals have too
		p.attribute(t.Text())
	}
	if t.Text() == "getelementptr" {
		p.offset(in)
	}
}

func (p *page) keyword(word string) {
	if entry, ok := reference.Keyword(word); ok && entry.Syntax != "" {
		p.add("%s\n\n%s", printable.CodeBlock(entry.Syntax), entry.Doc)
	} else if ok {
		p.add("%s: %s", code(word), entry.Doc)
	}
}

// typeAround is the whole type that a token is written in, or nil.
func typeAround(t ir.Token, in ir.Instr, operand ir.Operand) *ir.Type {
	g := t.Chunk.GlobalAt(t.Start)
	switch {
	case operand.TypeSpan().Contains(t.Span):
		return operand.Type()
	case in.StatedTypeSpan().Contains(t.Span):
		return in.StatedType()
	case g == nil:
		return nil
	case g.TypeSpan().Contains(t.Span) && g.IsFunction():
		return g.ValueType.Result()
	case g.TypeSpan().Contains(t.Span):
		return g.ValueType
	}
	for i := range g.NumParams() {
		if g.Param(i).TypeSpan().Contains(t.Span) {
			return g.Param(i).Type()
		}
	}
	return nil
}
