// Package analysistest tests rules against a folder of cases. A case is a .ll file with these comments:
//
//	... ; want warning team/rule "regexp"   a finding starts on this line, with this severity and a message that matches
//	; rules: A, B                           the rules under test, if not those given to [Run]
//	; fix: clean                            the safe fixes leave no finding of those rules
//	; fix: unsafe                           the same with the unsafe fixes; without them a finding stays
//	; fix: none                             the safe fixes change nothing
//
// The regexp is a Go string, in quotes or backquotes, and may be left out. Commas part several findings on one line,
// which are given in the order of their columns. A case fails if a rule under test has a finding that is not wanted, if
// the module is not valid IR, if a rule panics, or if any one fix gives invalid IR. Its triple and its "; llegal:"
// comments, such as "; llegal: llvm 23", choose the target and the toolchain as they do in any file.
//
// With "; fix: clean" or "; fix: unsafe", NAME.golden must lie beside NAME.ll and equal the fixed text, which has no
// markers. This package defines the flag -update, with which "go test" writes those files.
package analysistest

import (
	"testing"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/testkit/cases"
)

// Run tests the rules, which run after llegal's own, on every case below a folder. Each case is a parallel subtest.
func Run(t *testing.T, dir string, rules ...*analysis.Analyzer) {
	t.Helper()
	set, err := engine.NewRuleSet(rules...)
	if err != nil {
		t.Fatal(err)
	}
	runner := cases.Runner{Set: set}
	for _, rule := range rules {
		runner.Tested = append(runner.Tested, rule.ID)
	}
	runner.Run(t, dir)
}
