package engine_test

import (
	"strings"
	"testing"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/ir"
)

// cleanLine is a function with one line of no interest, after a line of its own and before the rest of its line.
func cleanLine(above, after string) string {
	return "define i32 @f(i32 %x) {\n" + above + "  %y = add i32 %x, 1" + after + "\n  ret i32 %y\n}\n"
}

func TestUnusedWaiversAreRemoved(t *testing.T) {
	for before, after := range map[string]string{
		cleanLine("  ; llegal: ignore dxil/i8 -- for now\n", ""):                            cleanLine("", ""),
		cleanLine("  ; llegal: ignore dxil/i8\n  ; llegal: ignore dxil/*, dxil/fneg\n", ""): cleanLine("", ""),
		cleanLine("", " ; llegal: ignore dxil/i8"):                                          cleanLine("", ""),
		cleanLine("", " ; one ; llegal: ignore dxil/i8 ; two"):                              cleanLine("", " ; one ; two"),
		cleanLine("", " ; llegal: ignore dxil/i8, acme/rule, dxil/fneg -- why"):             cleanLine("", " ; llegal: ignore acme/rule -- why"),
		"; llegal: ignore-file dxil/i8, dxil/missing-gep\n" + faulty:                        "; llegal: ignore-file dxil/missing-gep\n" + faulty,
		strings.ReplaceAll(cleanLine("  ; llegal: ignore verify/phi\n", ""), "\n", "\r\n"):  strings.ReplaceAll(cleanLine("", ""), "\n", "\r\n"),
	} {
		for _, only := range [][]string{nil, {"waiver/unused"}} {
			doc := engine.Open(library+before, engine.Config{Only: only})
			report := doc.FixAll(engine.FixOptions{Unsafe: true})
			if got := doc.Text().String(); got != library+after || len(report.Dropped) > 0 {
				t.Errorf("with %v,\n%s\nbecame\n%s\n%v", only, before, got, report.Dropped)
			}
		}
	}
}

func TestWaiversThatSomeRunNeeds(t *testing.T) {
	const shader = "target triple = \"spirv1.6-unknown-vulkan1.3-compute\"\n"
	// Only llvm-spirv minds this type.
	const odd = "target triple = \"spirv64\"\ndefine spir_func void @f(ptr %p, i32 %x) {\n  %y = trunc i32 %x to i24 ; llegal: ignore spirv/odd-integer\n  ret void\n}\n"
	// Only LLVM 17 and older refuse this flag.
	flag := library + "define i64 @f(i32 %x) {\n  %y = zext nneg i32 %x to i64 ; llegal: ignore syntax/release\n  ret i64 %y\n}\n"
	waived := func(rule string) string { return cleanLine("", " ; llegal: ignore "+rule) }
	newest, _ := target.ParseToolchain("23", "", "")
	for _, c := range []struct {
		text   string
		config engine.Config
		hinted bool
	}{
		{library + waived("dxil/i8"), engine.Config{}, true},
		{library + waived("dxil/i8"), engine.Config{Levels: []engine.Level{{Pattern: "dxil/i8", Off: true}}}, false},
		{library + waived("dxil/i8"), engine.Config{Only: []string{"dxil/fneg"}}, false},
		{library + waived("dxil/i8") + "garbage\n", engine.Config{}, false},
		{library + waived("toolchain/failure"), engine.Config{}, false},
		{library + waived("*"), engine.Config{}, false},
		{shader + waived("dxil/i8"), engine.Config{}, false},
		{waived("dxil/i8"), engine.Config{Target: target.Options{Override: "dxil"}}, false},
		{waived("dxil/i8"), engine.Config{Target: target.Options{Fallback: "dxil"}}, true},
		{library + "  %y = add i32 %x, 1 ; llegal: ignore dxil/i8\n", engine.Config{}, false},
		{odd, engine.Config{}, false},
		{flag, engine.Config{}, false},
		{flag, engine.Config{Target: target.Options{Toolchain: newest}}, false},
		{flag, engine.Config{Target: target.Options{FallbackToolchain: newest}}, true},
		{"; llegal: llvm 23\n" + flag, engine.Config{}, true},
		{library + "@v = internal global <2 x float> zeroinitializer ; llegal: ignore dxil/vector-data\n",
			engine.Config{Target: target.Options{Override: "dxil-pc-shadermodel6.9-library"}}, false},
	} {
		found := summary(engine.Open(c.text, c.config))
		if strings.Contains(strings.Join(found, "\n"), "hint waiver/unused") != c.hinted {
			t.Errorf("got %q with %+v for\n%s", found, c.config, c.text)
		}
	}
}

func TestUnusedWaiverFollowsEdits(t *testing.T) {
	text := library + "define float @f(float %x) {\n  %y = fadd float %x, %x ; llegal: ignore dxil/fneg\n  ret float %y\n}\n"
	doc := engine.Open(text, engine.Config{})
	for _, c := range []struct {
		old, edited string
		hints       int
	}{{"fadd float %x, %x", "fneg float %x", 0}, {"fneg float %x", "fmul float %x, %x", 1}, {"define", "\n\ndefine", 1}} {
		doc.Check()
		at := strings.Index(doc.Text().String(), c.old)
		doc.Edit(ir.Edit{Start: at, End: at + len(c.old), Text: c.edited})
		if found := summary(doc); len(found) != c.hints {
			t.Errorf("after %q: %q", c.edited, found)
		}
	}
}

func TestWaive(t *testing.T) {
	const split = "; RUN: split-file %s %t\n; RUN: FileCheck %s\n;--- b.ll\n@g = global i32 0\n;--- "
	const negation = "define float @f(float %x) {\n%s  %%y = fneg float %%x%s\n  ret float %%y\n}\n"
	with := func(above, after string) string {
		return library + strings.NewReplacer("%s  ", above+"  ", "%s\n", after+"\n", "%%", "%").Replace(negation)
	}
	for before, after := range map[string]string{
		with("", ""):                                               with("  ; llegal: ignore dxil/fneg\n", ""),
		with("  ; llegal: ignore acme/a\n", ""):                    with("  ; llegal: ignore dxil/fneg, acme/a\n", ""),
		with("; CHECK: [[@LINE+1]]\n", ""):                         with("; CHECK: [[@LINE+1]]\n", " ; llegal: ignore dxil/fneg"),
		with("; CHECK: [[@LINE+1]]\n", " ; why"):                   with("; CHECK: [[@LINE+1]]\n", " ; llegal: ignore dxil/fneg ; why"),
		with("; CHECK: [[@LINE+1]]\n", " ; llegal: ignore acme/a"): with("; CHECK: [[@LINE+1]]\n", " ; llegal: ignore dxil/fneg, acme/a"),
		split + "a.c\n// CHEKC: ret\nint x;\n":                     split + "a.c\n// llegal: ignore lit/misspelt-directive\n// CHEKC: ret\nint x;\n",
		split + "a.yaml\n# CHEKC: ret\nx: 1\n":                     split + "a.yaml\n# llegal: ignore lit/misspelt-directive\n# CHEKC: ret\nx: 1\n",
		"declare void @a() shiny\ndeclare void @b() shiny\n": "; llegal: ignore syntax/unknown-keyword\ndeclare void @a() shiny\n" +
			"; llegal: ignore syntax/unknown-keyword\ndeclare void @b() shiny\n",
	} {
		doc := engine.Open(before, engine.Config{})
		if waived := doc.Waive(nil); waived != 1 || doc.Text().String() != after || len(doc.Check().Findings) > 0 || doc.Waive(nil) != 0 {
			t.Errorf("%d waived in\n%s\nwhich leaves %q", waived, doc.Text(), summary(doc))
		}
	}
	for _, text := range []string{"; llegal: ignore dxil/nonsense\n", "@s = global [3 x i8] c\"a\nb\", shiny\n"} {
		doc := engine.Open(text, engine.Config{})
		if len(doc.Check().Findings) == 0 || doc.Waive(nil) != 0 || doc.Text().String() != text {
			t.Errorf("no comment can waive %q, but the text became\n%s", summary(doc), doc.Text())
		}
	}
}

func TestMisspeltDirectiveHasAFix(t *testing.T) {
	for before, after := range map[string]string{"ignroe dxil/i8": "ignore dxil/i8", "ignore missing-gep": "ignore dxil/missing-gep"} {
		doc := engine.Open(cleanLine("", " ; llegal: "+before), engine.Config{})
		edits, err := doc.QuickFix(doc.Check().Findings[0], 0)
		if got := doc.Text().Apply(edits...).String(); got != cleanLine("", " ; llegal: "+after) {
			t.Errorf("got %v and\n%s", err, got)
		}
	}
}

func TestRefusalConfirmsAnError(t *testing.T) {
	text := library + "define void @f(ptr %p) {\n  call void %p()\n  ret void ; llegal: ignore toolchain/failure\n}\n"
	refusal := func(code string) engine.Refusal {
		at := strings.Index(text, code)
		return engine.Refusal{Range: engine.Range{Start: at, End: at + len(code)}, Severity: analysis.Error, Tool: "dxv", Message: "no", Command: "dxv a.ll"}
	}
	doc := engine.Open(text, engine.Config{Only: []string{"dxil/indirect-call", "toolchain/*"}})
	var got string
	for _, f := range doc.WithRefusals(doc.Vetted(), []engine.Refusal{refusal("call void %p()"), refusal("ret void")}) {
		got += f.Text() + "\n"
	}
	if strings.Count(got, "\n") != 2 || !strings.Contains(got, " (confirmed by dxv)\n") || !strings.Contains(got, "no; this confirms dxil/indirect-call; to repeat it, run: dxv a.ll\n") {
		t.Errorf("got\n%s", got)
	}
	if strings.Contains(doc.Vetted()[0].Text(), "confirmed") {
		t.Error("the document's own finding was changed")
	}
}
