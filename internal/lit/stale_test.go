package lit_test

import (
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/lit"
	"github.com/llegal/llegal/ir"
)

const described = `; RUN: opt -S %s | FileCheck %s -DN=1
@named = global i32 1
@unnamed = global i32 2
define i32 @f() {
; CHECK-LABEL: @f(
; CHECK: [[X:%.*]] = load i32, ptr @named, align [[#N + M]]
  ret i32 3
}
define i32 @unchecked() {
  ret i32 4
}
; CHECK: ret
define i32 @below() {
  ret i32 5
}
`

func TestStaleChecks(t *testing.T) {
	for _, c := range []struct{ text, edited, wanted string }{
		{described, "i32 1,i32 2,i32 3,i32 4,i32 5", "changed @named, @f and @below, which"},
		{described, "i32 2,i32 4,align", ""},
		{"; CHECK: anything\n\n" + described, "i32 4", "changed @unchecked, which"},
		{strings.Replace(described, "RUN", "", 1), "i32 3", ""},
	} {
		var edits []ir.Edit
		for needle := range strings.SplitSeq(c.edited, ",") {
			at := strings.Index(c.text, needle)
			edits = append(edits, ir.Edit{Start: at, End: at + len(needle)})
		}
		if got := lit.StaleChecks(parse(c.text), edits); !strings.Contains(got, c.wanted) || c.wanted == "" && got != "" {
			t.Errorf("editing %s gives %q", c.edited, got)
		}
	}
}

func TestRemovingACommentMakesNoCheckStale(t *testing.T) {
	const head, comment = "; RUN: opt %s | FileCheck %s\ndefine void @f() {\n; CHECK: ret\n", "  ; llegal: ignore dxil/i8\n"
	file := ir.Parse(ir.NewText(head+comment+"  ret void\n}\n"), nil)
	if said := lit.StaleChecks(file, []ir.Edit{{Start: len(head), End: len(head + comment)}}); said != "" {
		t.Error(said)
	}
}
