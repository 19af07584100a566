package target_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/ir"
)

func TestParse(t *testing.T) {
	for triple, wanted := range map[string]target.Target{
		"dxilv1.3-pc-shadermodel6.3-compute": {Family: target.DXIL, Stage: "compute", ShaderModel: target.Version{Major: 6, Minor: 3}},
		"dxil--shadermodel6.10-library":      {Family: target.DXIL, Stage: "library", ShaderModel: target.Version{Major: 6, Minor: 10}},
		"dxil-ms-dx":                         {Family: target.DXC},
		"spirv64v1.2-unknown-unknown":        {Family: target.Kernel},
		"spirv-unknown-vulkan":               {Family: target.Shader},
		"spirv-vulkan-library":               {Family: target.Shader, Stage: "library"},
		"spir64":                             {Family: target.Kernel},
		"genx64-unknown-unknown":             {Family: target.IGC},
		"%triple":                            {},
	} {
		if got := target.Parse(triple); got.Family != wanted.Family || got.Stage != wanted.Stage || got.ShaderModel != wanted.ShaderModel {
			t.Errorf("%s is %#v", triple, got)
		}
	}
}

func TestExtensions(t *testing.T) {
	const wide = "SPV_ALTERA_arbitrary_precision_integers"
	for list, wanted := range map[target.Extensions]bool{
		"": false, "+" + wide: true, "all": true, "+all,-" + wide: false, "-all,+" + wide: true, "KHR": false,
		"+SPV_INTEL_arbitrary_precision_integers": true,
	} {
		if list.Has(wide) != wanted || list.Validate() != nil {
			t.Errorf("%q: wanted %v", list, wanted)
		}
	}
	if shader := (target.Target{Family: target.Shader, Extensions: "all"}); shader.Enabled(wide) || !shader.Enabled("SPV_KHR_bfloat16") {
		t.Error("a shader has Khronos's extensions, and not Altera's")
	}
}

const (
	dxil   = "dxil-pc-shadermodel6.3-library"
	triple = "\ntarget triple = \"spir64\"\n"
)

var choices = []struct {
	text    string
	options target.Options
	wanted  string
	source  target.Source
}{
	{"; llegal: target a\n; RUN: llc -mtriple=spirv32 %s" + triple, target.Options{Override: "b"}, "[b]", target.FromOverride},
	{"; llegal: target a\n; RUN: llc -mtriple=spirv32 %s" + triple, target.Options{}, "[a]", target.FromDirective},
	{"; RUN: llc --mtriple=spirv32 < %s" + triple, target.Options{}, "[spirv32]", target.FromRunLine},
	{"; RUN: llc \\\n; RUN:   -mtriple spirv32 %s" + triple, target.Options{}, "[spirv32]", target.FromRunLine},
	{"; RUN: %if spirv-tools %{ llc -mtriple=spirv32 %s -o - | spirv-val %}", target.Options{}, "[spirv32]", target.FromRunLine},
	{"; RUN: llvm-as %s -o %t.bc\n; RUN: not llc -mtriple=spirv32 %t.bc", target.Options{}, "[spirv32]", target.FromRunLine},
	{"; RUN: opt -S %s | llc -mtriple=spirv32", target.Options{}, "[spirv32]", target.FromRunLine},
	{"; RUN: llc -mtriple=spirv32 %s\n; RUN: llc -O2 -mtriple=spirv32 %s\n; RUN: llc -mtriple=spirv64 --spirv-ext=+SPV_A %s", target.Options{}, "[spirv32 spirv64 with +SPV_A]", target.FromRunLine},
	{"; RUN: llc -mtriple=spirv32 %S/other.ll\n; RUN: llc -mtriple=x86_64 %s" + triple, target.Options{}, "[spir64]", target.FromTriple},
	{"; RUN: llvm-spirv %s --spirv-ext=+SPV_A\n; llegal: spirv-ext +SPV_B" + triple, target.Options{Extensions: "+SPV_C"}, "[spir64 with +SPV_A,+SPV_C,+SPV_B]", target.FromTriple},
	{"; RUN: opt -passes=dxil-legalize %s", target.Options{Fallback: "c"}, "[c]", target.FromFallback},
	{"; RUN: opt -passes='function(scalarizer),dxil-op-lower' %s", target.Options{}, "[" + dxil + "]", target.FromPass},
	{"; RUN: llc -march=spirv32 %/s", target.Options{}, "[spirv32]", target.FromRunLine},
	{"; RUN: llc -march=spirv32 -mtriple=spirv64-amd-amdhsa %s", target.Options{}, "[spirv32-amd-amdhsa]", target.FromRunLine},
	{"; RUN: llc %if asserts %{ -verify-machineinstrs %} -mtriple=spirv32 %s", target.Options{}, "[spirv32]", target.FromRunLine},
	{"; RUN: llc -mtriple=%if a %{spirv32%} %else %{spirv64%} %s", target.Options{}, "[spirv32 spirv64]", target.FromRunLine},
	{"; RUN: cp %s %t.ll\n; RUN: llvm-link %t.ll %S/b.ll -o %t.bc\n; RUN: llc -mtriple=spirv32 %t.bc", target.Options{}, "[spirv32]", target.FromRunLine},
	{"; RUN: sed 's|A|B|;s/C/D/' %s | llvm-extract-22 -func=f | llc -mtriple=spirv32", target.Options{}, "[spirv32]", target.FromRunLine},
	{"; RUN: cp %s %t\n; RUN: clang a.c -o %t\n; RUN: llc -mtriple=spirv32 %t" + triple, target.Options{}, "[spir64]", target.FromTriple},
	{"; target triple = \"spir64\"", target.Options{}, "[]", target.FromNowhere},
	{"// RUN: split-file %s %t\n// RUN: llc -mtriple=spirv32 %t/b.ll\n//--- a.ll\n//--- b.ll\n", target.Options{}, "[] [spirv32]", target.FromRunLine},
}

func choose(text string, options target.Options) []target.Choice {
	return target.Choose(ir.Parse(ir.NewText(text), nil), options)
}

func TestChoose(t *testing.T) {
	for _, c := range choices {
		var lists []string
		got := choose(c.text, c.options)
		for _, choice := range got {
			lists = append(lists, fmt.Sprint(choice.Targets))
		}
		if strings.Join(lists, " ") != c.wanted || got[len(got)-1].Source != c.source {
			t.Errorf("%q gives %v, not %s from %s", c.text, got, c.wanted, c.source)
		}
	}
}

func TestExpectedFailures(t *testing.T) {
	const llc = "llc -mtriple=spirv32 %s"
	for text, wanted := range map[string]string{
		"; RUN: " + llc:                                                   "false",
		"; RUN: not --crash " + llc:                                       "true",
		"; RUN: " + llc + " | not spirv-val":                              "true",
		"; RUN: " + llc + " | not grep x":                                 "false",
		"; RUN: " + llc + "\n; XFAIL: *":                                  "true",
		"; RUN: " + llc + "\n; XFAIL: system-darwin":                      "false",
		"; RUN: not " + llc + " -O0\n; RUN: " + llc:                       "false",
		"; RUN: not " + llc + "\n; RUN: " + llc + " --spirv-ext=all":      "false true",
		"; RUN: opt -mtriple=spirv32 %s\n; RUN: not " + llc:               "true",
		"; RUN: llvm-as %s -o %t\n; RUN: not llvm-spirv %t" + triple:      "true",
		"; RUN: not llvm-spirv %s\n; RUN: llvm-spirv %s --other" + triple: "false",
		"; RUN: not llvm-as %s" + triple:                                  "false",
	} {
		var got []string
		for _, chosen := range choose(text, target.Options{})[0].Targets {
			got = append(got, fmt.Sprint(chosen.ExpectedToFail))
		}
		if strings.Join(got, " ") != wanted {
			t.Errorf("%q gives %s, not %s", text, got, wanted)
		}
	}
	if choose("; RUN: not "+llc, target.Options{Override: "spirv64"})[0].Targets[0].ExpectedToFail {
		t.Error("a test's expectation holds for a target that the user chose")
	}
}

func TestFamilyFromTheBuffer(t *testing.T) {
	for text, wanted := range map[string]target.Family{
		"; RUN: igc_opt -S < %s" + triple: target.IGC,
		"target triple = \"spirv\"\ndefine void @main() #0 {\n ret void\n}\nattributes #0 = { \"hlsl.shader\"=\"compute\" }": target.Shader,
		`target triple = "spirv64"` + "\n" + `define void @main() "hlsl\2Eshader"="compute" { ret void }`:                    target.Shader,
	} {
		if got := choose(text, target.Options{})[0].Targets[0].Family; got != wanted {
			t.Errorf("%q is of family %d", text, got)
		}
	}
}

func FuzzRunLines(f *testing.F) {
	for _, c := range choices {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, choice := range choose(text, target.Options{}) {
			if len(choice.Targets) == 0 || choice.Source == "" {
				t.Fatalf("no answer: %v", choice)
			}
			for _, chosen := range choice.Targets {
				chosen.Enabled("SPV_KHR_bfloat16")
			}
		}
	})
}

func TestValidate(t *testing.T) {
	for _, triple := range strings.Fields(`dxil dxil-ms-dx dxilv1.3-pc-shadermodel6.3-compute dxil--shadermodel6.x-library dxil-shadermodel6.6-mesh
		spirv-vulkan-library spirv64-amd-amdhsa spir64-unknown-linux-sycldevice genx64 x86_64-pc-linux-gnu armv7a-none-eabi unknown`) {
		if err := target.Validate(triple); err != nil {
			t.Error(err)
		}
	}
	for triple, wanted := range map[string]string{
		"spriv64": "not a target triple", "DXIL": "not a target triple", "cs_6_6": "not a target triple", "vulkan": "not a target triple",
		"dxil-pc-sm6.6-compute": "not a shader model", "dxil-pc-shadermodel6_6-compute": "not a shader model",
		"dxil-pc-shadermodel6.6-comptue": `nearest is "compute"`, "spirv-unknown-vulcan1.3": "did you mean vulkan",
	} {
		if err := target.Validate(triple); err == nil || !strings.Contains(err.Error(), wanted) {
			t.Errorf("%s gives %v", triple, err)
		}
	}
	if target.Extensions("+SPV_KHR_bfloat16 +SPV_INTEL_int4").Validate() == nil {
		t.Error("two extensions with no comma pass as one")
	}
}
