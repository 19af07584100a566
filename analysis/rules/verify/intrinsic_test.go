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
	} {
		toolchain, err := target.ParseToolchain(c.releases, "", "")
		if err != nil {
			t.Fatal(err)
		}
		callee := c.declared[:strings.IndexByte(c.declared, '(')]
		text := "declare " + c.declared + "\ndefine void @f() {\n  %a = alloca i32\n  call " + callee + "(" + c.args + ")\n  store ptr null, ptr %a\n  ret void\n}\n"
		got := ""
		for _, f := range engine.Open(text, engine.Config{Only: []string{"verify/intrinsic"}, Target: target.Options{Toolchain: toolchain}}).Check().Findings {
			got += f.Severity.String()
		}
		if got != c.severity {
			t.Errorf("%s for LLVM %q gives %q, not %q", c.declared, c.releases, got, c.severity)
		}
	}
}
