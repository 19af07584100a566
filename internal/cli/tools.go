package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/toolchain"
	"github.com/llegal/llegal/internal/workspace/source"
)

// A toolFlag gathers each --tool NAME=PATH.
type toolFlag struct{ toolchain.Tools }

func (f *toolFlag) Type() string   { return "NAME=PATH" }
func (f *toolFlag) String() string { return "" }

func (f *toolFlag) Set(value string) error {
	name, path, _ := strings.Cut(value, "=")
	if path == "" {
		return errors.New("expected NAME=PATH, such as llc=build/bin/llc")
	}
	if f.Tools == nil {
		f.Tools = toolchain.Tools{}
	}
	f.Tools[name] = path
	return f.Validate()
}

func completeTool(_ *cobra.Command, _ []string, typed string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
	if strings.Contains(typed, "=") {
		return nil, cobra.ShellCompDirectiveDefault
	}
	for _, name := range toolchain.Names {
		names = append(names, name+"=")
	}
	return names, cobra.ShellCompDirectiveNoSpace | cobra.ShellCompDirectiveNoFileComp
}

// withAdvice says how to name a program that is missing.
func withAdvice(err error) error {
	if missing, ok := errors.AsType[*toolchain.MissingError](err); ok && missing.Given == "" {
		return fmt.Errorf("%w; --tool %s=PATH says where it is", err, missing.Name)
	}
	return err
}

// disassemble gives the text of bitcode or a DXIL container. If it cannot, it says why and gives the file's own bytes,
// which get the finding syntax/not-ir.
func disassemble(file *source.File, in input, o *outcome) (text string) {
	var tool string
	var err error
	named := in.config.Target.Toolchain.Or(in.config.Target.FallbackToolchain).Named()
	slices.Reverse(named)
	withTools(func(ctx context.Context) { text, tool, err = in.flags.tools.Disassemble(ctx, file.Text, named...) })
	if err != nil {
		o.remarks = append(o.remarks, printable.Line(fmt.Sprintf("%s: %v", file.Path, withAdvice(err))))
		return file.Text
	}
	o.binary = true
	o.remarks = append(o.remarks, printable.Line(fmt.Sprintf("%s: its lines are those of the text that %s prints", file.Path, tool)))
	return text
}

// withoutFixes is for a text that no file holds.
func withoutFixes(found []engine.Finding) []engine.Finding {
	found = slices.Clone(found)
	for i, f := range found {
		bare := *f.Diagnostic
		bare.Fixes, found[i].Diagnostic = nil, &bare
	}
	return found
}
