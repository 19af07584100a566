package main

import (
	"errors"

	"github.com/spf13/cobra"
)

func (a *app) typesCommand() *cobra.Command {
	var flags inputFlags
	command := &cobra.Command{
		Use:   "types PATH",
		Short: "List the deduced pointee type of each pointer",
		Args:  cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, paths []string) error {
			_, err := a.openOne(paths[0], &flags)
			return errors.Join(err, errors.New("pointee deduction is not implemented yet"))
		},
	}
	flags.register(command)
	return command
}
