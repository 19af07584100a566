// Package llvmtest runs the reference tools from tests.
package llvmtest

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"
)

// Need finds a program on PATH. Without it the test is skipped, or fails if CI=true.
func Need(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		Missing(t, name+" is not on PATH")
	}
	return path
}

// Missing skips a test for want of a tool, or fails it if CI=true.
func Missing(t testing.TB, why string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf("%s, and CI must have it", why)
	}
	t.Skipf("skipped because %s", why)
}

// Run gives input to a program and returns its output. The error holds what the program said on standard error.
func Run(t testing.TB, input, name string, args ...string) (string, error) {
	t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	defer cancel()
	var stdout, stderr bytes.Buffer
	command := exec.CommandContext(ctx, Need(t, name), args...)
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(input), &stdout, &stderr
	command.Env = append(os.Environ(), "LLVM_DISABLE_SYMBOLIZATION=1") // a crash's stack trace takes seconds
	if err := command.Run(); err != nil {
		return stdout.String(), fmt.Errorf("%s: %w: %.600s", name, err, stderr.String())
	}
	return stdout.String(), nil
}

// Assemble is LLVM's verdict on a module: that of LLVM 14 for final DXIL, whose pointers are typed, and else of 22.
func Assemble(t testing.TB, module string) error {
	t.Helper()
	tool := "llvm-as-22"
	if strings.Contains(module, "dxil-ms-dx") {
		tool = "llvm-as-14"
	}
	_, err := Run(t, module, tool, "-disable-output", "-")
	return err
}

var targetLine = regexp.MustCompile(`(?m)^target (triple|datalayout).*$`)

// Execute runs a module's @main on this machine, whatever its target, and returns the exit status.
func Execute(t testing.TB, module string) int {
	t.Helper()
	_, err := Run(t, targetLine.ReplaceAllString(module, ""), "lli-22", "-O0", "-")
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	} else if err != nil {
		t.Fatal(err)
	}
	return 0
}

// CompileSPIRV is the verdict of llc, and then of spirv-val, on a module.
func CompileSPIRV(t testing.TB, module, triple string, llcFlags ...string) error {
	t.Helper()
	Need(t, "spirv-val")
	object, err := Run(t, module, "llc-22", append([]string{"-O0", "-mtriple=" + triple, "-filetype=obj", "-o", "-", "-"}, llcFlags...)...)
	if err != nil {
		return err
	}
	args := []string{"-"}
	if strings.Contains(triple, "vulkan") {
		args = []string{"--target-env", "vulkan1.3", "--scalar-block-layout", "-"}
	}
	_, err = Run(t, object, "spirv-val", args...)
	return err
}
