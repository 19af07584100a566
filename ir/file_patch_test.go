package ir_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/llegal/llegal/ir"
)

func describeModule(file *ir.File) string {
	m := file.Modules()[0]
	var notes []int
	for _, note := range file.Notes() {
		offset, _ := file.Offset(note)
		notes = append(notes, offset)
	}
	return fmt.Sprintln(m.TypedPointers(), m.Partial, m.Triple(), m.NamedType("t") != nil, notes)
}

func TestOneEditCanChangeTheWholeModule(t *testing.T) {
	const function = "define void @f(i8* %p) {\n  ret void\n}\n"
	for _, c := range []struct{ name, text, from, to string }{
		{"the first ptr", function + "define void @g(i8 %p) {\n  ret void\n}\n", "i8 %p", "ptr %p"},
		{"the last star", function, "i8*", "i8"},
		{"a type", function + "@g = global i8 0\n", "@g = global i8 0", "%t = type { i8 }"},
		{"a type after a function", function, "}\n", "} %t = type { i8 }\n"},
		{"a triple", "target triple = \"spirv64\"\n" + function, "spirv64", "spirv32"},
		{"the last header", function, "define void @f(i8* %p) {\n  ret void\n}", "  store i8 0, i8* %p"},
		{"an elision", function, "  ret void", "  ...\n  ret void"},
		{"a note", function + strings.Replace(function, "@f", "@g", 1), "@g(i8* %p) {", "@g(i8* %p) { ; llegal: ignore"},
	} {
		t.Run(c.name, func(t *testing.T) {
			at := strings.Index(c.text, c.from)
			original := ir.Parse(ir.NewText(c.text), nil)
			before := describeModule(original)
			edited := ir.Parse(original.Text().Apply(ir.Edit{Start: at, End: at + len(c.from), Text: c.to}), original)
			if got, want := describeModule(edited), describeModule(ir.Parse(ir.NewText(edited.Text().String()), nil)); got != want || got == before {
				t.Errorf("before: %safter: %sread afresh: %s", before, got, want)
			}
			undone := ir.Parse(edited.Text().Apply(ir.Edit{Start: at, End: at + len(c.to), Text: c.from}), edited)
			if got := describeModule(undone); got != before {
				t.Errorf("before: %safter undoing: %s", before, got)
			}
		})
	}
}
