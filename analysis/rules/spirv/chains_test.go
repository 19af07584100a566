package spirv_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/engine"
)

// TestChainsTakeOneFix holds the rewrites of pointers to text that grows in proportion, and to one fix for a whole chain.
func TestChainsTakeOneFix(t *testing.T) {
	const links = 250
	for name, link := range map[string]string{
		"selects": "  %e# = getelementptr inbounds [64 x i32], ptr @row, i32 0, i32 %i\n  %p# = select i1 %c, ptr %p^, ptr %e#\n",
		"steps":   "  %p# = getelementptr inbounds i32, ptr %p^, i32 %i\n  store i32 #, ptr %p#\n",
	} {
		var module strings.Builder
		module.WriteString("; llegal: opt-level 0\ntarget triple = \"spirv-unknown-vulkan1.3-library\"\n@row = internal global [64 x i32] zeroinitializer\n" +
			"define hidden void @f(i32 %i, i1 %c) {\n  %p0 = getelementptr inbounds [64 x i32], ptr @row, i32 0, i32 1\n")
		for i := 1; i <= links; i++ {
			module.WriteString(strings.NewReplacer("#", fmt.Sprint(i), "^", fmt.Sprint(i-1)).Replace(link))
		}
		fmt.Fprintf(&module, "  store i32 0, ptr %%p%d\n  ret void\n}\n", links)
		doc := engine.Open(module.String(), engine.Config{})
		for _, f := range doc.Check().Findings {
			if f.Rule.ID != "spirv/variable-pointer" && f.Rule.ID != "spirv/pointer-arithmetic" {
				continue
			}
			report := doc.FixAll(engine.FixOptions{Rule: f.Rule})
			if report.Applied != 1 || len(report.Dropped) > 0 {
				t.Errorf("%s: %d fixes were made, and %v dropped", name, report.Applied, report.Dropped)
			}
			break
		}
		fixed := doc.Text().String()
		if strings.Contains(fixed, "ptr %p1,") || strings.Count(fixed, "\n") > 5*links {
			t.Errorf("%s: the chain is left, or has grown too much:\n%s", name, fixed)
		}
	}
}

func TestInliningThatWouldDoubleAtEachCallIsNotOffered(t *testing.T) {
	const depth = 24
	var module strings.Builder
	module.WriteString("target triple = \"spirv-unknown-vulkan1.3-library\"\n@row = internal global [4 x i32] zeroinitializer\n" +
		"define internal void @f0(ptr %p) {\n  store i32 0, ptr %p\n  ret void\n}\n")
	for i := 1; i <= depth; i++ {
		fmt.Fprintf(&module, "define internal void @f%d(ptr %%p) {\n  call void @f%d(ptr %%p)\n  call void @f%[2]d(ptr %%p)\n  ret void\n}\n", i, i-1)
	}
	fmt.Fprintf(&module, "define hidden void @g(i32 %%i) {\n  %%p = getelementptr [4 x i32], ptr @row, i32 0, i32 %%i\n  call void @f%d(ptr %%p)\n  ret void\n}\n", depth)
	for _, f := range engine.Open(module.String(), engine.Config{}).Check().Findings {
		if f.Rule.ID == "spirv/variable-pointer" && len(f.Fixes) == 0 {
			return
		}
	}
	t.Error("no finding lacks a fix")
}
