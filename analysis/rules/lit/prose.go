package lit

import (
	"regexp"
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/lit"
	"github.com/llegal/llegal/ir"
)

// remarks head prose, or are lit's own.
var remarks = []string{
	"NOTE", "NOTES", "NB", "TODO", "FIXME", "XXX", "BUG", "HACK", "WARNING", "ERROR", "IMPORTANT", "SEE", "COMMENT", "SOURCE", "EXAMPLE", "TEST", "CASE",
	"BEFORE", "AFTER", "INPUT", "OUTPUT", "EXPECTED", "ORIGINAL", "RESULT", "OLD", "NEW", "FROM", "TO",
	"WARN", "DONE", "HLSL", "GLSL", "CPP",
	"DEFINE", "REDEFINE", "REQUIRES", "UNSUPPORTED", "XFAIL", "ALLOW_RETRIES", "UTC_ARGS",
}

var bugNumber = regexp.MustCompile(`^(PR|GH|BZ|BUG|ISSUE)-?\d+$`)

func isRemark(word string) bool {
	word = strings.ToUpper(word)
	return slices.Contains(remarks, word) || bugNumber.MatchString(word)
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
	"directive", "directives", "prefixes", "patterns", "would", "cannot", "can't", "doesn't", "isn't", "won't",
}

// isProse goes by the first few words, since a pattern may go on to quote a message.
func isProse(text string) bool {
	const opening = 4
	words := strings.Fields(text)
	return !strings.Contains(text, "[[") && !strings.Contains(text, "{{") && !strings.Contains(text, " = ") &&
		slices.ContainsFunc(words[:min(len(words), opening)], func(word string) bool { return slices.Contains(english, strings.ToLower(word)) })
}

// isProse reports whether each line is a sentence under a heading, as in "SSE2: has no such instruction".
func (f *family) isProse() bool {
	const shortest = 3
	if head, _, _ := strings.Cut(f.prefix, "-"); head == lit.DefaultPrefix { // which may quote a tool's message
		return false
	}
	return !slices.ContainsFunc(f.lines, func(d *lit.Directive) bool {
		return d.Suffix != "" || len(strings.Fields(d.Pattern.Text())) < shortest || !isProse(d.Pattern.Text())
	})
}
