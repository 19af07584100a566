package analysis_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/testkit/ruletest"
)

// outcome describes the findings of a text, its fixes, and the findings after them, which come from the cache.
func outcome(text string) string {
	var out strings.Builder
	doc := engine.Open(text, engine.Config{})
	describe := func() {
		for _, f := range doc.Check().Findings {
			fmt.Fprintln(&out, f.Start, f.End, f.Severity, f.Rule.ID, f.Text(), len(f.Related), f.Fixes)
		}
		fmt.Fprintln(&out, len(doc.Check().Actions), doc.Check().Crashes)
	}
	describe()
	fmt.Fprintln(&out, doc.FixAll(engine.FixOptions{Unsafe: true}).Dropped, doc.Text())
	describe()
	return out.String()
}

func TestLargeChunksGiveWhatSmallOnesDo(t *testing.T) {
	for _, c := range ruletest.Load(t, "rules") {
		serial := outcome(c.Text)
		analysis.WithEveryChunkLarge(func() {
			if parallel := outcome(c.Text); parallel != serial {
				t.Errorf("%s\n%s", c.Path, udiff.Unified("serial", "parallel", serial, parallel))
			}
		})
	}
}
