package cli

import (
	"errors"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/llegal/llegal/internal/testkit/llvmtest"
)

func TestConfirm(t *testing.T) {
	inFolder(t, "a.ll", legal, "bare.ll", legal[len(header):], "off/llegal.toml", "[rules]\n\"toolchain/*\" = \"off\"\n", "off/a.ll", legal)
	llvmtest.Mock(t, ".", "llc", `touch ran; grep -q "load i32" || exit 0; echo "LLVM ERROR: no loads" >&2; exit 1`)
	llvmtest.Mock(t, ".", "passes", "")
	t.Setenv("PATH", t.TempDir())
	const tools = " --tool llc=./llc --tool dxv=./passes "
	call(t, "", "check"+tools+"a.ll", 0)
	call(t, "", "check --confirm"+tools+"off", 0)
	call(t, "", "check --confirm"+tools+"bare.ll", 0, "bare.ll: there is nothing to confirm")
	call(t, "", "check --confirm a.ll", 2, "cannot confirm a.ll: llc is not on PATH; --tool llc=PATH")
	if _, err := os.Stat("ran"); err == nil {
		t.Error("llc ran unasked")
	}
	call(t, "", "check --confirm --tool llc=./passes --tool dxv=./passes a.ll", 0, "a.ll: Accepted by passes -O0 + passes, and by passes -O2 + passes.")
	call(t, "", "check --confirm --rule dxil/i8"+tools+"a.ll", 1, "a.ll:5:3: error: llc -O0 fails on this instruction: LLVM ERROR: no loads", "1 error in 1 file")
	call(t, "", "check --confirm --format json"+tools+"a.ll", 1, `"command":"/`, `"reduced":"; llc -O0: LLVM ERROR: no loads\n`)
	call(t, "", "waive --confirm"+tools+"a.ll", 0, "Waived 1 finding")
	call(t, "", "check --confirm"+tools+"a.ll", 0, "No findings")
	call(t, "", "check --tool lcc=x a.ll", 2, `there is no tool "lcc"`)
	call(t, "", "check --tool llc a.ll", 2, "expected NAME=PATH")
	call(t, "", "check --confirm-runs 0 a.ll", 2, "must be above 0")
}

func TestInterruptEndsTheTools(t *testing.T) {
	inFolder(t, "a.ll", legal)
	llvmtest.Mock(t, ".", "llc", "sleep 600 >pipe & wait")
	_, err := llvmtest.Run(t, "", "mkfifo", "pipe")
	succeed(t, err)
	program := exec.Command(os.Args[0], "check", "--confirm", "--tool", "llc=./llc", "--tool", "dxv=./llc", "a.ll")
	program.Env = append(os.Environ(), asProgram+"=1")
	succeed(t, program.Start())
	pipe, err := os.Open("pipe") // returns once llc's child runs
	succeed(t, err)
	succeed(t, program.Process.Signal(syscall.SIGTERM))
	if exit, ok := errors.AsType[*exec.ExitError](program.Wait()); !ok || exit.Exited() {
		t.Errorf("llegal did not die of the signal: %v", exit)
	}
	_, _ = pipe.Read(make([]byte, 1)) // returns once the child is gone, and else the test times out
	succeed(t, pipe.Close())
}

func TestContainer(t *testing.T) {
	inFolder(t, "a.dxil", "DXBC")
	llvmtest.Mock(t, ".", "dxc", "cat <<'END'\n"+illegal+"END")
	t.Setenv("PATH", t.TempDir())
	call(t, "", "check a.dxil", 1, "[syntax/not-ir]", "it is a DXIL container, and dxc is not on PATH; --tool dxc=PATH")
	if out := call(t, "", "check --tool dxc=./dxc a.dxil", 1, "a.dxil:4:3: warning: load", "the text that dxc prints"); strings.Contains(out, "fix:") {
		t.Errorf("a fix is offered for a binary:\n%s", out)
	}
	call(t, "", "types --tool dxc=./dxc a.dxil", 0, "[2 x i32]")
	call(t, "", "fix --tool dxc=./dxc a.dxil", 1, "fix changes only text")
	fileHolds(t, "a.dxil", "DXBC")
}

func TestBitcode(t *testing.T) {
	llvmtest.Need(t, "llvm-dis-22")
	for _, triple := range []string{header, "target triple = \"arm64-apple-macosx\"\n"} { // Apple's is wrapped
		bitcode, err := llvmtest.Run(t, triple+illegal[len(header):], "llvm-as-22", "-o", "-", "-")
		succeed(t, err)
		call(t, bitcode, "check --target dxil-pc-shadermodel6.3-library -", 1, "[dxil/missing-gep]")
	}
}
