package config

import (
	"fmt"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/engine"
)

// version1 uses every key of format version 1. Files like it are stored, so it must open for good: never edit it.
const version1 = `version = 1
target = "spirv64"
spirv-ext = ["+SPV_KHR_bfloat16"]
exclude = ["third_party", "**/*.gen.ll"]

[rules]
"dxil/i8" = "error"
"dxil/*" = "off"

[[override]]
paths = ["./shaders/"]
target = "dxil-ms-dx"
spirv-ext = ["-SPV_KHR_bfloat16"]
rules = { "opt/*" = "warning", "spirv/odd-integer" = "hint" }
`

func TestVersion1(t *testing.T) {
	f, err := parse(FileName, "\ufeff"+strings.ReplaceAll(version1, "\n", "\r\n"), engine.RuleSet{})
	if err != nil {
		t.Fatal(err)
	}
	const base = "{dxil/* action true} {dxil/i8 error false}"
	for path, wanted := range map[string]string{
		"a.ll":               "false spirv64 +SPV_KHR_bfloat16 [" + base + "]",
		"third_party/x/a.ll": "true spirv64 +SPV_KHR_bfloat16 [" + base + "]",
		"shaders/x/a.gen.ll": "true dxil-ms-dx +SPV_KHR_bfloat16,-SPV_KHR_bfloat16 [" + base + " {opt/* warning false} {spirv/odd-integer hint false}]",
	} {
		if p := f.project(path); fmt.Sprintf("%v %s %s %v", p.Excluded, p.config.Target.Fallback, p.config.Target.Extensions, p.config.Levels) != wanted {
			t.Errorf("%s gets %+v", path, p)
		}
	}
}

// toolchains uses the keys of the toolchain, in each of their shapes. It too must open for good.
const toolchains = `version = 1
llvm = 22
opt-level = [0, 3]

[[override]]
paths = ["new"]
llvm = "22,23"
opt-level = 0

[[override]]
paths = ["**/*.cl.ll"]
consumer = ["llvm-spirv"]

[rules]
"acme/no-fence" = "error"
`

func TestToolchains(t *testing.T) {
	f, err := parse(FileName, toolchains, engine.RuleSet{})
	if err != nil {
		t.Fatal(err)
	}
	for path, wanted := range map[string]string{"a.ll": "llc 22 at -O0 or -O3", "new/a.ll": "llc 22 or 23 at -O0", "a.cl.ll": "llvm-spirv 22"} {
		doc := engine.Open(`target triple = "spirv64"`, f.project(path).Under(engine.Config{}))
		if tools := doc.Targets()[0].Targets[0].Tools(); tools != wanted {
			t.Errorf("%s is for %s, not %s", path, tools, wanted)
		}
	}
}

func TestTheFolderItselfIsAPath(t *testing.T) {
	if !matchesAny([]string{"./"}, "x/a.ll") {
		t.Error("./ does not hold x/a.ll")
	}
}

func TestMistakes(t *testing.T) {
	for text, wanted := range map[string]string{
		"\ntraget = 'x'":                                                 `:2: unknown key "traget"; the nearest is "target"`,
		"[rule]\n'dxil/i8' = 'off'":                                      `:1: unknown key "rule"; the nearest is "rules"`,
		"[[override]]\npath = ['a']":                                     `:2: unknown key "path"; the nearest is "paths"`,
		"[rules]\n# dxil/i9\n'dxil/i9' = 'off'":                          `:3: there is no rule "dxil/i9"; the nearest is "dxil/i8"`,
		"[rules]\n'dxil/i8' = 'warn'":                                    `:2: "warn" is not a severity`,
		"[rules]\ndxil/i8 = 'off'":                                       "a rule id needs quotes",
		"spirv-ext = 'all'":                                              ":1: spirv-ext must be a list of strings",
		"spirv-ext = [\n'bfloat']":                                       `:2: "bfloat" is not a SPIR-V extension`,
		`exclude = ['tests\old']`:                                        "with forward slashes",
		"[[override]]\ntarget = 'dxil'":                                  ":1: an override needs paths",
		"version = 2\nsomething-new = true":                              ":1: this is format version 2",
		"target = \u201cspirv64\u201d":                                   ":1: unexpected character U+201C",
		"target\u00a0= 'spirv64'":                                        ":1: unexpected character U+00A0",
		"\ntarget = 'spriv64'":                                           `:2: "spriv64" is not a target triple`,
		"consumer = 'llvm-spirv'\nllvm = 3.7":                            `:2: "3.7" is not an LLVM release`,
		"consumer = true":                                                `:1: "true" is not a consumer`,
		"opt-level = 0\n[[override]]\npaths = ['a']\nopt-level = [2, 4]": `:4: "4" is not an optimization level`,
		"[[override]]\npaths = ['a']\n[[override]]":                      ":3: an override needs paths",
		"[rules]\n'dxli/i8' = 'off'":                                     `:2: there is no rule "dxli/i8"`,
		"[rules]\n\nllvm = 22":                                           ":3: llvm belongs to the table above",
		"[rules]\n\ntarget = 'spirv64'":                                  ":3: target belongs to the table above",
		"[rules]\n\nexclude = ['a']":                                     ":3: exclude belongs to the table above",
		"[[override]]\npaths = ['a']\nexclude = ['a']":                   ":3: exclude belongs to the table above",
	} {
		if _, err := parse(FileName, text, engine.RuleSet{}); err == nil || !strings.Contains(err.Error(), wanted) {
			t.Errorf("%q gives %v, which lacks %q", text, err, wanted)
		}
	}
}
