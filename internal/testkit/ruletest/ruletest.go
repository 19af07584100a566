// Package ruletest runs case files through the engine. A case is a .ll file with these comments:
//
//	; rules: A, B     the rules under test; each must be reported on the marked lines and nowhere else
//	... ; want A      a finding of A starts on this line
//	; fix: clean      the safe fixes leave no finding of those rules, and LLVM accepts the result
//	; fix: unsafe     the same with the unsafe fixes; without them a finding stays
//	; fix: none       the safe fixes change nothing
//	; returns: N      lli gives N for @main, before and after the fixes
//
// If NAME.golden lies beside NAME.ll, it must equal the fixed text. "go test -update" rewrites those that exist.
package ruletest

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/ir"
)

var update = flag.Bool("update", false, "rewrite golden files")

// A Case is a parsed case file.
type Case struct {
	Path string
	// Text is the module without its markers.
	Text  string
	Rules []string

	source string
	wanted []string
}

var (
	marker = regexp.MustCompile(`[ \t]*; want ([\w/, -]+?)[ \t]*(\r?)$`)
	comma  = regexp.MustCompile(`[, ]+`)
)

// Header is the value of a "; key: value" line, or "".
func (c Case) Header(key string) string {
	if found := regexp.MustCompile(`(?m)^; ` + key + `: *(.*?)\s*$`).FindStringSubmatch(c.source); found != nil {
		return found[1]
	}
	return ""
}

// Load reads the cases below a folder.
func Load(t testing.TB, dir string) (cases []Case) {
	t.Helper()
	err := filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".ll" {
			return err
		}
		source, err := os.ReadFile(path)
		cases = append(cases, parse(path, string(source)))
		return err
	})
	if err != nil || len(cases) == 0 {
		t.Fatalf("no cases in %s: %v", dir, err)
	}
	return cases
}

func parse(path, source string) Case {
	c := Case{Path: path, source: source}
	c.Rules = comma.Split(c.Header("rules"), -1)
	lines := strings.Split(source, "\n")
	for i, line := range lines {
		if found := marker.FindStringSubmatch(line); found != nil {
			for _, rule := range comma.Split(found[1], -1) {
				c.wanted = append(c.wanted, describe(i, rule))
			}
			lines[i] = marker.ReplaceAllString(line, "$2")
		}
	}
	c.Text = strings.Join(lines, "\n")
	return c
}

func describe(line int, rule string) string { return fmt.Sprintf("line %4d: %s", line+1, rule) }

// Run tests every case below a folder.
func Run(t *testing.T, dir string) {
	for _, c := range Load(t, dir) {
		t.Run(strings.TrimPrefix(c.Path, dir+"/"), func(t *testing.T) {
			t.Parallel()
			for _, rule := range c.Rules {
				if err := (engine.RuleSet{}).CheckPattern(rule); err != nil {
					t.Fatal(err)
				}
			}
			c.checkFindings(t)
			c.checkQuickFixes(t)
			if mode := c.Header("fix"); mode != "" {
				c.checkFixAll(t, mode)
			}
		})
	}
}

// Check analyses text with every rule. A rule that crashes fails the test.
func Check(t testing.TB, text string) *engine.Result {
	t.Helper()
	result := engine.Open(text, engine.Config{}).Check()
	for _, crash := range result.Crashes {
		t.Error(crash)
	}
	return result
}

// Fix applies the fixes of some rules, or of all if none is named. A fix that is dropped fails the test.
func Fix(t testing.TB, text string, unsafe bool, rules ...string) string {
	t.Helper()
	doc := engine.Open(text, engine.Config{Only: rules})
	report := doc.FixAll(engine.FixOptions{Unsafe: unsafe})
	for _, err := range slices.Concat(report.Dropped, doc.Check().Crashes) {
		t.Error(err)
	}
	if composed := ir.NewText(text).Apply(report.Edits...).String(); composed != doc.Text().String() {
		t.Errorf("the reported edits give another text:\n%s", composed)
	}
	return doc.Text().String()
}

// found lists the findings of the case's rules. Unless those verify, the module must be valid.
func (c Case) found(t *testing.T, text string) (found, messages []string) {
	t.Helper()
	result := Check(t, text)
	aboutValidity := slices.ContainsFunc(c.Rules, func(id string) bool { return (&analysis.Analyzer{ID: id}).Verifies() })
	for _, f := range result.Findings {
		line, _ := result.File.Text().Position(f.Start)
		if slices.Contains(c.Rules, f.Rule.ID) || f.Rule.Verifies() && (aboutValidity || f.Severity == analysis.Error) {
			found, messages = append(found, describe(line, f.Rule.ID)), append(messages, describe(line, f.Rule.ID)+": "+f.Text())
		}
	}
	return found, messages
}

func (c Case) checkFindings(t *testing.T) {
	found, messages := c.found(t, c.Text)
	if slices.Sort(found); !slices.Equal(found, slices.Sorted(slices.Values(c.wanted))) {
		t.Errorf("wanted\n%s\nfound\n%s", strings.Join(c.wanted, "\n"), strings.Join(messages, "\n"))
	}
}

// checkQuickFixes makes each fix on its own. The engine refuses one whose result does not verify.
func (c Case) checkQuickFixes(t *testing.T) {
	doc := engine.Open(c.Text, engine.Config{Only: c.Rules})
	result := doc.Check()
	for _, f := range slices.Concat(result.Findings, result.Actions) {
		for i := range f.Fixes {
			if _, err := doc.QuickFix(f, i); err != nil {
				t.Error(err)
			}
		}
	}
}

func (c Case) checkFixAll(t *testing.T, mode string) {
	safely := Fix(t, c.Text, false, c.Rules...)
	fixed := safely
	switch mode {
	case "none":
		if safely != c.Text {
			t.Errorf("a safe fix rewrote it:\n%s", safely)
		}
		return
	case "unsafe":
		if left, _ := c.found(t, safely); len(left) == 0 {
			t.Error("the safe fixes left no finding")
		}
		fixed = Fix(t, c.Text, true, c.Rules...)
	}
	if _, left := c.found(t, fixed); len(left) > 0 {
		t.Fatalf("after fixing\n%s\nin\n%s", strings.Join(left, "\n"), fixed)
	}
	if golden := strings.TrimSuffix(c.Path, ".ll") + ".golden"; exists(golden) {
		Golden(t, golden, fixed)
	}
	t.Run("llvm", func(t *testing.T) { c.checkWithLLVM(t, fixed) })
}

func (c Case) checkWithLLVM(t *testing.T, fixed string) {
	mended := strings.HasPrefix(c.Rules[0], "verify/") || strings.HasPrefix(c.Rules[0], "syntax/")
	if err := llvmtest.Assemble(t, fixed); err != nil && (mended || llvmtest.Assemble(t, c.Text) == nil) {
		t.Fatalf("%v\nin\n%s", err, fixed)
	}
	if wanted, err := strconv.Atoi(c.Header("returns")); err == nil {
		if before, after := llvmtest.Execute(t, c.Text), llvmtest.Execute(t, fixed); before != wanted || after != wanted {
			t.Errorf("@main returns %d before and %d after the fixes, not %d:\n%s", before, after, wanted, fixed)
		}
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Golden compares text with a file, or with -update writes it there.
func Golden(t testing.TB, path, text string) {
	t.Helper()
	if *update {
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	if wanted, err := os.ReadFile(path); err != nil || string(wanted) != text {
		t.Errorf("%s is stale; run this test with -update (%v)\n%s", path, err, udiff.Unified(path, "actual", string(wanted), text))
	}
}
