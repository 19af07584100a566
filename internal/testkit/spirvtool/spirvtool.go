// Package spirvtool runs the measured SPIR-V toolchains, for tests and generators.
package spirvtool

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/llegal/llegal/internal/llvm/backend"
)

// A Job is a module and how to compile it.
type Job struct {
	Module, Triple string
	// Extensions is a list such as "+SPV_A,+SPV_B", or empty.
	Extensions string
}

// timeout ends an llc that loops, as some inputs make it do.
const timeout = 30 * time.Second

// Programs lists what a toolchain needs on PATH.
func Programs(tool backend.Set) (names []string) {
	for _, command := range (Job{}).pipeline(tool) {
		names = append(names, command[0])
	}
	return names
}

// Refusal is nil if one toolchain compiles the module and spirv-val accepts the result.
func (j Job) Refusal(tool backend.Set) error {
	data := []byte(j.Module)
	for _, words := range j.pipeline(tool) {
		var err error
		if data, err = run(words, data); err != nil {
			return err
		}
	}
	return nil
}

func (j Job) pipeline(tool backend.Set) [][]string {
	validate := []string{"spirv-val", "-"}
	if strings.Contains(j.Triple, "vulkan") {
		validate = append(validate, "--target-env", "vulkan1.3", "--scalar-block-layout")
	}
	withExtensions := func(prefix []string, command ...string) []string {
		if j.Extensions == "" {
			return command
		}
		return append(append(command, prefix...), "--spirv-ext="+j.Extensions)
	}
	level := fmt.Sprint("-O", tool.Level())
	switch {
	case tool&backend.LLC22 != 0:
		return [][]string{withExtensions(nil, "llc-22", level, "-mtriple="+j.Triple, "-filetype=obj", "-o", "-", "-"), validate}
	case tool&backend.LLC23 != 0: // no package has llc 23, and clang runs the same back end
		clang := []string{"clang-23", "-cc1", "-triple", j.Triple, "-emit-obj", level, "-disable-llvm-passes", "-w", "-x", "ir", "-o", "-", "-"}
		return [][]string{withExtensions([]string{"-mllvm"}, clang...), validate}
	}
	j.Extensions = strings.ReplaceAll(j.Extensions, "SPV_ALTERA_", "SPV_INTEL_") // as it was named in release 19
	return [][]string{{"llvm-as-19", "-o", "-", "-"}, withExtensions(nil, "llvm-spirv-19", "-o", "-", "-"), validate}
}

func run(words []string, input []byte) ([]byte, error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	var said bytes.Buffer
	command := exec.CommandContext(ctx, words[0], words[1:]...)
	command.Stdin, command.Stderr = bytes.NewReader(input), &said
	command.Env = append(os.Environ(), "LLVM_DISABLE_SYMBOLIZATION=1", "LLVM_DISABLE_CRASH_REPORT=1") // a stack trace takes seconds
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w: %.400s", words[0], err, said.String())
	}
	return output, nil
}
