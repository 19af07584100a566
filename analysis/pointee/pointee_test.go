package pointee_test

import (
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/llegal/llegal/analysis/pointee"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/ir"
)

// A pointer is one that a document defines.
type pointer struct {
	function, name string
	span           ir.Span
	pointee.Explanation
}

func pointers(doc *engine.Document) iter.Seq[pointer] {
	return func(yield func(pointer) bool) {
		module := doc.File().Modules()[0]
		pass := doc.Pass(module)
		offer := func(p pointer) bool { return p.Type == nil || yield(p) }
		for g := range module.Globals() {
			if !offer(pointer{"", g.String(), g.NameSpan(), pointee.ExplainGlobal(pass, g)}) {
				return
			}
		}
		for _, f := range module.Functions() {
			if !offer(pointer{f.Name, "return", f.NameSpan(), pointee.ExplainResult(pass, f)}) {
				return
			}
			for local := range f.Locals() {
				if !offer(pointer{f.Name, local.String(), local.NameSpan(), pointee.Explain(pass, local)}) {
					return
				}
			}
		}
	}
}

// lineOf counts from 1, and is 0 for a span of another version of the document.
func lineOf(doc *engine.Document, span ir.Span) int {
	offset, ok := doc.File().Offset(span)
	if !ok {
		return 0
	}
	line, _ := doc.Text().Position(offset)
	return line + 1
}

func spell(p pointee.Pointee) string {
	if p.Default {
		return "default"
	}
	return p.Type.String()
}

// A line of testdata says what its pointers point to with comments such as "; %p: i32" and "; return: default".
var expectation = regexp.MustCompile(`; ([%@]\w+|return): ([^;]*)`)

func TestPointees(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.ll")
	if len(paths) == 0 {
		t.Fatal("no cases")
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		doc, found := engine.Open(string(text), engine.Config{}), map[string]string{}
		for p := range pointers(doc) {
			found[fmt.Sprint(lineOf(doc, p.span), p.name)] = spell(p.Pointee)
		}
		for i, line := range strings.Split(string(text), "\n") {
			for _, wanted := range expectation.FindAllStringSubmatch(line, -1) {
				if got := found[fmt.Sprint(i+1, wanted[1])]; got != wanted[2] {
					t.Errorf("%s:%d: %s points to %q, not %q", path, i+1, wanted[1], got, wanted[2])
				}
			}
		}
	}
}

// Every link of a long chain is explained, in a few steps.
func TestLongChains(t *testing.T) {
	const length = 20_000
	for _, c := range []struct{ name, head, link, tail, wanted string }{
		{"forward", "define void @f() {\n%v0 = alloca i16\n", "%%v%[2]d = freeze ptr %%v%[1]d\n", "ret void\n}\n", "i16"},
		{"backward", "define void @f(ptr %v0) {\n", "%%v%[2]d = freeze ptr %%v%[1]d\n", fmt.Sprintf("store i16 0, ptr %%v%d\nret void\n}\n", length), "i16"},
		{"calls", "define ptr @f0() {\n%v = alloca i16\nret ptr %v\n}\n", "define ptr @f%[2]d() {\n%%v = call ptr @f%[1]d()\nret ptr %%v\n}\n", "", "i16"},
		{"slots", "define void @f() {\n%v0 = alloca ptr\n", "%%v%[2]d = alloca ptr\nstore ptr %%v%[1]d, ptr %%v%[2]d\n", "ret void\n}\n", "ptr"},
	} {
		t.Run(c.name, func(t *testing.T) {
			text := []byte(c.head)
			for i := range length {
				text = fmt.Appendf(text, c.link, i, i+1)
			}
			count := 0
			for p := range pointers(engine.Open(string(text)+c.tail, engine.Config{})) {
				if p.function == "" {
					continue
				}
				if count++; strings.TrimRight(spell(p.Pointee), "*") != c.wanted || len(spell(p.Pointee)) > 20 || len(p.Chain) > 8 {
					t.Fatalf("%s points to %s, for %v", p.name, spell(p.Pointee), p.Chain)
				}
			}
			if count <= length {
				t.Errorf("only %d pointers have a pointee", count)
			}
		})
	}
}
