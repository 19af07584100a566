package ir_test

import (
	"fmt"
	"slices"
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

// TestLargeRunsAreCutAsSmallOnes compares a text that is split in parallel with one that grew by edits, which are not.
func TestLargeRunsAreCutAsSmallOnes(t *testing.T) {
	for _, lineBreak := range []string{"\n", "\r\n", "\r"} {
		grown := ir.NewText("")
		for part := range 20 {
			var nodes strings.Builder
			for i := range 6000 {
				fmt.Fprintf(&nodes, "!%d = !{i32 %d}%s", part*6000+i, i, lineBreak)
			}
			grown = grown.Apply(ir.Edit{Start: grown.Len(), End: grown.Len(), Text: nodes.String()})
		}
		same := func(a, b *ir.Chunk) bool { return a.Span().Text() == b.Span().Text() }
		whole, inTurn := ir.Parse(ir.NewText(grown.String()), nil).Modules()[0], ir.Parse(grown, nil).Modules()[0]
		if grown.Len() < 2<<20 || !slices.EqualFunc(whole.Chunks(), inTurn.Chunks(), same) {
			t.Errorf("with %q, %d bytes give %d chunks at once and %d in turn", lineBreak, grown.Len(), len(whole.Chunks()), len(inTurn.Chunks()))
		}
	}
}

func TestIndentedEntitiesStartPieces(t *testing.T) {
	const body = "define void @f() {\n  ret void\n}\n"
	for _, line := range []string{"  %t = type { i8 }", "  %t =  type {}", "  %t=type {}", `  %"t" = type {}`, "  source_filename = \"a\"", "    @g = global i8 0", "  declare void @g()"} {
		if chunks := ir.Parse(ir.NewText(body+line+"\n"), nil).Modules()[0].Chunks(); len(chunks) != 2 {
			t.Errorf("%q gives %d chunks", line, len(chunks))
		}
	}
}
