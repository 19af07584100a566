package engine

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules"
	"github.com/llegal/llegal/internal/base/suggest"
)

// A RuleSet is the rules of one program: llegal's, and then those that its author added. The zero RuleSet adds none.
type RuleSet struct{ added []*analysis.Analyzer }

// NewRuleSet adds rules to llegal's, and validates them. It skips one of llegal's that is given again.
func NewRuleSet(added ...*analysis.Analyzer) (RuleSet, error) {
	if len(added) == 0 {
		return RuleSet{}, nil // a test validates llegal's, so that no start-up has to
	}
	stock := rules.All()
	set := RuleSet{slices.DeleteFunc(slices.Clone(added), func(rule *analysis.Analyzer) bool { return slices.Contains(stock, rule) })}
	return set, analysis.Validate(set.All()...)
}

// All returns a new list of the rules, in the order in which they run.
func (s RuleSet) All() []*analysis.Analyzer { return append(rules.All(), s.added...) }

// Find returns the rule with an id, or nil.
func (s RuleSet) Find(id string) *analysis.Analyzer {
	for _, rule := range s.All() {
		if rule.ID == id {
			return rule
		}
	}
	return nil
}

// matching lists the rules that fit an id, or a pattern such as "dxil/*". "*" fits every rule.
func (s RuleSet) matching(pattern string) []*analysis.Analyzer {
	return slices.DeleteFunc(s.All(), func(rule *analysis.Analyzer) bool {
		matched, _ := path.Match(pattern, rule.ID)
		return !matched && pattern != "*"
	})
}

// CheckPattern refuses a pattern that fits no rule, and names the nearest rule.
func (s RuleSet) CheckPattern(pattern string) error {
	if len(s.matching(pattern)) > 0 {
		return nil
	}
	meant := s.nearest(pattern)
	if path.Base(meant) == pattern {
		return fmt.Errorf("there is no rule %q; did you mean %q?", pattern, meant)
	}
	return fmt.Errorf("there is no rule %q; the nearest is %q", pattern, meant)
}

// nearest is the id that has a name without its family, or else the closest.
func (s RuleSet) nearest(name string) string {
	var ids []string
	for _, rule := range s.All() {
		if path.Base(rule.ID) == name {
			return rule.ID
		}
		ids = append(ids, rule.ID)
	}
	return suggest.Closest(name, slices.Values(ids))
}

// CheckStored is CheckPattern for llegal.toml, settings and waivers, which programs with other rules read too. It lets
// a family that this program lacks pass, unless the pattern looks like a slip for one of its own.
func (s RuleSet) CheckStored(pattern string) error {
	if s.isForeign(pattern) {
		return nil
	}
	return s.CheckPattern(pattern)
}

var familyPattern = regexp.MustCompile(`^([a-z][a-z0-9-]*)/([a-z0-9*?-]+)$`)

func (s RuleSet) isForeign(pattern string) bool {
	parts := familyPattern.FindStringSubmatch(pattern)
	return parts != nil && !slices.ContainsFunc(s.All(), func(rule *analysis.Analyzer) bool { return mayMean(parts[1], parts[2], rule) })
}

// mayMean reports whether family/name is in a rule's family, or a near miss of its id. Families are too short to judge
// alone: gpu is two letters from opt.
func mayMean(family, name string, rule *analysis.Analyzer) bool {
	ourFamily, ourName, _ := strings.Cut(rule.ID, "/")
	near := func(typed, ours string) bool {
		return typed == ours || suggest.Nearest(typed, slices.Values([]string{ours})) != ""
	}
	switch {
	case family == ourFamily:
		return true
	case strings.ContainsAny(name, "*?"):
		return suggest.IsSlip(family, ourFamily)
	}
	return (near(family, ourFamily) || near(ourFamily, family)) && near(name, ourName)
}
