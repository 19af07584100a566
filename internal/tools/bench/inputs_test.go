package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/internal/testkit/ruletest"
	"github.com/llegal/llegal/ir"
)

func TestGeneratedModulesAreValid(t *testing.T) {
	for _, g := range generators {
		var text strings.Builder
		g.write(&text, 70)
		for _, f := range ruletest.Check(t, text.String()).Findings {
			if f.BulkFix(false) < 0 {
				t.Fatalf("%s: %s", g.name, f.Text())
			}
		}
		t.Run(g.name, func(t *testing.T) {
			if err := llvmtest.Assemble(t, ruletest.Fix(t, text.String(), false)); err != nil {
				t.Error(err)
			}
		})
	}
}

// TestHostileInputs checks the outcomes, at a size that is past every limit. The benchmark measures the full size.
func TestHostileInputs(t *testing.T) {
	for _, h := range hostiles {
		t.Run(h.name, func(t *testing.T) {
			text := h.text(4 * ir.MaxDepth)
			found := ruletest.Check(t, text).Findings
			if h.says != "" && !slices.ContainsFunc(found, func(f engine.Finding) bool { return strings.Contains(f.Text(), h.says) }) {
				t.Errorf("none of %d findings says %q", len(found), h.says)
			}
			for _, f := range found {
				if len(f.Text()) > 4096 {
					t.Fatalf("a message of %d bytes: %.200s", len(f.Text()), f.Text())
				}
			}
			ruletest.Fix(t, text, true)
		})
	}
}
