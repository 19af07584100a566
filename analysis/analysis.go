// Package analysis runs rules over a module, in the manner of go/analysis, and reuses their results across edits.
//
// A rule is an [Analyzer]. It looks at one function, global or chunk, and asks its [Pass] about everything else. The
// pass records each question, "not found" included, and a [Cache] keeps a result for as long as its chunk is the same
// and no recorded question could get another answer. What several rules need, or what must be gathered from every
// function, is a [Fact] or a [ModuleFact] under the same regime.
package analysis

import (
	"strings"

	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// A Severity says how bad a finding is.
type Severity uint8

// The severities.
const (
	// Action is no finding at all: it only offers its fixes, as refactorings.
	Action Severity = iota
	// Hint is an optional rewrite.
	Hint
	// Warning is legalized by the back end, or compiled to something that means another thing.
	Warning
	// Error is what nothing downstream repairs.
	Error
)

func (s Severity) String() string { return [...]string{"action", "hint", "warning", "error"}[s] }

// An Analyzer is one rule. It sets at least one of the four functions, which may run on many goroutines at once.
type Analyzer struct {
	// ID is "family/kebab-name". Rules of the families syntax and verify run first, in the order listed, and an
	// instruction in which one reports an error is hidden from every later rule.
	ID string
	// Severity is that of its findings, unless one says otherwise. [Validate] wants Hint, Warning or Error.
	Severity Severity
	Doc      Doc
	// Applies says which targets the rule is for. Nil means all.
	Applies func(target.Target) bool
	// Step orders fix-all, which makes no fix while one of a lower step is left.
	Step int

	// Function runs on each function body.
	Function func(*Pass, *ir.Function)
	// Global runs on each variable, alias and function header that is not broken.
	Global func(*Pass, *ir.Global)
	// Chunk runs on each chunk, for what is neither.
	Chunk func(*Pass, *ir.Chunk)
	// Module runs once. If it calls Pass.Module or Fact.All it runs after every edit, so it should read facts and
	// never bodies.
	Module func(*Pass)
}

// Verifies reports whether the rule is about the validity of the IR, rather than about a target.
func (a *Analyzer) Verifies() bool {
	return strings.HasPrefix(a.ID, "syntax/") || strings.HasPrefix(a.ID, "verify/")
}

// A Doc is a rule's page, in Markdown.
type Doc struct {
	// Summary is one sentence that says what the rule finds.
	Summary string
	// Detail says why that matters, and when the rule is silent.
	Detail string
	// Fix says what the fixes do and when they are unsafe. It is empty if there is none.
	Fix string
	// Example is a short module, with its triple, that has a finding. The page shows it before and after the fix.
	Example string
}

// A Diagnostic is one finding. Its methods return it, so that a report is one expression.
type Diagnostic struct {
	Rule     *Analyzer
	Span     ir.Span
	Severity Severity
	Message  string
	Related  []Related
	// Fixes that [Cache.Run] returns have no Key, and run their rule again when applied, because the rule's own closure
	// would pin an old module. [Cache.Fixable] does that once for many.
	Fixes []fixes.Fix

	source *provenance // nil if it has the zero value
}

// A provenance says how a finding can be had again. The findings of one pass share it.
type provenance struct {
	origin   *ir.Chunk   // the chunk whose analysis reported it, or nil for the module's
	twin     *Cache      // the cache that reported it, if only another data layout gives it
	reported *Diagnostic // what the rule reported, if this is a changed copy
}

func (d *Diagnostic) provenance() provenance {
	if d.source == nil {
		return provenance{}
	}
	return *d.source
}

// Related points at the other half of a fault.
type Related struct {
	Span    ir.Span
	Message string
}

// As overrides the severity.
func (d *Diagnostic) As(severity Severity) *Diagnostic {
	d.Severity = severity
	return d
}

// See adds a related location, unless span is not valid.
func (d *Diagnostic) See(span ir.Span, format string, args ...any) *Diagnostic {
	if span.Valid() {
		d.Related = append(d.Related, Related{span, message(format, args...)})
	}
	return d
}

// Fix offers a fix that always keeps the program's meaning.
func (d *Diagnostic) Fix(title string, apply func(*fixes.Editor)) *Diagnostic {
	return d.Offer(fixes.Fix{Title: title, Apply: apply})
}

// UnsafeFix offers a fix that may not. Its title says what may change.
func (d *Diagnostic) UnsafeFix(title string, apply func(*fixes.Editor)) *Diagnostic {
	return d.Offer(fixes.Fix{Title: title, Unsafe: true, Apply: apply})
}

// Offer adds a fix, unless the finding is in a function that cannot be edited. Fix-all takes the first safe one.
func (d *Diagnostic) Offer(fix fixes.Fix) *Diagnostic {
	if f := d.Span.Chunk.FunctionAt(d.Span.Start); f == nil || f.Editable() {
		d.Fixes = append(d.Fixes, fix)
	}
	return d
}
