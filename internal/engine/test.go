package engine

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	litrules "github.com/llegal/llegal/analysis/rules/lit"
	"github.com/llegal/llegal/internal/lit"
)

// maxTestSize is the largest file whose CHECK lines are checked, which is done whole on every keystroke.
const maxTestSize = 4 << 20

// Test is the current text as a lit test, or nil if it has no RUN line.
func (d *Document) Test() *lit.Test {
	if d.test == nil || d.test.File != d.File() {
		d.test = lit.Read(d.File(), d.test)
	}
	return d.test
}

// withTest takes the findings of the rules, excuses those that a test expects, and adds those about its CHECK lines.
func (d *Document) withTest(r *Result, found []Finding) []Finding {
	d.excuseExpected(found)
	if d.text.Len() > maxTestSize || d.Test() == nil || len(r.File.Modules()) == 0 {
		return found
	}
	for _, diagnostic := range litrules.Check(d.test) {
		f := r.place(diagnostic)
		f.module = r.File.Modules()[0] // any module's batch can edit a comment
		if _, module := r.File.At(f.Start); module != nil {
			f.module = module
		}
		found = append(found, f)
	}
	return found
}

// excuseExpected turns an error into a hint where the test wants its target to fail. Its fixes would defeat the test,
// so they are made only on request. Invalid IR stays an error: it fails before the target is reached.
func (d *Document) excuseExpected(found []Finding) {
	for i := range found {
		f := &found[i]
		if f.target == nil || !f.target.ExpectedToFail || f.Severity != analysis.Error || f.Rule.Verifies() {
			continue
		}
		excused := *f.Diagnostic
		excused.Fixes = slices.Clone(excused.Fixes)
		for n := range excused.Fixes {
			excused.Fixes[n].Manual = true
		}
		f.Diagnostic, f.Severity = &excused, analysis.Hint
		f.addGloss("", " (the test expects this failure)")
	}
}
