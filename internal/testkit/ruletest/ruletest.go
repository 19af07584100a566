// Package ruletest runs llegal's own cases. They are those of package analysistest, and LLVM confirms their fixes: it
// must accept the fixed text, and for a case with "; returns: N", lli must give N for @main before and after.
package ruletest

import (
	"strconv"
	"testing"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/testkit/cases"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
)

// A Case is a parsed case file.
type Case = cases.Case

var runner = cases.Runner{Confirm: checkWithLLVM}

// Load reads the cases below a folder.
func Load(t testing.TB, dir string) []Case {
	t.Helper()
	return cases.Load(t, dir)
}

// Run tests every case below a folder.
func Run(t *testing.T, dir string) {
	t.Helper()
	runner.Run(t, dir)
}

// Check analyses text with every rule. A rule that crashes fails the test.
func Check(t testing.TB, text string) *engine.Result {
	t.Helper()
	return runner.Check(t, text)
}

// Fix applies the fixes of some rules, or of all if none is named. A fix that is dropped fails the test.
func Fix(t testing.TB, text string, unsafe bool, rules ...string) string {
	t.Helper()
	return runner.Fix(t, text, unsafe, rules...)
}

// Golden compares text with a file, or with -update writes it there.
func Golden(t testing.TB, path, text string) {
	t.Helper()
	cases.Golden(t, path, text)
}

func checkWithLLVM(t *testing.T, c Case, fixed string) {
	mended := (&analysis.Analyzer{ID: c.Rules[0]}).Verifies()
	err := llvmtest.Assemble(t, fixed)
	if err != nil && (mended || llvmtest.Assemble(t, c.Text) == nil) {
		t.Fatalf("%v\nin\n%s", err, fixed)
	}
	wanted, err := strconv.Atoi(c.Header("returns"))
	if err != nil {
		return
	}
	before, after := llvmtest.Execute(t, c.Text), llvmtest.Execute(t, fixed)
	if before != wanted || after != wanted {
		t.Errorf("@main returns %d before and %d after the fixes, not %d:\n%s", before, after, wanted, fixed)
	}
}
