package syntax_test

import (
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/testkit/ruletest"
)

func TestEveryGuessHasAFixThatEndsItsFinding(t *testing.T) {
	guesses := 0
	for _, c := range ruletest.Load(t, "testdata") {
		doc := engine.Open(c.Text, engine.Config{})
		for i := range doc.Check().Findings {
			f := doc.Check().Findings[i]
			if !strings.Contains(f.Message, "did you mean") {
				continue
			}
			guesses++
			if len(f.Fixes) == 0 {
				t.Errorf("%s: %q has no fix", c.Path, f.Message)
				continue
			}
			edits, err := doc.QuickFix(f, 0)
			if err != nil {
				t.Fatalf("%s: %v", c.Path, err)
			}
			for _, after := range engine.Open(doc.Text().Apply(edits...).String(), engine.Config{}).Check().Findings {
				if after.Start == f.Start && after.Rule == f.Rule {
					t.Errorf("%s: the fix of %q leaves %q", c.Path, f.Message, after.Message)
				}
			}
		}
	}
	if guesses < 30 {
		t.Errorf("only %d guesses were tried", guesses)
	}
}

func TestFixAllLeavesABrokenFunctionAlone(t *testing.T) {
	const text = "define float @f(float %count) {\n  %a = fad float %count, 1.0\n  ret float %cuont\n}\n"
	doc := engine.Open(text, engine.Config{})
	doc.FixAll(engine.FixOptions{Unsafe: true})
	if doc.Text().String() != text {
		t.Errorf("it became\n%s", doc.Text())
	}
}
