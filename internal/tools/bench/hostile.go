package main

import (
	"fmt"
	"strings"
)

// A hostile input is built to exhaust time, memory or the stack. Its size is in proportion to n.
type hostile struct {
	name string
	text func(n int) string
	// says is a part of some finding's message, or "" if there need be none.
	says string
}

const hostileSize = 200_000

func nested(open, middle, closing string, n int) string {
	return strings.Repeat(open, n) + middle + strings.Repeat(closing, n)
}

// numbered writes a line for each i from 1 to n, in which # stands for i and ~ for the number before.
func numbered(n int, line string) string {
	var b strings.Builder
	for i := 1; i <= n; i++ {
		b.WriteString(strings.ReplaceAll(strings.ReplaceAll(line, "#", fmt.Sprint(i)), "~", fmt.Sprint(i-1)) + "\n")
	}
	return b.String()
}

func function(triple, body string) string {
	return "target triple = \"" + triple + "\"\ndefine void @f(ptr %p0, i32 %i) {\n" + body + "\n  ret void\n}\n"
}

func dxilFunction(body string) string { return function("dxil-pc-shadermodel6.3-library", body) }

// sharers writes n/10 functions with one instruction, and one function with as many. See numbered.
func sharers(n int, instr string) string {
	return numbered(n/10, "define void @f#(ptr %p0) {\n  "+instr+"\n  ret void\n}") + function("", numbered(n/10, "  "+instr))
}

// scopeList is !0, with n/10 scopes and then a last member.
func scopeList(n int, last string) string {
	return "!0 = !{" + numbered(n/10, " !#,") + " " + last + "}\n" + numbered(n/10, `!# = !{!"s#", !{!"domain"}}`)
}

func fixed(text string) func(int) string { return func(int) string { return text } }

const doublingUse = "  %a = alloca %t60\n  %b = alloca %t60\n  %v = load %t60, ptr %a\n  store %t60 %v, ptr %b\n  store i8 0, ptr %a\n" +
	"  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %b, i64 1000000000000, i1 false)\n  %s = select i1 true, %t60 %v, %t60 zeroinitializer"

var hostiles = []hostile{
	{"deep type", func(n int) string { return "@g = external global " + nested("[1 x ", "i8", "]", n) }, "the limit"},
	{"deep pointer type", func(n int) string { return "@g = external global i8" + strings.Repeat("*", n) }, "the limit"},
	{"deep named types", func(n int) string {
		return "%t0 = type { i8 }\n" + numbered(n, "%t# = type { %t~ }") + dxilFunction(fmt.Sprintf("  %%a = alloca %%t%d", n))
	}, "the limit"},
	{"deep constant", func(n int) string { return "@g = global i32 " + nested("add (i32 1, i32 ", "1", ")", n) }, "the limit"},
	{"deep metadata", func(n int) string { return "!0 = " + nested("!{", "", "}", n) }, "the limit"},
	{"long metadata chain", func(n int) string { return "!llvm.module.flags = !{}\n!0 = !{}\n" + numbered(n, "!# = !{!~}") }, ""},
	{"shared scope list", func(n int) string { return sharers(n, "store i8 0, ptr %p0, !noalias !0") + scopeList(n, "!1") }, ""},
	{"shared wrong scope list", func(n int) string { return sharers(n, "store i8 0, ptr %p0, !noalias !0") + scopeList(n, "i8 0") }, "scopes"},
	{"shared TBAA chain", func(n int) string {
		return sharers(n, "store i8 0, ptr %p0, !tbaa !{!#, !#, i64 0}") + "!0 = !{}\n" + numbered(n/10, `!# = !{!"t#", !~}`)
	}, ""},
	{"shared TBAA struct", func(n int) string {
		return sharers(n, "store i8 0, ptr %p0, !tbaa !{!0, !1, i64 #}") + "!1 = !{!\"char\", !{}}\n!0 = !{!\"s\"" + numbered(n/10, " , !1, i64 #") + " }\n"
	}, ""},
	{"shared attribute group", func(n int) string {
		return strings.ReplaceAll(sharers(n, "call void %p0() GROUP"), "GROUP", "#0") + "attributes #0 = {" + numbered(n/10, ` "a#"`) + " optnone }\n"
	}, "noinline"},
	{"long number", func(n int) string { return "@g = global i32 " + strings.Repeat("7", 20*n) }, "the limit"},
	{"long line", func(n int) string {
		return fmt.Sprintf("@g = global [%d x i32] [%si32 1]", n+1, strings.Repeat("i32 1, ", n))
	}, ""},
	{"type in itself", fixed("%t = type { i8, [2 x %t] }\n" + dxilFunction("  %a = alloca %t\n  store i8 0, ptr %a")), "itself"},
	{"doubling structs", fixed("%t0 = type { i8 }\n" + numbered(60, "%t# = type { %t~, %t~ }") + dxilFunction(doublingUse)), "memcpy"},
	{"doubling structs, SPIR-V", fixed("%t0 = type { i8 }\n" + numbered(60, "%t# = type { %t~, %t~ }") + function("spirv-unknown-vulkan1.3-library", doublingUse)), "select"},
	{"doubling aliases", fixed("%t0 = type i8\n" + numbered(60, "%t# = type [1 x { %t~, %t~ }]") + dxilFunction(doublingUse)), "the limit"},
	{"huge flatten", fixed("@g = internal global [2 x [3000000000 x i32]] [[3000000000 x i32] zeroinitializer, [3000000000 x i32] undef]\n" + dxilFunction("")), "array of arrays"},
	{"huge memset", fixed(dxilFunction("  %a = alloca [1000000000 x i32]\n  call void @llvm.memset.p0.i64(ptr %a, i8 1, i64 4000000000, i1 false)")), "memset"},
	{"huge vector", fixed("@v = internal global <2000000000 x i32> splat (i32 1)\n" + dxilFunction("  %v = load <2000000000 x i32>, ptr @v\n  %w = add <2000000000 x i32> %v, %v\n  %x = extractelement <2000000000 x i32> %w, i32 %i")), "2000000000"},
	{"many memsets", func(n int) string {
		return dxilFunction("  %a = alloca [1024 x i32]\n" + numbered(n/100, "  call void @llvm.memset.p0.i32(ptr %a, i8 1, i32 4096, i1 false)"))
	}, "memset"},
	{"GEP that is its own base", fixed(dxilFunction("  ret void\ndead:\n  %g = getelementptr [2 x [2 x i32]], ptr %g, i32 1\n  store i32 0, ptr %g")), ""},
	{"pointer chain", func(n int) string {
		return dxilFunction("  %q0 = alloca [8 x i32]\n" + numbered(n, "  %q# = getelementptr i32, ptr %q~, i32 0") + fmt.Sprintf("  store i32 0, ptr %%q%d", n))
	}, "GEP"},
	{"pointer chain, SPIR-V", func(n int) string {
		return function("spirv64-unknown-unknown", numbered(n, "  %p# = select i1 true, ptr %p~, ptr %p0")+fmt.Sprintf("  store i32 0, ptr %%p%d", n))
	}, ""},
	{"many syntax errors", func(n int) string { return dxilFunction(numbered(n, "  %v# = add i32 1,")) }, "expected a value"},
	{"many undefined names", func(n int) string { return dxilFunction(numbered(n, "  %v# = add i32 %w#, 1")) }, "not defined"},
	{"many undefined globals", func(n int) string { return numbered(n, "@g# = global ptr @h#") }, "not defined"},
	{"many waivers", func(n int) string { return numbered(n, "; llegal: ignore dxil/i8") + dxilFunction("") }, ""},
	{"many RUN lines", func(n int) string { return numbered(n, "; RUN: llc -mtriple=spirv64 --spirv-ext=+SPV_# %s \\") }, ""},
	{"many sections", func(n int) string {
		return numbered(n/10, "; *** IR Dump After P# on f ***\n; llegal: ignore dxil/i8\n"+dxilFunction(""))
	}, ""},
	{"many functions on a line", func(n int) string {
		return strings.ReplaceAll(dxilTriple+numbered(n/10, "define float @f#(float %x) { %y = fneg float %x ret float %y }"), "}\n", "} ")
	}, "fneg"},
	{"many functions on a line, SPIR-V", func(n int) string {
		return "target triple = \"spirv64\"\n" + strings.ReplaceAll(numbered(n/10, "define void @f#() { %a = alloca [1# x i32] ret void }"), "\n", " ")
	}, ""},
}
