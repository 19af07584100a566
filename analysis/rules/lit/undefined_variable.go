package lit

import (
	"maps"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/suggest"
	"github.com/llegal/llegal/internal/lit"
)

var undefinedVariable = &analysis.Analyzer{
	ID:       "lit/undefined-variable",
	Severity: analysis.Warning,
	Doc: analysis.Doc{
		Summary: "A `[[VAR]]` that has no value when FileCheck comes to it.",
		Detail: "FileCheck stops there, and an old one lets a `CHECK-NOT` with such a variable pass whatever the output. Each RUN " +
			"line is followed by itself, so a definition under another prefix does not count. `-D` and `--enable-var-scope` do. " +
			"The rule is silent for a FileCheck to which lit's configuration may give more.",
		Fix: "Unsafe, because it guesses: use the nearest name that is defined.",
		Example: "; RUN: opt -S %s | FileCheck %s\ndefine i32 @f(i32 %x) {\n; CHECK: [[SUM:%.*]] = add i32 %x, 1\n; CHECK: ret i32 [[SUMM]]\n" +
			"  %y = add i32 %x, 1\n  ret i32 %y\n}\n",
	},
}

// maxSearches bounds the names for which the nearest is sought.
const maxSearches = 10

func checkVariables(p *pass) {
	unbound := p.test.Unbound()
	if len(unbound) == 0 {
		return
	}
	defined, nearest := definedNames(p.test), map[string]string{}
	for _, use := range unbound[:min(len(unbound), maxFindings)] {
		name := use.Text()
		if use.Elsewhere.Valid() {
			p.report(undefinedVariable, use.Span, "%s has no value here: it is defined only later, before a label, or under another prefix", shown(name)).
				See(use.Elsewhere, "this definition does not reach it").See(use.Checker.Line, "this is the command that lacks it")
			continue
		}
		if _, sought := nearest[name]; !sought && len(nearest) < maxSearches {
			nearest[name] = suggest.Nearest(name, slices.Values(defined))
		}
		if meant := nearest[name]; meant != "" {
			p.report(undefinedVariable, use.Span, "no CHECK line defines %s; did you mean %s?", shown(name), shown(meant)).
				Offer(turnOn("Change to "+shown(meant), use.Span, meant))
		} else {
			p.report(undefinedVariable, use.Span, "no CHECK line defines %s, so FileCheck cannot match this line", shown(name))
		}
	}
}

func definedNames(test *lit.Test) []string {
	names := map[string]bool{}
	for d := range test.Directives() {
		for _, v := range d.Variables {
			if v.Defines && d.Live {
				names[v.Text()] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(names))
}
