package engine

import (
	"fmt"
	"path"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/suggest"
)

// Config is all that the command line, the editor and llegal.toml can say about one buffer.
type Config struct {
	Target target.Options
	// Only selects rules by pattern. Empty selects all.
	Only []string
	// Levels change the severity of rules, or turn them off. The last that matches wins.
	Levels []Level
}

// A Level applies to the rules that match a pattern.
type Level struct {
	Pattern  string
	Severity analysis.Severity
	Off      bool
}

// Equal reports whether the two would give the same results.
func (c Config) Equal(other Config) bool {
	return c.Target == other.Target && slices.Equal(c.Only, other.Only) && slices.Equal(c.Levels, other.Levels)
}

// Matches reports whether a rule id fits a pattern such as "dxil/*". "*" fits every rule.
func Matches(pattern, id string) bool {
	matched, _ := path.Match(pattern, id)
	return matched || pattern == "*"
}

// CheckPattern refuses a pattern that fits no rule, and names the nearest rule.
func CheckPattern(pattern string) error {
	var ids []string
	for _, rule := range rules.All() {
		if Matches(pattern, rule.ID) {
			return nil
		}
		ids = append(ids, rule.ID)
	}
	for _, id := range ids {
		if path.Base(id) == pattern {
			return fmt.Errorf("there is no rule %q; did you mean %q?", pattern, id)
		}
	}
	return fmt.Errorf("there is no rule %q; the nearest is %q", pattern, suggest.Closest(pattern, slices.Values(ids)))
}

// levels resolves the configuration to one entry for each rule that it changes.
func (c Config) levels() map[*analysis.Analyzer]Level {
	levels := map[*analysis.Analyzer]Level{}
	for _, rule := range rules.All() {
		for _, level := range c.Levels {
			if Matches(level.Pattern, rule.ID) {
				levels[rule] = level
			}
		}
		if len(c.Only) > 0 && !slices.ContainsFunc(c.Only, func(pattern string) bool { return Matches(pattern, rule.ID) }) {
			levels[rule] = Level{Off: true}
		}
	}
	return levels
}
