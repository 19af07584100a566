package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/version"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
)

// asProgram makes the test binary act as llegal, for tests that need a process.
const asProgram = "LLEGAL_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		os.Exit(Run(nil))
	}
	os.Exit(m.Run())
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	return (&app{stdin: stdin, stdout: stdout, stderr: stderr, prepare: func(int64) {}, prepareDump: func(int64) {}}).run(args)
}

const (
	header  = "target triple = \"dxil-pc-shadermodel6.3-library\"\n"
	illegal = header + "define i32 @f() {\n  %a = alloca [2 x i32]\n  %x = load i32, ptr %a ; é\n  ret i32 %x\n}\n"
	legal   = header + "define i32 @f() {\n  %a = alloca [2 x i32]\n  %a.gep = getelementptr inbounds [2 x i32], ptr %a, i32 0, i32 0\n" +
		"  %x = load i32, ptr %a.gep ; é\n  ret i32 %x\n}\n"
)

// inFolder moves the test into a new folder with the given names and contents.
func inFolder(t *testing.T, files ...string) {
	t.Chdir(t.TempDir())
	for i := 0; i < len(files); i += 2 {
		succeed(t, os.MkdirAll(filepath.Dir(files[i]), 0o755))
		succeed(t, os.WriteFile(files[i], []byte(files[i+1]), 0o644))
	}
}

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func fileHolds(t *testing.T, name, wanted string) {
	t.Helper()
	if content, err := os.ReadFile(name); err != nil || string(content) != wanted {
		t.Errorf("%s holds %q, not %q (%v)", name, content, wanted, err)
	}
}

// call runs a command line, and checks its status and that each fragment is in one of its outputs.
func call(t *testing.T, stdin, line string, status int, fragments ...string) (stdout string) {
	t.Helper()
	var out, errs bytes.Buffer
	if got := run(strings.Fields(line), strings.NewReader(stdin), &out, &errs); got != status {
		t.Errorf("%s: status %d, not %d\n%.2000s%.2000s", line, got, status, &out, &errs)
	}
	for _, fragment := range fragments {
		if !strings.Contains(out.String()+errs.String(), fragment) {
			t.Errorf("%s: %q is missing from\n%.2000s%.2000s", line, fragment, &out, &errs)
		}
	}
	return out.String()
}

func TestCommands(t *testing.T) {
	inFolder(t, "bad.ll", illegal, "good.ll", legal)
	call(t, "", "check bad.ll", 1, "bad.ll:4:3: warning: load of i32", "\n  %x = load i32, ptr %a ; é\n  ^~~~~~~~~~~~~~~~~~~~~\n", "bad.ll:3:3: note:", "1 warning in 1 file")
	call(t, "", "check -v good.ll", 0, "target dxil-pc-shadermodel6.3-library, from the target triple", "No findings")
	call(t, "", "check -v --target spirv64 --llvm 21 --opt-level 3 good.ll", 0, "for llc 21 at -O3; llc 21 has not been measured, and is judged as llc 22; -O3 has")
	call(t, "", "check --llvm 22.1 good.ll", 2, `"22.1" is not an LLVM release`)
	call(t, "", "check --format json good.ll", 0, "[]\n")
	call(t, illegal, "check --format json -", 1, `"line":4,"column":3,"endLine":4,"endColumn":24,"fixes":[{"title":"Insert GEP","safe":true}]`)
	call(t, "", "check --target x86_64 bad.ll", 0)
	call(t, "", "check --rule verify/* --rule dxil/i8 bad.ll", 0)
	call(t, "", "cfg --function @f bad.ll", 0, `digraph "@f"`, "darkorange")
	call(t, "", "rules", 0, "dxil/missing-gep ")
	call(t, "", "explain dxil/missing-gep", 0, "After llegal fix:", "%taps.gep")
	call(t, "", "version", 0, "llegal ")
	call(t, "", "--version check", 0, "llegal "+version.String()+"\n")
	call(t, "", "--version", 0, "llegal "+version.String()+"\n")
	call(t, "", "completion bash", 0, "__start_llegal")
	call(t, "", "__complete check --rule dxil/mi", 0, "dxil/missing-gep\t")
	call(t, "", "serve --stdio --log-file log", 1)
}

func TestWrongCalls(t *testing.T) {
	inFolder(t, "bad.ll", illegal)
	for line, cause := range map[string]string{
		"check": "needs a file", "chekc": "Did you mean", "check --format xml bad.ll": "expected text, json", "check --nope": "unknown flag",
		"check missing.ll bad.ll": "cannot read missing.ll", "check --rule dxil/mising-gep bad.ll": `nearest is "dxil/missing-gep"`,
		"explain missing-gep": `did you mean "dxil/missing-gep"`, "explain dxil/*": "is a pattern", "check --spirv-ext bfloat bad.ll": "not a SPIR-V extension",
		"check --target spriv64 bad.ll": "not a target triple",
		"types .":                       "is a folder", "cfg --function g bad.ll": "the nearest is @f", "fix - bad.ll": "alone", "serve --log-level loud": "unknown log level",
	} {
		call(t, "", line, 2, cause)
	}
}

func TestARuleWithNoSeverityStopsTheProgram(t *testing.T) {
	inFolder(t)
	said, err := os.Create("stderr")
	succeed(t, err)
	defer func(stderr *os.File) { os.Stderr = stderr }(os.Stderr)
	os.Stderr = said
	if status := Run([]*analysis.Analyzer{{ID: "acme/unseen", Module: func(*analysis.Pass) {}}}); status != statusFailed {
		t.Errorf("the status is %d", status)
	}
	succeed(t, said.Close())
	fileHolds(t, "stderr", `llegal: the rule "acme/unseen" needs a Severity of Hint, Warning or Error, without which its findings are never shown`+"\n")
}

func TestSilenceIsExplained(t *testing.T) {
	const remark = "No DXIL or SPIR-V rule ran on 1 file with no target triple"
	inFolder(t, "bare.ll", illegal[len(header):], "good.ll", legal, "code.bc", "BC\xc0\xde5\x14")
	call(t, "", "check .", 0, "No findings in 2 files", remark)
	call(t, "", "fix .", 0, remark)
	for command, status := range map[string]int{"check": 1, "fix": 1, "types": 2, "cfg": 2} {
		if output := call(t, "", command+" code.bc", status, "llvm-dis"); strings.Count(output, "\n") > 1 {
			t.Errorf("%s printed %q", command, output)
		}
	}
}

func TestAFileWithTwoNamesIsFixedOnce(t *testing.T) {
	inFolder(t, "b.ll", illegal)
	succeed(t, os.Symlink("b.ll", "a.ll"))
	call(t, "", "fix --diff .", 0, "--- a/b.ll", "1 fix in 1 file")
	call(t, "", "fix . b.ll", 0, "Applied 1 fix in 1 file")
	fileHolds(t, "b.ll", legal)
}

func TestFolders(t *testing.T) {
	files := []string{"lexer.ll", "%{\n%}\n%%\n", "notes.txt", "x", "vendor/v.ll", illegal, "old/a.ll", illegal, "llegal.toml",
		"exclude = ['vendor']\n[[override]]\npaths = ['old/**']\nrules = {'dxil/*' = 'hint'}\n"}
	var wanted []string
	for i := range 100 {
		wanted = append(wanted, fmt.Sprintf("src/%03d.ll warning", i))
		files = append(files, fmt.Sprintf("src/%03d.ll", i), illegal+strings.Repeat("; padding\n", (100-i)*50))
	}
	inFolder(t, files...)
	var found []struct{ File, Severity string }
	succeed(t, json.Unmarshal([]byte(call(t, "", "check --format json .", 1)), &found))
	var got []string
	for _, f := range found {
		got = append(got, filepath.ToSlash(f.File)+" "+f.Severity)
	}
	if strings.Join(got, ",") != "old/a.ll hint,"+strings.Join(wanted, ",") {
		t.Errorf("found %v", got)
	}
	call(t, "", "check lexer.ll", 1, "Flex")
	call(t, "", "check vendor/v.ll", 1)
	succeed(t, os.WriteFile("src/llegal.toml", []byte("\ntargt = 'x'"), 0o644))
	call(t, "", "fix .", 2, "llegal.toml:2: unknown key")
	fileHolds(t, "old/a.ll", illegal)
}

func TestFixKeepsHowAFileIsSaved(t *testing.T) {
	wide := func(mark string, high int) func(string) string {
		return func(text string) string {
			var raw []byte
			for _, unit := range utf16.Encode([]rune(mark + strings.ReplaceAll(text, "\n", "\r\n"))) {
				raw = append(raw, byte(unit>>high), byte(unit>>(8-high)))
			}
			return string(raw)
		}
	}
	for name, save := range map[string]func(string) string{
		"CRLF": strings.NewReplacer("\n", "\r\n").Replace, "CR": strings.NewReplacer("\n", "\r").Replace, "tabs": strings.NewReplacer("  %", "\t%", "  r", "\tr").Replace,
		"Latin-1": strings.NewReplacer("é", "\xe9").Replace, "mark": func(s string) string { return "\ufeff" + s }, "NUL": func(s string) string { return s + "\x00" },
		"no final newline": strings.TrimSpace, "UTF-16LE": wide("\ufeff", 0), "UTF-16BE": wide("\ufeff", 8), "UTF-16 with no mark": wide("", 0),
	} {
		t.Run(name, func(t *testing.T) {
			inFolder(t, "a.ll", save(illegal))
			call(t, "", "check a.ll", 1, "a.ll:4:")
			call(t, "", "fix a.ll", 0, "Applied 1 fix in 1 file")
			fileHolds(t, "a.ll", save(legal))
			for _, text := range []string{illegal, legal} {
				if got := call(t, save(text), "fix -", 0); got != save(legal) {
					t.Errorf("fix - printed %q", got)
				}
			}
		})
	}
}

func TestFixGoesOnAfterAFailure(t *testing.T) {
	inFolder(t, "a.ll", illegal, "real/b.txt", illegal)
	succeed(t, os.Chmod("a.ll", 0o444))
	succeed(t, os.Chmod("real/b.txt", 0o750))
	succeed(t, os.Symlink("real/b.txt", "link.ll"))
	call(t, "", "fix missing.ll a.ll link.ll", 2, "a.ll is left as it was: it is read-only", "Applied 1 fix")
	fileHolds(t, "a.ll", illegal)
	fileHolds(t, "real/b.txt", legal)
	link, _ := os.Lstat("link.ll")
	if file, _ := os.Stat("real/b.txt"); link.Mode().Type() != os.ModeSymlink || file.Mode().Perm() != 0o750 {
		t.Errorf("the modes are %v and %v", link.Mode(), file.Mode())
	}
}

// TestFixOnAFullDisk has the system refuse every write past the first block of a file.
func TestFixOnAFullDisk(t *testing.T) {
	text := illegal + strings.Repeat("; padding\n", 1000)
	inFolder(t, "a.ll", text)
	command := exec.Command(llvmtest.Need(t, "sh"), "-c", `trap '' XFSZ; ulimit -f 1; exec "$0" fix a.ll`, os.Args[0])
	command.Env = append(os.Environ(), asProgram+"=1")
	if output, _ := command.CombinedOutput(); command.ProcessState.ExitCode() != 2 || !bytes.Contains(output, []byte("left as it was")) {
		t.Errorf("%v: %s", command.ProcessState, output)
	}
	fileHolds(t, "a.ll", text)
	if left, _ := os.ReadDir("."); len(left) != 1 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestDiffAppliesWithGit(t *testing.T) {
	crlf := strings.NewReplacer("\n", "\r\n").Replace
	twice := func(text string) string {
		return text + strings.Repeat(";\n", 20) + strings.TrimSpace(strings.Replace(text[len(header):], "@f", "@g", 1))
	}
	inFolder(t, "in space/a.ll", twice(illegal), "b.ll", crlf(illegal), "c.ll", legal)
	patch := call(t, "", "fix --diff .", 0, "Would apply 3 fixes in 2 files")
	fileHolds(t, "b.ll", crlf(illegal))
	_, err := llvmtest.Run(t, patch, "git", "apply")
	succeed(t, err)
	fileHolds(t, "in space/a.ll", twice(legal))
	fileHolds(t, "b.ll", crlf(legal))
}

func TestDiffNamesWhatGitTakes(t *testing.T) {
	odd := []string{"esc\x1b.ll", "del\x7f.ll", "tab\t.ll", "line\n.ll", `quote"\.ll`, "é\u202e.ll", "end.ll ", "a 2020-01-01 00:00:00"}
	paths := map[string]string{"link/a.ll": "top/sub/real/a.ll", "link/../a.ll": "top/sub/a.ll", "../a.ll": "top/mid/a.ll", "../../a.ll": "top/a.ll"}
	for _, name := range odd {
		paths[name] = "top/mid/here/" + name
	}
	for _, inRepository := range []bool{true, false} {
		for path, file := range paths {
			inFolder(t, file, illegal, "top/mid/here/other", "", "top/sub/real/other", "")
			file, err := filepath.Abs(file)
			succeed(t, err)
			if inRepository {
				_, err = llvmtest.Run(t, "", "git", "init", "top")
				succeed(t, err)
			}
			t.Chdir("top/mid/here")
			succeed(t, os.Symlink("../../sub/real", "link"))
			var patch, said bytes.Buffer
			run([]string{"fix", "--diff", path}, nil, &patch, &said)
			_, folder, elsewhere := strings.Cut(strings.TrimSuffix(said.String(), ".\n"), "run git apply in ")
			if elsewhere == slices.Contains(odd, path) || elsewhere && inRepository && filepath.Base(folder) != "top" {
				t.Errorf("%q: %s", path, &said)
			}
			_, err = llvmtest.Run(t, patch.String(), "git", "-C", folder, "apply")
			succeed(t, err)
			fileHolds(t, file, legal)
		}
	}
}

func TestSARIF(t *testing.T) {
	inFolder(t, "a b.ll", illegal, "c.ll", "@g = global {i32} @missing", "empty/none.txt", "")
	for line, results := range map[string]int{"check --format sarif .": 2, "check --format sarif empty": 0} {
		log, err := sarif.FromString(call(t, "", line, min(1, results)))
		succeed(t, err)
		succeed(t, log.Validate())
		if len(log.Runs[0].Results) != results {
			t.Errorf("%s: %d results", line, len(log.Runs[0].Results))
		}
	}
	call(t, "", "check --format sarif .", 1, `"uri":"a%20b.ll"`, `"insertedContent":{"text":"%a.gep"}`)
}

func TestNamesStayText(t *testing.T) {
	inFolder(t, "a,b::c.ll", strings.ReplaceAll(illegal, "%a", "%\"\x1b[2J\u202e%0A::stop\r\""))
	for _, line := range []string{"check .", "check --format github .", "types a,b::c.ll", "cfg a,b::c.ll"} {
		status := strings.Count(line, "check")
		if output := call(t, "", line, status, `1B[2J`); strings.ContainsAny(output, "\x1b\r\u202e") {
			t.Errorf("%s printed %q", line, output)
		}
	}
	if output := call(t, "", "check --format github .", 1, "::warning file=a%2Cb%3A%3Ac.ll,line=", "%250A"); strings.Count(output, "\n") != 1 {
		t.Errorf("more than one annotation: %q", output)
	}
}
