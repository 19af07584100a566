package nodefield_test

import (
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/llvm/construct"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/internal/testkit/ruletest"
)

func TestCases(t *testing.T) { ruletest.Run(t, "testdata") }

func TestLLVMAgreesWithCases(t *testing.T) {
	ruletest.EachParagraph(t, "testdata", func(t *testing.T, module, paragraph string) {
		_, err := llvmtest.Run(t, module, "llvm-as-22", "-disable-output", "-")
		if refused := err != nil; refused != strings.Contains(paragraph, "; want ") {
			t.Errorf("LLVM says %v of\n%s", err, paragraph)
		}
	})
}

// The table of constructs was measured on each release, so it knows of every field that one of them reads.
func TestEveryMeasuredFieldIsListed(t *testing.T) {
	count := 0
	for name := range construct.Table() {
		label, owner, _ := strings.Cut(name, ": in ")
		if kind := mdnode.KindOf(owner); kind != mdnode.Unknown {
			count++
			if kind.Spec(mdnode.LookUpField(label)) == nil {
				t.Errorf("%s has no field %s", kind, label)
			}
		}
	}
	if count == 0 {
		t.Error("the table names no field")
	}
}
