package lit

import (
	"iter"
	"strings"

	"github.com/llegal/llegal/ir"
)

// A Variable is one mention of a FileCheck variable. Its span is the name, with the "$" of a global one.
type Variable struct {
	ir.Span
	Defines, Numeric bool
}

// A PieceKind says how a piece of a pattern matches.
type PieceKind uint8

// The kinds of piece.
const (
	Fixed        PieceKind = iota // as it is written
	Regex                         // {{...}}
	Substitution                  // [[...]]
)

// Pieces yields the parts of the directive's pattern, brackets included.
func (d *Directive) Pieces() iter.Seq2[PieceKind, ir.Span] {
	if d.Literal {
		return func(yield func(PieceKind, ir.Span) bool) { yield(Fixed, d.Pattern) }
	}
	return pieces(d.Pattern)
}

// pieces takes what follows a bracket that is not closed as fixed text.
func pieces(pattern ir.Span) iter.Seq2[PieceKind, ir.Span] {
	return func(yield func(PieceKind, ir.Span) bool) {
		text, fixed := pattern.Text(), 0
		for at := 0; at+1 < len(text); at++ {
			kind, length := bracketed(text[at:])
			if kind == Fixed {
				continue
			}
			if length < 0 {
				break
			}
			if at > fixed && !yield(Fixed, within(pattern, fixed, at)) || !yield(kind, within(pattern, at, at+length)) {
				return
			}
			fixed, at = at+length, at+length-1
		}
		if fixed < len(text) {
			yield(Fixed, within(pattern, fixed, len(text)))
		}
	}
}

// bracketed measures the piece that starts text, which has two bytes or more. Its length is -1 if it has no end.
func bracketed(text string) (kind PieceKind, length int) {
	switch {
	case text[0] != text[1]:
	case text[0] == '{':
		if end := strings.Index(text, "}}"); end >= 0 {
			return Regex, end + 2
		}
		return Regex, -1
	case text[0] == '[' && !strings.HasPrefix(text, "[[["):
		return Substitution, substitutionLength(text)
	}
	return Fixed, 0
}

// substitutionLength skips the classes and escapes of a definition's regular expression.
func substitutionLength(text string) int {
	depth := 0
	for at := 2; at < len(text) && depth >= 0; at++ {
		switch {
		case depth == 0 && strings.HasPrefix(text[at:], "]]"):
			return at + 2
		case text[at] == '\\':
			at++
		case text[at] == '[':
			depth++
		case text[at] == ']':
			depth--
		}
	}
	return -1
}

// variablesIn lists the mentions in the order in which they take effect.
func variablesIn(pattern ir.Span) (list []Variable) {
	if !strings.Contains(pattern.Text(), "[[") {
		return nil
	}
	for kind, piece := range pieces(pattern) {
		if kind != Substitution {
			continue
		}
		inner := within(piece, 2, len(piece.Text())-2)
		text := inner.Text()
		if strings.HasPrefix(text, "#") {
			list = appendNumeric(list, within(inner, 1, len(text)))
		} else if end := variableEnd(text, 0); end > 0 && (end == len(text) || text[end] == ':') {
			list = append(list, Variable{Span: within(inner, 0, end), Defines: end < len(text)})
		}
	}
	return list
}

// variableEnd is where the name that starts at an offset ends, or that offset if none does.
func variableEnd(text string, at int) int {
	first := at
	if strings.HasPrefix(text[at:], "$") {
		first++
	}
	if first == len(text) || !isNameByte(text[first]) || isDigit(text[first]) {
		return at
	}
	return skip(text, first, isNameByte)
}

// IsVariable reports whether FileCheck takes a word as the name of a variable.
func IsVariable(word string) bool { return word != "" && variableEnd(word, 0) == len(word) }

// appendNumeric reads "%FORMAT, NAME: EXPRESSION", each part of which may be missing.
func appendNumeric(list []Variable, block ir.Span) []Variable {
	text := block.Text()
	at := skip(text, 0, isBlank)
	if strings.HasPrefix(text[at:], "%") {
		format, _, _ := strings.Cut(text, ",")
		at = len(format)
	}
	var defined []Variable
	for colon := strings.IndexByte(text, ':'); at < len(text); {
		end := variableEnd(text, at)
		switch {
		case end == at && (text[at] == '@' || isDigit(text[at])): // @LINE, or a number such as 0xff
			end = skip(text, at+1, isNameByte)
		case end == at:
			end++
		case at < colon:
			defined = []Variable{{Span: within(block, at, end), Defines: true, Numeric: true}}
		case !strings.HasPrefix(text[skip(text, end, isBlank):], "("):
			list = append(list, Variable{Span: within(block, at, end), Numeric: true})
		}
		at = end
	}
	return append(list, defined...)
}
