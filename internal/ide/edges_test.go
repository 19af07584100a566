package ide_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/ide"
)

func completeAt(before, after string) ide.Completions {
	return ide.Of(engine.Open(before+after, engine.Config{})).Complete(len(before))
}

func TestAPhiIsOfferedItsPredecessorAmongManyBlocks(t *testing.T) {
	var text strings.Builder
	text.WriteString("define void @f() {\n")
	for i := range 5000 {
		fmt.Fprintf(&text, "b%d:\n  br label %%b%d\n", i, i+1)
	}
	if first := completeAt(text.String()+"b5000:\n  %p = phi i32 [ 0, %", "\n  ret void\n}\n").Candidates[0]; first.Text != "%b4999" {
		t.Errorf("the first is %s", first.Text)
	}
}

// Work that is quadratic in the line would take minutes here.
func TestCompletionAtTheEndOfALongLine(t *testing.T) {
	if found := completeAt("@g = global [100001 x i8] ["+strings.Repeat("i8 0, ", 100000)+"i8 0], ", "\n"); len(found.Candidates) == 0 {
		t.Error("nothing is offered")
	}
}

func TestAMistakenWaiverIsNotOfferedAWaiver(t *testing.T) {
	doc := engine.Open("; llegal: ignore dxil/nothing-at-all\n", engine.Config{})
	if actions := ide.Of(doc).Actions(ide.Range{}); len(doc.Check().Findings) != 1 || len(actions) > 0 {
		t.Errorf("%+v", actions)
	}
}

// Work that is quadratic in the instruction would take minutes here.
func TestHighlightsInALargeSwitch(t *testing.T) {
	const cases = 200000
	var text strings.Builder
	text.WriteString("define void @f(i32 %x) {\n  switch i32 %x, label %done [\n")
	for i := range cases {
		fmt.Fprintf(&text, "    i32 %d, label %%done\n", i)
	}
	doc := engine.Open(text.String()+"  ]\ndone:\n  ret void\n}\n", engine.Config{})
	if found := ide.Of(doc).Highlights(text.Len() - len("one\n")); len(found) != cases+2 {
		t.Errorf("%d mentions", len(found))
	}
}

func TestOutlineLeavesOutPassesThatDidNothing(t *testing.T) {
	const function = "define void @f() {\n  ret void\n}\n"
	doc := engine.Open("*** IR Dump At Start ***\n"+function+"*** IR Dump After SROAPass on f omitted because no change ***\n"+
		"*** IR Pass PassManager<Function> on f ignored ***\n*** IR Dump After GVNPass on f ***\n"+function, engine.Config{})
	if items := ide.Of(doc).Outline(); len(items) != 2 || items[1].Name != "After GVNPass on f" {
		t.Errorf("%+v", items)
	}
}

func TestRenamingALabelReachesUseListOrders(t *testing.T) {
	const text = "%b = type { i8 }\ndefine void @f(i1 %c) {\n  br i1 %c, label %b, label %b\nb:\n  ret void\n}\n" +
		"declare void @g()\nuselistorder_bb @f, %b, { 1, 0 }\n"
	wanted := strings.NewReplacer(" %b", " %next", "\nb:", "\nnext:").Replace(text)
	for _, offset := range []int{strings.Index(text, "b:"), strings.LastIndex(text, "%b")} {
		doc := engine.Open(text, engine.Config{})
		edits, err := ide.Of(doc).Rename(offset, "next")
		if got := doc.Text().Apply(edits...).String(); err != nil || got != wanted {
			t.Errorf("%v\n%s", err, got)
		}
	}
}
