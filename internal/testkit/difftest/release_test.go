package difftest

import (
	"testing"

	"github.com/llegal/llegal/internal/testkit/difftest/generate"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
)

// The programs are written for LLVM 22, so naming 15 beside it gives a warning and a fix for each splat and new flag.
// The other respellings are not run: lli 22 reads no removed constant expression and none of LLVM 23's floats, and
// attributes and debug records compute nothing.
func TestRespellingKeepsMeaning(t *testing.T) {
	llvmtest.Need(t, "lli-22")
	var subjects []Subject
	for seed := range uint64(batchSize) {
		p := generate.New(seed)
		subjects = append(subjects, Subject{p.Text() + "; llegal: llvm 15,22\n", p.Layout()})
	}
	versions := 0
	for seed, outcome := range (Tester{TB: t, Rule: "syntax/release"}).Compare(subjects) {
		if outcome.Err != nil {
			t.Fatalf("seed %d: %v", seed, outcome.Err)
		}
		for _, v := range outcome.Versions {
			versions++
			if v.Err != nil {
				t.Errorf("seed %d, %q: %v\n%s", seed, v.Title, v.Err, v.Text)
			}
		}
	}
	if versions == 0 {
		t.Error("no program was respelled")
	}
}
