package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/internal/testkit/ruletest"
)

const library = "target triple = \"dxil-pc-shadermodel6.3-library\"\n"

const faulty = "define i32 @f() {\n  %a = alloca [2 x i32]\n  %x = load i32, ptr %a\n  ret i32 %x\n}\n"

func TestBuffers(t *testing.T) { ruletest.Run(t, "testdata/buffers") }

func summary(doc *engine.Document) (lines []string) {
	for _, f := range doc.Check().Findings {
		line, _ := doc.Text().Position(f.Start)
		lines = append(lines, fmt.Sprintf("%d %s %s: %s", line+1, f.Severity, f.Rule.ID, f.Text()))
	}
	return lines
}

// expect takes a fragment of each finding's summary, in order.
func expect(t *testing.T, text string, config engine.Config, wanted ...string) {
	t.Helper()
	if got := summary(engine.Open(text, config)); !slices.EqualFunc(got, wanted, strings.Contains) {
		t.Errorf("wanted %q\ngot %q\nfor\n%s", wanted, got, text)
	}
}

func TestHalfTypedLineGivesOneError(t *testing.T) {
	const line = "  %y = getelementptr inbounds [2 x i32], ptr %a, i32 0, i32 1"
	for end := len("  %y "); end < strings.Index(line, "%a"); end++ {
		text := library + strings.Replace(faulty, "  %x =", line[:end]+"\n  %x =", 1)
		expect(t, text, engine.Config{}, "4 error syntax/", "5 warning dxil/missing-gep")
	}
}

func TestSeveralTargets(t *testing.T) {
	text := "; RUN: llc -mtriple=dxil-pc-shadermodel6.3-library %s\n; RUN: llc -mtriple=dxil-pc-shadermodel6.9-library %s\n" + faulty +
		"@v = internal global <2 x float> zeroinitializer\n"
	found := summary(engine.Open(text, engine.Config{}))
	if len(found) != 2 || strings.Contains(found[0], "(for ") || !strings.HasSuffix(found[1], "(for dxil-pc-shadermodel6.3-library)") {
		t.Errorf("got %q", found)
	}
}

func TestLevels(t *testing.T) {
	config := engine.Config{Levels: []engine.Level{{Pattern: "dxil/*", Off: true}}}
	expect(t, library+faulty, config)
	config.Levels = append(config.Levels, engine.Level{Pattern: "dxil/missing-gep", Severity: analysis.Error})
	expect(t, library+faulty, config, "error dxil/missing-gep")
	expect(t, library+faulty, engine.Config{Only: []string{"verify/*"}})
}

func TestDirectives(t *testing.T) {
	for directive, wanted := range map[string][]string{
		"; llegal: ignore-file dxil/i8, dxil/missing-gep -- on purpose": {"waiver/unused"},
		"; llegal: ignore-file dxil/mising-gep":                         {`nearest is "dxil/missing-gep"`, "dxil/missing-gep"},
		"; llegal: ignorefile dxil/*":                                   {`nearest is "ignore-file"`, "dxil/missing-gep"},
		"; llegal: ignore":                                              {"needs an argument", "dxil/missing-gep"},
		"; checked with llegal: it has one finding":                     {"dxil/missing-gep"},
		"; llegal: target spriv64":                                      {"syntax/directive"},
		"; llegal: target x86_64-pc-linux-gnu":                          nil,
	} {
		expect(t, directive+"\n"+library+faulty, engine.Config{}, wanted...)
	}
}

func TestUnknownKeywordIsOneWarning(t *testing.T) {
	expect(t, "declare void @f(ptr futuristic %p)\ndeclare void @g(ptr futuristic(1) %p)\n@x = global i32 @y\n", engine.Config{},
		"1 warning syntax/unknown-keyword", "3 error verify/")
}

func TestNotIR(t *testing.T) {
	for text, what := range map[string]string{
		"BC\xc0\xde\x35\x14\x00\x00 define": "bitcode", "BC\ufffd\ufffd5\x14": "bitcode", "DXBC\x01\x02": "DXIL container",
		"%{\n#include <x.h>\n%}\n%%\n": "Flex", strings.Repeat("d\x00e\x00", 9): "UTF-16",
	} {
		expect(t, text, engine.Config{}, what)
	}
}

func TestDumpNamesTheFirstPass(t *testing.T) {
	clean := strings.Replace(faulty, "[2 x i32]", "i32", 1)
	text := "; *** IR Dump After A on [module] ***\n" + library + clean + "; *** IR Dump After B on f ***\n" + faulty + "; *** IR Dump After C on f ***\n" + faulty
	expect(t, text, engine.Config{}, "first appears after B: ", "first appears after B: ")
	if found := engine.Open(text, engine.Config{}).Check().Findings; found[0].Repeat || !found[1].Repeat {
		t.Error("only the second finding is a repeat")
	}
	expect(t, "; *** IR Dump After A on [module] ***\n"+library+faulty, engine.Config{}, "already in the first dump: ")
}

func TestRealPassDumpIsValid(t *testing.T) {
	for _, c := range ruletest.Load(t, "../../examples") {
		if strings.Contains(c.Text, "dxil-ms-dx") {
			continue
		}
		dump, err := llvmtest.Run(t, c.Text, "sh", "-c", llvmtest.Need(t, "opt-22")+" -O2 -print-after-all -disable-output 2>&1 | grep -v WARNING")
		if err != nil || strings.Count(dump, "*** IR Dump") < 50 {
			t.Fatalf("no dump: %v", err)
		}
		expect(t, dump, engine.Config{Only: []string{"syntax/*", "verify/*"}})
	}
}

func TestQuickFixLeavesTheDocument(t *testing.T) {
	doc := engine.Open(library+faulty, engine.Config{})
	before := summary(doc)
	edits, err := doc.QuickFix(doc.Check().Findings[0], 0)
	if err != nil || len(edits) != 2 || doc.Text().String() != library+faulty || !slices.Equal(summary(doc), before) {
		t.Errorf("edits %v, error %v, text\n%s", edits, err, doc.Text())
	}
}

// A header that is declared and then defined, as in C, is a redefinition in LLVM.
func TestRedefinitionsCrashNoRuleAndNoFix(t *testing.T) {
	const shader = "target triple = \"spirv-unknown-vulkan1.3-compute\"\n"
	for _, text := range []string{
		library + "declare void @f(ptr)\ndefine internal void @f(ptr byval(i32) %p) {\n  ret void\n}\n",
		library + "declare i8 @f(i8)\ndefine i8 @f(i8 %x) {\n  %y = add i8 %x, 1\n  ret i8 %y\n}\n",
		shader + "@v = addrspace(1) global i32 0\ndeclare void @g()\ndefine void @f() {\n  call void @g()\n  ret void\n}\n" +
			"define internal void @g() {\n  store i32 0, ptr addrspace(1) @v\n  ret void\n}\n",
		"declare void @f()\ndefine void @f() !dbg !0 {\n  ret void\n}\ndefine void @g() !dbg !0 {\n  ret void\n}\n" +
			"!llvm.module.flags = !{!1}\n!0 = distinct !DISubprogram(name: \"f\")\n!1 = !{i32 2, !\"Debug Info Version\", i32 3}\n",
	} {
		doc := engine.Open(text, engine.Config{})
		crashes, report := doc.Check().Crashes, doc.FixAll(engine.FixOptions{Unsafe: true})
		if len(crashes)+len(report.Dropped) > 0 {
			t.Errorf("%.200v and %v in\n%s", crashes, report.Dropped, text)
		}
	}
}
