package dxil_test

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/llegal/llegal/internal/testkit/ruletest"
)

// The cases say where findings are. This says which of them the back end repairs: w is a warning, e an error.
func TestMemorySeverities(t *testing.T) {
	wanted := map[string]string{
		"atomic-op-float-exchange.ll":       "w",
		"atomic-op-unsupported.ll":          "eeee",
		"final-nested-array-groupshared.ll": "e",
		"final-global-linkage-private.ll":   "e",
		"gep-shape-flags.ll":                "wwwwwew",
		"gep-shape-unknown-offset.ll":       "e",
		"global-linkage.ll":                 "we",
		"memcpy-no-fix.ll":                  "eeee",
		"memcpy-overlapping-move.ll":        "e",
		"memcpy-unlike.ll":                  "eewww",
		"memset-repeats-byte.ll":            "we",
		"nested-array-argument.ll":          "e",
	}
	for _, c := range ruletest.Load(t, "testdata/memory") {
		name, got := filepath.Base(c.Path), ""
		if wanted[name] == "" {
			continue
		}
		for _, f := range ruletest.Check(t, c.Text).Findings {
			if slices.Contains(c.Rules, f.Rule.ID) {
				got += f.Severity.String()[:1]
			}
		}
		if got != wanted[name] {
			t.Errorf("%s has the severities %q, want %q", name, got, wanted[name])
		}
		delete(wanted, name)
	}
	for name := range wanted {
		t.Errorf("there is no case %s", name)
	}
}
