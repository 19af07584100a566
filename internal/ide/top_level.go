package ide

import (
	"strings"

	"github.com/llegal/llegal/ir"
)

// A TopLevelName is a global, a named type or named metadata, at the place that introduces it.
type TopLevelName struct {
	// Text is the name as it is written, with its sigil.
	Text string
	Kind Kind
	// Declared is true of a function with no body.
	Declared bool
	// Line counts from 0, and Before is what that line holds in front of the name.
	Line   int
	Before string
}

// TopLevelNames lists what the outline would, for a file that is not worth a parse: it lexes only the start of the
// lines that can introduce a name.
func TopLevelNames(text string) (names []TopLevelName) {
	lineBreak := "\n"
	if !strings.Contains(text, lineBreak) {
		lineBreak = "\r"
	}
	number := 0
	for line := range strings.SplitSeq(strings.TrimPrefix(text, "\ufeff"), lineBreak) {
		if name, kind, declared := introducedBy(line); name.Valid() {
			names = append(names, TopLevelName{name.Text(), kind, declared, number, line[:name.Start]})
		}
		number++
	}
	return names
}

func introducedBy(line string) (name ir.Token, kind Kind, declared bool) {
	switch start := strings.TrimLeft(line, " \t"); {
	case strings.HasPrefix(start, "define"), strings.HasPrefix(start, "declare"):
		return functionNameIn(line), Function, strings.HasPrefix(start, "declare")
	case strings.HasPrefix(start, "@"),
		strings.HasPrefix(start, "%") && strings.Contains(start, "type"),
		len(start) > 1 && start[0] == '!' && (start[1] < '0' || start[1] > '9'):
		name, kind = assignedIn(line)
	}
	return name, kind, false
}

func functionNameIn(line string) ir.Token {
	first := true
	for t := range ir.Lex(line) {
		if first && t.Text() != "define" && t.Text() != "declare" { // a label that starts alike
			break
		}
		if t.Kind == ir.TokenGlobal {
			return t
		}
		first = false
	}
	return ir.Token{}
}

// assignedIn reads "NAME = ..." as far as the kind of the name.
func assignedIn(line string) (name ir.Token, kind Kind) {
	count := 0
	for t := range ir.Lex(line) {
		switch count++; {
		case count == 1:
			name = t
		case count == 2 && t.Text() != "=":
			return ir.Token{}, 0
		case count == 2:
		case name.Kind == ir.TokenMetadataName:
			return name, Metadata
		case name.Kind == ir.TokenLocal && t.Text() == "type":
			return name, Type
		case name.Kind != ir.TokenGlobal:
			return ir.Token{}, 0
		case t.Text() == "constant":
			return name, Constant
		case t.Text() == "global" || t.Text() == "alias" || t.Text() == "ifunc":
			return name, Variable
		}
	}
	return ir.Token{}, 0
}
