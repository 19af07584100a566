package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/cli/report"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/lit"
	"github.com/llegal/llegal/internal/workspace/source"
)

func (a *app) fixCommand() *cobra.Command {
	flags := inputFlags{writes: true}
	var options engine.FixOptions
	var diff bool
	command := &cobra.Command{
		Use:   "fix PATH...",
		Short: "Apply the safe fixes until none is left, in place; - prints the fixed text",
		Args:  needPaths,
		RunE: func(_ *cobra.Command, paths []string) error {
			if len(paths) > 1 && slices.Contains(paths, "-") {
				return errors.New("fix takes - alone, because it prints the whole text")
			}
			inputs, err := a.inputs(paths, &flags)
			if err != nil {
				return err
			}
			if !diff && paths[0] != "-" {
				defer tidyWhenInterrupted(syscall.SIGPIPE)()
			}
			sum := a.process(inputs, func(file *source.File, doc *engine.Document, o *outcome) {
				fixFile(file, doc, o, options, diff, paths[0] == "-")
			}, func(output []byte) {
				_, writeErr := a.stdout.Write(output)
				err = cmp.Or(err, writeErr)
			})
			elsewhere, patchErr := report.WritePatch(a.stdout, sum.diffs)
			a.sayFixed(sum, diff)
			if elsewhere != "" {
				a.say("The patch reaches outside this folder, so run git apply in %s.", printable.Line(elsewhere))
			}
			return cmp.Or(err, patchErr)
		},
	}
	flags.register(command)
	flags.registerRules(command, a.completeRule)
	command.Flags().BoolVar(&options.Unsafe, "unsafe", false, "also apply the fixes that may change the program")
	command.Flags().BoolVar(&diff, "diff", false, "print a patch, and change no file")
	return command
}

func fixFile(file *source.File, doc *engine.Document, o *outcome, options engine.FixOptions, diff, toOutput bool) {
	if err := requireIR(file.Path, doc); err != nil {
		o.remarks = append(o.remarks, printable.Line(err.Error()+"; fix changes only text"))
	}
	before, parsed := doc.Text(), doc.File()
	fixed := doc.FixAll(options)
	for _, err := range fixed.Dropped {
		o.errs = append(o.errs, fmt.Errorf("%s: %w", file.Path, err))
	}
	for _, why := range doc.WhyNoFixes() {
		o.remarks = append(o.remarks, printable.Line(file.Path+": "+why))
	}
	var err error
	switch {
	case diff && file.IsUTF16() && fixed.Applied > 0:
		err = errors.New("it is UTF-16, to which a patch cannot apply")
	case diff:
		if len(fixed.Edits) > 0 {
			o.diffs = append(o.diffs, report.NewDiff(file.Path, before, fixed.Edits))
		}
	default:
		err = store(file, doc, o, toOutput, fixed.Applied > 0)
	}
	o.applied = fixed.Applied
	if err != nil {
		o.errs, o.applied = append(o.errs, fmt.Errorf("%s is left as it was: %w", file.Path, err)), 0
		doc.SetText(before)
	} else if stale := lit.StaleChecks(parsed, fixed.Edits); stale != "" {
		o.remarks = append(o.remarks, printable.Line(file.Path)+": "+stale)
	}
}

// store writes a document's text to the output, or over its file if it has changed.
func store(file *source.File, doc *engine.Document, o *outcome, toOutput, changed bool) error {
	switch {
	case toOutput:
		content, err := file.Encode(doc.Text().String())
		if err != nil {
			content, _ = file.Encode(file.Text) // the text is never lost
		}
		o.output.Write(content)
		return err
	case changed:
		return file.Replace(doc.Text().String())
	}
	return nil
}

func (a *app) sayFixed(sum totals, diff bool) {
	verb := "Applied"
	if diff {
		verb = "Would apply"
	}
	line := fmt.Sprintf("%s %s in %s.", verb, printable.Plural(sum.applied, "fix"), printable.Plural(sum.changed, "file"))
	if sum.Errors+sum.Warnings+sum.Hints > 0 {
		line += " Left: " + sum.Summary(sum.files)
	}
	a.conclude(sum, line)
}
