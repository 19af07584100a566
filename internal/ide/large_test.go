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
	doc := engine.Open("; llegal: ignore nothing/at-all\n", engine.Config{})
	if actions := ide.Of(doc).Actions(ide.Range{}); len(doc.Check().Findings) != 1 || len(actions) > 0 {
		t.Errorf("%+v", actions)
	}
}
