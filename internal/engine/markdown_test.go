package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/ir"
)

func fenced(language, code string) string { return "```" + language + "\n" + code + "```\n" }

func TestMarkdownChecksEachLLVMFenceAlone(t *testing.T) {
	text := "\ufeff# define this\n\n; llegal: ignore-file dxil/*\n" + fenced("c", "int x;\n") + fenced("llvm title", library+faulty) + // lines 7 to 14
		fenced("LLVM", faulty) + fenced("llvm", "%y = add i32 %x, 1\n") + fenced("llvm", "") + // no target; a fragment
		"````markdown\n" + fenced("llvm", "nonsense\n") + "````\n<!--\n" + fenced("llvm", "nonsense\n") + "-->\n" +
		"~~~llvm\n%y = add i32 %x 1\n" // line 38, never closed
	for _, lineBreak := range []string{"\n", "\r\n"} {
		got := summary(engine.OpenMarkdown(strings.ReplaceAll(text, "\n", lineBreak), engine.Config{}))
		if !slices.EqualFunc(got, []string{"11 warning dxil/missing-gep", "38 error syntax/"}, strings.HasPrefix) {
			t.Errorf("got %q", got)
		}
	}
	for _, empty := range []string{"", "only prose", strings.Repeat("- ", 50000) + "x", strings.Repeat(">", 99) + "```llvm\nnonsense"} {
		if got := summary(engine.OpenMarkdown(empty, engine.Config{})); got != nil {
			t.Errorf("%q has %q", empty, got)
		}
	}
}

func TestRunLineOfOneFenceIsNotAnothers(t *testing.T) {
	text := fenced("llvm", "; RUN: llc -mtriple=dxil-pc-shadermodel6.3-library %s\n"+faulty) + fenced("llvm", faulty)
	if got := summary(engine.OpenMarkdown(text, engine.Config{})); len(got) != 1 || !strings.HasPrefix(got[0], "5 warning") {
		t.Errorf("got %q", got)
	}
}

// The fixes add an instruction, blocks, and a declaration at the end.
func TestMarkdownFixesStayInTheirFence(t *testing.T) {
	const code = library + faulty + "define i32 @g(i32 %x, float %y) {\n  %n = fneg float %y\n  %r = call i32 @llvm.usub.sat.i32(i32 %x, i32 1)\n  ret i32 %r\n}\n" +
		"declare i32 @llvm.usub.sat.i32(i32, i32)\n"
	plain := engine.Open(code, engine.Config{})
	plain.FixAll(engine.FixOptions{Unsafe: true})
	for _, c := range []struct{ first, margin string }{{"", ""}, {"> ", "> "}, {"1. ", "   "}, {"> - ", ">   "}} {
		nest := func(code string) string {
			var text strings.Builder
			for line := range strings.Lines(code + "```\n") {
				text.WriteString(strings.TrimRight(c.margin+line, " \n") + "\n")
			}
			return "Before.\n\n" + c.first + "```llvm\n" + text.String() + "\nAfter.\n"
		}
		doc := engine.OpenMarkdown(nest(code), engine.Config{})
		report := doc.FixAll(engine.FixOptions{Unsafe: true})
		if got := doc.Text().String(); got != nest(plain.Text().String()) || report.Applied < 3 || len(report.Dropped) > 0 {
			t.Errorf("%d fixes, and %v dropped:\n%s", report.Applied, report.Dropped, got)
		}
	}
}

func TestNewLinesGetTheMarginOfTheirFence(t *testing.T) {
	const text = "> ```llvm\n> define void @f() {\n>   ret void\n> }\n> ```\n"
	doc := engine.OpenMarkdown(text, engine.Config{})
	ret, end := strings.Index(text, "ret"), strings.LastIndex(text, "> ```")
	doc.Edit(doc.InFences([]ir.Edit{{Start: ret, End: ret, Text: "br label %b\nb:\n    "}, {Start: end, End: end, Text: "\ndeclare void @g()\n"}})...)
	if got := doc.Text().String(); got != "> ```llvm\n> define void @f() {\n>   br label %b\n> b:\n>   ret void\n> }\n>\n> declare void @g()\n> ```\n" {
		t.Errorf("got\n%s", got)
	}
}

func FuzzMarkdown(f *testing.F) {
	f.Add("> - "+strings.ReplaceAll(fenced("llvm", library+faulty), "\n", "\n>\t")+fenced("llvm", library+faulty), uint8(40), "`")
	f.Fuzz(func(t *testing.T, text string, at uint8, inserted string) {
		doc, start := engine.OpenMarkdown(text, engine.Config{}), min(int(at), len(text))
		doc.PreviewFixAll(engine.FixOptions{})
		doc.Edit(ir.Edit{Start: start, End: start, Text: inserted})
		if edited, fresh := summary(doc), summary(engine.OpenMarkdown(doc.Text().String(), engine.Config{})); !slices.Equal(edited, fresh) {
			t.Errorf("%q, and afresh %q", edited, fresh)
		}
	})
}
