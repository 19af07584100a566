package verify

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

var duplicateName = &analysis.Analyzer{
	ID:       "verify/duplicate-name",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A value, block, global, type, comdat or metadata node that is defined twice.",
		Detail: "A name is defined once. Blocks, parameters and results share one set of names, and a function cannot " +
			"be both declared and defined. Uses are checked against the first definition.",
		Example: "define i32 @f(i32 %x) {\n  %y = add i32 %x, 1\n  %y = mul i32 %x, 2\n  ret i32 %y\n}\n",
	},
	Function: checkDuplicateLocals,
	Global:   checkDeclaredNames,
	Module:   checkRedefinitions,
	Chunk:    checkRepeatedTypesAndComdats,
}

func checkDuplicateLocals(pass *analysis.Pass, f *ir.Function) {
	if f.Headless {
		return // a fragment may be pasted from several functions
	}
	for local := range f.Locals() {
		if first := local.Clash(); first.Valid() {
			if _, numbered := local.Number(); !numbered && !(f.Broken && first.IsParam()) && (!f.Incomplete || isSound(local) && isSound(first)) {
				reportRedefinition(pass, local.String(), first.NameSpan(), local.NameSpan())
			}
		}
	}
}

// checkDeclaredNames checks the parameters of a declaration, which define no locals.
func checkDeclaredNames(pass *analysis.Pass, g *ir.Global) {
	var seen map[string]ir.Span
	for i := 0; i < g.NumParams() && !g.Defined; i++ {
		for t := range g.Param(i).NameSpan().Tokens() {
			if first, taken := seen[t.Name()]; taken && !isNumber(t.Name()) {
				reportRedefinition(pass, t.Text(), first, t.Span)
			} else if seen == nil {
				seen = map[string]ir.Span{}
			}
			seen[t.Name()] = t.Span
		}
	}
}

func isSound(local ir.Local) bool { return !local.Instr().Valid() || local.Instr().Op() != ir.Bad }

func reportRedefinition(pass *analysis.Pass, name string, first, again ir.Span) {
	pass.Report(again, "%s is already defined", name).See(first, "the first definition")
}

func checkRedefinitions(pass *analysis.Pass) {
	if pass.Partial() {
		return // some passes print a function more than once
	}
	for first, again := range pass.Module().Redefinitions() {
		if !isBroken(first) && !isBroken(again) && again.Text() != "" && again.Text() != `@""` {
			reportRedefinition(pass, again.Text(), first, again)
		}
	}
}

// firstTypeDefs locates the first definition of each type name.
var firstTypeDefs = &analysis.ModuleFact[map[string]ir.Span]{
	Compute: func(pass *analysis.Pass) map[string]ir.Span {
		firsts := map[string]ir.Span{}
		for c := range pass.HeaderChunks() {
			for _, def := range c.TypeDefs() {
				if !firsts[def.Name].Valid() {
					firsts[def.Name] = def.NameSpan
				}
			}
		}
		return firsts
	},
}

func checkRepeatedTypesAndComdats(pass *analysis.Pass, c *ir.Chunk) {
	if pass.Partial() {
		return
	}
	for _, def := range c.TypeDefs() {
		if first := firstTypeDefs.Of(pass)[def.Name]; first != def.NameSpan && !isBroken(first) && !isBroken(def.NameSpan) {
			reportRedefinition(pass, def.NameSpan.Text(), first, def.NameSpan)
		}
	}
	for _, comdat := range c.Comdats() {
		if first, _ := pass.Comdat(comdat.Name); first.NameSpan != comdat.NameSpan && !isBroken(first.NameSpan) && !isBroken(comdat.NameSpan) {
			reportRedefinition(pass, comdat.NameSpan.Text(), first.NameSpan, comdat.NameSpan)
		}
	}
}

// isBroken reports whether the line that a name starts has a syntax error. It may be half of another name.
func isBroken(name ir.Span) bool { return hasProblem(name.Line(), ir.Malformed) }
