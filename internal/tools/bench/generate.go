package main

import (
	"fmt"
	"io"
	"strings"
)

// A generator writes a module whose size is in proportion to n.
type generator struct {
	name  string
	count int // n at full size
	write func(w io.Writer, n int)
}

var (
	debugModule   = generator{"debug", 19000, func(w io.Writer, n int) { writeHost(w, n, true) }}
	codeModule    = generator{"code", 30000, func(w io.Writer, n int) { writeHost(w, n, false) }}
	kernelsModule = generator{"kernels", 4000, writeKernels}
	shadersModule = generator{"shaders", 10000, writeShaders}
	oneFunction   = generator{"one-function", 5000, writeOneFunction}
	generators    = []generator{debugModule, codeModule, kernelsModule, shadersModule, oneFunction}
)

const dxilTriple = "target triple = \"dxil-pc-shadermodel6.3-library\"\n\n"

// put ignores errors, which the buffered writer keeps for its flush.
func put(w io.Writer, format string, args ...any) { _, _ = fmt.Fprintf(w, format, args...) }

func mangled(i int) string {
	return fmt.Sprintf("_ZNSt6vectorISt4pairIKNSt7__cxx1112basic_stringIcEE10Item%06dESaIS5_EE9push_backERKS5_", i)
}

// writeHost writes what C++ looks like at -O0: many small functions with long names, which spill everything. They
// pass pointers within clusters of 1,000, each about as large as the largest such web in clang's output of this size.
func writeHost(w io.Writer, n int, debug bool) {
	const typeCount, locations, cluster = 1000, 24, 1000
	put(w, "target triple = \"x86_64-pc-linux-gnu\"\n\n")
	for i := range typeCount {
		put(w, "%%\"class.std::vector.%d\" = type { ptr, ptr, [%d x double], i32 }\n", i, i%7+1)
	}
	for i := range n {
		put(w, "$%s = comdat any\n", mangled(i))
	}
	for i := range n {
		first := i - i%cluster
		body := fmt.Sprintf(`  %%3 = alloca ptr, align 8
  %%4 = alloca ptr, align 8
  %%5 = alloca i32, align 4
  store ptr %%0, ptr %%3, align 8§
  store ptr %%1, ptr %%4, align 8§
  %%6 = load ptr, ptr %%3, align 8§
  %%7 = getelementptr inbounds nuw %%"class.std::vector.%d", ptr %%6, i32 0, i32 1§
  %%8 = load ptr, ptr %%7, align 8§
  %%9 = load ptr, ptr %%4, align 8§
  %%10 = icmp ne ptr %%8, %%9§
  br i1 %%10, label %%11, label %%15§

11:                                               ; preds = %%2
  %%12 = call noundef ptr @%s(ptr noundef nonnull align 8 dereferenceable(24) %%8, ptr noundef %%9) #0§
  %%13 = load i32, ptr %%12, align 4§
  %%14 = add nsw i32 %%13, %d§
  store i32 %%14, ptr %%5, align 4§
  br label %%18§

15:                                               ; preds = %%2
  %%16 = load ptr, ptr %%4, align 8§
  %%17 = call noundef ptr @%s(ptr noundef nonnull align 8 dereferenceable(24) %%6, ptr noundef %%16) #0§
  br label %%18§

18:                                               ; preds = %%15, %%11
  %%19 = phi ptr [ %%12, %%11 ], [ %%17, %%15 ]§
  ret ptr %%19§
`, i%typeCount, mangled(first+(i-first)/2), i, mangled(first+(i*7+3)%min(cluster, n-first)))
		attachment, scope := "", 4+i*(locations+1)
		for line := 1; debug && strings.Contains(body, "§"); line++ {
			attachment, body = fmt.Sprintf(" !dbg !%d", scope), strings.Replace(body, "§", fmt.Sprintf(", !dbg !%d", scope+line), 1)
		}
		put(w, "\n; Function Attrs: nounwind\ndefine linkonce_odr dso_local noundef ptr @%s(ptr noundef nonnull align 8 dereferenceable(24) %%0, ptr noundef %%1) #0 comdat align 2%s {\n%s}\n",
			mangled(i), attachment, strings.ReplaceAll(body, "§", ""))
	}
	put(w, "\nattributes #0 = { nounwind }\n")
	if !debug {
		return
	}
	put(w, "!llvm.dbg.cu = !{!0}\n!llvm.module.flags = !{!2}\n!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, emissionKind: FullDebug)\n"+
		"!1 = !DIFile(filename: \"a.cpp\", directory: \"\")\n!2 = !{i32 2, !\"Debug Info Version\", i32 3}\n!3 = !DISubroutineType(types: !{})\n")
	for i := range n {
		scope := 4 + i*(locations+1)
		put(w, "!%d = distinct !DISubprogram(name: \"push_back\", linkageName: \"%s\", scope: !1, file: !1, line: %d, type: !3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)\n", scope, mangled(i), i+1)
		for line := 1; line <= locations; line++ {
			put(w, "!%d = !DILocation(line: %d, column: %d, scope: !%d)\n", scope+line, i+line, line, scope)
		}
	}
}

// writeKernels writes OpenCL functions that hand pointers down a deep call graph and back.
func writeKernels(w io.Writer, n int) {
	put(w, "target triple = \"spirv64-unknown-unknown\"\n\n%%body = type { i32, [3 x float] }\n")
	for i := range n {
		put(w, "\ndefine spir_func ptr addrspace(1) @advance%d(ptr addrspace(1) %%from, ptr addrspace(1) %%to, i32 %%steps) {\nentry:\n"+
			"  %%slot = alloca ptr addrspace(1), align 8\n  store ptr addrspace(1) %%from, ptr %%slot, align 8\n", i)
		for k := range 8 {
			put(w, `  %%p%[1]d = load ptr addrspace(1), ptr %%slot, align 8
  %%q%[1]d = getelementptr inbounds %%body, ptr addrspace(1) %%p%[1]d, i64 %[1]d, i32 1, i32 %%steps
  %%x%[1]d = load float, ptr addrspace(1) %%q%[1]d, align 4
  %%y%[1]d = fmul float %%x%[1]d, 5.000000e-01
  store float %%y%[1]d, ptr addrspace(1) %%q%[1]d, align 4
`, k)
		}
		put(w, `  %%more = icmp sgt i32 %%steps, 0
  br i1 %%more, label %%deeper, label %%done
deeper:
  %%inner = call spir_func ptr addrspace(1) @advance%d(ptr addrspace(1) %%to, ptr addrspace(1) %%p7, i32 %%steps)
  br label %%done
done:
  %%result = phi ptr addrspace(1) [ %%inner, %%deeper ], [ %%p0, %%entry ]
  ret ptr addrspace(1) %%result
}
`, i-min(1, i%64))
	}
}

// writeShaders writes DXIL functions with five findings each.
func writeShaders(w io.Writer, n int) {
	put(w, "%s", dxilTriple)
	for i := range n {
		put(w, `define float @shade%d(i32 %%row, float noundef %%light) {
  %%taps = alloca [3 x float], align 4
  %%tile = alloca [2 x [8 x float]], align 4
  %%1 = freeze float %%light
  store float %%1, ptr %%taps, align 4
  %%2 = getelementptr inbounds [2 x [8 x float]], ptr %%tile, i32 0, i32 %%row, i32 %d
  %%3 = load float, ptr %%taps, align 4
  store float %%3, ptr %%2, align 4
  %%4 = load float, ptr %%2, align 4
  %%5 = fneg float %%4
  %%6 = fadd float %%5, %%1
  ret float %%6
}

`, i, i%8)
	}
}

// writeOneFunction writes one DXIL function with numbered values throughout, as full inlining leaves it.
func writeOneFunction(w io.Writer, n int) {
	put(w, "%sdefine float @inlined(float %%0) {\nentry:\n  %%taps = alloca [8 x float], align 4\n  br label %%step0\n", dxilTriple)
	for i := range n {
		v, operation := i*5, "fdiv float %%%d, 3.000000e+00"
		if i%10 == 0 {
			operation = "fneg float %%%d"
		}
		put(w, "step%d:\n  %%%d = getelementptr inbounds [8 x float], ptr %%taps, i32 0, i32 %d\n  store float %%%d, ptr %%%d, align 4\n", i, v+1, i%8, v, v+1)
		put(w, "  %%%d = load float, ptr %%%d, align 4\n  %%%d = "+operation+"\n", v+2, v+1, v+3, v+2)
		put(w, "  %%%d = fcmp ogt float %%%d, %%0\n  %%%d = fsub float %%%d, %%0\n", v+4, v+3, v+5, v+3)
		put(w, "  br i1 %%%d, label %%side%d, label %%step%d\nside%d:\n  br label %%step%d\n", v+4, i, i+1, i, i+1)
	}
	put(w, "step%d:\n  ret float %%%d\n}\n", n, n*5)
}
