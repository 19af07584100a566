package cli

import (
	"bytes"
	"strings"
	"testing"
)

func TestNoFormatCallsAFixSafeThatSuitsOneLayout(t *testing.T) {
	const module = `target triple = "dxil-pc-shadermodel6.9-library"
@g = internal constant { float, <2 x float> } zeroinitializer
define float @f() {
  %p = getelementptr i8, ptr @g, i32 8
  %v = load float, ptr %p
  ret float %v
}
`
	for format, safe := range map[string]string{"text": "  fix: ", "json": `"safe":true`, "sarif": `"fixes"`} {
		for releases, wanted := range map[string]bool{"22": true, "22,23": false} {
			var out bytes.Buffer
			run([]string{"check", "--format", format, "--llvm", releases, "-"}, strings.NewReader(module), &out, &out)
			if strings.Contains(out.String(), safe) != wanted {
				t.Errorf("for LLVM %s:\n%s", releases, &out)
			}
		}
	}
}
