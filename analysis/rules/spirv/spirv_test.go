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
