// Package littest runs a test through the real lit, and updates its checks with LLVM's scripts. Both run whatever the
// test's RUN lines say, so they are only for a user who asks, in a workspace that they trust.
package littest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/toolchain"
)

// An Outcome is lit's verdict on a test.
type Outcome string

// The outcomes.
const (
	Passed          Outcome = "passed"
	Failed          Outcome = "failed"
	Unsupported     Outcome = "unsupported"
	ExpectedFailure Outcome = "expected failure"
	UnexpectedPass  Outcome = "unexpected pass"
)

// outcomes has lit's codes. Any other, such as UNRESOLVED or TIMEOUT, is a failure.
var outcomes = map[string]Outcome{
	"PASS": Passed, "FLAKYPASS": Passed, "XFAIL": ExpectedFailure, "XPASS": UnexpectedPass,
	"UNSUPPORTED": Unsupported, "EXCLUDED": Unsupported, "SKIPPED": Unsupported,
}

// A Result is what came of running a test.
type Result struct {
	Outcome Outcome
	// Output is lit's log of the test, as it wrote it.
	Output string
	// Failures is empty unless the test failed.
	Failures []Failure
}

// limits leave room for a test of many RUN lines under a debug build of LLVM.
var limits = toolchain.Limits{Time: 10 * time.Minute, Output: 16 << 20}

// Run runs the saved file. A test that fails is no error.
func Run(ctx context.Context, tools toolchain.Tools, path string) (Result, error) {
	path, err := filepath.Abs(path) // which lit cannot take for a flag
	if err != nil {
		return Result{}, err
	}
	command, err := litCommand(tools)
	if err != nil {
		return Result{}, err
	}
	folder, err := os.MkdirTemp("", "llegal-")
	if err != nil {
		return Result{}, err
	}
	defer func() { _ = os.RemoveAll(folder) }() // the system clears what is left
	reportPath := filepath.Join(folder, "report.json")
	command.Args, command.Dir = append(command.Args, "--workers=1", "--output", reportPath, path), filepath.Dir(path)
	output, err := toolchain.Run(ctx, command)
	if err != nil {
		return Result{}, err
	}
	code, log, err := readReport(reportPath)
	if err != nil {
		return Result{}, notRun(path, output)
	}
	result := Result{Outcome: outcomes[code], Output: log}
	if result.Outcome == "" {
		result.Outcome, result.Failures = Failed, failuresIn(log, path)
	}
	return result, nil
}

// litCommand gives a script, such as the llvm-lit.py of a build on Windows, to Python.
func litCommand(tools toolchain.Tools) (toolchain.Command, error) {
	if given := tools[toolchain.Lit]; strings.HasSuffix(given, ".py") {
		return pythonCommand(given)
	}
	path, err := tools.Find(toolchain.Lit)
	if err != nil && tools[toolchain.Lit] == "" {
		if built, builtErr := tools.Find("llvm-lit"); builtErr == nil {
			path, err = built, nil
		}
	}
	return toolchain.Command{Path: path, Limits: limits}, err
}

func pythonCommand(script string) (toolchain.Command, error) {
	script, err := filepath.Abs(script)
	if err != nil {
		return toolchain.Command{}, err
	}
	for _, name := range []string{"python3", "python"} {
		path, err := toolchain.Tools{}.Find(name)
		if err == nil {
			return toolchain.Command{Path: path, Args: []string{script}, Limits: limits}, nil
		}
	}
	return toolchain.Command{}, fmt.Errorf("%s needs Python, and neither python3 nor python is on PATH", filepath.Base(script))
}

func readReport(path string) (code, log string, err error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return "", "", err
	}
	var report struct {
		Tests []struct{ Code, Output string }
	}
	err = json.Unmarshal(content, &report)
	if err != nil || len(report.Tests) == 0 {
		return "", "", errors.Join(err, errors.New("the report has no test"))
	}
	return report.Tests[0].Code, report.Tests[0].Output, nil
}

// notRun explains a run of lit that reported on no test.
func notRun(path string, output toolchain.Output) error {
	const advice = "in a source tree of LLVM's, set llegal.tools.lit to the bin/llvm-lit of its build"
	if strings.Contains(string(output.Stderr), "unable to find test suite") {
		return fmt.Errorf("lit finds no lit.cfg.py or lit.site.cfg.py in a folder above %s, so it cannot run it", printable.Line(filepath.Base(path)))
	}
	return fmt.Errorf("lit did not run the test: %s; %s", lastWords(output), advice)
}

// lastWords is the last line that a program wrote, which for Python is the cause.
func lastWords(output toolchain.Output) string {
	for _, stream := range [][]byte{output.Stderr, output.Stdout} {
		if said := strings.TrimSpace(string(stream)); said != "" {
			return printable.Short(said[strings.LastIndexByte(said, '\n')+1:], 400)
		}
	}
	return output.Ending
}
