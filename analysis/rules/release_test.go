package rules_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/llvm/construct"
	"github.com/llegal/llegal/internal/llvm/generate/probe"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/internal/testkit/ruletest"
	"github.com/llegal/llegal/ir"
)

func forRelease(major int, text string) string {
	return fmt.Sprintf("%s\n; llegal: llvm %d\n", text, major)
}

// readingErrors includes the warning that a flag is needed, which the probes are tried without.
func readingErrors(t *testing.T, text string) (messages []string) {
	for _, f := range ruletest.Check(t, text).Findings {
		if f.Rule.Verifies() && (f.Severity == analysis.Error || strings.Contains(f.Message, "without -opaque-pointers")) {
			messages = append(messages, f.Message)
		}
	}
	return messages
}

// The table holds the real releases' verdicts on the probes, so this needs no LLVM.
func TestProbesGetTheVerdictOfEachRelease(t *testing.T) {
	for _, p := range probe.All(slices.Sorted(maps.Keys(construct.Table()))) {
		readers := construct.Readers(p.Name)
		for major := release.Oldest; major <= release.Newest; major++ {
			if found := readingErrors(t, forRelease(major, p.Text())); readers.Has(major) != (found == nil) {
				t.Errorf("%s is read by %q, but %d gets %q", p.Name, readers, major, found)
				break
			}
		}
		if found := readingErrors(t, p.Text()); readers != 0 && found != nil {
			t.Errorf("%s is read by %q, but with no release named it gets %q", p.Name, readers, found)
		}
	}
}

// A case that a release reads, once it is respelled for that release, is still read after every fix of its rules.
func TestFixesWriteWhatTheReleaseReads(t *testing.T) {
	for _, major := range []int{14, 19} {
		t.Run(fmt.Sprint(major), func(t *testing.T) {
			t.Parallel()
			judged := 0
			for _, c := range ruletest.Load(t, ".") {
				if strings.Contains(c.Text, "llegal: llvm") || (&analysis.Analyzer{ID: c.Rules[0]}).Verifies() {
					continue
				}
				before := ruletest.Fix(t, forRelease(major, c.Text), false, "syntax/release")
				after := ruletest.Fix(t, before, true, c.Rules...)
				if after == before {
					continue
				}
				err := assemble(t, major, after, before)
				if err != nil && assemble(t, major, before, before) == nil {
					t.Errorf("%s: %v", c.Path, err)
				}
				if err == nil {
					judged++
				}
			}
			if judged < 40 {
				t.Errorf("only %d fixed cases were read", judged)
			}
		})
	}
}

// assemble lets LLVM 14 read ptr only if the text had it before the fixes.
func assemble(t *testing.T, major int, text, original string) error {
	args := []string{"-disable-output", "-"}
	if major == 14 && slices.ContainsFunc(ir.Parse(ir.NewText(original), nil).Modules()[0].Chunks(), (*ir.Chunk).SpellsPtr) {
		args = append(args, "-opaque-pointers")
	}
	_, err := llvmtest.Run(t, text, fmt.Sprint("llvm-as-", major), args...)
	return err
}
