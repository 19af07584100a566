// Package config reads llegal.toml. Users store that file, so its format may only ever grow.
package config

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/pelletier/go-toml/v2"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/base/suggest"
	"github.com/llegal/llegal/internal/engine"
)

const formatVersion = 1

type file struct {
	Version  int        `toml:"version"`
	Exclude  []string   `toml:"exclude"`
	Override []override `toml:"override"`
	options
}

type override struct {
	Paths []string `toml:"paths"`
	options
}

type options struct {
	Target     string            `toml:"target"`
	Extensions []string          `toml:"spirv-ext"`
	Rules      map[string]string `toml:"rules"`
	Toolchain

	levels    []engine.Level
	toolchain target.Toolchain
}

var (
	topKeys      = []string{"version", "exclude", "override", "target", "spirv-ext", "llvm", "opt-level", "consumer", "rules"}
	overrideKeys = []string{"paths", "target", "spirv-ext", "llvm", "opt-level", "consumer", "rules"}
	wantedShapes = map[string]string{
		"version": "a number", "target": "a string", "exclude": "a list of strings", "paths": "a list of strings",
		"spirv-ext": "a list of strings", "rules": "a table of rule ids and severities", "override": "written [[override]]",
	}
)

// An Error says what is wrong with an llegal.toml.
type Error struct {
	Path string
	// Line counts from 1, and is 0 if the fault is not in one line.
	Line int
	Err  error
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %v", e.Path, e.Err)
	}
	return fmt.Sprintf("%s:%d: %v", e.Path, e.Line, e.Err)
}

// A mistake is an error about a word of the file, by which its line is found.
type mistake struct {
	error
	word string
}

// parse reads a file's text. Its error is an [Error].
func parse(path, text string, rules engine.RuleSet) (*file, error) {
	text = strings.TrimPrefix(text, "\ufeff")
	f := &file{Version: formatVersion}
	err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(f)
	if err != nil && f.Version == formatVersion {
		return nil, undecodable(path, text, err)
	}
	for table, err := range f.validate(rules) {
		if wrong, ok := errors.AsType[mistake](err); ok {
			return nil, &Error{path, lineOf(text, table, wrong.word), wrong.error}
		}
	}
	return f, nil
}

func undecodable(path, text string, err error) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		return unknownKey(path, unknown.Errors[0])
	}
	if malformed, ok := errors.AsType[*toml.DecodeError](err); ok {
		return explain(path, text, malformed)
	}
	return &Error{Path: path, Err: err}
}

func unknownKey(path string, err toml.DecodeError) error {
	line, _ := err.Position()
	key, valid := err.Key(), topKeys
	if len(key) > 1 && key[0] == "override" {
		key, valid = key[1:], overrideKeys
	}
	if slices.Contains(topKeys, key[0]) {
		return &Error{path, line, misplaced(key[0])}
	}
	return &Error{path, line, fmt.Errorf("unknown key %q; the nearest is %q", key[0], suggest.Closest(key[0], slices.Values(valid)))}
}

// misplaced is about a key that TOML gives to the table above it, however many blank lines come between.
func misplaced(key string) error {
	return fmt.Errorf("%s belongs to the table above it here; move it to the top of the file", key)
}

func explain(path, text string, err *toml.DecodeError) error {
	line, column := err.Position()
	message := strings.TrimPrefix(err.Error(), "toml: ")
	if key := err.Key(); len(key) == 2 && key[0] == "rules" && slices.Contains(topKeys, key[1]) {
		message = misplaced(key[1]).Error()
	} else if strings.Contains(message, "cannot ") {
		for _, part := range slices.Backward(key) {
			if shape := wantedShapes[part]; shape != "" {
				message = fmt.Sprintf("%s must be %s", part, shape)
				break
			}
		}
	} else if r := runeAt(text, line, column); r >= utf8.RuneSelf { // the library would name its first byte
		message = fmt.Sprintf("unexpected character %#U; TOML takes only plain spaces and straight quotes", r)
	} else if strings.Contains(message, "'/'") || strings.Contains(message, "after key") {
		message += `; a rule id needs quotes, as in "dxil/i8" = "off"`
	}
	return &Error{path, line, errors.New(message)}
}

// runeAt counts from 1, and columns in bytes. It is 0 past the end.
func runeAt(text string, line, column int) rune {
	if lines := strings.Split(text, "\n"); line <= len(lines) && column <= len(lines[line-1]) {
		r, _ := utf8.DecodeRuneInString(lines[line-1][column-1:])
		return r
	}
	return 0
}

// lineOf finds a word in the nth [[override]], or from the top if n is 0, because other tables may have it too.
func lineOf(text string, override int, word string) int {
	lines := strings.Split(text, "\n")
	first := 0
	for i, line := range lines {
		if override > 0 && strings.HasPrefix(strings.ReplaceAll(strings.TrimSpace(line), " ", ""), "[[override]]") {
			first, override = i, override-1
		}
	}
	for _, spelling := range []string{word + " =", word + "=", `"` + word + `"`, "'" + word + "'", word} {
		for i, line := range lines[first:] {
			if code, _, _ := strings.Cut(line, "#"); strings.Contains(code, spelling) {
				return first + i + 1
			}
		}
	}
	return first + 1
}

// validate gives the outcome for the top of the file, and then for each override.
func (f *file) validate(rules engine.RuleSet) []error {
	if f.Version != formatVersion {
		return []error{mistake{fmt.Errorf("this is format version %d, and this llegal reads version %d", f.Version, formatVersion), "version"}}
	}
	errs := []error{cmp.Or(validatePaths(f.Exclude), f.options.validate(rules))}
	for i := range f.Override {
		o := &f.Override[i]
		err := cmp.Or(validatePaths(o.Paths), o.validate(rules))
		if err == nil && len(o.Paths) == 0 {
			err = mistake{errors.New("an override needs paths"), "[[override]]"}
		}
		errs = append(errs, err)
	}
	return errs
}

func validatePaths(patterns []string) error {
	for _, pattern := range patterns {
		if !doublestar.ValidatePattern(pattern) || strings.Contains(pattern, `\`) {
			return mistake{fmt.Errorf("%q is not a path pattern; write one such as \"tests/**/*.ll\", with forward slashes", pattern), pattern}
		}
	}
	return nil
}

func (o *options) validate(rules engine.RuleSet) (err error) {
	if err := target.Validate(o.Target); err != nil {
		return mistake{err, o.Target}
	}
	for _, key := range topKeys {
		if _, found := o.Rules[key]; found {
			return mistake{misplaced(key), key}
		}
	}
	for _, name := range o.Extensions {
		if err := target.Extensions(name).Validate(); err != nil {
			return mistake{err, name}
		}
	}
	for _, choice := range []struct {
		key string
		Toolchain
	}{{"llvm", Toolchain{LLVM: o.LLVM}}, {"opt-level", Toolchain{OptLevel: o.OptLevel}}, {"consumer", Toolchain{Consumer: o.Consumer}}} {
		chosen, err := choice.Parse()
		if err != nil {
			return mistake{err, choice.key}
		}
		o.toolchain = o.toolchain.Or(chosen)
	}
	o.levels, err = Levels(o.Rules, rules)
	return err
}

var levelNames = map[string]engine.Level{
	"off": {Off: true}, "hint": {Severity: analysis.Hint}, "warning": {Severity: analysis.Warning}, "error": {Severity: analysis.Error},
}

// Levels turns a table of rule patterns and severities into a list in which the more specific come last, and so win.
func Levels(rules map[string]string, set engine.RuleSet) (levels []engine.Level, err error) {
	specificity := func(pattern string) int { return len(pattern) - 1000*strings.Count(pattern, "*") }
	for _, pattern := range slices.SortedFunc(maps.Keys(rules), func(a, b string) int { return cmp.Or(specificity(a)-specificity(b), strings.Compare(a, b)) }) {
		level, known := levelNames[rules[pattern]]
		if err := set.CheckStored(pattern); err != nil {
			return nil, mistake{err, pattern}
		}
		if !known {
			return nil, mistake{fmt.Errorf("%q is not a severity: expected error, warning, hint or off", rules[pattern]), rules[pattern]}
		}
		level.Pattern = pattern
		levels = append(levels, level)
	}
	return levels, nil
}
