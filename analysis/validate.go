package analysis

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

var ruleID = regexp.MustCompile(`^[a-z][a-z0-9-]*/[a-z0-9][a-z0-9-]*$`)

// Validate reports the mistakes that would make a rule do nothing, or keep a waiver from naming it.
//
// It takes the severity [Action] for one that was left out. A rule that only offers refactorings declares [Hint] and
// reports with As(Action). [NewCache] validates nothing.
func Validate(rules ...*Analyzer) error {
	var errs []error
	taken := make(map[string]bool, len(rules))
	for _, rule := range rules {
		if rule == nil {
			errs = append(errs, errors.New("a rule is nil"))
			continue
		}
		if fault := rule.fault(taken); fault != "" {
			errs = append(errs, fmt.Errorf("the rule %q %s", rule.ID, fault))
		}
		taken[rule.ID] = true
	}
	return errors.Join(errs...)
}

func (a *Analyzer) fault(taken map[string]bool) string {
	switch {
	case !ruleID.MatchString(a.ID):
		return `needs an ID of the form "family/kebab-name"`
	case taken[a.ID]:
		return "has the ID of another rule"
	case a.Severity == Action || a.Severity > Error:
		return "needs a Severity of Hint, Warning or Error, without which its findings are never shown"
	case a.Function == nil && a.Global == nil && a.Chunk == nil && a.Module == nil && !a.reportedElsewhere():
		return "sets none of Function, Global, Chunk and Module, so it never runs"
	}
	return ""
}

// reportedElsewhere reports whether a rule needs no function: one verifier may report for another, and the findings
// about a test or from a tool are made outside any module.
func (a *Analyzer) reportedElsewhere() bool {
	return a.Verifies() || strings.HasPrefix(a.ID, "lit/") || strings.HasPrefix(a.ID, "toolchain/")
}
