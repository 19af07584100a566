package engine

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/toolchain"
	"github.com/llegal/llegal/ir"
)

// ToolchainFailure is the rule of the findings that [Document.WithRefusals] adds.
var ToolchainFailure = toolchain.Failure

// A Range is offsets in the buffer.
type Range struct{ Start, End int }

// A Refusal is what a real tool said against the text, with the place that it was narrowed to.
type Refusal struct {
	Range
	// Needs are other places without which the tool does not say the same.
	Needs    []Range
	Severity analysis.Severity
	// Tool is as in "llc-22 -O2". Message has its words, and Command repeats them.
	Tool, Message, Command string
	// Reduced is the smallest module that was refused in the same words.
	Reduced string
}

// Config is what the document was last configured with.
func (d *Document) Config() Config { return d.config }

// Shows reports whether the configuration leaves a rule on.
func (d *Document) Shows(rule *analysis.Analyzer) bool { return !d.levels[rule].Off }

// WithRefusals adds to findings of the current text one for each refusal of that text, unless it is waived or turned off.
// A rule's error on the line of a refusal is said to be confirmed. The list that it is given is not changed.
func (d *Document) WithRefusals(found []Finding, refusals []Refusal) []Finding {
	if len(refusals) == 0 {
		return found
	}
	found = slices.Clone(found)
	r := &Result{File: d.File()}
	var added []Finding
	for _, refusal := range refusals {
		message := refusal.Message
		if rule := d.confirmErrors(found, refusal); rule != nil {
			message += "; this confirms " + rule.ID
		}
		diagnostic := &analysis.Diagnostic{
			Rule: ToolchainFailure, Span: d.spanOf(refusal.Range), Severity: refusal.Severity,
			Message: message + "; to repeat it, run: " + refusal.Command,
		}
		for _, needed := range refusal.Needs {
			diagnostic.See(d.spanOf(needed), "the reduced module has this too")
		}
		added = append(added, r.place(diagnostic))
	}
	waivers, _ := readWaivers(r.File, d.config.Rules)
	d.sift(r, added, waivers)
	found = append(found, r.Findings...)
	slices.SortStableFunc(found, func(a, b Finding) int { return a.Start - b.Start })
	return found
}

// confirmErrors marks the errors on the lines of a refusal, and returns the rule of the first.
func (d *Document) confirmErrors(found []Finding, refusal Refusal) (rule *analysis.Analyzer) {
	first, _ := d.text.Position(refusal.Start)
	last, _ := d.text.Position(refusal.End)
	start, _ := d.text.Line(first)
	end, line := d.text.Line(last)
	for i, f := range slices.Backward(found) {
		if f.Severity == analysis.Error && start <= f.Start && f.Start <= end+len(line) {
			found[i].addGloss("", " (confirmed by "+refusal.Tool+")")
			rule = f.Rule
		}
	}
	return rule
}

func (d *Document) spanOf(r Range) ir.Span {
	span, _ := d.File().At(r.Start)
	span.End = span.Start + r.End - r.Start
	return span
}
