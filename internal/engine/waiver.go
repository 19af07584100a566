package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/syntax"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/directive"
	"github.com/llegal/llegal/internal/suggest"
	"github.com/llegal/llegal/ir"
)

// waivers are the rule patterns of a buffer's "ignore" and "ignore-file" comments.
type waivers struct {
	text       *ir.Text
	everywhere []string
	byLine     map[int][]string
}

// readWaivers also returns a warning for each directive, of any verb, that would do nothing.
func readWaivers(file *ir.File) (w waivers, mistakes []*analysis.Diagnostic) {
	w = waivers{text: file.Text(), byLine: map[int][]string{}}
	directives := directive.Parse(file.Notes())
	for _, d := range slices.Backward(directives) {
		mistakes = append(mistakes, checkDirective(d)...)
		var patterns []string
		for _, arg := range d.Args {
			patterns = append(patterns, arg.Text())
		}
		offset, _ := file.Offset(d.Span)
		line, column := w.text.Position(offset)
		if d.Verb == directive.IgnoreFile {
			w.everywhere = append(w.everywhere, patterns...)
		} else if d.Verb == directive.Ignore {
			w.add(line, column, patterns)
		}
	}
	return w, mistakes
}

// add files a waiver under its own line, or if it stands alone under the next line that is not another waiver.
func (w waivers) add(line, column int, patterns []string) {
	if _, text := w.text.Line(line); strings.Trim(text[:column], " \t\ufeff") == "" {
		for line++; isWaiverLine(w.text, line); {
			line++
		}
	}
	w.byLine[line] = append(w.byLine[line], patterns...)
}

func isWaiverLine(text *ir.Text, line int) bool {
	_, content := text.Line(line)
	return strings.HasPrefix(strings.TrimLeft(content, " \t;"), "llegal: ignore ")
}

func (w waivers) cover(f Finding) bool {
	matches := func(pattern string) bool { return Matches(pattern, f.Rule.ID) }
	if slices.ContainsFunc(w.everywhere, matches) {
		return true
	} else if len(w.byLine) == 0 {
		return false
	}
	line, _ := w.text.Position(f.Start)
	return slices.ContainsFunc(w.byLine[line], matches)
}

func checkDirective(d directive.Directive) (mistakes []*analysis.Diagnostic) {
	warn := func(span ir.Span, format string, args ...any) {
		mistakes = append(mistakes, &analysis.Diagnostic{
			Rule: syntax.Directive, Span: span, Severity: syntax.Directive.Severity, Message: fmt.Sprintf(format, args...),
		})
	}
	if !slices.Contains(directive.Verbs, d.Verb) {
		warn(d.VerbSpan, "unknown directive %q; the nearest is %q", d.Verb, suggest.Closest(d.Verb, slices.Values(directive.Verbs)))
		return mistakes
	} else if len(d.Args) == 0 {
		warn(d.Span, "'llegal: %s' needs an argument, and does nothing without one", d.Verb)
	}
	for _, arg := range d.Args {
		var err error
		switch d.Verb {
		case directive.Ignore, directive.IgnoreFile:
			err = CheckPattern(arg.Text())
		case directive.Extensions:
			err = target.Extensions(arg.Text()).Validate()
		}
		if err != nil {
			warn(arg, "%v", err)
		}
	}
	return mistakes
}
