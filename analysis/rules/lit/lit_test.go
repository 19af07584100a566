package lit_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/internal/testkit/ruletest"
	"github.com/llegal/llegal/ir"
)

func TestCases(t *testing.T) { ruletest.Run(t, "testdata") }

var onlyLit = engine.Config{Only: []string{"lit/*"}}

const function = "define void @f() {\n  ret void\n}\n"

// The real FileCheck passes each line as it is written, and fails it once it is fixed: it was dead, and is now read.
func TestFixesTurnDeadLinesOn(t *testing.T) {
	for _, line := range []string{"CHECK-NXET: x", "CHEKC: x", "CHECK-NEXT x", "CHECK : x", "CHECK SAME: x", "CHECK-COUNT2: x", "check-label: x", "OTHER-DAG: x"} {
		text := "; RUN: FileCheck %s\n; CHECK: first\n; " + line + "\n"
		doc := engine.Open(text, onlyLit)
		found := doc.Check().Findings
		if len(found) != 1 {
			t.Fatalf("%s has %d findings", line, len(found))
		}
		edits, err := doc.QuickFix(found[0], 0)
		if err != nil {
			t.Fatal(err)
		}
		before, after := fileCheck(t, text), fileCheck(t, doc.Text().Apply(edits...).String())
		if before != nil || after == nil || !strings.Contains(after.Error(), "not found in input") {
			t.Errorf("%s gives %v, and once fixed %v", line, before, after)
		}
	}
}

func fileCheck(t *testing.T, text string) error {
	path := filepath.Join(t.TempDir(), "a.ll")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	command, _, _ := strings.Cut(strings.ReplaceAll(text, "%s", path), "\n")
	_, err := llvmtest.Run(t, "first\n", "FileCheck-22", strings.Fields(command)[3:]...)
	return err
}

func TestChoicesForAnUnusedPrefix(t *testing.T) {
	const head = "; RUN: split-file %s %t\n; RUN: opt %t/a.ll | FileCheck %s --check-prefix=A\n; RUN: llc %t/a.ll | FileCheck %s\n"
	doc := engine.Open(head+"; B-NOT: x\n;--- a.ll\n"+function+"  ; B: y\n", onlyLit)
	found := doc.Check().Findings[0]
	for i, wanted := range []string{"FileCheck --check-prefix=B %s --check-prefix=A\n", "FileCheck --check-prefixes=CHECK,B %s\n", head + ";--- a.ll\n" + function} {
		edits, err := doc.QuickFix(found, i)
		fixed := doc.Text().Apply(edits...).String()
		if err != nil || !strings.Contains(fixed, wanted) || len(engine.Open(fixed, onlyLit).Check().Findings) > 0 {
			t.Errorf("%s: %v\n%s", found.Fixes[i].Title, err, fixed)
		}
	}
}

func TestProseIsNoDirective(t *testing.T) {
	for line, wanted := range map[string]int{
		"SSE2: has no pmulld": 0, "SSE2: pmulld %xmm0": 1, "CODE: is from clang": 0, "CODE: ret void": 1, "SANITY-CHECK: this must not crash": 0,
		"PR123: add i32 %x, 1 crashed": 0, "HLSL: [[vk::binding(0)]] RWBuffer<float> B;": 0, "CHECK-DAG directives are used, as the order varies": 0,
		"CHECK-NEXT can't be used here": 0, "CHECK prefixes differ by target": 0, "CHEKC: this is a message": 1, "CHECK-ERR: this is a message": 1,
	} {
		doc := engine.Open("; RUN: FileCheck %s --check-prefixes=CHECK,SSE,CORE\n; "+line+"\n", onlyLit)
		if len(doc.Check().Findings) != wanted {
			t.Errorf("%s gives %q", line, describe(doc))
		}
	}
}

func TestACountIsAskedFor(t *testing.T) {
	found := describe(engine.Open("; RUN: FileCheck %s\n; CHECK-COUNT: a\n; CHECK-COUNT-0: b\n; CHECK-COUNT-10: c\n", onlyLit))
	if strings.Count(found, "\n") != 2 || strings.Count(found, "needs a count") != 2 {
		t.Error(found)
	}
}

func TestOtherVersionsOfACheck(t *testing.T) {
	const run = "; RUN: FileCheck %s --check-prefix=VER16\n"
	table := strings.Repeat("; VER16: Flags: 0\n; VER17: Flags: 1\n", 3)
	for text, wanted := range map[string]int{
		run + table:       0,
		run + run + table: 1, // the second may have been meant for VER17
		run + strings.Repeat("; VER16: Flags: 0\n; VER17: Size: 1\n", 3): 1,
		run + "; VER16: Flags: 0\n; VER17: Flags: 1\n":                   1,
	} {
		doc := engine.Open(text, onlyLit)
		if len(doc.Check().Findings) != wanted {
			t.Errorf("%s gives %q", text, describe(doc))
		}
	}
}

func TestAnExpectedFailureIsAHintThatFixLeaves(t *testing.T) {
	const body = " -mtriple=spirv64 %s\ndefine spir_func i32 @f(i32 %x) {\n  %r = call i32 @llvm.bitreverse.i32(i32 %x)\n  ret i32 %r\n}\n"
	for command, wanted := range map[string]analysis.Severity{"llc-22": analysis.Error, "not llc-22": analysis.Hint} {
		doc := engine.Open("; RUN: "+command+body, engine.Config{})
		found := doc.Check().Findings
		if len(found) != 1 || found[0].Severity != wanted {
			t.Fatalf("%s gives %v", command, found)
		}
		if _, err := doc.QuickFix(found[0], 0); err != nil {
			t.Error(err)
		}
		if fixed := doc.FixAll(engine.FixOptions{Unsafe: true}).Applied > 0; fixed != (wanted == analysis.Error) {
			t.Errorf("under %s, fix-all made a fix: %v", command, fixed)
		}
	}
	invalid := engine.Open("; RUN: not llc"+strings.Replace(body, "ret i32", "ret i64", 1), engine.Config{Only: []string{"verify/*"}})
	if found := invalid.Check().Findings; len(found) == 0 || found[0].Severity != analysis.Error {
		t.Errorf("invalid IR gives %v", found)
	}
}

func describe(doc *engine.Document) (list string) {
	for _, f := range doc.Check().Findings {
		list += fmt.Sprintln(f.Start, f.Text())
	}
	return list
}

// FuzzEdit holds the directives that are reused to those of a fresh open.
func FuzzEdit(f *testing.F) {
	for _, c := range ruletest.Load(f, "testdata") {
		f.Add(c.Text, uint(strings.Index(c.Text, "FileCheck")+len("FileCheck")), " --check-prefix=OTHER")
	}
	f.Fuzz(func(t *testing.T, text string, at uint, inserted string) {
		doc := engine.Open(text, onlyLit)
		doc.Check()
		offset := int(at % uint(len(text)+1))
		doc.Edit(ir.Edit{Start: offset, End: offset, Text: inserted})
		if edited, fresh := describe(doc), describe(engine.Open(doc.Text().String(), onlyLit)); edited != fresh {
			t.Errorf("after the edit:\n%sand fresh:\n%s", edited, fresh)
		}
	})
}

// BenchmarkKeystroke types in a test of 1 MB, most of it generated checks.
func BenchmarkKeystroke(b *testing.B) {
	var text strings.Builder
	for i := 0; text.Len() < 1<<20; i++ {
		fmt.Fprintf(&text, "define i32 @f%d(i32 %%x) {\n; CHECK-LABEL: @f%[1]d(\n%s  ret i32 %%x\n}\n", i,
			strings.Repeat("; CHECK-NEXT:    [[TMP1:%.*]] = add i32 [[X:%.*]], [[TMP1]]\n", 20))
	}
	for name, head := range map[string]string{"test": "; RUN: opt -S %s | FileCheck %s\n", "plain": ""} {
		b.Run(name, func(b *testing.B) {
			doc := engine.Open(head+text.String(), engine.Config{})
			doc.Check()
			for at := doc.Text().Len() - len("\n}\n"); b.Loop(); {
				doc.Edit(ir.Edit{Start: at, End: at, Text: " "})
				doc.Check()
			}
		})
	}
}
