package verify_test

import (
	"strings"
	"testing"

	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/engine"
)

func TestIntrinsicsByRelease(t *testing.T) {
	for _, c := range []struct{ releases, declared, args, severity string }{
		{"", "void @llvm.lifetime.start.p0(ptr)", "ptr %a", ""},
		{"21", "void @llvm.lifetime.start.p0(ptr)", "ptr %a", "error"},
		{"22", "void @llvm.lifetime.start.p0(i64, ptr)", "i64 4, ptr %a", ""},
		{"", "i64 @llvm.objectsize.i64.p0(ptr, i1)", "ptr %a, i1 false", ""},
		{"", "<2 x i8> @llvm.masked.load.v2i8.p0(ptr, <4 x i1>, <2 x i8>)", "ptr %a, <4 x i1> poison, <2 x i8> poison", "error"},
		{"", "i32 @llvm.vector.reduce.fmax.v2i32(<2 x i32>)", "<2 x i32> poison", "error"},
		{"", "i32 @llvm.tan.i32(i32)", "i32 0", "warning"},
		{"22", "i32 @llvm.tan.i32(i32)", "i32 0", "error"},
		{"16", "i32 @llvm.tan.i32(i32)", "i32 0", ""},
		{"22", "i32 @llvm.dx.frac.i32(i32)", "i32 0", "error"},
		{"", "i32 @llvm.x86.sse41.ptestc(<4 x float>, <4 x float>)", "<4 x float> poison, <4 x float> poison", "warning"},
		{"", "i32 @llvm.trap.i32(i32)", "i32 0", ""},
		{"", "i32 @llvm.nvvm.abs.i(i32)", "i32 0", ""},
		{"", "i24 @llvm.bswap.i24(i24)", "i24 0", "error"},
		{"", "void @llvm.va_start(ptr)", "ptr %a", "warning"},
		{"18", "void @llvm.va_start(ptr)", "ptr %a", ""},
		{"18,19", "void @llvm.va_start(ptr)", "ptr %a", "warning"},
		{"19", "void @llvm.va_start(ptr)", "ptr %a", "error"},
	} {
		callee := c.declared[:strings.IndexByte(c.declared, '(')]
		text := "declare " + c.declared + "\ndefine void @f() {\n  %a = alloca i32\n  call " + callee + "(" + c.args + ")\n  store ptr null, ptr %a\n  ret void\n}\n"
		if got := severities(t, c.releases, text, "verify/intrinsic"); got != c.severity {
			t.Errorf("%s for LLVM %q gives %q, not %q", c.declared, c.releases, got, c.severity)
		}
	}
}

func TestFaultsByRelease(t *testing.T) {
	const (
		naked       = "define i32 @f(i32 %x) naked #0 {\n  ret i32 %x\n}\n"
		declaration = "declare float @llvm.sqrt.f32(ptr)\n"
		tangent     = "define void @f(ptr %p) {\n  call float @llvm.tan.f32(float 1.0)\n  ret void\n}\n"
		unknown     = "define void @f(ptr %p) {\n  call void @llvm.from.the.future()\n  ret void\n}\n"
	)
	for _, c := range []struct{ releases, text, severity string }{
		{"", naked, "warning"},
		{"", naked + "attributes #0 = { sanitize_type }\n", "error"}, // no release before 20 reads that
		{"", "target triple = \"dxil-ms-dx\"\n" + naked, ""},
		{"", declaration, ""},
		{"23", declaration, "error"},
		{"18", tangent, "error"},
		{"18", tangent + "declare float @llvm.tan.f32(float)\n", "warning"},
		{"19", tangent, ""},
		{"23", unknown, "error"},
		{"24", unknown, "warning"},
	} {
		if got := severities(t, c.releases, c.text, "verify/*"); got != c.severity {
			t.Errorf("%s for LLVM %q gives %q, not %q", c.text, c.releases, got, c.severity)
		}
	}
}

func severities(t *testing.T, releases, text, rule string) (got string) {
	toolchain, err := target.ParseToolchain(releases, "", "")
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range engine.Open(text, engine.Config{Only: []string{rule}, Target: target.Options{Toolchain: toolchain}}).Check().Findings {
		got += f.Severity.String()
	}
	return got
}
