package confirm

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/internal/toolchain"
	"github.com/llegal/llegal/ir"
)

const (
	kernel = "target triple = \"spirv64-unknown-unknown\"\n"
	// refuses is an llc that cannot compile one constant.
	refuses = `grep -q 424242 && { echo "LLVM ERROR: cannot select: %$$" >&2; exit 1; }; exit 0`
)

// chains is six functions of numbered values, of which @f4 has the constant.
func chains() string {
	var b strings.Builder
	for i := range 6 {
		fmt.Fprintf(&b, "define i32 @f%d(i32 %%0) {\n", i)
		for j := 2; j < 20; j++ {
			constant := j
			if i == 4 && j == 11 {
				constant = 424242
			}
			fmt.Fprintf(&b, "  %%%d = xor i32 %%%d, %d ; llegal: ignore dxil/i8\n", j, (j-1)*min(1, j-2), constant)
		}
		b.WriteString("  ret i32 %19\n}\n")
	}
	return b.String()
}

// mocked is a request whose tools are scripts, from their names and texts.
func mocked(t *testing.T, text string, mocks ...string) Request {
	r := Request{Text: ir.NewText(text), Path: "a.ll", Tools: toolchain.Tools{}}
	for i, folder := 0, t.TempDir(); i < len(mocks); i += 2 {
		r.Tools[mocks[i]] = llvmtest.Mock(t, folder, mocks[i], mocks[i+1])
	}
	return r
}

// expect checks that there is one refusal, on a text, and that its message or command has each fragment.
func expect(t *testing.T, r Request, place string, fragments ...string) engine.Refusal {
	t.Helper()
	result, err := Run(t.Context(), r)
	if err != nil || len(result.Refusals) != 1 {
		t.Fatalf("got %+v, %v", result, err)
	}
	refusal := result.Refusals[0]
	if got := r.Text.Slice(refusal.Start, refusal.End); got != place {
		t.Errorf("it is on %q, not %q: %s\n%s", got, place, refusal.Message, refusal.Reduced)
	}
	for _, fragment := range fragments {
		if !strings.Contains(refusal.Message+"\n"+refusal.Command, fragment) {
			t.Errorf("%q is missing from\n%s\n%s", fragment, refusal.Message, refusal.Command)
		}
	}
	return refusal
}

const culprit = "%11 = xor i32 %10, 424242"

func TestNarrowsToTheInstruction(t *testing.T) {
	r, runs := mocked(t, kernel+chains(), "llc", refuses, "spirv-val", ""), 0
	r.Progress = func(string) { runs++ }
	refusal := expect(t, r, culprit, "llc -O0 fails on this instruction: LLVM ERROR: cannot select", "-filetype=obj -o - a.ll | ")
	if refusal.Severity != analysis.Error || runs > 30 || strings.Count(refusal.Reduced, "xor") != 1 || strings.Count(refusal.Reduced, "define") != 1 {
		t.Errorf("a %s after %d runs, reduced to\n%s", refusal.Severity, runs, refusal.Reduced)
	}
}

func TestAnotherRefusalIsNotFollowed(t *testing.T) {
	llc := `input=$(cat); case $input in *424242*) echo one ;; *xor*) echo another ;; *) exit 0 ;; esac >&2; exit 1`
	expect(t, mocked(t, kernel+chains(), "llc", llc, "spirv-val", ""), culprit, ": one")
}

func TestOneLevelAloneIsAWarning(t *testing.T) {
	r := mocked(t, kernel+chains(), "llc", `[ $1 = -O0 ] && exit 0;`+refuses, "spirv-val", "")
	if expect(t, r, culprit, "llc -O2 fails", "llc -O0 + spirv-val accepts").Severity != analysis.Warning {
		t.Error("it is no warning")
	}
}

func TestExpectedFailureIsAHint(t *testing.T) {
	r := mocked(t, "; RUN: not llc -mtriple=spirv64 %s\n"+chains(), "llc", refuses, "spirv-val", "")
	if expect(t, r, culprit, "the test expects").Severity != analysis.Hint {
		t.Error("it is no hint")
	}
}

func TestPlaces(t *testing.T) {
	crash := `printf "PLEASE submit a bug report\nStack dump:\n2.\tRunning pass 'Structurizer' on function '@f'\n" >&2; kill -s KILL $$`
	for _, c := range []struct{ text, llc, place, words string }{
		{kernel + "@a = global i32 1\n@b = global i32 424242\n@c = global i32 3\n", refuses, "@b", "fails on @b"},
		{kernel + "define void @f() {\n  ret void\n}\ndefine void @g() align 424242 {\n  call void @f()\n  ret void\n}\n", refuses, "@g", "fails on @g"},
		{"; a comment\n" + kernel + "@a = global i32 1\n!a = !{!0}\n!0 = !{i32 424242}\n!b = !{}\n", refuses, "!a", "!a, or what it lists"},
		{"; a comment\n" + kernel + "source_filename = \"424242\"\n@a = global i32 1\n", refuses, strings.TrimSpace(kernel), "this module"},
		{kernel + "define void @f() {\n  ret void\n}\ndefine i32 @g() {\n  unreachable\n}\n", "! grep -q unreachable", "unreachable", "exit status 1"},
		{kernel + chains() + "define void @main() \"hlsl.shader\"=\"compute\" {\n  ret void\n}\n", // it ends alike with no entry point
			`case $(cat) in *424242*) exit 1 ;; *@main*) exit 0 ;; esac; exit 1`, culprit, "exit status 1"},
		{kernel + chains(), `echo "$0: error: <stdin>:12:3: error: expected type" >&2; exit 1`, "%11 = xor i32 %10, 11 ; llegal: ignore dxil/i8", "this line: expected type"},
		{kernel + "define void @f( {\n\n", `echo "$0: error: <stdin>:4:1: error: expected type" >&2; exit 1`, "define void @f( {", "this line"},
		{kernel + chains(), "grep -q 424242 || exit 0;" + crash, culprit, "a crash (signal: killed) in the pass 'Structurizer'"},
		{"; RUN: split-file %s %t\n//--- a.ll\n" + kernel + "//--- b.ll\n" + kernel + chains(), refuses, culprit, " b.ll | "},
	} {
		expect(t, mocked(t, c.text, "llc", c.llc, "spirv-val", ""), c.place, c.words)
	}
}

func TestVulkanCommand(t *testing.T) {
	r := mocked(t, chains(), "llc", "cat", "spirv-val", `grep -q 424242 || exit 0; echo "error: line $$: ID '$$[%x]' is bad" >&2; exit 1`)
	r.Config.Target = target.Options{Override: "spirv-unknown-vulkan1.2-compute", Extensions: "+SPV_A,SPV_B,-SPV_A"}
	expect(t, r, culprit, "spirv-val refuses what llc -O0 makes of this instruction", "-mtriple=spirv-unknown-vulkan1.2-compute --spirv-ext=+SPV_B,-SPV_A ",
		"spirv-val --target-env vulkan1.2 --scalar-block-layout -")
}

func TestTranslatorIsGivenTheTriple(t *testing.T) {
	r := mocked(t, chains(), "llvm-as", `input=$(cat); case $input in *'"spir64"'*) echo "$input" ;; esac`, "llvm-spirv", refuses, "spirv-val", "")
	r.Config.Target = target.Options{Override: "spir64", Extensions: "all"}
	refusal := expect(t, r, culprit, "llvm-spirv fails on", "--spirv-ext=+all")

	shell := exec.Command("sh", "-c", refusal.Command)
	shell.Dir = t.TempDir()
	if err := os.WriteFile(filepath.Join(shell.Dir, "a.ll"), []byte(chains()), 0o644); err != nil {
		t.Fatal(err)
	}
	if said, _ := shell.CombinedOutput(); !strings.Contains(string(said), "cannot select") {
		t.Errorf("%s does not repeat it, but says %q", refusal.Command, said)
	}
}

func TestDXIL(t *testing.T) {
	// dxv reads a file, and lists every fault on standard output. Taking code away may add one before the rest.
	const dxv = `grep -q 424242 "$1" || exit 0
grep -q @f0 "$1" || echo "error: Flags must match usage."
echo "Function: f4: error: Instruction is not allowed."; echo "note: at 'xor' in block '#0' of function 'f4'."; echo "Validation failed."; exit 1`
	text := "target triple = \"dxil-pc-shadermodel6.3-library\"\n" + chains()
	expect(t, mocked(t, text, "llc", "cat", "dxv", dxv), culprit, "dxv refuses what llc -O0 makes", "is not allowed. / note: at", "a.ll > module.dxil && ")
	text = "target triple = \"dxil-ms-dx\"\n" + chains() + "!dx.version = !{!0}\n!dx.shaderModel = !{!1}\n!dx.entryPoints = !{!2}\n" +
		"!0 = !{i32 1, i32 3}\n!1 = !{!\"lib\", i32 6, i32 3}\n!2 = !{null, !\"\", null, null, null}\n"
	expect(t, mocked(t, text, "dxv", dxv), culprit, "dxv fails on this instruction", "dxv a.ll")
}

func TestCaps(t *testing.T) {
	r := mocked(t, kernel+chains(), "llc", refuses, "spirv-val", "")
	r.MaxRuns = 8
	expect(t, r, "@f4", "fails on @f4", "stopped after 8 runs")
	r.MaxRuns = 1
	expect(t, r, strings.TrimSpace(kernel), "this module", "stopped after 1 run")

	r = mocked(t, kernel+"@b = global i32 1\n", "llc", "sleep 600", "spirv-val", "")
	r.Limits.Time = 100 * time.Millisecond
	if expect(t, r, strings.TrimSpace(kernel), "llc -O0 ran for more than 100ms on this module, and was stopped").Severity != analysis.Warning {
		t.Error("a tool that was only stopped gives no warning")
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	r, after := mocked(t, kernel+chains(), "llc", refuses, "spirv-val", ""), 0
	r.Progress = func(message string) {
		if strings.Contains(message, "instructions") {
			cancel()
			after++
		}
	}
	_, err := Run(ctx, r)
	if !errors.Is(err, context.Canceled) || after != 1 {
		t.Errorf("got %v, and %d runs were begun", err, after)
	}
}

func TestNoVerdict(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for wanted, r := range map[string]Request{
		"spirv-val is not on PATH":      mocked(t, kernel, "llc", ""),
		"llc is not on PATH":            mocked(t, "; RUN: /bin/llc -mtriple=spirv64 %s\n"),
		"llc -O0 cannot judge it":       mocked(t, kernel, "llc", `echo "$0: error: unable to get target for 'spirv64'" >&2; exit 1`, "spirv-val", ""),
		"neither DXIL nor SPIR-V":       mocked(t, chains()),
		"confirm: it is a fragment":     mocked(t, "; llegal: target spirv64\n  %x = add i32 %y, 1\n"),
		"confirm: this is not LLVM IR":  mocked(t, "BC\xc0\xde"),
		"confirm: it is DXC's intermed": mocked(t, "target triple = \"dxil-ms-dx\"\n"),
	} {
		_, err := Run(t.Context(), r)
		if err == nil || !strings.Contains(err.Error(), wanted) {
			t.Errorf("got %v, not %s", err, wanted)
		}
	}
}

func TestRealTools(t *testing.T) {
	tools := toolchain.Tools{"llc": llvmtest.Need(t, "llc-22"), "spirv-val": llvmtest.Need(t, "spirv-val")}
	level, _ := target.ParseToolchain("22", "2", "")
	config := engine.Config{Target: target.Options{Toolchain: level}, Only: []string{"toolchain/*"}} // no rule gives a hint
	for name, place := range map[string]string{
		"loop-exits":  "br i1 %v19, label %bb5, label %bb7",
		"dead-result": "%bad = call i32 @llvm.usub.sat.i32(i32 %sum, i32 %x)",
	} {
		text, err := os.ReadFile("testdata/" + name + ".ll")
		if err != nil {
			t.Fatal(err)
		}
		refusal := expect(t, Request{Text: ir.NewText(string(text)), Config: config, Tools: tools}, place)
		again, err := Run(t.Context(), Request{Text: ir.NewText(refusal.Reduced), Config: config, Tools: tools, MaxRuns: 1})
		if err != nil || len(again.Refusals) != 1 || again.Refusals[0].Tool != refusal.Tool || strings.Contains(refusal.Reduced, "mul") {
			t.Errorf("%s was reduced to\n%s\nwhich gives %+v, %v", name, refusal.Reduced, again, err)
		}
	}
}

func FuzzRefusal(f *testing.F) {
	f.Add("llc: error: <stdin>:3:4: error: x\n", "")
	f.Add("", "Stack dump:\nRunning pass 'a' on\n")
	f.Fuzz(func(t *testing.T, stdout, stderr string) {
		r, err := readRefusal(0, stage{tool: toolchain.DXV}, toolchain.Output{Stdout: []byte(stdout), Stderr: []byte(stderr), Ending: "exit status 1"})
		if err == nil && (!r.same(r) || strings.ContainsAny(r.words, "\n\r\x1b")) {
			t.Errorf("got %+v", r)
		}
	})
}
