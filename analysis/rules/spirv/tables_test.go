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

// withValues wraps a body in a kernel and in a shader. It may use %i, %f and %v, and must give %r of the result type.
func withValues(result, body string) (kernel, shader string) {
	const template = `target triple = "TRIPLE"
@i = internal addrspace(N) global i32 0
@f = internal addrspace(N) global float 0.0
@v = internal addrspace(N) global <4 x i32> zeroinitializer
@r = internal addrspace(N) global RESULT zeroinitializer
define void @main() STAGE {
  %i = load i32, ptr addrspace(N) @i
  %f = load float, ptr addrspace(N) @f
  %v = load <4 x i32>, ptr addrspace(N) @v
  BODY
  store RESULT %r, ptr addrspace(N) @r
  ret void
}
`
	fill := func(triple, space, stage string) string {
		return strings.NewReplacer("TRIPLE", triple, "(N)", space, "STAGE", stage, "RESULT", result, "BODY", body).Replace(template)
	}
	return fill("spirv64-unknown-unknown", "(1)", ""),
		fill("spirv1.6-unknown-vulkan1.3-compute", "(10)", `"hlsl.numthreads"="1,1,1" "hlsl.shader"="compute"`)
}

// intrinsicCalls has the intrinsics, the type of %r, and the lines that compute it, with NAME for the callee.
var intrinsicCalls = [][3]string{
	{"exp10 canonicalize", "float", "%r = call float NAME(float %f)"},
	{"minimumnum maximumnum copysign", "float", "%r = call float NAME(float %f, float %f)"},
	{"ldexp powi", "float", "%r = call float NAME(float %f, i32 %i)"},
	{"lrint llrint fptosi.sat fptoui.sat", "i32", "%r = call i32 NAME(float %f)"},
	{"bswap bitreverse", "i32", "%r = call i32 NAME(i32 %i)"},
	{"sadd.sat uadd.sat ssub.sat usub.sat sshl.sat ushl.sat clmul", "i32", "%r = call i32 NAME(i32 %i, i32 %i)"},
	{"fshl fshr smul.fix umul.fix sdiv.fix udiv.fix", "i32", "%r = call i32 NAME(i32 %i, i32 %i, i32 2)"},
	{"ctlz cttz", "i32", "%r = call i32 NAME(i32 %i, i1 false)"},
	{"sadd.with.overflow ssub.with.overflow", "i32", "%p = call { i32, i1 } NAME(i32 %i, i32 %i)\n%r = extractvalue { i32, i1 } %p, 0"},
	{"sincos sincospi modf", "float", "%p = call { float, float } NAME(float %f)\n%r = extractvalue { float, float } %p, 0"},
	{"frexp", "float", "%p = call { float, i32 } NAME(float %f)\n%r = extractvalue { float, i32 } %p, 0"},
	{"vector.reverse", "<4 x i32>", "%r = call <4 x i32> NAME(<4 x i32> %v)"},
	{"readcyclecounter readsteadycounter", "i64", "%r = call i64 NAME()"},
	{"vscale get.rounding get.fpenv get.fpmode nvvm.read.ptx.sreg.tid.x amdgcn.workitem.id.x dx.flattened.thread.id.in.group", "i32", "%r = call i32 NAME()"},
	{"set.rounding", "i32", "call void NAME(i32 %i)\n%r = add i32 %i, 1"},
	{"reset.fpenv", "i32", "call void NAME()\n%r = add i32 %i, 1"},
	{"prefetch", "i32", "%p = alloca i32\ncall void NAME(ptr %p, i32 0, i32 0, i32 1)\n%r = add i32 %i, 1"},
	{"frameaddress returnaddress", "i8", "%p = call ptr NAME(i32 0)\n%r = load i8, ptr %p"},
	{"stacksave", "i8", "%p = call ptr NAME()\n%r = load i8, ptr %p"},
	{"stackrestore", "i32", "%p = alloca i8\ncall void NAME(ptr %p)\n%r = add i32 %i, 1"},
	{"experimental.constrained.fptosi", "i32", `%r = call i32 NAME(float %f, metadata !"fpexcept.strict")`},
	{"spv.resource.getdimensions.x", "i32", `%r = call i32 NAME(target("spirv.Image", float, 5, 2, 0, 0, 2, 0) poison)`},
}

func TestIntrinsicTable(t *testing.T) {
	var tried []string
	for _, row := range intrinsicCalls {
		for _, name := range strings.Fields(row[0]) {
			tried = append(tried, name+".")
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				kernel, shader := withValues(row[1], strings.Replace(row[2], "NAME", "@llvm."+name, 1))
				if len(agree(t, backend.LLC22O0, kernel))+len(agree(t, backend.LLC22O0, shader)) == 0 {
					t.Error("it compiles everywhere")
				}
			})
		}
	}
	for _, key := range spirv.ListedIntrinsics() {
		if !slices.ContainsFunc(tried, func(name string) bool { return strings.HasPrefix(name, key+".") }) {
			t.Errorf("llvm.%s is listed but never tried", key)
		}
	}
}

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
