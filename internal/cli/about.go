package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/base/version"
	"github.com/llegal/llegal/internal/ide/rulepage"
)

func (a *app) print(text string) error {
	_, err := fmt.Fprint(a.stdout, text)
	return err
}

func (a *app) rulesCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "rules",
		Short: "List the rules",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			var lines []string
			for _, rule := range a.rules.All() {
				fix := ""
				if rule.Doc.Fix != "" {
					fix = "fix"
				}
				lines = append(lines, fmt.Sprintf("%-30s %-7s %-3s  %s\n", rule.ID, rule.Severity, fix, printable.PlainText(rule.Doc.Summary)))
			}
			slices.Sort(lines)
			return a.print(strings.Join(lines, ""))
		},
	}
}

func (a *app) explainCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "explain RULE",
		Short:             "Show a rule's page: what it finds, why, and what its fix does",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: a.completeRule,
		RunE: func(_ *cobra.Command, ids []string) error {
			if rule := a.rules.Find(ids[0]); rule != nil {
				return a.print(printable.PlainText(rulepage.Markdown(rule, a.rules)))
			}
			if err := a.rules.CheckPattern(ids[0]); err != nil {
				return err
			}
			return fmt.Errorf("%q is a pattern, and explain takes one rule; 'llegal rules' lists them", ids[0])
		},
	}
}

func (a *app) completeRule(*cobra.Command, []string, string) (ids []cobra.Completion, _ cobra.ShellCompDirective) {
	for _, rule := range a.rules.All() {
		ids = append(ids, cobra.CompletionWithDesc(rule.ID, printable.PlainText(rule.Doc.Summary)))
	}
	return ids, cobra.ShellCompDirectiveNoFileComp
}

// completeFlag registers a flag's completions. That fails only for a flag that does not exist, or is registered twice.
func completeFlag(command *cobra.Command, name string, complete cobra.CompletionFunc) {
	cobra.CheckErr(command.RegisterFlagCompletionFunc(name, complete))
}

func oneOf(words ...string) cobra.CompletionFunc {
	return cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)
}

func (a *app) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the version",
		Args:  cobra.NoArgs,
		RunE:  func(*cobra.Command, []string) error { return a.print("llegal " + version.String() + "\n") },
	}
}
