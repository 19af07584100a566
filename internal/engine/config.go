package engine

import (
	"fmt"
	"path"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/base/suggest"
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

// rulesMatching lists the rules that fit an id, or a pattern such as "dxil/*". "*" fits every rule.
func rulesMatching(pattern string) []*analysis.Analyzer {
	return slices.DeleteFunc(rules.All(), func(rule *analysis.Analyzer) bool {
		matched, _ := path.Match(pattern, rule.ID)
		return !matched && pattern != "*"
	})
}

// CheckPattern refuses a pattern that fits no rule, and names the nearest rule.
func CheckPattern(pattern string) error {
	if len(rulesMatching(pattern)) > 0 {
		return nil
	}
	var ids []string
	for _, rule := range rules.All() {
		if ids = append(ids, rule.ID); path.Base(rule.ID) == pattern {
			return fmt.Errorf("there is no rule %q; did you mean %q?", pattern, rule.ID)
		}
	}
	return fmt.Errorf("there is no rule %q; the nearest is %q", pattern, suggest.Closest(pattern, slices.Values(ids)))
}

// levels resolves the configuration to one entry for each rule that it changes.
func (c Config) levels() map[*analysis.Analyzer]Level {
	levels := map[*analysis.Analyzer]Level{}
	for _, level := range c.Levels {
		for _, rule := range rulesMatching(level.Pattern) {
			levels[rule] = level
		}
	}
	var selected []*analysis.Analyzer
	for _, pattern := range c.Only {
		selected = append(selected, rulesMatching(pattern)...)
	}
	for _, rule := range rules.All() {
		if len(c.Only) > 0 && !slices.Contains(selected, rule) {
			levels[rule] = Level{Off: true}
		}
	}
	return levels
}
