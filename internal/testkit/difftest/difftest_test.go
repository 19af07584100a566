package difftest

import (
	"flag"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules"
	"github.com/llegal/llegal/internal/base/parallel"
	"github.com/llegal/llegal/internal/testkit/difftest/generate"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
)

const (
	defaultPrograms = 1000
	batchSize       = 50
)

var (
	programs  = flag.Int("programs", defaultPrograms, "how many programs to generate")
	firstSeed = flag.Uint64("seed", 0, "the seed of the first program")
)

// notRun gives the reason for each rule whose safe fix lli cannot judge.
var notRun = map[string]string{
	"dxil/version":              "it edits metadata only",
	"dxil/unknown-metadata":     "it edits metadata only",
	"dxil/external-function":    "it deletes a declaration that nothing uses",
	"dxil/barrier-mode":         "it edits arguments of a DXIL operation, which only a GPU runs",
	"dxil/resource-coordinates": "it edits arguments of a DXIL operation, which only a GPU runs",
	"dxil/store-mask":           "it edits arguments of a DXIL operation, which only a GPU runs",
	"dxil/texture-offset":       "it edits arguments of a DXIL operation, which only a GPU runs",
}

// A failure is the first program on which the fixes of a rule went wrong.
type failure struct {
	program generate.Program
	count   int
}

// compareAll tests the programs with the seeds from first. It counts the versions of each rule, and those that fail.
func compareAll(tester Tester, first uint64, count int) (versions map[string]int, failures map[string]failure) {
	llvmtest.Need(tester, "lli-22") // here, because only the test's own goroutine may skip it
	versions, failures = map[string]int{}, map[string]failure{}
	var mu sync.Mutex
	parallel.For((count+batchSize-1)/batchSize, func(batch int) {
		var list []generate.Program
		var subjects []Subject
		for i := batch * batchSize; i < min(count, (batch+1)*batchSize); i++ {
			p := generate.New(first + uint64(i))
			list, subjects = append(list, p), append(subjects, Subject{p.Text(), p.Layout()})
		}
		outcomes := tester.Compare(subjects)
		mu.Lock()
		defer mu.Unlock()
		for i, outcome := range outcomes {
			if outcome.Err != nil {
				tester.Errorf("seed %d is no valid program: %v\n%s", list[i].Seed, outcome.Err, subjects[i].Text)
			}
			blamed := false
			for _, v := range outcome.Versions {
				versions[v.Rule]++
				if v.Err == nil || blamed && v.Rule == AllFixes {
					continue
				}
				f := failures[v.Rule]
				if f.count == 0 || list[i].Seed < f.program.Seed {
					f.program = list[i]
				}
				f.count++
				failures[v.Rule], blamed = f, true
			}
		}
	})
	return versions, failures
}

func TestSafeFixesKeepMeaning(t *testing.T) {
	tester := Tester{TB: t}
	versions, failures := compareAll(tester, *firstSeed, *programs)
	for _, rule := range slices.Sorted(maps.Keys(versions)) {
		t.Logf("%7d versions for %s", versions[rule], rule)
		if f, failed := failures[rule]; failed {
			text, v := tester.Shrink(f.program, rule)
			t.Errorf("%s: %d versions fail, the first with -seed=%d. %q: %v\n%s\n%s",
				rule, f.count, f.program.Seed, v.Title, v.Err, text, udiff.Unified("before", "after", text, v.Text))
		}
	}
	for _, rule := range rules.All() {
		if *programs >= defaultPrograms && versions[rule.ID] == 0 && !rule.Verifies() && notRun[rule.ID] == "" && hasSafeFix(rule) {
			t.Errorf("no program exercised the safe fix of %s: add its pattern to package generate, or a reason to notRun", rule.ID)
		}
	}
}

var saysSafe = regexp.MustCompile(`(?i)\bsafe\b`)

// hasSafeFix reports whether a rule's page promises a safe fix, or its example gets one.
func hasSafeFix(rule *analysis.Analyzer) bool {
	return saysSafe.MatchString(rule.Doc.Fix) || len(Tester{Rule: rule.ID}.fix(rule.Doc.Example).Versions) > 0
}

func TestReasonsAreForRules(t *testing.T) {
	for id := range notRun {
		if rule := rules.Find(id); rule == nil || !hasSafeFix(rule) {
			t.Errorf("notRun lists %s, which is no rule with a safe fix", id)
		}
	}
}

// The damage is what LLVM's own legalization does wrong.
func TestWrongFixesAreFoundAndShrunk(t *testing.T) {
	for _, wrong := range []struct{ rule, pattern, replacement string }{
		{"dxil/i8", `(= and i32 \S+), 255\b`, "$1, -1"},                  // no mask
		{"dxil/memset", `(= mul (?:nuw )?i32 \S+), 16843009\b`, "$1, 1"}, // the byte is not repeated
	} {
		t.Run(wrong.rule, func(t *testing.T) {
			pattern := regexp.MustCompile(wrong.pattern)
			tester := Tester{TB: t, Rule: wrong.rule, Damage: func(text string) string { return pattern.ReplaceAllString(text, wrong.replacement) }}
			_, failures := compareAll(tester, 0, 2*batchSize)
			f, found := failures[wrong.rule]
			if !found {
				t.Fatal("the damaged fix was not noticed")
			}
			text, v := tester.Shrink(f.program, wrong.rule)
			// How small it gets depends on which program fails first, and so on every change to the generator.
			most := max(15, strings.Count(f.program.Text(), "\n  ")/3)
			if v.Err == nil || !strings.Contains(v.Err.Error(), "checksum") || strings.Count(text, "\n  ") > most {
				t.Errorf("wanted a changed checksum in at most %d instructions, but got %v in\n%s", most, v.Err, text)
			}
			tester.Damage = nil
			for _, v := range tester.Compare([]Subject{{text, f.program.Layout()}})[0].Versions {
				if v.Err != nil {
					t.Errorf("the case fails without the damage too: %v\n%s", v.Err, text)
				}
			}
		})
	}
}
