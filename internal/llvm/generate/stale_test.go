//go:build linux

package main

import (
	"testing"

	"github.com/llegal/llegal/internal/llvm/datalayout"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
)

const advice = "run make llvm-data"

// eachInstalled runs a test on the releases that CI installs.
func eachInstalled(t *testing.T, test func(*testing.T, *library)) {
	for name, major := range map[string]int{"14": 14, "22": 22} {
		t.Run(name, func(t *testing.T) {
			l, err := openLibrary(major, "")
			if err != nil {
				llvmtest.Missing(t, err.Error())
			}
			test(t, l)
		})
	}
}

func TestLayoutsAreCurrent(t *testing.T) {
	eachInstalled(t, func(t *testing.T, l *library) {
		layoutOf := layoutSource(l)
		// These have versions, and words that the generator never tries together.
		triples := []string{
			"x86_64-pc-windows-msvc19.29", "i686-w64-windows-gnu", "i386-apple-macosx10.15.0", "armv7k-apple-watchos9.0", "armv7a-none-eabi",
			"arm64-apple-ios17.0-simulator", "aarch64-unknown-linux-android34", "mips64el-linux-gnuabin32", "powerpc64-ibm-aix7.2.0.0",
			"spirv64-intel", "spirv64-amd-amdhsa", "spirv1.6-unknown-vulkan1.3-compute", "dxil-pc-shadermodel6.3-library", "wasm32-unknown-emscripten",
		}
		for _, arch := range architectures() {
			triples = append(triples, arch)
			for _, row := range surveyLayouts(layoutOf, arch) {
				triples = append(triples, row.triple(arch))
			}
		}
		for _, triple := range triples {
			if listed, _ := datalayout.Default(triple, l.major); listed != layoutOf(triple) {
				t.Fatalf("%s has %q, but the table says %q; %s", triple, layoutOf(triple), listed, advice)
			}
		}
	})
}
