package cases

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/ir"
)

// A Runner tests cases with a set of rules.
type Runner struct {
	Set engine.RuleSet
	// Tested are the rules under test in a case that names none.
	Tested []string
	// Confirm, if set, is given the result of each case that is fixed.
	Confirm func(t *testing.T, c Case, fixed string)
}

// Run tests every case below a folder, each in a subtest.
func (r Runner) Run(t *testing.T, dir string) {
	t.Helper()
	for _, c := range Load(t, dir) {
		name, _ := filepath.Rel(dir, c.Path)
		t.Run(filepath.ToSlash(name), func(t *testing.T) {
			t.Parallel()
			fixed, isFixed := r.runCase(t, c)
			if isFixed && r.Confirm != nil {
				t.Run("llvm", func(t *testing.T) { r.Confirm(t, c, fixed) })
			}
		})
	}
}

func (r Runner) runCase(t testing.TB, c Case) (fixed string, isFixed bool) {
	if len(c.Rules) == 0 {
		c.Rules = r.Tested
	}
	if len(c.Rules) == 0 {
		t.Errorf("the case names no rule with '; rules: family/rule'")
		return "", false
	}
	for _, rule := range c.Rules {
		if r.Set.Find(rule) == nil {
			t.Errorf("there is no rule %q", rule)
			return "", false
		}
	}
	r.checkFindings(t, c)
	r.checkQuickFixes(t, c)
	fixed, isFixed = r.checkFixAll(t, c)
	golden := strings.TrimSuffix(c.Path, ".ll") + ".golden"
	_, err := os.Stat(golden)
	if isFixed {
		Golden(t, golden, fixed)
	} else if err == nil && !t.Failed() {
		t.Errorf("nothing is compared with %s, since the case has no '; fix: clean' or '; fix: unsafe'", golden)
	}
	return fixed, isFixed
}

// Check analyses text with every rule. A rule that crashes fails the test.
func (r Runner) Check(t testing.TB, text string) *engine.Result {
	t.Helper()
	result := engine.Open(text, engine.Config{Rules: r.Set}).Check()
	for _, crash := range result.Crashes {
		t.Error(crash)
	}
	return result
}

// Fix applies the fixes of some rules, or of all if none is named. A fix that is dropped fails the test.
func (r Runner) Fix(t testing.TB, text string, unsafe bool, rules ...string) string {
	t.Helper()
	doc := engine.Open(text, engine.Config{Rules: r.Set, Only: rules})
	report := doc.FixAll(engine.FixOptions{Unsafe: unsafe})
	for _, err := range slices.Concat(report.Dropped, doc.Check().Crashes) {
		t.Error(err)
	}
	if composed := ir.NewText(text).Apply(report.Edits...).String(); composed != doc.Text().String() {
		t.Errorf("the reported edits give another text:\n%s", composed)
	}
	return doc.Text().String()
}

type finding struct {
	line                    int
	severity, rule, message string
}

func (f finding) String() string {
	return fmt.Sprintf("line %d: %s %s %#q", f.line+1, f.severity, f.rule, f.message)
}

func (w want) fits(f finding) bool {
	return w.line == f.line && w.severity == f.severity && w.rule == f.rule && w.message.MatchString(f.message)
}

// found lists the findings of the case's rules. Unless those verify, the module must be valid.
func (r Runner) found(t testing.TB, c Case, text string) (found []finding) {
	t.Helper()
	result := r.Check(t, text)
	aboutValidity := slices.ContainsFunc(c.Rules, func(id string) bool { return r.Set.Find(id).Verifies() })
	for _, f := range result.Findings {
		line, _ := result.File.Text().Position(f.Start)
		if slices.Contains(c.Rules, f.Rule.ID) || f.Rule.Verifies() && (aboutValidity || f.Severity == analysis.Error) {
			found = append(found, finding{line, f.Severity.String(), f.Rule.ID, f.Text()})
		}
	}
	return found
}

func (r Runner) checkFindings(t testing.TB, c Case) {
	found := r.found(t, c, c.Text)
	for _, w := range c.wanted {
		if i := slices.IndexFunc(found, w.fits); i >= 0 {
			found = slices.Delete(found, i, i+1)
		} else {
			t.Errorf("wanted, but not found: %v", w)
		}
	}
	for _, f := range found {
		t.Errorf("found, but not wanted: %v", f)
	}
}

// checkQuickFixes makes each fix on its own. The engine refuses one whose result does not verify.
func (r Runner) checkQuickFixes(t testing.TB, c Case) {
	doc := engine.Open(c.Text, engine.Config{Rules: r.Set, Only: c.Rules})
	result := doc.Check()
	for _, f := range slices.Concat(result.Findings, result.Actions) {
		for i := range f.Fixes {
			_, err := doc.QuickFix(f, i)
			if err != nil && !errors.Is(err, fixes.ErrWaived) {
				t.Error(err)
			}
		}
	}
}

func (r Runner) checkFixAll(t testing.TB, c Case) (fixed string, isFixed bool) {
	mode := c.Header("fix")
	if mode == "" {
		return "", false
	}
	fixed = r.Fix(t, c.Text, false, c.Rules...)
	switch mode {
	case "clean":
	case "none":
		if fixed != c.Text {
			t.Errorf("a safe fix rewrote it:\n%s", fixed)
		}
		return "", false
	case "unsafe":
		if len(r.found(t, c, fixed)) == 0 {
			t.Error("the safe fixes left no finding")
		}
		fixed = r.Fix(t, c.Text, true, c.Rules...)
	default:
		t.Errorf("'; fix:' takes clean, unsafe or none, not %q", mode)
		return "", false
	}
	if left := r.found(t, c, fixed); len(left) > 0 {
		t.Errorf("after fixing, %v is left in\n%s", left, fixed)
		return "", false
	}
	return fixed, true
}
