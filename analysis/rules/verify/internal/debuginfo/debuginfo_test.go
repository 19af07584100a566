package debuginfo_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/internal/testkit/ruletest"
	"github.com/llegal/llegal/ir"
)

func TestCases(t *testing.T) { ruletest.Run(t, "testdata") }

// An error stands for a module that LLVM refuses, and a warning for one whose debug info it drops.
func TestLLVMAgreesWithCases(t *testing.T) {
	ruletest.EachParagraph(t, "testdata", func(t *testing.T, module, paragraph string) {
		command := exec.CommandContext(t.Context(), llvmtest.Need(t, "llvm-as-22"), "-disable-output", "-")
		command.Stdin, command.Env = strings.NewReader(module), append(os.Environ(), "LLVM_DISABLE_SYMBOLIZATION=1")
		said, err := command.CombinedOutput()
		refused, dropped := err != nil, err == nil && strings.Contains(string(said), "ignoring invalid debug info")
		if refused != strings.Contains(paragraph, "; want error") || dropped != strings.Contains(paragraph, "; want warning verify/debug-info ") && !refused {
			t.Errorf("LLVM says %v, %.300s\nof %s", err, said, paragraph)
		}
	})
}

func findings(t *testing.T, doc *engine.Document) (lines []string) {
	result := doc.Check()
	for _, crash := range result.Crashes {
		t.Fatal(crash)
	}
	for _, f := range result.Findings {
		line := fmt.Sprint(f.Start, f.End, f.Severity, f.Text())
		for _, related := range f.Related {
			line += fmt.Sprint(result.File.Offset(related.Span))
		}
		lines = append(lines, line)
	}
	return lines
}

// Each node gets a chunk of its own here, so that what one knows of another must come through the cache.
func TestEditsEndWhereAFreshOpenDoes(t *testing.T) {
	references, random := regexp.MustCompile(`!\d+`), rand.New(rand.NewPCG(1, 2))
	others := slices.DeleteFunc(ruletest.Load(t, "../../testdata"), func(c ruletest.Case) bool {
		return !strings.Contains(c.Path, "attachment-tbaa") && !strings.Contains(c.Path, "named-metadata-flags")
	})
	for _, c := range append(ruletest.Load(t, "testdata"), others...) {
		text := regexp.MustCompile(`(?m)^!`).ReplaceAllString(c.Text, "module asm \"\"\n!")
		doc := engine.Open(text, engine.Config{})
		doc.Check()
		for range len(text) / 100 {
			places := references.FindAllStringIndex(text, -1)
			at := places[random.IntN(len(places))]
			edit := ir.Edit{Start: at[0], End: at[1], Text: "!" + strconv.Itoa(random.IntN([]int{10, 100}[random.IntN(2)]))}
			undo := ir.Edit{Start: at[0], End: at[0] + len(edit.Text), Text: text[at[0]:at[1]]}
			for _, e := range []ir.Edit{edit, undo} {
				text = text[:e.Start] + e.Text + text[e.End:]
				doc.Edit(e)
				if edited, fresh := findings(t, doc), findings(t, engine.Open(text, engine.Config{})); !slices.Equal(edited, fresh) {
					t.Fatalf("%s after %v:\n%q\nshould be\n%q", c.Path, e, edited, fresh)
				}
			}
		}
	}
}

func TestASlipInMetadataGetsOneMessage(t *testing.T) {
	const text = `define void @f() !dbg !3 {
  ret void, !dbg !4
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocation(line: 1, scope: !3)
`
	for right, slip := range map[string]string{"DISPFlagDefinition": "DISPFlagDefinion", "cu = !{!0}": "cu", "flags = !{!2}": "flags"} {
		if found := findings(t, engine.Open(strings.Replace(text, right, slip, 1), engine.Config{})); len(found) != 1 {
			t.Errorf("%s: %q", slip, found)
		}
	}
}
