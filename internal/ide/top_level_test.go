package ide

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/engine"
)

const everyTopLevelName = `; define void @comment()
%"a b" = type { i32 }
  @g = internal addrspace(3) global i32 0
@"é" = constant [4 x i8] c"type"
@alias = alias i32, ptr addrspace(3) @g
declare !dbg !0 void @declared()
define %"a b" @f(ptr %type) {
defined:
  %x = load i32, ptr %type
  unreachable
}
!named = !{!0}
!0 = !{}
`

func TestTopLevelNamesAreThoseOfTheOutline(t *testing.T) {
	texts := []string{everyTopLevelName, strings.ReplaceAll(everyTopLevelName, "\n", "\r\n"), strings.ReplaceAll(everyTopLevelName, "\n", "\r")}
	examples, _ := filepath.Glob("../../examples/*.ll")
	for _, path := range examples {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, string(text))
	}
	for _, text := range texts {
		doc := engine.Open(text, engine.Config{})
		var outlined, listed []string
		for _, item := range Of(doc).Search("") {
			line, column := doc.Text().Position(item.NameRange.Start)
			outlined = append(outlined, fmt.Sprint(line, column, item.Kind, doc.Text().Slice(item.NameRange.Start, item.NameRange.End)))
		}
		for _, name := range TopLevelNames(text) {
			listed = append(listed, fmt.Sprint(name.Line, len(name.Before), name.Kind, name.Text))
		}
		slices.Sort(outlined)
		slices.Sort(listed)
		if len(listed) == 0 || !slices.Equal(listed, outlined) {
			t.Errorf("listed %q, and the outline has %q", listed, outlined)
		}
	}
}

func FuzzTopLevelNames(f *testing.F) {
	f.Add(everyTopLevelName)
	f.Fuzz(func(t *testing.T, text string) {
		for _, name := range TopLevelNames(text) {
			if name.Text == "" || !strings.Contains(text, name.Before+name.Text) {
				t.Errorf("%+v is not in the text", name)
			}
		}
	})
}
