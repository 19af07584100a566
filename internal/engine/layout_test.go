package engine_test

import (
	"strings"
	"testing"

	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/engine"
)

func forReleases(t *testing.T, releases string) engine.Config {
	t.Helper()
	toolchain, err := target.ParseToolchain(releases, "", "")
	if err != nil {
		t.Fatal(err)
	}
	return engine.Config{Target: target.Options{Toolchain: toolchain}}
}

const (
	twoBytes = `define i8 @f(ptr %s) {
  %a = load i8, ptr %s, align 2, !noundef !0
  %p = getelementptr inbounds i8, ptr %s, i32 1
  %b = load i8, ptr %p, align 1, !noundef !0
  %r = sub i8 %b, %a
  ret i8 %r
}
!0 = !{}
`
	// The vector is at byte 8 in LLVM 22, and at 4 in 23.
	laneAtByte8 = `@g = internal constant { float, <2 x float> } { float 1.0, <2 x float> <float 2.0, float 3.0> }
define float @f() {
  %p = getelementptr i8, ptr @g, i32 8
  %v = load float, ptr %p
  ret float %v
}
`
	vectorCopy = "define void @f(ptr %p, ptr %q) {\n  %v = load <4 x float>, ptr %p\n  %n = fadd <4 x float> %v, %v\n  store <4 x float> %n, ptr %q\n  ret void\n}\n"
)

func triple(name string) string { return "target triple = \"" + name + "\"\n" }

func TestSafeFixSuitsEveryLayout(t *testing.T) {
	const little, big = "; RUN: llc -mtriple=x86_64 %s\n", "; RUN: llc -mtriple=powerpc64 %s\n"
	sm69 := triple("dxil-pc-shadermodel6.9-library")
	for _, c := range []struct{ name, releases, text, wanted string }{
		{"little-endian", "", triple("x86_64-pc-linux-gnu") + twoBytes, "%b.bits = lshr"},
		{"big-endian", "", triple("powerpc64-unknown-linux-gnu") + twoBytes, "%a.bits = lshr"},
		{"from a RUN line", "", big + twoBytes, "%a.bits = lshr"},
		{"stated", "", little + big + "target datalayout = \"E\"\n" + twoBytes, "%a.bits = lshr"},
		{"two that agree", "", little + "; RUN: llc -mtriple=aarch64 %s\n" + twoBytes, "%b.bits = lshr"},
		{"two that differ only in what the fix asks", "", little + big + twoBytes, ""},
		{"a kernel that runs on a CPU too", "", "; RUN: llc -mtriple=spirv64 %s\n" + big + twoBytes, ""},
		{"the triple and a RUN line", "", big + triple("x86_64") + twoBytes, ""},
		{"-march", "", "; RUN: llc -march=ppc32 %s\n" + triple("x86_64") + twoBytes, ""},
		{"-march of the triple", "", "; RUN: llc -march=x86-64 %s\n" + triple("x86_64-pc-linux") + twoBytes, "%b.bits = lshr"},
		{"-data-layout", "", "; RUN: opt -data-layout=\"E-p:64:64\" %s\n" + triple("x86_64") + twoBytes, ""},
		{"-data-layout that agrees", "", "; RUN: opt -data-layout=e %s\n" + triple("x86_64") + twoBytes, "%b.bits = lshr"},
		{"-target-abi", "", "; RUN: llc -target-abi n32 %s\n" + triple("mips64") + twoBytes, ""},
		{"clang's target", "", "; RUN: %clang --target=powerpc64 -c %s\n" + triple("x86_64") + twoBytes, ""},
		{"the host and a RUN line", "", "; RUN: lli %s\n" + big + twoBytes, ""},
		{"opt of another release", "", "; RUN: opt-23 %s\n; RUN: llc-22 -mtriple=dxil-pc-shadermodel6.9-library %s\n" + sm69 + laneAtByte8, ""},
		{"a release for each triple", "", "; RUN: llc-22 -mtriple=dxil-pc-shadermodel6.9-library %s\n" +
			"; RUN: llc-23 -mtriple=dxil-pc-shadermodel6.8-library %s\n" + laneAtByte8, ""},
		{"a chosen release against a RUN line's", "22", "; RUN: opt-23 %s\n" + sm69 + laneAtByte8, "i32 0, i32 1\n"},
		{"no triple", "", twoBytes, ""},
		{"a triple that LLVM lacks", "", triple("z80") + twoBytes, ""},
		{"22 against 23", "", sm69 + laneAtByte8, ""},
		{"21 alone", "21", sm69 + laneAtByte8, "i32 0, i32 1"},
		{"22 alone", "22", sm69 + laneAtByte8, "i32 0, i32 1\n"},
		{"23 alone", "23", sm69 + laneAtByte8, "i32 1, i32 1"},
		{"an alignment that suits both", "", library + vectorCopy, "load float, ptr %p, align 4"},
		{"a fix beside one in doubt", "", sm69 + laneAtByte8 + faulty, "getelementptr inbounds [2 x i32]"},
	} {
		t.Run(c.name, func(t *testing.T) {
			doc := engine.Open(c.text, forReleases(t, c.releases))
			safe, unsafe := 0, 0
			for _, f := range doc.Vetted() {
				if f.BulkFix(false) >= 0 {
					safe++
				} else if f.BulkFix(true) >= 0 {
					unsafe++
				}
			}
			report := doc.FixAll(engine.FixOptions{})
			fixed := doc.Text().String()
			if len(report.Dropped) > 0 || !strings.Contains(fixed, c.wanted) || (c.wanted == "") != (fixed == c.text) || (c.wanted == "") != (safe == 0) {
				t.Fatalf("%d safe fixes gave %v and\n%s", safe, report.Dropped, fixed)
			}
			if c.wanted == "" && (unsafe == 0 || doc.FixAll(engine.FixOptions{Unsafe: true}).Applied == 0) {
				t.Error("there is no unsafe fix either")
			}
		})
	}
}

func TestNoErrorRestsOnOneReleasesLayout(t *testing.T) {
	// Each element takes 32 bytes in LLVM 22 and 20 in 23, and the limit is 32768.
	shader := func(elements string) string {
		return triple("dxil-pc-shadermodel6.6-compute") + "@g = addrspace(3) global [" + elements + " x { float, <4 x float> }] undef\n" +
			"define void @main() #0 {\n  store float 0.0, ptr addrspace(3) @g\n  ret void\n}\n" +
			"attributes #0 = { \"hlsl.numthreads\"=\"1,1,1\" \"hlsl.shader\"=\"compute\" }\n"
	}
	config := func(releases string) engine.Config {
		c := forReleases(t, releases)
		c.Only = []string{"dxil/groupshared-size"}
		return c
	}
	expect(t, shader("1200"), config("22"), "error")
	expect(t, shader("1200"), config("23"))
	expect(t, shader("1200"), config(""), "warning")
	expect(t, shader("1200"), config(""), "(with the default data layout of LLVM 22)")
	expect(t, shader("1700"), config(""), "error")
}

func TestProgramAddressSpace(t *testing.T) {
	const stated = "define void @g() addrspace(9) {\n  ret void\n}\ndefine void @k() {\n  call void @g()\n  ret void\n}\n"
	const unstated = "declare void @g()\n@p = global ptr addrspace(4) @g\ndefine void @k() {\n  call addrspace(4) void @g()\n  ret void\n}\n"
	config := engine.Config{Only: []string{"verify/*"}}
	expect(t, triple("spirv64-intel")+stated, config)
	expect(t, triple("spirv64-amd-amdhsa")+unstated, config)
	expect(t, triple("spirv64")+stated, config, "verify/call")
	expect(t, triple("spirv64-intel")+"target datalayout = \"e\"\n"+stated, config, "verify/call")
	expect(t, triple("spirv64-intel")+strings.Replace(stated, "call", "call addrspace(0)", 1), config, "verify/call")
	expect(t, triple("spirv64-intel")+unstated, config, "verify/operand-type", "verify/call")
}
