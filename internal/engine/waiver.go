package engine

import (
	"fmt"
	"path"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/syntax"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/base/suggest"
	"github.com/llegal/llegal/internal/directive"
	"github.com/llegal/llegal/ir"
)

// waivers are the rules that a buffer's "ignore" and "ignore-file" comments name.
type waivers struct {
	text  *ir.Text
	rules map[int]map[*analysis.Analyzer]bool // by line
}

const (
	everyLine = -1
	// maxMistakes bounds the warnings about directives, each of which searches for the nearest rule.
	maxMistakes = 100
)

// readWaivers also returns a warning for each directive, of any verb, that would do nothing.
func readWaivers(file *ir.File, set RuleSet) (w waivers, mistakes []*analysis.Diagnostic) {
	w = waivers{file.Text(), map[int]map[*analysis.Analyzer]bool{}}
	matching, foreign := map[string][]*analysis.Analyzer{}, map[string]bool{}
	directives := directive.Parse(file.Notes())
	subjects := directive.Subjects(file, directives)
	for i, d := range slices.Backward(directives) {
		line := subjects[i]
		if d.Verb == directive.IgnoreFile {
			line = everyLine
		}
		sound, isWaiver := len(d.Args) > 0, d.Verb == directive.Ignore || d.Verb == directive.IgnoreFile
		for _, arg := range d.Args {
			if _, known := matching[arg.Text()]; !known {
				matching[arg.Text()] = set.matching(arg.Text())
				foreign[arg.Text()] = len(matching[arg.Text()]) == 0 && set.isForeign(arg.Text())
			}
			added := w.add(d.Verb, line, matching[arg.Text()])
			sound = sound && (added || isWaiver && foreign[arg.Text()])
		}
		if !sound && len(mistakes) < maxMistakes {
			mistakes = append(mistakes, checkDirective(file, d, set)...)
		}
	}
	return w, mistakes
}

// add reports whether it waived anything.
func (w waivers) add(verb string, line int, rules []*analysis.Analyzer) bool {
	if verb != directive.Ignore && verb != directive.IgnoreFile {
		return false
	} else if w.rules[line] == nil {
		w.rules[line] = map[*analysis.Analyzer]bool{}
	}
	for _, rule := range rules {
		w.rules[line][rule] = true
	}
	return len(rules) > 0
}

func (w waivers) cover(f Finding) bool {
	if len(w.rules) == 0 {
		return false
	}
	line, _ := w.text.Position(f.Start)
	return w.rules[everyLine][f.Rule] || w.rules[line][f.Rule]
}

func (w waivers) onLineOf(f Finding) bool {
	if len(w.rules) == 0 {
		return false
	}
	line, _ := w.text.Position(f.Start)
	return w.rules[line] != nil
}

func checkDirective(file *ir.File, d directive.Directive, set RuleSet) (mistakes []*analysis.Diagnostic) {
	warn := func(span ir.Span, format string, args ...any) {
		mistakes = append(mistakes, &analysis.Diagnostic{
			Rule: syntax.Directive, Span: span, Severity: syntax.Directive.Severity, Message: fmt.Sprintf(format, args...),
		})
	}
	respell := func(word string) {
		last := mistakes[len(mistakes)-1]
		start, _ := file.Offset(last.Span)
		fix := commentFix("Change to '"+word+"' (a guess)", ir.Edit{Start: start, End: start + len(last.Span.Text()), Text: word})
		fix.Manual = true
		typed := last.Span.Text()
		if typed == path.Base(word) || suggest.Nearest(typed, slices.Values([]string{word})) != "" {
			last.Fixes = append(last.Fixes, fix)
		}
	}
	if !slices.Contains(directive.Verbs, d.Verb) {
		meant := suggest.Closest(d.Verb, slices.Values(directive.Verbs))
		warn(d.VerbSpan, "unknown directive %q; the nearest is %q", d.Verb, meant)
		respell(meant)
		return mistakes
	} else if len(d.Args) == 0 {
		warn(d.Span, "'llegal: %s' needs an argument, and does nothing without one", d.Verb)
	}
	for i, arg := range d.Args[:min(len(d.Args), maxMistakes)] {
		var err error
		switch d.Verb {
		case directive.Ignore, directive.IgnoreFile:
			err = set.CheckStored(arg.Text())
		case directive.Target:
			if i == 0 {
				err = target.Validate(arg.Text())
			}
		case directive.Extensions:
			err = target.Extensions(arg.Text()).Validate()
		default:
			_, err = target.ParseToolchain(directive.ToolchainChoice(d.Verb, arg.Text()))
		}
		if err == nil {
			continue
		}
		warn(arg, "%v", err)
		if d.Verb == directive.Ignore || d.Verb == directive.IgnoreFile {
			respell(set.nearest(arg.Text()))
		}
	}
	return mistakes
}
