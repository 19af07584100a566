package syntax

import (
	"strconv"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/reading"
	"github.com/llegal/llegal/internal/llvm/construct"
	"github.com/llegal/llegal/ir"
)

// Release reports a construct that has no fix once for each buffer; the engine drops the repeats.
var Release = &analysis.Analyzer{
	ID:       "syntax/release",
	Severity: analysis.Error,
	Applies:  func(t target.Target) bool { return len(t.Toolchain.Named()) > 0 },
	Doc: analysis.Doc{
		Summary: "Text that some LLVM reads, but not the release that `--llvm` or its like names.",
		Detail: "That is a keyword, type, flag, attribute, constant expression, debug record, or a field or value of debug " +
			"info, that came later or was removed earlier. It is an error if no named release reads it, and else a " +
			"warning. `ptr` is a warning for LLVM 14, which reads it with `-opaque-pointers`. With no release named, the rule does not run. A construct " +
			"with no fix is reported at its first use only.",
		Fix: "Safe: write the same thing as the release spells it. That lists the lanes of a `splat`, gives a float's bits, " +
			"turns a constant expression into an instruction and a debug record into a call, and rewrites `memory` and " +
			"`captures(none)`. A flag or attribute that only promises something to the optimizer is removed.",
		Example: "; llegal: llvm 16\ndefine i64 @widen(i32 %n) {\n  %wide = zext nneg i32 %n to i64\n  ret i64 %wide\n}\n",
	},
	Chunk: func(pass *analysis.Pass, c *ir.Chunk) {
		r := &reader{pass: pass, named: pass.Target.Toolchain.Named(), reported: map[string]bool{}, stored: map[*ir.Type]bool{}}
		r.words(c)
		r.attributes(c)
		r.entities(c)
		for _, f := range c.Functions() {
			for in := range f.Instrs() {
				r.instruction(in)
			}
		}
		for v := range c.Operands() {
			r.constant(v)
		}
	},
}

// A reader goes through one chunk as the named releases would.
type reader struct {
	pass     *analysis.Pass
	named    []int
	reported map[string]bool   // the constructs that had no fix
	stored   map[*ir.Type]bool // the types that were checked for being in memory
}

func (r *reader) refuses(name string) bool { return !construct.ReadBy(name, r.named) }

// use checks one use of a construct.
func (r *reader) use(name string, span ir.Span) {
	if r.refuses(name) {
		r.report(name, span, fixes.Fix{})
	}
}

// report takes the zero Fix if there is none.
func (r *reader) report(name string, span ir.Span, fix fixes.Fix) {
	if fix.Apply == nil && r.reported[name] {
		return
	}
	refusal, _ := reading.Refused(r.pass, name)
	d := r.pass.Report(span, "%s", refusal).As(refusal.Severity)
	if fix.Apply == nil {
		r.reported[name] = true
		return
	}
	d.Offer(fix)
}

func (r *reader) entities(c *ir.Chunk) {
	for _, g := range c.Globals() {
		if !g.Broken {
			r.global(g)
		}
	}
	for def := range c.MetadataDefs() {
		r.definition(def)
	}
	for _, property := range c.Properties() {
		if property.Key == "asm" {
			r.moduleAsm(property)
		}
	}
}

func (r *reader) global(g *ir.Global) {
	number, err := strconv.Atoi(g.Name)
	if err == nil && number > 0 && !r.pass.Partial() && r.pass.Global(strconv.Itoa(number-1)) == nil {
		r.use(construct.GlobalGap, g.NameSpan())
	}
	if g.Kind == ir.GlobalAlias && (g.TypeSpan().Start == g.TypeSpan().End || g.TypeSpan() == g.Initializer().TypeSpan()) {
		r.use(construct.UntypedAlias, g.NameSpan())
	}
	if (g.Name == "llvm.global_ctors" || g.Name == "llvm.global_dtors") && g.ValueType.Elem().Len() == 2 {
		r.use(construct.ShortConstructor, g.TypeSpan())
	}
}

func (r *reader) moduleAsm(property ir.Property) {
	head := property.Span
	head.End = property.ValueSpan.Start
	if options := head.Word("("); options.Valid() {
		r.use(construct.ModuleAsmOptions, property.Span.Word("asm"))
		return
	}
	var lines []ir.Span
	for t := range property.ValueSpan.Tokens() {
		if t.Kind == ir.TokenString {
			lines = append(lines, t.Span)
		}
	}
	if len(lines) < 2 || !r.refuses(construct.ModuleAsmLines) {
		return
	}
	r.report(construct.ModuleAsmLines, lines[1], fixes.Fix{Title: "Write 'module asm' before each string", Apply: func(e *fixes.Editor) {
		for _, line := range lines[1:] {
			e.ReplaceText(line, "module asm $V", line)
		}
	}})
}

func replacement(span ir.Span, text string) fixes.Fix {
	return fixes.Fix{Title: "Change to '" + text + "'", Apply: func(e *fixes.Editor) { e.ReplaceText(span, "$V", text) }}
}

// removal takes the blank before a word with it.
func removal(span ir.Span, what string) fixes.Fix {
	if span.Start > 0 && (ir.Span{Chunk: span.Chunk, Start: span.Start - 1, End: span.Start}).Text() == " " {
		span.Start--
	}
	return fixes.Fix{Title: "Remove '" + what + "'", Apply: func(e *fixes.Editor) { e.ReplaceText(span, "") }}
}
