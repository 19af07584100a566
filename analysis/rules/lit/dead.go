package lit

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/lit"
	"github.com/llegal/llegal/ir"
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

// remarks head prose, or are lit's own.
var remarks = []string{
	"NOTE", "NOTES", "NB", "TODO", "FIXME", "XXX", "BUG", "HACK", "WARNING", "ERROR", "IMPORTANT", "SEE", "COMMENT", "SOURCE", "EXAMPLE", "TEST", "CASE",
	"BEFORE", "AFTER", "INPUT", "OUTPUT", "EXPECTED", "ORIGINAL", "RESULT", "OLD", "NEW", "FROM", "TO",
	"DEFINE", "REDEFINE", "REQUIRES", "UNSUPPORTED", "XFAIL", "ALLOW_RETRIES", "UTC_ARGS",
}

func isRemark(word string) bool { return slices.Contains(remarks, strings.ToUpper(word)) }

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

// looksLikeCode reports whether text has FileCheck's brackets, or starts as a line of IR or of SPIR-V does.
func looksLikeCode(text string) bool {
	if strings.Contains(text, "[[") || strings.Contains(text, "{{") {
		return true
	}
	words := strings.Fields(text)
	if len(words) == 0 || isProse(text) {
		return false
	}
	if first := words[0]; strings.ContainsAny(first[:1], "%@!") || len(first) > 2 && first[:2] == "Op" && first[2] < 'a' {
		return true
	}
	var classes []ir.WordClass
	for token := range ir.Lex(text) {
		classes = append(classes, token.Class)
	}
	return len(classes) > 1 && classes[0]&(ir.OpcodeWord|ir.StructureWord) != 0 && (classes[1] != 0 || strings.ContainsAny(text, "%@"))
}

// english are common words that are none of IR's.
var english = []string{
	"the", "a", "an", "that", "this", "these", "is", "are", "was", "be", "we", "it", "of", "for", "if", "in", "with", "there", "here", "should",
	"will", "does", "has", "have", "below", "above", "lines", "whether", "because", "when", "only", "can",
}

// isProse goes by the first few words, since a pattern may go on to quote a message.
func isProse(text string) bool {
	const opening = 4
	words := strings.Fields(text)
	return !strings.Contains(text, "[[") && !strings.Contains(text, "{{") && !strings.Contains(text, " = ") &&
		slices.ContainsFunc(words[:min(len(words), opening)], func(word string) bool { return slices.Contains(english, strings.ToLower(word)) })
}
