package verify_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/ir"
)

// each repeats a text for the numbers from first up to end. In it, $ stands for the number and ^ for the next.
func each(first, end int, format string) (text string) {
	for i := first; i < end; i++ {
		text += strings.ReplaceAll(strings.ReplaceAll(format, "$", fmt.Sprint(i)), "^", fmt.Sprint(i+1))
	}
	return text
}

func placedFindings(t *testing.T, doc *engine.Document) (lines []string) {
	result := doc.Check()
	for _, crash := range result.Crashes {
		t.Fatal(crash)
	}
	for _, f := range result.Findings {
		line := fmt.Sprint(f.Start, f.End, f.Text())
		for _, related := range f.Related {
			line += fmt.Sprint(result.File.Offset(related.Span))
		}
		lines = append(lines, line)
	}
	return lines
}

// There are enough users here, and the nodes are long enough, for the outcomes to be shared.
func TestEveryUserOfASharedNodeFollowsItsEdits(t *testing.T) {
	const users = 20
	const store = "store i8 0, ptr %p, "
	chain := each(1, 300, "!$ = !{!\"t$\", !^, i64 0}\n") + "!300 = !{}\n"
	for name, c := range map[string]struct{ use, shared, right, wrong string }{
		"scopes":  {store + "!noalias !0", "!0 = !{!1" + each(2, 200, ", !$") + "}\n" + each(1, 200, "!$ = !{!\"s$\", !{!\"d\"}}\n"), `!"s150"`, "i8 0"},
		"strings": {store + "!annotation !{!0}", "!0 = !{" + each(0, 200, `!"$", `) + "!\"last\"}\n", `!"last"`, "i8 0"},
		"struct":  {store + "!tbaa !{!0, !1, i64 $}", "!1 = !{!\"c\", !{}}\n!0 = !{!\"s\"" + each(0, 200, ", !1, i64 $") + "}\n", "i64 150", "i32 150"},
		"chain":   {store + "!tbaa !{!^, !^, i64 0}", chain, `!"t290"`, "i8 0"},
		"path":    {store + "!tbaa !0", "!0 = !{!1, !290, i64 0}\n" + chain, `!"t100", !101`, `!"t100", !295`},
		"group":   {"call void %p() #0", "attributes #0 = { optnone noinline }\n", "noinline", "cold"},
	} {
		t.Run(name, func(t *testing.T) {
			text := "; llegal: llvm 22\n" + each(0, users, "define void @f$(ptr %p) {\n  "+c.use+"\n  ret void\n}\n") + c.shared + "!900 = !{}\n"
			doc := engine.Open(text, engine.Config{})
			for _, step := range []struct {
				from, to string
				findings int
			}{{"", "", 0}, {c.right, c.wrong, users}, {"!900 = !{}", "!900 = !{null}", users}, {"ret void", "unreachable", users}, {c.wrong, c.right, 0}} {
				start := strings.LastIndex(text, step.from)
				text = text[:start] + step.to + text[start+len(step.from):]
				doc.Edit(ir.Edit{Start: start, End: start + len(step.from), Text: step.to})
				edited, fresh := placedFindings(t, doc), placedFindings(t, engine.Open(text, engine.Config{}))
				if len(edited) != step.findings || !slices.Equal(edited, fresh) {
					t.Fatalf("after %v:\n%q\nand afresh\n%q", step, edited, fresh)
				}
			}
		})
	}
}
