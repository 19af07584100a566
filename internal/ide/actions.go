package ide

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/syntax"
	"github.com/llegal/llegal/analysis/rules/waiver"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/ir"
)

// An ActionKind says in which menu an action belongs.
type ActionKind uint8

// The kinds of action.
const (
	QuickFix ActionKind = iota
	Refactoring
	FixAll
)

// An Action is something that can be done at a place. Its edits are written only by [View.Perform].
type Action struct {
	ID        ActionID
	Kind      ActionKind
	Title     string
	Preferred bool
	// Disabled is why it cannot be done. Such an action has no ID.
	Disabled string
	// Finding is what it is about, or nil.
	Finding *engine.Finding
}

// An ActionID finds an action again in the same version of the document. It survives a round trip through JSON.
type ActionID struct {
	Verb   string `json:"verb"`
	Rule   string `json:"rule,omitempty"`
	Offset int    `json:"offset,omitempty"`
	Title  string `json:"title,omitempty"`
}

const (
	verbFix     = "fix"
	verbFixAll  = "fixAll"
	verbWaive   = "waive"
	verbNameAll = "nameAll"

	// maxFindingsAtOnce bounds a hover, and the menu for a large selection.
	maxFindingsAtOnce = 20
)

// WorstFindings is at most limit findings, in text order: syntax errors first, and then by severity.
func (v View) WorstFindings(limit int) []engine.Finding {
	findings := v.doc.Check().Findings
	if len(findings) <= limit {
		return findings
	}
	rank := func(f *engine.Finding) int {
		if f.Severity == analysis.Error && strings.HasPrefix(f.Rule.ID, "syntax/") {
			return 0
		}
		return 1 + int(analysis.Error-f.Severity)
	}
	var room [5]int
	for i := range findings {
		room[rank(&findings[i])]++
	}
	for i, left := 0, limit; i < len(room); i++ {
		room[i] = min(room[i], left)
		left -= room[i]
	}
	worst := make([]engine.Finding, 0, limit)
	for i := range findings {
		if r := rank(&findings[i]); room[r] > 0 {
			room[r]--
			worst = append(worst, findings[i])
		}
	}
	return worst
}

func findingsTouching(findings []engine.Finding, r Range) (found []*engine.Finding) {
	for i := 0; i < len(findings) && findings[i].Start <= r.End && len(found) < maxFindingsAtOnce; i++ {
		if f := &findings[i]; r.touches(Range{f.Start, f.End}) {
			found = append(found, f)
		}
	}
	return found
}

func (v View) vetted(found []*engine.Finding) []*engine.Finding {
	list := make([]engine.Finding, len(found))
	for i, f := range found {
		list[i] = *f
	}
	for i, f := range v.doc.Vet(list) {
		found[i] = &f
	}
	return found
}

// Actions lists what can be done on the lines of a range.
func (v View) Actions(r Range) (actions []Action) {
	result, start := v.doc.Check(), v.cursorAt(r.Start)
	lines := Range{v.rangeOf(start.line).Start, max(r.End, v.rangeOf(start.line).End)}
	here := v.vetted(findingsTouching(result.Findings, lines))
	for _, f := range here {
		actions = append(actions, fixActions(f, QuickFix)...)
		if why := v.doc.WhyNoFix(*f); why != "" {
			actions = append(actions, Action{Kind: QuickFix, Title: "Fix " + f.Rule.ID, Disabled: why, Finding: f})
		}
	}
	actions = append(actions, ruleActions(here, result.Findings)...)
	for _, f := range here {
		aboutWaiver := f.Rule == syntax.Directive || f.Rule == waiver.Unused // a waiver skips the waivers below it
		if !aboutWaiver && (!f.Rule.Verifies() || f.Severity < analysis.Error) && v.doc.CanWaive(*f) {
			actions = append(actions, WaiverAction(f))
		}
	}
	for _, f := range v.vetted(findingsTouching(result.Actions, lines)) {
		actions = append(actions, fixActions(f, Refactoring)...)
	}
	if f := start.function(); f != nil && f.Editable() && !f.Headless && len(unnamedLocals(f)) > 0 {
		actions = append(actions, Action{ID: ActionID{Verb: verbNameAll, Offset: r.Start}, Kind: Refactoring, Title: "Name all numbered values in " + shortName(f.Global)})
	}
	inProse := v.doc.IsMarkdown() && start.module == nil // so that saving a page does not mend its examples of faults
	if !inProse && slices.ContainsFunc(result.Findings, func(f engine.Finding) bool { return f.BulkFix(false) >= 0 }) {
		actions = append(actions, Action{ID: ActionID{Verb: verbFixAll}, Kind: FixAll, Title: "Apply all safe fixes"})
	}
	return actions
}

// WaiverAction offers to waive a finding's rule on its line.
func WaiverAction(f *engine.Finding) Action {
	return Action{ID: ActionID{Verb: verbWaive, Rule: f.Rule.ID, Offset: f.Start}, Kind: QuickFix, Title: "Waive " + f.Rule.ID + " on this line", Finding: f}
}

func fixActions(f *engine.Finding, kind ActionKind) (actions []Action) {
	for i, fix := range f.Fixes {
		action := Action{ID: ActionID{verbFix, f.Rule.ID, f.Start, fix.Title}, Kind: kind, Title: fix.Title}
		if fix.Unsafe && !strings.Contains(strings.ToLower(fix.Title), "unsafe") {
			action.Title = "Unsafe: " + fix.Title
		}
		if kind == QuickFix {
			action.Finding, action.Preferred = f, i == f.BulkFix(false)
		}
		actions = append(actions, action)
	}
	return actions
}

// ruleActions offers to fix all of each rule that has a safe fix here and another one somewhere.
func ruleActions(here []*engine.Finding, all []engine.Finding) (actions []Action) {
	offered := map[*analysis.Analyzer]bool{}
	for _, f := range here {
		if f.BulkFix(false) < 0 || offered[f.Rule] {
			continue
		}
		offered[f.Rule] = true
		count := 0
		for i := range all {
			if all[i].Rule == f.Rule && all[i].BulkFix(false) >= 0 {
				count++
			}
		}
		if count > 1 {
			actions = append(actions, Action{
				ID: ActionID{Verb: verbFixAll, Rule: f.Rule.ID}, Kind: QuickFix, Title: fmt.Sprintf("Fix all of this rule (%s, %d findings)", f.Rule.ID, count), Finding: f,
			})
		}
	}
	return actions
}

var errGone = errors.New("this action no longer applies")

// Perform writes an action's edits. Dropped has the reasons for the fixes that a fix-all left out.
func (v View) Perform(id ActionID) (edits []ir.Edit, dropped []error, err error) {
	switch offset := max(0, min(id.Offset, v.file.Text().Len())); id.Verb {
	case verbFix:
		edits, err = v.quickFix(id)
	case verbFixAll:
		options := engine.FixOptions{Rule: v.doc.Rules().Find(id.Rule)}
		if id.Rule != "" && options.Rule == nil {
			return nil, nil, errGone
		}
		report := v.doc.PreviewFixAll(options)
		edits, dropped = report.Edits, report.Dropped
	case verbWaive:
		edits = v.doc.WaiverEdits(offset, id.Rule)
	case verbNameAll:
		edits, err = v.nameAll(offset)
	default:
		err = errGone
	}
	return edits, dropped, err
}

func (v View) quickFix(id ActionID) ([]ir.Edit, error) {
	result := v.doc.Check()
	for _, list := range [][]engine.Finding{result.Findings, result.Actions} {
		for _, f := range list {
			if f.Start != id.Offset || f.Rule.ID != id.Rule {
				continue
			}
			for i, fix := range v.doc.Vet([]engine.Finding{f})[0].Fixes {
				if fix.Title == id.Title {
					return v.doc.QuickFix(f, i)
				}
			}
		}
	}
	return nil, errGone
}
