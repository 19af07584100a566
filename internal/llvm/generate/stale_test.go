//go:build linux

package main

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/llvm/attribute"
	"github.com/llegal/llegal/internal/llvm/datalayout"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/internal/llvm/sorted"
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

func TestAttributesAreCurrent(t *testing.T) {
	eachInstalled(t, func(t *testing.T, l *library) {
		var listed []attribute.Attribute
		for a := range attribute.All() {
			for _, set := range attributeSets(&a) {
				*set &= release.Of(l.major)
			}
			if a.Releases() != 0 {
				listed = append(listed, a)
			}
		}
		actual := slices.SortedFunc(slices.Values(surveyAttributes(l)), func(a, b attribute.Attribute) int { return strings.Compare(a.Name, b.Name) })
		if !slices.Equal(listed, actual) {
			t.Errorf("the table has\n%v\nbut LLVM has\n%v\n%s", listed, actual, advice)
		}
	})
}

func TestIntrinsicsAreCurrent(t *testing.T) {
	read := func(name string) sorted.Table {
		text, err := os.ReadFile("../intrinsic/" + name)
		if err != nil {
			t.Fatal(err)
		}
		return sorted.Table(text)
	}
	names, signatures, attributes := read("names.txt"), read("signatures.txt"), read("attributes.txt")
	eachInstalled(t, func(t *testing.T, l *library) {
		inRelease := func(table sorted.Table, key string) (string, bool) {
			for row := range table.Values(key) {
				if releases, text, _ := strings.Cut(row, "\t"); release.Parse(releases).Has(l.major) {
					return text, true
				}
			}
			return "", false
		}
		listed := map[string]intrinsicRow{}
		for name, keys := range names.WithPrefix("") {
			signatureKey, attributesKey, _ := strings.Cut(keys, " ")
			signature, has := inRelease(signatures, signatureKey)
			list, _ := inRelease(attributes, attributesKey)
			if has {
				listed[name] = intrinsicRow{name, intrinsic.TargetOf(name), signature, list}
			}
		}
		actual := surveyIntrinsics(l)
		for _, row := range actual {
			if listed[row.name] != row {
				t.Fatalf("the table has %q, but LLVM has %q; %s", listed[row.name], row, advice)
			}
		}
		if len(listed) != len(actual) {
			t.Errorf("the table has %d intrinsics, but LLVM has %d; %s", len(listed), len(actual), advice)
		}
	})
}
