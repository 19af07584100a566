// Package cli is the body of the command: flags, files and exit statuses.
package cli

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/base/version"
	"github.com/llegal/llegal/internal/cli/heap"
	"github.com/llegal/llegal/internal/engine"
)

// The exit statuses.
const (
	statusClean    = 0
	statusFindings = 1
	statusFailed   = 2
)

// Run runs the process's command line with rules added to llegal's, and returns the exit status.
func Run(added []*analysis.Analyzer) int {
	rules, err := engine.NewRuleSet(added...)
	a := &app{rules: rules, stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr, prepare: heap.Expect, prepareDump: heap.ExpectDump}
	if err != nil {
		a.fail(err)
		return a.status
	}
	return a.run(os.Args[1:])
}

// An app is one run of the command.
type app struct {
	rules          engine.RuleSet
	stdin          io.Reader
	stdout, stderr io.Writer
	prepare        func(largestInput int64)
	prepareDump    func(size int64)
	status         int
	// failOn is the least severity that gives statusFindings. It is Warning unless it is set.
	failOn analysis.Severity
}

func (a *app) run(args []string) int {
	root := &cobra.Command{
		Use:           "llegal",
		Short:         "Find and fix what is illegal for DXIL or SPIR-V in LLVM IR",
		Version:       version.String(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(
		a.checkCommand(),
		a.fixCommand(),
		a.waiveCommand(),
		a.typesCommand(),
		a.passesCommand(),
		a.cfgCommand(),
		a.serveCommand(),
		a.rulesCommand(),
		a.explainCommand(),
		a.versionCommand(),
	)
	root.SetVersionTemplate("llegal {{.Version}}\n")
	root.SetArgs(args)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	if err := root.Execute(); err != nil {
		a.fail(err)
	}
	return a.status
}

// fail reports an error that is not a finding, and lets the run go on.
func (a *app) fail(err error) {
	a.status = statusFailed
	a.say("llegal: %s", printable.Lines(err.Error()))
}

// say writes a line for a person, on standard error.
func (a *app) say(format string, args ...any) {
	_, _ = fmt.Fprintf(a.stderr, format+"\n", args...) // there is nowhere left to report a failure
}
