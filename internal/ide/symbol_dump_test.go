package ide_test

import (
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/ide"
)

const sections = `; *** IR Dump After A on g ***
define void @g() {
  ret void
}
; *** IR Dump After A on f ***
define void @f(ptr %p) {
  call void @g()
  store i8 0, ptr @v, !nontemporal !0
  br label %l
l:
  br label %l, !llvm.loop !1
}
; *** IR Dump After B on loop %l in function f ***
l:
  store i8 1, ptr %p
  br label %l
; *** IR Dump After C on [module] ***
source_filename = "a"
@v = global i8 0
define void @g() {
  ret void
}
define void @f(ptr %p) {
  store i8 0, ptr @v, !nontemporal !1
  ret void
}
!0 = !{}
!1 = !{i32 1}
`

func TestDefinitionReachesOtherSections(t *testing.T) {
	doc := engine.Open(sections, engine.Config{})
	for use, wanted := range map[string]int{"call void @g": 2, "ptr @v": 19, "1, ptr %p": 6, "!nontemporal !0": 28, "!llvm.loop !1": 0} {
		place, _, found := ide.Of(doc).Definition(strings.Index(sections, use) + len(use) - 1)
		if line, _ := doc.Text().Position(place.Start); found != (wanted > 0) || found && line+1 != wanted {
			t.Errorf("%q leads to line %d (%v), not %d", use, line+1, found, wanted)
		}
	}
}

func TestSymbolNamesItsPass(t *testing.T) {
	items := ide.Of(engine.Open(sections, engine.Config{})).Search("g")
	if len(items) != 2 || items[0].Container != "After A on g" || items[1].Container != "After C on [module]" {
		t.Errorf("%+v", items)
	}
}
