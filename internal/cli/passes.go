package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"
	"github.com/spf13/cobra"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/base/suggest"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/passes"
	"github.com/llegal/llegal/ir"
)

// A passListing is what the passes command prints of a dump.
type passListing struct {
	text              *ir.Text
	all, diff, colour bool
}

func (a *app) passesCommand() *cobra.Command {
	var flags inputFlags
	var listing passListing
	var format string
	var functions []string
	command := &cobra.Command{
		Use:   "passes PATH",
		Short: "List the passes of a dump that changed each function, with the findings that they brought or removed",
		Args:  cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, paths []string) error {
			if format != "text" && format != "json" {
				return fmt.Errorf("unknown format %q: expected text or json", format)
			}
			a.prepare(min(a.sizeOf(paths[0]), ir.MaxTextSize))
			doc, err := a.openOne(paths[0], &flags)
			if err != nil {
				return err
			}
			units, err := chooseUnits(passes.Of(doc).Units, functions)
			if err != nil {
				return fmt.Errorf("%s %w", paths[0], err)
			}
			listing.text, listing.colour = doc.Text(), isTerminal(a.stdout) && os.Getenv("NO_COLOR") == ""
			out := bufio.NewWriter(a.stdout) // it keeps the first error for Flush
			if format == "json" {
				listing.writeJSON(out, units)
			} else {
				listing.writeText(out, units)
			}
			if !hasTarget(doc) {
				defer a.say("No DXIL or SPIR-V rule ran, because the dump has no target triple; --target names one.")
			}
			return out.Flush()
		},
	}
	flags.register(command)
	flags.registerRules(command, a.completeRule)
	command.Flags().StringVar(&format, "format", "text", "text or json")
	completeFlag(command, "format", oneOf("text", "json"))
	command.Flags().StringArrayVar(&functions, "function", nil, "list only the function with this `name` (repeatable)")
	command.Flags().BoolVar(&listing.all, "all", false, "also list the passes that changed nothing")
	command.Flags().BoolVar(&listing.diff, "diff", false, "print what each pass changed")
	return command
}

// chooseUnits's error continues a sentence that starts with the file's name.
func chooseUnits(units []passes.Unit, wanted []string) (chosen []passes.Unit, err error) {
	if len(units) == 0 {
		return nil, errors.New("is no pass dump of LLVM IR; opt writes one to standard error with -print-changed, and llc with -print-after-all")
	}
	if len(wanted) == 0 {
		return units, nil
	}
	plain := func(name string) string { return ir.Unquote(strings.TrimPrefix(name, "@")) }
	names := make([]string, len(units))
	for i, unit := range units {
		names[i] = plain(unit.Name)
	}
	for _, name := range wanted {
		if !slices.Contains(names, plain(name)) {
			return nil, fmt.Errorf("does not show @%s; the nearest is %s", plain(name), suggest.Closest(plain(name), slices.Values(names)))
		}
	}
	for i, unit := range units {
		if slices.ContainsFunc(wanted, func(name string) bool { return plain(name) == names[i] }) {
			chosen = append(chosen, unit)
		}
	}
	return chosen, nil
}

func (l passListing) listed(unit passes.Unit) []passes.Pass {
	return slices.DeleteFunc(slices.Clone(unit.Passes), func(p passes.Pass) bool { return !l.all && !p.Changed })
}

func (l passListing) line(offset int) int {
	line, _ := l.text.Position(offset)
	return line + 1
}

// diffOf is empty unless diffs are wanted. The first dump has nothing to be compared with.
func (l passListing) diffOf(p passes.Pass) string {
	if !l.diff || !p.Changed || p.First {
		return ""
	}
	before, after := p.Texts()
	return udiff.Unified("before", "after", before, after)
}

func (l passListing) writeText(out io.Writer, units []passes.Unit) {
	const bold, faint, red, green, reset = "\x1b[1m", "\x1b[2m", "\x1b[31m", "\x1b[32m", "\x1b[0m"
	write := func(colour, format string, args ...any) {
		line := printable.Line(fmt.Sprintf(format, args...))
		if l.colour && colour != "" {
			line = colour + line + reset
		}
		_, _ = io.WriteString(out, line+"\n") // see Flush
	}
	findings := func(colour, verb string, found []engine.Finding) {
		for _, f := range found {
			write(colour, "      %s %s, line %d: %s [%s]", verb, f.Severity, l.line(f.Start), f.Message, f.Rule.ID)
		}
	}
	for _, unit := range units {
		ran, changed := 0, 0
		for _, p := range unit.Passes {
			if !p.First {
				ran++
			}
			if !p.First && p.Changed {
				changed++
			}
		}
		write(bold, "%s: changed by %d of %s", unit.Name, changed, printable.Plural(ran, "pass"))
		for _, p := range l.listed(unit) {
			switch {
			case p.Changed:
				write("", "%4d  %s, line %d", p.ID, p.Title, l.line(p.Start))
			case p.Unseen:
				write(faint, "%4d  %s, line %d", p.ID, p.Title, l.line(p.Start))
			default:
				write(faint, "%4d  %s, line %d: no change", p.ID, p.Title, l.line(p.Start))
			}
			if p.First {
				findings("", "has", p.Brought)
			} else {
				findings(red, "brought", p.Brought)
			}
			findings(green, "removed", p.Removed)
			_, hunks, _ := strings.Cut(l.diffOf(p), "+++ after\n")
			for line := range strings.Lines(hunks) {
				write(map[byte]string{'-': red, '+': green, '@': faint}[line[0]], "      %s", strings.TrimRight(line, "\r\n"))
			}
		}
	}
}

type jsonPass struct {
	ID      int               `json:"id"`
	Name    string            `json:"name"`
	With    []string          `json:"with"`
	Line    int               `json:"line"`
	First   bool              `json:"first"`
	Shown   bool              `json:"shown"`
	Changed bool              `json:"changed"`
	Brought []jsonPassFinding `json:"brought"`
	Removed []jsonPassFinding `json:"removed"`
	Diff    string            `json:"diff,omitempty"`
}

type jsonPassFinding struct {
	Rule     string `json:"rule"`
	Severity string `json:"severity"`
	Message  string `json:"message"`
	Line     int    `json:"line"`
	Column   int    `json:"column"`
}

// writeJSON writes one array, with a unit on each line.
func (l passListing) writeJSON(out *bufio.Writer, units []passes.Unit) {
	convert := func(found []engine.Finding) []jsonPassFinding {
		list := []jsonPassFinding{}
		for _, f := range found {
			line, column := l.text.Position(f.Start)
			list = append(list, jsonPassFinding{f.Rule.ID, f.Severity.String(), f.Message, line + 1, column + 1})
		}
		return list
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	separator := "["
	for _, unit := range units {
		list := []jsonPass{}
		for _, p := range l.listed(unit) {
			list = append(list, jsonPass{
				p.ID, p.Pass, append([]string{}, p.With...), l.line(p.Start), p.First, !p.Unseen, p.Changed,
				convert(p.Brought), convert(p.Removed), l.diffOf(p),
			})
		}
		_, _ = out.WriteString(separator) // see Flush
		_ = encoder.Encode(struct {
			Name   string     `json:"name"`
			Passes []jsonPass `json:"passes"`
		}{unit.Name, list})
		separator = ","
	}
	_, _ = out.WriteString("]\n")
}
