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
	for _, c := range ruletest.Load(t, "testdata") {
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
