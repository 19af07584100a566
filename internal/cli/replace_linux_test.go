package cli

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/pkg/xattr"

	"github.com/llegal/llegal/internal/testkit/llvmtest"
)

const nobody = 65534

func program(path string, args ...string) *exec.Cmd {
	command := exec.Command(path, args...)
	command.Env = append(os.Environ(), asProgram+"=1")
	return command
}

func output(t *testing.T, tool string, args ...string) string {
	t.Helper()
	text, err := llvmtest.Run(t, "", tool, args...)
	succeed(t, err)
	return text
}

func TestFixKeepsAccessAndAttributes(t *testing.T) {
	inFolder(t, "listed.ll", illegal, "plain.ll", illegal)
	output(t, "setfacl", "-m", "u:12345:rw,g::r", "listed.ll")
	output(t, "setfacl", "-m", "d:u:54321:rw", ".") // which a new file inherits
	succeed(t, xattr.Set("plain.ll", "user.origin", []byte("dxc")))
	if os.Geteuid() == 0 {
		succeed(t, os.Chown("listed.ll", nobody, nobody))
	}
	before := output(t, "getfacl", "-n", "listed.ll", "plain.ll")
	call(t, "", "fix .", 0, "2 fixes in 2 files")
	if after := output(t, "getfacl", "-n", "listed.ll", "plain.ll"); after != before {
		t.Errorf("the access was\n%sand is\n%s", before, after)
	}
	if value, err := xattr.Get("plain.ll", "user.origin"); string(value) != "dxc" {
		t.Errorf("the attribute is %q (%v)", value, err)
	}
}

func TestFixLeavesOthersFilesAlone(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can make files for two users")
	}
	self, err := os.ReadFile(os.Args[0])
	succeed(t, err)
	inFolder(t, "llegal", string(self), "theirs.ll", illegal, "shared.ll", illegal, "other-group.ll", illegal, "own.ll", illegal)
	for name, mode := range map[string]os.FileMode{"..": 0o755, ".": 0o777, "llegal": 0o755, "shared.ll": 0o666} {
		succeed(t, os.Chmod(name, mode))
	}
	succeed(t, os.Chown("other-group.ll", nobody, 0))
	succeed(t, os.Chown("own.ll", nobody, nobody))
	command := program("./llegal", "fix", ".")
	command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	said, err := command.CombinedOutput()
	for name, cause := range map[string]string{"theirs.ll": "you may not write it", "shared.ll": "its owner and group", "other-group.ll": "its owner and group"} {
		if !strings.Contains(string(said), name+" is left as it was: "+cause) || command.ProcessState.ExitCode() != statusFailed {
			t.Errorf("%s: %v\n%s", name, err, said)
		}
		fileHolds(t, name, illegal)
	}
	fileHolds(t, "own.ll", legal)
	if left := temporaries(); len(left) > 0 {
		t.Errorf("the folder holds %v", left)
	}
}

func temporaries() []string {
	names, _ := filepath.Glob(".llegal-*.tmp")
	return names
}

// killWhileWriting runs fix, and sends the signal at a moment when a temporary file exists. It fails if fix ends first.
func killWhileWriting(t *testing.T, signal syscall.Signal) (status syscall.WaitStatus, caught bool) {
	command := program(os.Args[0], "fix", ".")
	succeed(t, command.Start())
	defer func() { _ = command.Process.Release() }()
	pid := command.Process.Pid
	advance := func(signal syscall.Signal, options int) {
		succeed(t, syscall.Kill(pid, signal))
		_, err := syscall.Wait4(pid, &status, options, nil)
		succeed(t, err)
	}
	for {
		advance(syscall.SIGSTOP, syscall.WUNTRACED)
		if !status.Stopped() {
			return status, false
		}
		if len(temporaries()) > 0 {
			succeed(t, syscall.Kill(pid, signal))
			advance(syscall.SIGCONT, 0)
			return status, true
		}
		succeed(t, syscall.Kill(pid, syscall.SIGCONT))
		_ = syscall.Nanosleep(&syscall.Timespec{Nsec: 300_000}, nil) // an early wake is harmless
	}
}

func TestAKillLosesNoTextAndLeavesNoFile(t *testing.T) {
	padding := strings.Repeat("; padding\n", 5000)
	var files []string
	for i := range 100 {
		files = append(files, fmt.Sprint(i, ".ll"), illegal+padding)
	}
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGKILL} {
		t.Run(signal.String(), func(t *testing.T) {
			var status syscall.WaitStatus
			for tries, caught := 0, false; !caught; tries++ {
				if tries == 20 {
					t.Fatal("fix was never seen writing")
				}
				inFolder(t, files...)
				status, caught = killWhileWriting(t, signal)
			}
			if status.Signal() != signal {
				t.Errorf("it ended with the status %#x", status)
			}
			if left := temporaries(); len(left) > 0 && signal != syscall.SIGKILL {
				t.Errorf("the folder holds %v", left)
			}
			for i := 0; i < len(files); i += 2 {
				if text, err := os.ReadFile(files[i]); string(text) != illegal+padding && string(text) != legal+padding {
					t.Errorf("%s is damaged (%v)", files[i], err)
				}
			}
		})
	}
}
