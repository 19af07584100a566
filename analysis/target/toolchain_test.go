package target_test

import (
	"strings"
	"testing"

	"github.com/llegal/llegal/analysis/target"
)

func toolchain(t *testing.T, releases, levels, consumers string) target.Toolchain {
	parsed, err := target.ParseToolchain(releases, levels, consumers)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func TestChooseToolchain(t *testing.T) {
	const kernel = "\ntarget triple = \"spirv64\"\n"
	ident := func(text string) string { return kernel + "!llvm.ident = !{!0}\n!0 = !{!\"" + text + "\"}\n" }
	flags := target.Options{Toolchain: toolchain(t, "19", "", "")}
	project := target.Options{FallbackToolchain: toolchain(t, "21", "1", "")}
	for _, c := range []struct {
		text    string
		options target.Options
		wanted  string
	}{
		{kernel, target.Options{}, "llc 22 or 23 at -O0 or -O2"},
		{triple, target.Options{}, "llvm-spirv"},
		{"target triple = \"" + dxil + "\"", flags, "LLVM 19"},
		{"; llegal: consumer llc" + triple, target.Options{}, "llc 22 or 23 at -O0 or -O2"},
		{"; llegal: llvm 20, 21\n; llegal: opt-level 3" + kernel, project, "llc 20 or 21 at -O3"},
		{"; llegal: llvm 20\n; RUN: llc-22 -O0 %s" + kernel, flags, "llc 19 at -O0"},
		{"; RUN: llc -mtriple=spirv64 %s", project, "llc 21 at -O2"},
		{"; RUN: /usr/bin/llc-22 -O0 -mtriple=spirv64 %s\n; RUN: llc-22 -O=3 -mtriple=spirv64 %s", target.Options{}, "llc 22 at -O0 or -O3"},
		{"; RUN: opt-22 -O3 %s | llc -O0 -mtriple=spirv64", target.Options{}, "llc 22 at -O0"},
		{"; RUN: llvm-as-19 %s -o %t.bc\n; RUN: llvm-spirv %t.bc" + kernel, target.Options{}, "llvm-spirv 19"},
		{"; RUN: llc-9 -O0 %s" + kernel, target.Options{}, "llc 22 or 23 at -O0"},
		{ident("clang version 23.1.3"), target.Options{}, "llc 23 at -O0 or -O2"},
		{ident("Debian clang version 19.1.4 (1)"), target.Options{}, "llc 22 or 23 at -O0 or -O2"},
		{ident("clang version 25.0.0git"), target.Options{}, "llc 25 at -O0 or -O2"},
		{ident("Apple clang version 26.0.0"), target.Options{}, "llc 22 or 23 at -O0 or -O2"},
		{ident("clang version 23.1.3"), flags, "llc 19 at -O0 or -O2"},
	} {
		if got := choose(c.text, c.options)[0].Targets; len(got) != 1 || got[0].Tools() != c.wanted {
			t.Errorf("%q gives %s, not %s", c.text, got[0].Tools(), c.wanted)
		}
	}
}

func TestParseToolchainNamesTheMistake(t *testing.T) {
	for wanted, choices := range map[string][3]string{
		`"22.1" is not an LLVM release`: {"22.1"}, `"13" is not`: {"22,13"}, `"s" is not an optimization level`: {1: "s"},
		`nearest is "llvm-spirv"`: {2: "llvm-spriv"},
	} {
		if _, err := target.ParseToolchain(choices[0], choices[1], choices[2]); err == nil || !strings.Contains(err.Error(), wanted) {
			t.Errorf("%q gives %v", choices, err)
		}
	}
}

func TestSPIRVVersion(t *testing.T) {
	for triple, wanted := range map[string]string{
		"spirv64v1.2-unknown-unknown": "1.2", "spirv1.5-unknown-vulkan1.3": "1.5", "spirv-unknown-vulkan1.2": "1.5", "spirv64": "0.0",
	} {
		if got := target.Parse(triple).SPIRV.String(); got != wanted {
			t.Errorf("%s asks for SPIR-V %s", triple, got)
		}
	}
}

// The verdicts are those of llc 22 and llvm-spirv 19.
func TestExtensionsOfRunLines(t *testing.T) {
	const bits = "SPV_KHR_bit_instructions"
	for flags, wanted := range map[string]bool{
		"llc --spirv-ext=khr": true, "llc --spirv-ext=-X,all": false, "llc --spirv-ext=-X,KHR": true, "llc --spirv-ext=khr,-X": false,
		"llc --spirv-ext=+X --spirv-ext=+SPV_KHR_bfloat16":        false,
		"llvm-spirv --spirv-ext=+X --spirv-ext=+SPV_KHR_bfloat16": true, "llvm-spirv --spirv-ext=-X,+all": true,
	} {
		text := "; RUN: " + strings.ReplaceAll(flags, "X", bits) + " %s" + triple
		if choose(text, target.Options{})[0].Targets[0].Enabled(bits) != wanted {
			t.Errorf("%s: wanted %v", flags, wanted)
		}
	}
}
