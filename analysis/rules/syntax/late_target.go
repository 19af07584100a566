package syntax

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/facts/reading"
	"github.com/llegal/llegal/ir"
)

var lateTarget = &analysis.Analyzer{
	ID:       "syntax/late-target",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A `target` or `source_filename` line below other entities.",
		Detail: "LLVM reads these lines only at the top of a module. Old releases took them anywhere, so this is reported " +
			"when a release is named or the module spells `ptr`.",
		Example: "@p = global ptr null\ntarget triple = \"x86_64-unknown-linux-gnu\"\n",
	},
	Module: checkLateTargets,
}

func checkLateTargets(pass *analysis.Pass) {
	m := pass.Module()
	if m.Dump || m.Partial {
		return
	}
	var first ir.Span // of the other entities
	above := map[*ir.Chunk]bool{}
	for _, c := range m.Chunks() {
		if first = firstEntity(c); first.Valid() {
			break
		}
		above[c] = true
	}
	for c := range m.HeaderChunks() {
		for _, property := range c.Properties() {
			late := !above[c] && (first.Chunk != c || first.Start < property.Span.Start)
			if late && property.Key != "asm" && (reading.Named(pass) || slices.ContainsFunc(m.Chunks(), (*ir.Chunk).SpellsPtr)) {
				pass.Report(property.Span, "this line must stand above every definition and declaration").See(first, "the first of those")
			}
		}
	}
}

// firstEntity is the first token of the chunk's first definition or declaration, if it has one.
func firstEntity(c *ir.Chunk) ir.Span {
	if len(c.Problems()) > 0 && len(c.Globals()) == 0 {
		return ir.Span{} // it may be a misspelt target line
	}
	properties := c.Properties()
	for t := range c.Span().Tokens() {
		for len(properties) > 0 && properties[0].Span.End <= t.Start {
			properties = properties[1:]
		}
		if t.Kind != ir.TokenComment && (len(properties) == 0 || properties[0].Key == "asm" || !properties[0].Span.Contains(t.Span)) {
			return t.Span
		}
	}
	return ir.Span{}
}
