package engine_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/directive"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/ir"
)

func tokensOf(text string) (tokens []ir.Token, offsets []int) {
	file := ir.Parse(ir.NewText(text), nil)
	for _, c := range file.Modules()[0].Chunks() {
		for t := range c.Span().Tokens() {
			offset, _ := file.Offset(t.Span)
			tokens, offsets = append(tokens, t), append(offsets, offset)
		}
	}
	return tokens, offsets
}

// codeOf is the text of every token that is no comment.
func codeOf(text string) (code []string) {
	tokens, _ := tokensOf(text)
	for _, t := range tokens {
		if t.Kind != ir.TokenComment {
			code = append(code, t.Text())
		}
	}
	return code
}

func isValid(doc *engine.Document) bool {
	return !slices.ContainsFunc(doc.Check().Findings, func(f engine.Finding) bool { return f.Rule.Verifies() })
}

// fixAll makes every fix. In valid IR none may be dropped, or be left for a second run.
func fixAll(t *testing.T, text string) string {
	t.Helper()
	doc := engine.Open(text, engine.Config{Levels: []engine.Level{{Pattern: "waiver/unused", Off: true}}})
	valid := isValid(doc)
	report := doc.FixAll(engine.FixOptions{Unsafe: true})
	fixed := doc.Text().String()
	if valid && (len(report.Dropped) > 0 || doc.FixAll(engine.FixOptions{Unsafe: true}).Applied > 0) {
		t.Errorf("dropped %v, or a second run changes the result of\n%s", report.Dropped, text)
	}
	return fixed
}

// eachFixable tries a property on the samples that are one module with something to fix.
func eachFixable(t *testing.T, try func(random *rand.Rand, text, fixed string)) {
	tried := 0
	for seed, text := range samples(t) {
		doc := engine.Open(text, engine.Config{})
		if len(doc.File().Modules()) != 1 || doc.Text().Len() > 1<<14 {
			continue
		}
		if report := doc.FixAll(engine.FixOptions{Unsafe: true}); report.Applied > 0 && len(report.Dropped) == 0 {
			try(rand.New(rand.NewPCG(uint64(seed), *editSeed)), text, doc.Text().String())
			tried++
		}
	}
	if tried < 100 {
		t.Errorf("only %d samples have a fix", tried)
	}
}

var (
	commentForms = []string{" ; NOTE %d.\n", "\n; CHECK: NOTE %d.\n  ", " /* NOTE %d. */ ", " /* NOTE\n%d. */ ", " ; NOTE %d. \"%%0\n"}
	note         = regexp.MustCompile(`NOTE\s\d+\.`)
)

func TestFixesKeepEveryCommentInOrder(t *testing.T) {
	eachFixable(t, func(random *rand.Rand, text, fixed string) {
		if !isValid(engine.Open(text, engine.Config{})) || len(subjectsOf(text)) > 0 { // these go by lines
			return
		}
		tokens, offsets := tokensOf(text)
		for _, oneIn := range []int{3, 12} {
			var edits []ir.Edit
			for i, token := range tokens {
				if end := offsets[i] + len(token.Text()); token.Kind != ir.TokenComment && random.IntN(oneIn) == 0 && mayEndLine(tokens, i) {
					edits = append(edits, ir.Edit{Start: end, End: end, Text: fmt.Sprintf(commentForms[random.IntN(len(commentForms))], i)})
				}
			}
			commented := ir.NewText(text).Apply(edits...).String()
			got := fixAll(t, commented)
			if !slices.Equal(note.FindAllString(commented, -1), note.FindAllString(got, -1)) {
				t.Errorf("the comments of\n%s\nbecame those of\n%s", commented, got)
			} else if !slices.Equal(codeOf(got), codeOf(fixed)) {
				t.Errorf("with comments the result is\n%s\nand without them\n%s", got, fixed)
			}
		}
	})
}

// mayEndLine is false within "%name = type" and "target(", since a text is cut by how its lines start.
func mayEndLine(tokens []ir.Token, i int) bool {
	return i+1 == len(tokens) || tokens[i].Text() != "target" && tokens[i+1].Text() != "=" && tokens[i+1].Text() != "type"
}

// shapeOf is a line without its operands, for which a fix may put other names or constants.
func shapeOf(file *ir.File, number int) string {
	start, line := file.Text().Line(number)
	at, _ := file.At(start)
	at.End = at.Start + len(line)
	var shape []string
	for t := range at.Tokens() {
		inOperand := false
		for v := range t.Chunk.InstrAt(t.Start).Operands() {
			inOperand = inOperand || v.Span().Contains(t.Span)
		}
		if !inOperand && t.Kind != ir.TokenLocal && t.Kind != ir.TokenLabel && t.Kind != ir.TokenComment {
			shape = append(shape, t.Text())
		}
	}
	return strings.Join(shape, " ")
}

// subjectsOf describes each waiver with the line that it is about.
func subjectsOf(text string) (list []string) {
	file := ir.Parse(ir.NewText(text), nil)
	directives := directive.Parse(file.Notes())
	for i, subject := range directive.Subjects(file, directives) {
		if directives[i].Verb == directive.Ignore {
			list = append(list, directives[i].VerbSpan.Through(directives[i].Span).Text()+": "+shapeOf(file, subject))
		}
	}
	return list
}

func TestWaiversKeepTheirLines(t *testing.T) {
	eachFixable(t, func(random *rand.Rand, text, _ string) {
		for _, oneIn := range []int{4, 15} {
			var waived strings.Builder
			for line := range strings.Lines(text) {
				waiver := directive.Comment(directive.Ignore, []string{"dxil/*", "spirv/*", "opt/*"}[random.IntN(3)])
				switch random.IntN(2 * oneIn) {
				case 0:
					line = strings.Repeat("  "+waiver+"\n", 1+random.IntN(2)) + line
				case 1:
					if !strings.Contains(line, ";") {
						line = strings.TrimRight(line, "\r\n") + " " + waiver + "\n"
					}
				}
				waived.WriteString(line)
			}
			got := fixAll(t, waived.String())
			if before, after := subjectsOf(waived.String()), subjectsOf(got); !slices.Equal(before, after) {
				t.Errorf("the waivers of\n%s\nare about other lines in\n%s", &waived, got)
			}
		}
	})
}

func TestWaivedWebIsLeftWhileOthersAreFixed(t *testing.T) {
	const waived = library + "define i32 @h(i32 %a) {\n  %t = trunc i32 %a to i8\n  ; llegal: ignore dxil/i8\n  %s = add i8 %t, 1\n" +
		"  %z = zext i8 %s to i32\n  ret i32 %z\n}\n"
	if got := fixAll(t, waived+faulty); !strings.HasPrefix(got, waived) || !strings.Contains(got, "getelementptr") {
		t.Errorf("got\n%s", got)
	}
	doc := engine.Open(waived, engine.Config{})
	if _, err := doc.QuickFix(doc.Check().Findings[0], 0); !errors.Is(err, fixes.ErrWaived) {
		t.Errorf("the quick fix's error is %v", err)
	}
}

func TestReportListsNoFixThatAWaiverHolds(t *testing.T) {
	const web = "define i32 @h(i32 %a) {\n  %t = trunc i32 %a to i8\n  %s = add i8 %t, 1 WAIVER\n  %z = zext i8 %s to i32\n  ret i32 %z\n}\n"
	for waiver, wanted := range map[string]bool{"": true, directive.Comment(directive.Ignore, "dxil/i8"): false} {
		doc := engine.Open(library+strings.Replace(web, "WAIVER", waiver, 1)+faulty, engine.Config{})
		offered := map[string]bool{}
		for _, f := range doc.Vetted() {
			offered[f.Rule.ID] = offered[f.Rule.ID] || f.BulkFix(true) >= 0
		}
		if got, found := offered["dxil/i8"]; !found || got != wanted || !offered["dxil/missing-gep"] {
			t.Errorf("with %q the fixes on offer are %v", waiver, offered)
		}
	}
}

func TestWaivedUseListOrderHoldsTheFixThatWouldDeleteIt(t *testing.T) {
	const waived = library + "@g = internal global [2 x i32] zeroinitializer\ndefine ptr @h() {\n" +
		"  call void @llvm.memset.p0.i32(ptr @g, i8 1, i32 8, i1 false)\n  ret ptr @g\n}\n" +
		"declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)\nuselistorder ptr @g, { 1, 0 } ; llegal: ignore dxil/*\n"
	if got := fixAll(t, waived); got != waived {
		t.Errorf("got\n%s", got)
	}
}
