package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/cli/report"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/workspace/source"
)

var severities = map[string]analysis.Severity{"error": analysis.Error, "warning": analysis.Warning, "hint": analysis.Hint}

func (a *app) checkCommand() *cobra.Command {
	var flags inputFlags
	var confirming confirmFlags
	var formatName, failOn string
	var verbose bool
	command := &cobra.Command{
		Use:   "check PATH...",
		Short: "Report findings in files, folders or standard input (-)",
		Args:  needPaths,
		RunE: func(_ *cobra.Command, paths []string) error {
			format, err := a.format(formatName)
			if err != nil {
				return err
			}
			a.failOn = severities[failOn]
			if a.failOn == analysis.Action {
				return fmt.Errorf("unknown severity %q: expected error, warning or hint", failOn)
			}
			err = confirming.prepare(&flags)
			if err != nil {
				return err
			}
			inputs, err := a.inputs(paths, &flags)
			if err != nil {
				return err
			}
			stream := report.NewStream(a.stdout, format)
			sum := a.process(inputs, func(file *source.File, doc *engine.Document, o *outcome) {
				if verbose {
					o.remarks = append(o.remarks, describeTargets(file.Path, doc)...)
				}
				refusals := a.confirm(&confirming, file.Path, doc, o, len(inputs) == 1)
				o.found = doc.WithRefusals(doc.Vetted(), refusals)
				if o.binary {
					o.found = withoutFixes(o.found)
				}
				format.Render(&o.output, report.Subject{Path: file.Path, Doc: doc, Findings: o.found, Refusals: refusals})
			}, stream.Add)
			if formatName == "text" {
				a.conclude(sum, sum.Summary(sum.files))
			}
			return stream.Close()
		},
	}
	flags.register(command)
	flags.registerRules(command, a.completeRule)
	command.Flags().StringVar(&formatName, "format", "text", "text, json, sarif or github")
	completeFlag(command, "format", oneOf("text", "json", "sarif", "github"))
	confirming.register(command)
	command.Flags().StringVar(&failOn, "fail-on", "warning", "the least `severity` that makes the exit status 1: error, warning or hint")
	completeFlag(command, "fail-on", oneOf("error", "warning", "hint"))
	command.Flags().BoolVarP(&verbose, "verbose", "v", false, "say each file's target and toolchain, and where they came from")
	return command
}

func needPaths(command *cobra.Command, paths []string) error {
	if len(paths) == 0 {
		return fmt.Errorf("%s needs a file, a folder, or - for standard input", command.Name())
	}
	return nil
}

func (a *app) format(name string) (report.Format, error) {
	switch name {
	case "text":
		return report.Text{Colour: isTerminal(a.stdout) && os.Getenv("NO_COLOR") == ""}, nil
	case "json":
		return report.JSON{}, nil
	case "sarif":
		return report.SARIF{Rules: a.rules}, nil
	case "github":
		return report.GitHub{}, nil
	}
	return nil, fmt.Errorf("unknown format %q: expected text, json, sarif or github", name)
}

func describeTargets(path string, doc *engine.Document) (lines []string) {
	for i, choice := range doc.Targets() {
		name, module := path, doc.File().Modules()[i]
		if module.Title != "" && !module.Dump {
			name += ", part " + module.Title
		}
		var triples, remarks []string
		for _, t := range choice.Targets {
			triples = append(triples, t.String())
			remarks = slices.Concat(remarks, []string{"for " + t.Tools()}, verdict.StandIns(&t))
		}
		line := fmt.Sprintf("%s: target %s, from %s", name, strings.Join(triples, " and "), choice.Source)
		for n, remark := range remarks {
			if slices.Index(remarks, remark) == n {
				line += "; " + remark
			}
		}
		if choice.Targets[0].Triple == "" {
			line = name + ": no target triple, so no DXIL or SPIR-V rule runs"
		}
		line = printable.Line(line)
		if len(lines) == 0 || lines[len(lines)-1] != line {
			lines = append(lines, line)
		}
	}
	return lines
}
