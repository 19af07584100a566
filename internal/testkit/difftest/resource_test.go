package difftest

import (
	"regexp"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/testkit/difftest/generate"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
)

// Each damage shows only in what a buffer or a builtin does, so it is noticed only if the host does that too.
func TestWrongResourceFixesAreFound(t *testing.T) {
	llvmtest.Need(t, "lli-22")
	for _, wrong := range []struct{ rule, marker, pattern, replacement string }{
		{"dxil/ambiguous-resource", "(i32 0, i32 3, i32 1", `(handlefrombinding\(i32 0, i32) 3`, "$1 2"},
		{"dxil/missed-flag", `RawBuffer", <2 x i16>`, `select i1 true, i16 -?\d+`, "select i1 true, i16 77"},
		{"spirv/resource-handle", "VulkanBuffer", `(handlefrombinding\(i32 0, i32) 11`, "$1 10"},
		{"spirv/builtin-support", "async_work_group_copy", `i64 1, target`, "i64 0, target"},
	} {
		t.Run(wrong.rule, func(t *testing.T) {
			var subjects []Subject
			for seed := uint64(0); seed < defaultPrograms && len(subjects) < 10; seed++ {
				p := generate.New(seed)
				if text := p.Text(); strings.Contains(text, wrong.marker) {
					subjects = append(subjects, Subject{text, p.Layout()})
				}
			}
			pattern := regexp.MustCompile(wrong.pattern)
			tester := Tester{TB: t, Rule: wrong.rule, Damage: func(text string) string { return pattern.ReplaceAllString(text, wrong.replacement) }}
			for _, outcome := range tester.Compare(subjects) {
				for _, v := range outcome.Versions {
					if v.Err != nil && strings.Contains(v.Err.Error(), "the checksum changes") {
						return
					}
				}
			}
			t.Error("the damaged fix was not noticed")
		})
	}
}
