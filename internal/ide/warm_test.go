package ide_test

import (
	"fmt"
	"runtime"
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

// Allocations stand for work here, since summarizing a function makes several.
func TestLittleOfTheWarmUpFollowsTheLastChanceToStop(t *testing.T) {
	const functions = 300
	var text strings.Builder
	for i := range functions {
		fmt.Fprintf(&text, "define void @f%d(ptr %%p) {\n  store i16 0, ptr %%p\n  ret void\n}\n", i)
	}
	var atLastChance, atEnd runtime.MemStats
	ide.Of(engine.Open(text.String(), engine.Config{})).Warm(func() bool { runtime.ReadMemStats(&atLastChance); return false })
	runtime.ReadMemStats(&atEnd)
	if count := atEnd.Mallocs - atLastChance.Mallocs; count >= functions {
		t.Errorf("%d allocations could not be interrupted", count)
	}
}

func TestAPassDumpIsNotWarmedUp(t *testing.T) {
	const section = "; *** IR Dump After GlobalOptPass on [module] ***\n; ModuleID = 'm'\nsource_filename = \"m\"\n\ndefine void @f(ptr %p) {\n  ret void\n}\n"
	if !ide.Of(engine.Open(section+section, engine.Config{})).Warm(func() bool { return true }) {
		t.Error("a function was summarized")
	}
}
