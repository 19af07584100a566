package ide_test

import (
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/ide"
	"github.com/llegal/llegal/ir"
)

func TestAnEditInterruptsTheWarmUp(t *testing.T) {
	const text = `define void @callee(ptr %p) {
  store i16 0, ptr %p
  ret void
}
define void @caller(ptr %q) {
  call void @callee(ptr %q)
  ret void
}
`
	doc, asked := engine.Open(text, engine.Config{}), 0
	if ide.Of(doc).Warm(func() bool { asked++; return true }) || asked != 1 {
		t.Errorf("it did not give up at the first of %d chances", asked)
	}

	stored := strings.Index(text, "i16")
	doc.Edit(ir.Edit{Start: stored, End: stored + len("i16"), Text: "i64"})
	if !ide.Of(doc).Warm(func() bool { return false }) {
		t.Error("it did not finish")
	}
	if _, hover := ide.Of(doc).Hover(strings.Index(text, "%q")); !strings.Contains(hover, "i64") || strings.Contains(hover, "i16") {
		t.Errorf("the hover misses the edit:\n%s", hover)
	}
}
