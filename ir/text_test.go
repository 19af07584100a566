package ir_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/llegal/llegal/ir"
)

// TestLargeText is split in parallel, which must not cut inside a comment.
func TestLargeText(t *testing.T) {
	const count = 60000
	var functions strings.Builder
	for i := range count {
		fmt.Fprintf(&functions, "define void @f%d() {\n  ret void\n}\n", i)
	}
	for text, wanted := range map[string]int{functions.String(): count, "/*\n" + functions.String() + "*/": 0} {
		file := ir.Parse(ir.NewText(text), nil)
		if got := len(file.Modules()[0].Functions()); got != wanted || file.Text().String() != text || file.Text().LineCount() != strings.Count(text, "\n")+1 {
			t.Errorf("%d functions, not %d, on %d lines", got, wanted, file.Text().LineCount())
		}
	}
}

// TestLargeDump is split in parallel, which must not part a banner from its function.
func TestLargeDump(t *testing.T) {
	const count = 40000
	file := ir.Parse(ir.NewText(strings.Repeat("; *** IR Dump After P on f ***\ndefine void @f() {\n  ret void\n}\n", count)), nil)
	chunks := 0
	for _, m := range file.Modules() {
		chunks += len(m.Chunks())
	}
	if len(file.Modules()) != count || chunks != count || file.Text().LineCount() != 4*count+1 {
		t.Errorf("%d sections of %d chunks, on %d lines", len(file.Modules()), chunks, file.Text().LineCount())
	}
}
