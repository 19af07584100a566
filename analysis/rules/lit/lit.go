// Package lit holds the rules about the RUN and CHECK lines of a test. Those lines may lie outside every module, as in a
// split-file test, so the engine runs these rules on the whole file.
package lit

import (
	"fmt"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/lit"
	"github.com/llegal/llegal/ir"
)

// Rules lists the family.
func Rules() []*analysis.Analyzer {
	return []*analysis.Analyzer{misspeltDirective, missingColon, unusedPrefix, undefinedVariable, Failure}
}

// Failure is reported when the user runs a test.
var Failure = &analysis.Analyzer{
	ID:       "lit/failure",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A CHECK line or a RUN line that failed when the test was run.",
		Detail: "Only \"Run test\" in an editor reports it, in the words of FileCheck or of the command. It stays until the " +
			"next edit. See [lit tests](../../lit.md).",
	},
}

// Check runs the rules on a test. It is for the engine.
func Check(test *lit.Test) []*analysis.Diagnostic {
	p := &pass{test: test, counts: map[*analysis.Analyzer]int{}}
	dead := surveyDead(test)
	for _, d := range dead.lines {
		if !d.Colon {
			checkColon(p, d)
		}
	}
	for _, family := range dead.families {
		if !checkSpelling(p, dead, family) {
			checkPrefix(p, dead, family)
		}
	}
	checkVariables(p)
	return p.found
}

// maxFindings bounds the findings of each rule, which are made on every keystroke.
const maxFindings = 100

type pass struct {
	test   *lit.Test
	found  []*analysis.Diagnostic
	counts map[*analysis.Analyzer]int
}

func (p *pass) full(rule *analysis.Analyzer) bool { return p.counts[rule] >= maxFindings }

func (p *pass) report(rule *analysis.Analyzer, span ir.Span, format string, args ...any) *analysis.Diagnostic {
	d := &analysis.Diagnostic{Rule: rule, Span: span, Severity: rule.Severity, Message: fmt.Sprintf(format, args...)}
	if !p.full(rule) {
		p.counts[rule]++
		p.found = append(p.found, d)
	}
	return d
}

// shown is a word of the buffer, for a message.
func shown(word string) string { return printable.Short(word, 80) }

// turnOn is the fix that makes a dead line live. It is unsafe, since nobody has seen that line match.
func turnOn(title string, span ir.Span, text string) fixes.Fix {
	return fixes.Fix{
		Title: title + " (the test may then fail)", Unsafe: true,
		Apply: func(e *fixes.Editor) { e.ReplaceText(span, "$V", text) },
	}
}

// onRequest keeps fix-all from a fix that is one of several choices.
func onRequest(fix fixes.Fix) fixes.Fix {
	fix.Manual = true
	return fix
}
