package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/llegal/llegal/internal/base/suggest"
	"github.com/llegal/llegal/internal/ide"
	"github.com/llegal/llegal/ir"
)

func (a *app) cfgCommand() *cobra.Command {
	var flags inputFlags
	var function string
	command := &cobra.Command{
		Use:   "cfg PATH",
		Short: "Print each function's control-flow graph as DOT, with the blocks that have findings marked",
		Args:  cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, paths []string) error {
			doc, err := a.openOne(paths[0], &flags)
			if err != nil {
				return err
			}
			var graphs strings.Builder
			var names []string
			wanted := ir.Unquote(strings.TrimPrefix(function, "@"))
			for _, module := range doc.File().Modules() {
				for _, f := range module.Functions() {
					names = append(names, ir.Unquote(f.Name))
					if function == "" || ir.Unquote(f.Name) == wanted {
						graphs.WriteString(ide.Of(doc).Graph(f).DOT())
					}
				}
			}
			if len(names) == 0 {
				return fmt.Errorf("%s defines no function", paths[0])
			} else if graphs.Len() == 0 {
				return fmt.Errorf("%s does not define @%s; the nearest is @%s", paths[0], wanted, suggest.Closest(wanted, slices.Values(names)))
			}
			return a.print(graphs.String())
		},
	}
	flags.register(command)
	command.Flags().StringVar(&function, "function", "", "print only the function with this `name`")
	return command
}
