package common

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/ir"
)

var EntryPoint = &analysis.Analyzer{
	ID:       "dxil/entry-point",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL, target.DXC),
	Doc: analysis.Doc{
		Summary: "An entry has a result or parameters, or does not fit the target's stage.",
		Detail: "An entry is a function with the attribute `\"hlsl.shader\"`, or in final DXIL one that `!dx.entryPoints` lists. " +
			"It reads its inputs and writes its outputs through operations, so it returns `void` and has no parameters. Only " +
			"anyhit, closesthit, miss and callable entries take any.\n\n" +
			"Unless the triple ends in `library`, the back end also wants a single entry, whose stage is the triple's.",
		Example: `target triple = "dxil-pc-shadermodel6.6-vertex"

define void @main() "hlsl.shader"="pixel" {
  ret void
}
`,
	},
	Module: checkEntryPoints,
}

// stagesWithParameters also holds the unknown stage.
var stagesWithParameters = []string{"", "anyhit", "closesthit", "miss", "callable"}

func checkEntryPoints(pass *analysis.Pass) {
	entries, wanted := shader.Entries.Of(pass), pass.Target.Stage
	single := wanted != "" && wanted != "library"
	for i, entry := range entries {
		switch result := entry.ValueType.Result(); {
		case single && entry.Stage != wanted:
			attr, _ := shader.EntryAttr(pass, entry.Global)
			pass.Report(entry.HeaderSpan(), "the stage of the entry %s is %.40q, but the triple's is %q: the back end refuses it", entry, entry.Stage, wanted).
				See(attr.Span(), "the stage is set here")
		case single && i > 0:
			pass.Report(entry.HeaderSpan(), "%s is another entry after %s: the back end allows more than one only in a library", entry, entries[0]).
				See(entries[0].NameSpan(), "the first entry is here")
		case result != nil && result != ir.Void:
			pass.Report(entry.HeaderSpan(), "the entry %s returns %s: the validator requires void, with outputs written by operations", entry, result)
		case entry.NumParams() > 0 && !slices.Contains(stagesWithParameters, entry.Stage):
			pass.Report(entry.HeaderSpan(), "the %s entry %s has parameters: the validator allows none, so inputs must be read by operations", entry.Stage, entry)
		}
	}
}
