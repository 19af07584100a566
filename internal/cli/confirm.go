package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/cli/report"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/toolchain"
	"github.com/llegal/llegal/internal/toolchain/confirm"
)

type confirmFlags struct {
	enabled         bool
	timeout         time.Duration
	megabytes, runs int
	tools           toolchain.Tools
}

func (f *confirmFlags) register(command *cobra.Command) {
	command.Flags().BoolVar(&f.enabled, "confirm", false, "also run the real tools, and find the line behind what they refuse")
	command.Flags().DurationVar(&f.timeout, "confirm-timeout", confirm.DefaultTime, "stop a tool after this `time`")
	command.Flags().IntVar(&f.megabytes, "confirm-memory", int(toolchain.DefaultLimits.Memory>>20), "stop a tool that takes more `megabytes` than this")
	command.Flags().IntVar(&f.runs, "confirm-runs", confirm.DefaultRuns, "the most `runs` in the search for one line")
}

// prepare checks the flags, and keeps --rule from hiding what --confirm asks for.
func (f *confirmFlags) prepare(input *inputFlags) error {
	if f.timeout <= 0 || f.megabytes <= 0 || f.runs <= 0 {
		return errors.New("--confirm-timeout, --confirm-memory and --confirm-runs must be above 0")
	}
	f.tools = input.tools.Tools
	if f.enabled && len(input.rules) > 0 {
		input.rules = append(input.rules, engine.ToolchainFailure.ID)
	}
	return nil
}

// confirm runs the real tools if the flags ask for it. A file that is alone has the terminal's last line for its progress.
func (a *app) confirm(f *confirmFlags, path string, doc *engine.Document, o *outcome, alone bool) []engine.Refusal {
	if !f.enabled || !doc.Shows(engine.ToolchainFailure) {
		return nil
	}
	request := confirm.Request{
		Text: doc.Text(), Config: doc.Config(), Tools: f.tools, MaxRuns: f.runs,
		Limits: toolchain.Limits{Time: f.timeout, Memory: int64(f.megabytes) << 20},
	}
	if path != report.StdinName {
		request.Path = path
	}
	if alone && isTerminal(a.stderr) {
		request.Progress = func(message string) { _, _ = io.WriteString(a.stderr, "\r\x1b[K"+printable.Short(message, 75)) }
		defer request.Progress("")
	}
	var result *confirm.Result
	var err error
	withTools(func(ctx context.Context) { result, err = confirm.Run(ctx, request) })
	switch {
	case errors.Is(err, confirm.ErrNothing):
		o.remarks = append(o.remarks, printable.Line(fmt.Sprintf("%s: %v", path, err)))
	case err != nil:
		o.errs = append(o.errs, fmt.Errorf("cannot confirm %s: %w", path, withAdvice(err)))
	case len(result.Refusals) == 0:
		o.remarks = append(o.remarks, printable.Line(path+": "+result.Summary))
	default:
		return result.Refusals
	}
	return nil
}
