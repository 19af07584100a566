package verify_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

func TestALongChainOfTypesIsNoCircle(t *testing.T) {
	const last = 2 * ir.MaxDepth
	var text strings.Builder
	fmt.Fprintf(&text, "define void @f(ptr %%p) {\n  store i8 0, ptr %%p, !tbaa !{!%d, !%[1]d, i64 0}\n  ret void\n}\n!0 = !{}\n", last)
	for i := range last {
		fmt.Fprintf(&text, "!%d = !{!\"t%d\", !%[2]d, i64 0}\n", i+1, i)
	}
	if found := findings(t, text.String(), analysis.Warning); found != nil {
		t.Error(found)
	}
}
