package spirv_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/analysis/rules/spirv"
	"github.com/llegal/llegal/internal/llvm/backend"
)

// builtinCall is a call that llc takes far enough to miss the extension. It cares little for the arguments.
func builtinCall(name string) (callee, result string, params []string) {
	callee, result, params = name, "i32", slices.Repeat([]string{"i32"}, 10)
	has := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(name, part) })
	}
	switch {
	case has("BF16", "TF32", "bfloat16", "tensor_float32"):
		callee += map[string]string{
			"intel_convert_bfloat16": "_as_ushort", "intel_convert_as_bfloat16": "_float",
			"intel_round_tensor_float32": "_as_float", "intel_round_as_tensor_float32": "_float",
		}[name]
		if result, params = "float", []string{"float"}; has("BF16ToF", "as_bfloat16") {
			params = []string{"i16"}
		} else if has("BF16", "bfloat16") {
			result = "i16"
		}
	case has("AtomicF"):
		result, params = "float", []string{"ptr addrspace(1)", "i32", "i32", "float"}
	case has("MatrixLength"):
		params = []string{`target("spirv.CooperativeMatrixKHR", i32, 3, 8, 8, 2)`}
	case has("Pipe"):
		result, params = "void", []string{`target("spirv.Pipe", 0)`, "ptr addrspace(1)", "i32", "i32"}
	case has("Store", "Prefetch", "2DBlock"):
		result = "void"
	}
	return callee, result, params
}

func TestBuiltinTable(t *testing.T) {
	for _, name := range spirv.ListedBuiltins() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			callee, result, params := builtinCall(name)
			var args []string
			for _, param := range params {
				args = append(args, param+" "+cmp.Or(map[string]string{"i32": "1", "i16": "1", "float": "2.0"}[param], "poison"))
			}
			symbol := fmt.Sprintf("%s @_Z%d%si", result, len(callee), callee)
			module := fmt.Sprintf("%sdeclare %s(%s)\ndefine void @f() {\n  call %[2]s(%[4]s)\n  ret void\n}\n",
				kernelTriple, symbol, strings.Join(params, ", "), strings.Join(args, ", "))
			if !missesExtension(compile(t, backend.LLC22O0, module)) {
				t.Errorf("it needs no extension in\n%s", module)
			}
			enabled, _ := enable(t, backend.LLC22O0, module)
			if err := compile(t, backend.LLC22O0, enabled); missesExtension(err) || refusals(t, backend.LLC22O0, enabled) != nil {
				t.Errorf("its fix does not lift it: %v\n%s", err, enabled)
			}
		})
	}
}

const kernelTriple = "target triple = \"spirv64-unknown-unknown\"\n"

// missesExtension tells a missing extension from what the tools say of made-up operands.
func missesExtension(err error) bool {
	return err != nil && slices.ContainsFunc([]string{"SPIR-V extension", "SPIR-V requirements", "one of these capabilities"},
		func(words string) bool { return strings.Contains(err.Error(), words) })
}

func TestNumberTables(t *testing.T) {
	const kernel = kernelTriple + "define spir_kernel void @k() {\n  ret void\n}\n"
	operands := map[uint64]string{
		4469: "", 4470: "", 5602: "", 5608: "", 5607: `, !"memory"`, 5893: ", i32 1, i32 1, i32 1", 6188: `, i32 1, !"g"`,
		5822: ", i32 32, i32 0", 5823: ", i32 32, i32 0", 6080: ", i32 32, i32 0", 6442: ", i32 0, i32 1", 6443: ", i32 0, i32 1",
		6028: ", float poison, i32 0", 6170: ", i32 1", 6190: ", i32 1", 6191: ", i32 1",
	}
	try := func(number uint64, template string) {
		rest, special := operands[number]
		if !special {
			rest = ", i32 32"
		}
		module := kernel + fmt.Sprintf(template, number, rest)
		if agree(t, backend.LLC22O0, module) == nil {
			t.Errorf("%d needs no extension", number)
		}
		enabled, _ := enable(t, backend.LLC22O0, module)
		if err := compile(t, backend.LLC22O0, enabled); refusals(t, backend.LLC22O0, enabled) != nil || missesExtension(err) {
			t.Errorf("its extension does not lift %d: %v", number, err)
		}
	}
	modes, decorations := spirv.ListedNumbers()
	for _, number := range modes {
		try(number, "!spirv.ExecutionMode = !{!0}\n!0 = !{ptr @k, i32 %d%s}\n")
	}
	for _, number := range decorations {
		try(number, "@g = addrspace(1) global i32 0, !spirv.Decorations !0\n!0 = !{!1}\n!1 = !{i32 %d%s}\n")
	}
}
