package engine

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
)

// Config is all that the command line, the editor and llegal.toml can say about one buffer.
type Config struct {
	Rules  RuleSet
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
	return c.Target == other.Target && slices.Equal(c.Rules.added, other.Rules.added) &&
		slices.Equal(c.Only, other.Only) && slices.Equal(c.Levels, other.Levels)
}

// levels resolves the configuration to one entry for each rule that it changes.
func (c Config) levels() map[*analysis.Analyzer]Level {
	levels := map[*analysis.Analyzer]Level{}
	for _, level := range c.Levels {
		for _, rule := range c.Rules.matching(level.Pattern) {
			levels[rule] = level
		}
	}
	var selected []*analysis.Analyzer
	for _, pattern := range c.Only {
		selected = append(selected, c.Rules.matching(pattern)...)
	}
	for _, rule := range c.Rules.All() {
		if len(c.Only) > 0 && !slices.Contains(selected, rule) {
			levels[rule] = Level{Off: true}
		}
	}
	return levels
}
