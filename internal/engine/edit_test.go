package engine_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/testkit/ruletest"
	"github.com/llegal/llegal/ir"
)

func samples(t testing.TB) (texts []string) {
	for _, dir := range []string{"../../analysis/rules", "../../examples", "testdata/buffers"} {
		for _, c := range ruletest.Load(t, dir) {
			texts = append(texts, c.Text)
		}
	}
	return texts
}

// everything describes all that a user can see of a check.
func everything(t *testing.T, doc *engine.Document) (lines []string) {
	result := doc.Check()
	for _, crash := range result.Crashes {
		t.Fatalf("%v\nin\n%q", crash, doc.Text())
	}
	for _, f := range slices.Concat(result.Findings, result.Actions) {
		line, column := doc.Text().Position(f.Start)
		text := fmt.Sprint(line, column, f.End, f.Rule.ID, f.Severity, f.Text(), f.Fixes)
		for _, related := range f.Related {
			offset, placed := result.File.Offset(related.Span)
			text += fmt.Sprint(" ", offset, placed, related.Message)
		}
		lines = append(lines, text)
	}
	return append(lines, fmt.Sprint(doc.Targets(), doc.Text().LineCount()))
}

func compareWithFresh(t *testing.T, doc *engine.Document, before, text string) {
	t.Helper()
	if doc.Text().String() != text {
		t.Fatalf("the text is\n%q\nand should be\n%q", doc.Text(), text)
	}
	if edited, fresh := everything(t, doc), everything(t, engine.Open(text, engine.Config{})); !slices.Equal(edited, fresh) {
		t.Fatalf("%s%s\nof %q", udiff.Unified("edited", "fresh", strings.Join(edited, "\n"), strings.Join(fresh, "\n")), udiff.Unified("before", "after", before, text), text)
	}
}

var slips = []string{
	"", "", "", "}", "{", `"`, "\n", "\r", "\r\n", ";", "x", "%1", "%", "@main", "!0", "#0", "*", " ptr ", "i64", "/*", "*/", "...\n", "\n}\n",
	"define void @f() {\n", "\n%T = type { i32 }\n", "\n;--- a.ll\n", "\n; *** IR Dump After X on f ***\n", "\n!0 = !{}\n", " ; llegal: ignore dxil/*",
}

func randomEdit(random *rand.Rand, text string, others []string) ir.Edit {
	start := random.IntN(len(text) + 1)
	lineStart := strings.LastIndexByte(text[:start], '\n') + 1
	switch random.IntN(6) {
	case 0: // delete a line
		return ir.Edit{Start: lineStart, End: start + strings.IndexByte(text[start:], '\n') + 1}
	case 1, 2: // paste one, from here or from elsewhere
		lines := strings.SplitAfter([]string{text, others[random.IntN(len(others))]}[random.IntN(2)], "\n")
		return ir.Edit{Start: lineStart, End: lineStart, Text: lines[random.IntN(len(lines))]}
	case 3: // change a digit
		if at := strings.IndexAny(text[start:], "0123456789"); at >= 0 {
			return ir.Edit{Start: start + at, End: start + at + 1, Text: fmt.Sprint(random.IntN(10))}
		}
	}
	return ir.Edit{Start: start, End: min(len(text), start+[]int{0, 0, 1, 4, 80}[random.IntN(5)]), Text: slips[random.IntN(len(slips))]}
}

var editSeed = flag.Uint64("seed", 1, "picks the random edits")

func TestEditsEndWhereAFreshOpenDoes(t *testing.T) {
	texts := samples(t)
	for seed, text := range texts {
		random, doc := rand.New(rand.NewPCG(uint64(seed), *editSeed)), engine.Open(text, engine.Config{})
		doc.Check()
		for range 12 {
			before, e := text, randomEdit(random, text, texts)
			text = text[:e.Start] + e.Text + text[e.End:]
			doc.Edit(e)
			compareWithFresh(t, doc, before, text)
			if random.IntN(2) == 0 { // undo it, so that most of the file stays valid
				doc.Edit(ir.Edit{Start: e.Start, End: e.Start + len(e.Text), Text: before[e.Start:e.End]})
				compareWithFresh(t, doc, text, before)
				text = before
			}
		}
	}
}

func addSamples(f *testing.F, add func(text string)) {
	for i, text := range samples(f) {
		if len(text) < 2500 && i%2 == 0 {
			add(text)
		}
	}
}

func FuzzEdit(f *testing.F) {
	addSamples(f, func(text string) { f.Add(text, uint16(len(text)/2), uint8(3), slips[len(text)%len(slips)]) })
	f.Fuzz(func(t *testing.T, text string, at uint16, length uint8, inserted string) {
		doc := engine.Open(text, engine.Config{})
		doc.Check()
		start := min(int(at), len(text))
		end := min(start+int(length), len(text))
		doc.Edit(ir.Edit{Start: start, End: end, Text: inserted})
		compareWithFresh(t, doc, text, text[:start]+inserted+text[end:])
	})
}

// FuzzCheckThenFix holds valid IR to a high standard: no fix is dropped, and a second run changes nothing.
func FuzzCheckThenFix(f *testing.F) {
	addSamples(f, func(text string) { f.Add(text) })
	f.Fuzz(func(t *testing.T, text string) {
		doc := engine.Open(text, engine.Config{})
		everything(t, doc)
		valid := !slices.ContainsFunc(doc.Check().Findings, func(f engine.Finding) bool { return f.Rule.Verifies() })
		report := doc.FixAll(engine.FixOptions{Unsafe: true})
		compareWithFresh(t, doc, text, ir.NewText(text).Apply(report.Edits...).String())
		for _, err := range report.Dropped {
			if strings.Contains(err.Error(), "limit") {
				return
			} else if valid || strings.Contains(err.Error(), "crashed") {
				t.Fatalf("%v\nin\n%s", err, text)
			}
		}
		if again := doc.FixAll(engine.FixOptions{Unsafe: true}); valid && again.Applied > 0 {
			t.Fatalf("a second run changes\n%s", text)
		}
	})
}
