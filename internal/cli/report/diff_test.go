package report_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/cli/report"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/ir"
)

func TestAPatchOfRandomEditsGivesTheEditedText(t *testing.T) {
	t.Chdir(t.TempDir())
	random := rand.New(rand.NewPCG(1, 2))
	words := func(count int) string {
		var text strings.Builder
		for range count {
			text.WriteString([]string{"a", "bc", " ", "\n", "\n", "\r\n"}[random.IntN(6)])
		}
		return text.String()
	}
	var diffs []report.Diff
	wanted := map[string]string{}
	for i := range 500 {
		name, text := fmt.Sprint(i, ".ll"), words(1+random.IntN(120))
		var edits []ir.Edit
		for at := random.IntN(len(text) + 1); at <= len(text); at += 1 + random.IntN(1+i%40) {
			end := min(len(text), at+random.IntN(4))
			edits, at = append(edits, ir.Edit{Start: at, End: end, Text: words(random.IntN(4))}), end
		}
		wanted[name] = ir.NewText(text).Apply(edits...).String()
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		if wanted[name] != text {
			diffs = append(diffs, report.NewDiff(name, ir.NewText(text), edits))
		}
	}
	var patch strings.Builder
	if _, err := report.WritePatch(&patch, diffs); err != nil {
		t.Fatal(err)
	}
	// With -v, git says if a hunk's line number was wrong, which it otherwise forgives.
	said, err := llvmtest.Run(t, patch.String(), "sh", "-c", "git apply -v --whitespace=nowarn 2>&1")
	if err != nil || strings.Contains(said, "offset") {
		t.Fatalf("%v\n%s", err, said)
	}
	for name, text := range wanted {
		if got, err := os.ReadFile(name); string(got) != text {
			t.Errorf("%s holds %q, not %q (%v)", name, got, text, err)
		}
	}
}
