package ide_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/ide"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/internal/testkit/ruletest"
	"github.com/llegal/llegal/ir"
)

func isValid(doc *engine.Document) bool {
	return !slices.ContainsFunc(doc.Check().Findings, func(f engine.Finding) bool { return f.Rule.Verifies() })
}

func allCases(t *testing.T) []ruletest.Case {
	return slices.Concat(ruletest.Load(t, "testdata"), ruletest.Load(t, "../../analysis/rules"), ruletest.Load(t, "../../examples"))
}

func TestAnyRenameLeavesTheModuleValid(t *testing.T) {
	names := []string{"fresh", "%fresh.1", "@other", "two words", `"quoted \22"`, "7up", "é", "a;b", "entry", "main", "77", "x", "define", "$d"}
	renamed := 0
	for seed, c := range allCases(t) {
		doc, random := engine.Open(c.Text, engine.Config{Only: []string{"syntax/*", "verify/*"}}), rand.New(rand.NewPCG(uint64(seed), 2))
		if !isValid(doc) {
			continue
		}
		for range 25 {
			text := doc.Text().String()
			offset, name := random.IntN(len(text)), names[random.IntN(len(names))]
			offset += max(0, strings.IndexAny(text[offset:], "%@!#$:"))
			if edits, err := ide.Of(doc).Rename(offset, name); err == nil && len(edits) > 0 {
				doc.Edit(edits...)
				if !isValid(doc) {
					t.Fatalf("%s: renaming at %d to %s gives %s\n%s", c.Path, offset, name, doc.Check().Findings[0].Text(), doc.Text())
				}
				renamed++
			}
		}
		if seed%8 == 0 {
			t.Run("llvm", func(t *testing.T) {
				if err := llvmtest.Assemble(t, doc.Text().String()); err != nil && llvmtest.Assemble(t, c.Text) == nil {
					t.Errorf("%s: %v\n%s", c.Path, err, doc.Text())
				}
			})
		}
	}
	if renamed < 1000 {
		t.Errorf("only %d renames were made", renamed)
	}
}

// TestEveryFeatureTakesDamagedText cuts each case short, as if it were being typed, and asks everything there.
func TestEveryFeatureTakesDamagedText(t *testing.T) {
	for seed, c := range allCases(t) {
		random := rand.New(rand.NewPCG(uint64(seed), 3))
		for range 8 {
			cut := random.IntN(len(c.Text))
			doc := engine.Open(c.Text, engine.Config{})
			doc.Edit(ir.Edit{Start: cut, End: []int{cut, cut + max(0, strings.IndexByte(c.Text[cut:], '\n')), len(c.Text)}[random.IntN(3)]})
			for _, offset := range []int{cut, random.IntN(doc.Text().Len() + 1)} {
				askEverything(t, doc, offset)
			}
		}
	}
}

func askEverything(t *testing.T, doc *engine.Document, offset int) {
	defer func() {
		if cause := recover(); cause != nil {
			t.Errorf("at %d of\n%s", offset, doc.Text())
			panic(cause)
		}
	}()
	v, whole := ide.Of(doc), ide.Range{End: doc.Text().Len()}
	hovered, _ := v.Hover(offset)
	defined, _, _ := v.Definition(offset)
	ranges := append(v.Enclosing(offset), hovered, defined, v.Complete(offset).Replaces)
	for _, r := range v.Highlights(offset) {
		ranges = append(ranges, r.Range)
	}
	for _, token := range v.Tokens(whole) {
		ranges = append(ranges, token.Range)
	}
	for items := v.Outline(); len(items) > 0; items = append(items[1:], items[0].Children...) {
		if item := items[0]; item.Name == "" || item.NameRange.Start < item.Range.Start || item.NameRange.End > item.Range.End {
			t.Errorf("editors refuse the item %v of\n%s", item, doc.Text())
		}
	}
	for _, r := range ranges {
		if r.Start < 0 || r.Start > r.End || r.End > whole.End {
			t.Errorf("the range %v is not in\n%s", r, doc.Text())
		}
	}
	v.Signature(offset)
	v.Hints(whole, ide.AllHints())
	v.Folds()
	v.Callers(offset)
	v.Callees(offset)
	v.GraphAt(offset)
	if edits, err := v.Rename(offset, "fresh"); err == nil {
		doc.Text().Apply(edits...)
	}
	for _, action := range v.Actions(ide.Range{Start: offset, End: offset}) {
		if _, _, err := v.Perform(action.ID); err != nil && strings.Contains(err.Error(), "crashed") {
			t.Errorf("%v in\n%s", err, doc.Text())
		}
	}
}
