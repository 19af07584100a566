package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/workspace/source"
)

func (a *app) waiveCommand() *cobra.Command {
	flags := inputFlags{writes: true}
	var confirming confirmFlags
	command := &cobra.Command{
		Use:   "waive PATH...",
		Short: "Write a waiver for each error and warning, in place; - prints the text",
		Args:  needPaths,
		RunE: func(_ *cobra.Command, paths []string) error {
			if len(paths) > 1 && slices.Contains(paths, "-") {
				return errors.New("waive takes - alone, because it prints the whole text")
			}
			err := confirming.prepare(&flags)
			if err != nil {
				return err
			}
			inputs, err := a.inputs(paths, &flags)
			if err != nil {
				return err
			}
			var brokenPipe []os.Signal
			if !confirming.enabled {
				brokenPipe = []os.Signal{syscall.SIGPIPE}
			}
			defer tidyWhenInterrupted(brokenPipe...)()
			sum := a.process(inputs, func(file *source.File, doc *engine.Document, o *outcome) {
				waiveFile(file, doc, o, a.confirm(&confirming, file.Path, doc, o, len(inputs) == 1), paths[0] == "-")
			}, func(output []byte) {
				_, writeErr := a.stdout.Write(output)
				err = cmp.Or(err, writeErr)
			})
			if a.status == statusFindings {
				a.status = statusClean
			}
			a.sayWaived(sum)
			return err
		},
	}
	flags.register(command)
	flags.registerRules(command, a.completeRule)
	confirming.register(command)
	return command
}

func waiveFile(file *source.File, doc *engine.Document, o *outcome, refusals []engine.Refusal, toOutput bool) {
	before := doc.Text()
	err := requireIR(file.Path, doc)
	if err != nil {
		o.errs = append(o.errs, fmt.Errorf("%w; waive changes only text", err))
	} else {
		o.applied = doc.Waive(refusals)
	}
	err = store(file, doc, o, toOutput, o.applied > 0)
	if err != nil {
		o.errs, o.applied = append(o.errs, fmt.Errorf("%s is left as it was: %w", file.Path, err)), 0
		doc.SetText(before)
	}
}

func (a *app) sayWaived(sum totals) {
	line := fmt.Sprintf("Waived %s in %s.", printable.Plural(sum.applied, "finding"), printable.Plural(sum.changed, "file"))
	if left := sum.Errors + sum.Warnings; left > 0 {
		line += fmt.Sprintf(" %s could not be waived; 'llegal check' lists what is left.", printable.Plural(left, "finding"))
	}
	a.conclude(sum, line)
}
