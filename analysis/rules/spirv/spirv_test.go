package spirv_test

import (
	"strings"
	"testing"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/testkit/ruletest"
)

func TestCases(t *testing.T) { ruletest.Run(t, "testdata") }

func TestMessagesFitTheTarget(t *testing.T) {
	const body = "define void @f(ptr %p) {\n  store i128 0, ptr %p\n  ret void\n}\n"
	for _, c := range []struct {
		triple                         string
		reported, liftable, translated bool
	}{
		{triple: "spirv64-unknown-unknown", reported: true, liftable: true},
		{triple: "spir64-unknown-unknown", reported: true, liftable: true, translated: true},
		{triple: "spirv-unknown-vulkan1.3-library", reported: true},
		{triple: "spirv64-amd-amdhsa"},
	} {
		module := "target triple = \"" + c.triple + "\"\n" + body
		var found *analysis.Diagnostic
		for _, f := range ruletest.Check(t, module).Findings {
			if f.Rule.ID == "spirv/wide-integer" {
				found = f.Diagnostic
			}
		}
		if (found != nil) != c.reported {
			t.Errorf("%s: found %v", c.triple, found)
		} else if found != nil && (strings.Contains(found.Message, "SPV_ALTERA") != c.liftable || (len(found.Fixes) == 2) != c.liftable ||
			strings.Contains(found.Message, "llvm-spirv") != c.translated) {
			t.Errorf("%s: %s, with %d fixes", c.triple, found.Message, len(found.Fixes))
		}
		if fixed := ruletest.Fix(t, module, true); strings.Contains(fixed, "SPV_") {
			t.Errorf("%s: fix-all enabled an extension:\n%s", c.triple, fixed)
		}
	}
}

// This is no case, since those must be valid IR.
func TestFaultyBindingIsNotRepeated(t *testing.T) {
	module := strings.ReplaceAll(`; llegal: llvm 21
target triple = "spirv1.6-unknown-vulkan1.3-compute"
@out = internal global HANDLE poison
declare HANDLE @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32, i32)
define internal void @bind() {
  %bound = call HANDLE @llvm.spv.resource.handlefrombinding.tspirv.VulkanBuffer_a0i32_12_1t(i32 0, i32 0)
  store HANDLE %bound, ptr @out
  ret void
}
define internal HANDLE @read() {
  %handle = load HANDLE, ptr @out
  ret HANDLE %handle
}
`, "HANDLE", `target("spirv.VulkanBuffer", [0 x i32], 12, 1)`)
	if fixed := ruletest.Fix(t, module, true, "spirv/stored-handle"); fixed != module {
		t.Errorf("it was rewritten:\n%s", fixed)
	}
}
