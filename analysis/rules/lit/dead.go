package lit

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/lit"
)

// A survey is the comments of a test that start as directives do, and that FileCheck does not read.
type survey struct {
	lines    []*lit.Directive
	families []*family
	prefixes []string // that are live, in the order of the RUN lines
}

// A family is the dead lines that share a prefix.
type family struct {
	prefix string
	lines  []*lit.Directive
}

// These bound the search for what a word was meant to be.
const (
	maxFamilies = 500
	maxPrefixes = 100
)

func surveyDead(test *lit.Test) (s survey) {
	for prefix := range test.Prefixes() {
		if len(s.prefixes) < maxPrefixes && !slices.Contains(s.prefixes, prefix) {
			s.prefixes = append(s.prefixes, prefix)
		}
	}
	byPrefix := map[string]*family{}
	for d := range test.Directives() {
		if d.Live {
			continue
		}
		s.lines = append(s.lines, d)
		prefix := d.Prefix.Text()
		if !d.Colon {
			continue
		}
		if byPrefix[prefix] == nil && len(s.families) < maxFamilies {
			byPrefix[prefix] = &family{prefix: prefix}
			s.families = append(s.families, byPrefix[prefix])
		}
		if f := byPrefix[prefix]; f != nil {
			f.lines = append(f.lines, d)
		}
	}
	if len(s.families) > 0 {
		parked := test.ParkedPrefixes()
		s.families = slices.DeleteFunc(s.families, func(f *family) bool { return parked[f.prefix] || isRemark(f.prefix) || s.isTurnedOff(f.prefix, test) })
	}
	return s
}

// isTurnedOff recognizes the ways in which people park a check, as in XCHECK, xHECK, CHECK-DISABLED and TODO-CHECK.
func (s survey) isTurnedOff(prefix string, test *lit.Test) bool {
	upper := strings.ToUpper(prefix)
	for _, mark := range [...]string{"TODO", "FIXME", "DISABLE", "SKIP", "IGNORE", "DONT", "XXX", "XFAIL", "NOCHECK", "NO-CHECK", "NO_CHECK"} {
		if strings.Contains(upper, mark) && !slices.ContainsFunc(s.prefixes, func(live string) bool { return strings.Contains(live, mark) }) {
			return true
		}
	}
	if test.Uses(upper) {
		return false
	}
	for _, bare := range [...]string{strings.TrimLeft(prefix, "X-_"), strings.TrimRight(prefix, "X-_")} {
		if len(bare) < len(prefix) && strings.Contains(prefix, "X") && (test.Uses(bare) || bare == lit.DefaultPrefix) {
			return true
		}
	}
	return strings.Contains(prefix, "x") && strings.ReplaceAll(prefix, "x", "X") == upper // a small x among capitals
}
