package cli

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
)

const typesKernel = `target triple = "spirv64-unknown-unknown"
@"odd\1B" = addrspace(3) global i16 0
define spir_kernel void @k(ptr addrspace(1) %out) !kernel_arg_type !0 {
  %r = call ptr @f2()
  store float 0.0, ptr %r
  ret void
}
define ptr @f2() {
  %p = alloca i32
  ret ptr %p
}
!0 = !{!"float\1B*"}
`

const typesShader = `target triple = "dxil-pc-shadermodel6.3-library"
define void @f(ptr %slot) {
  %a = alloca [4 x i32]
  store i32 0, ptr %a
  %p = load ptr, ptr %slot
  store half 0.0, ptr %p
  ret void
}
`

func listTypes(t *testing.T, module string, flags ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	if status := run(append([]string{"types", "-"}, flags...), strings.NewReader(module), &stdout, &stderr); status != statusClean {
		t.Fatalf("status %d: %s", status, &stderr)
	}
	return stdout.String()
}

func TestTypesText(t *testing.T) {
	for module, wanted := range map[string]string{
		typesKernel: `2: @"odd\1B" -> i16 in Workgroup: declared on line 2
@k
  3: %out -> i8 in CrossWorkgroup: the default, since nothing says otherwise
      kernel_arg_type: float\1B*
  4: %r -> i32 in Function: returned by @f2, which returns the alloca on line 9
      disagrees: the store of float on line 5
@f2
  8: return -> i32 in Function: returns the alloca on line 9
  9: %p -> i32 in Function: declared by the alloca on line 9
`,
		typesShader: `@f
  2: %slot -> ptr in thread-local: first used by the load of ptr on line 5
      DXIL back end: half*: read as a pointer by the load on line 5
  3: %a -> [4 x i32] in thread-local: declared by the alloca on line 3
      disagrees: the store of i32 on line 4
      DXIL back end: i8: a fallback, because there is disagreement with the [4 x i32] declared by the alloca on line 3
          disagrees: the store of i32 on line 4
  5: %p -> half in thread-local: first used by the store of half on line 6
      DXIL back end: half: first used by the store of half on line 6
`,
	} {
		if got := listTypes(t, module); got != wanted {
			t.Errorf("wanted\n%s\ngot\n%s", wanted, got)
		}
	}
}

func TestTypesJSON(t *testing.T) {
	var rows []map[string]any
	if err := json.Unmarshal([]byte(listTypes(t, typesKernel, "--format", "json")), &rows); err != nil || len(rows) != 5 {
		t.Fatalf("%d rows: %v", len(rows), err)
	}
	step := func(text string, line float64) any { return map[string]any{"text": text, "line": line} }
	wanted := map[string]any{
		"function": "@k", "value": "%r", "line": 4.0, "pointee": "i32", "storageClass": "Function",
		"reason":      "returned by @f2, which returns the alloca on line 9",
		"chain":       []any{step("returned by @f2", 4), step("which returns the alloca", 9)},
		"disagreeing": []any{step("the store of float", 5)},
	}
	if !reflect.DeepEqual(rows[2], wanted) || rows[0]["function"] != "" || rows[1]["default"] != true || rows[3]["value"] != "return" {
		t.Errorf("got %v", rows)
	}
	if got := listTypes(t, "", "--format", "json"); got != "[]\n" {
		t.Errorf("an empty module gives %q", got)
	}
}

func TestTypesRefusesAnUnknownFormat(t *testing.T) {
	var stdout, stderr strings.Builder
	status := run([]string{"types", "--format", "sarif", "-"}, strings.NewReader(typesKernel), &stdout, &stderr)
	if status != statusFailed || !strings.Contains(stderr.String(), "text or json") {
		t.Errorf("status %d: %s", status, &stderr)
	}
}
