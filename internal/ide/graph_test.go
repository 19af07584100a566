package ide_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/ide"
)

func TestGraphShowsFlaggedInstructionsAndOperands(t *testing.T) {
	filler := strings.Repeat("  fence seq_cst\n", 20)
	text := "declare float @g(float, float)\ndefine float @f(float %left, float %right) {\n" +
		"  %sum = fadd reassoc nnan ninf nsz arcp afn float %left, %right\n" +
		"  %r = tail call reassoc nnan ninf nsz arcp afn noundef float @g(float noundef %sum, float noundef %left)\n" +
		filler + "  %bad = add i32 %missing, 1\n" + filler + "  ret float %r\n}\n"
	graph, found := ide.Of(engine.Open(text, engine.Config{})).GraphAt(0)
	if !found {
		t.Fatal("the only function is not shown from outside it")
	}
	node := graph.Nodes[0]
	fence := "fence seq_cst"
	want := []string{
		"%sum = fadd %left, %right", "%r = call @g(%sum, %left)", fence, fence, fence, fence,
		"... 16 more", "%bad = add i32 %missing, 1", "... 20 more", "ret float %r",
	}
	if !slices.Equal(node.Lines, want) {
		t.Fatalf("lines are %q", node.Lines)
	}
	for i, row := range node.Rows {
		if isBad := i == 7; isBad != (row.Severity == "error") || isBad && row.Range.Start != strings.Index(text, "%bad") {
			t.Errorf("row %d is %+v", i, row)
		}
	}
	if _, found := ide.Of(engine.Open(text+"define void @h() {\n  ret void\n}\n", engine.Config{})).GraphAt(0); found {
		t.Error("one of two functions is shown from outside both")
	}
}
