package checker_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/internal/testkit/lsptest"
)

const (
	wasteful = "define i32 @f(i32 %x) {\n  %y = mul i32 %x, 1\n  ret i32 %y\n}\n"
	mended   = "define i32 @f(i32 %x) {\n  ret i32 %x\n}\n"
)

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	succeed(t, err)
	return string(text)
}

func write(t *testing.T, name, text string) {
	t.Helper()
	succeed(t, os.MkdirAll(filepath.Dir(name), 0o755))
	succeed(t, os.WriteFile(name, []byte(text), 0o644))
}

// run checks a command's exit status, and that its output has each fragment.
func run(t *testing.T, line string, status int, fragments ...string) {
	t.Helper()
	words := strings.Fields(line)
	command := exec.Command(words[0], words[1:]...)
	output, err := command.CombinedOutput()
	if command.ProcessState.ExitCode() != status {
		t.Fatalf("%s: %v, not the status %d\n%s", line, err, status, output)
	}
	for _, fragment := range fragments {
		if !strings.Contains(string(output), fragment) {
			t.Errorf("%s: %q is missing from\n%.2000s", line, fragment, output)
		}
	}
}

// namedBlock is a block of code whose first line names its file.
var namedBlock = regexp.MustCompile("(?s)```\\w+\n(?://|;) (\\S+)\n(.*?)```")

// enterModule moves the test into a module outside ours, which holds the files of docs/go-api.md.
func enterModule(t *testing.T) {
	llvmtest.Need(t, "go")
	root, err := filepath.Abs("../..")
	succeed(t, err)
	t.Chdir(t.TempDir())
	for _, block := range namedBlock.FindAllStringSubmatch(read(t, root+"/docs/go-api.md"), -1) {
		write(t, block[1], block[2])
	}
	// A workspace needs no network, and shares the packages that this test run has compiled.
	run(t, "go mod init acme", 0)
	succeed(t, exec.Command("go", "work", "init", ".", root).Run())
}

func TestAModuleWithARuleOfItsOwn(t *testing.T) {
	enterModule(t)
	run(t, "go build", 0)
	run(t, "go test -update", 0)
	if golden := read(t, "testdata/times_one.golden"); !strings.Contains(golden, "%z = mul i32 %x, 2") {
		t.Errorf("the golden file holds\n%s", golden)
	}

	write(t, "a.ll", wasteful)
	run(t, "./acme check a.ll", 1, "a.ll:2:3: warning: %x is multiplied by one", "acme/times-one")
	run(t, "./acme check --rule acme/* --format sarif a.ll", 1, `"id":"acme/times-one"`, `"ruleId":"acme/times-one"`)
	run(t, "./acme rules", 0, "acme/times-one", "dxil/missing-gep")
	run(t, "./acme explain acme/times-one", 0, "After llegal fix:", "ret i32 %x")

	waived := strings.Replace(wasteful, ", 1\n", ", 1 ; llegal: ignore acme/times-one\n", 1)
	write(t, "waived.ll", waived)
	run(t, "./acme check waived.ll", 0, "No findings")
	run(t, "./acme fix a.ll waived.ll", 0, "Applied 1 fix in 1 file")
	if read(t, "a.ll") != mended || read(t, "waived.ll") != waived {
		t.Errorf("fix left\n%s\nand\n%s", read(t, "a.ll"), read(t, "waived.ll"))
	}

	write(t, "a.ll", wasteful)
	write(t, "llegal.toml", "[rules]\n'acme/times-on' = 'error'\n")
	run(t, "./acme check a.ll", 2, `the nearest is "acme/times-one"`)
	write(t, "llegal.toml", "[rules]\n'acme/times-one' = 'error'\n")
	run(t, "./acme check a.ll", 1, "a.ll:2:3: error:")
	serves(t)
}

func serves(t *testing.T) {
	command := exec.CommandContext(t.Context(), "./acme", "serve")
	in, err := command.StdinPipe()
	succeed(t, err)
	out, err := command.StdoutPipe()
	succeed(t, err)
	succeed(t, command.Start())
	client := lsptest.New(in, out)
	succeed(t, client.Call("initialize", lsptest.Object{"capabilities": lsptest.Object{}}, nil))

	path, err := filepath.Abs("a.ll")
	succeed(t, err)
	name := "file:///" + strings.TrimPrefix(filepath.ToSlash(path), "/")
	client.Open(name, wasteful+strings.Replace(wasteful, "@f", "@g", 1))
	found, err := client.Diagnostics(name, 1)
	if err != nil || len(found) != 2 || found[0].Code != "acme/times-one" || found[0].Severity != 1 {
		t.Errorf("the diagnostics are %+v (%v)", found, err)
	}
	var actions json.RawMessage
	succeed(t, client.Call("textDocument/codeAction", lsptest.At(name, 1, 4), &actions))
	for _, wanted := range []string{"Drop the multiplication", "Fix all of this rule", "llegal: ignore acme/times-one"} {
		if !strings.Contains(string(actions), wanted) {
			t.Errorf("%q is missing from %s", wanted, actions)
		}
	}
	succeed(t, client.Call("shutdown", nil, nil))
	client.Notify("exit", nil)
	succeed(t, command.Wait())
}
