package lit

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/ir"
)

// A Directive is a line that FileCheck reads, or a comment that starts as one does.
type Directive struct {
	// Word is the prefix with its suffix, as in CHECK-NEXT.
	Word, Prefix ir.Span
	// Suffix is one of [Suffixes], or "".
	Suffix string
	// Colon is false if the word has none. Pattern is the rest of the line.
	Colon   bool
	Pattern ir.Span
	// Literal says that {LITERAL} takes the meaning from the pattern's brackets.
	Literal   bool
	Variables []Variable
	// Live says that it is well formed, and that a RUN line uses its prefix.
	Live bool
	// InCode says that it is in no comment, but in a string or a label, where FileCheck reads it all the same.
	InCode bool

	checkers Checkers // that have its prefix
}

// Comment is the whole of the comment that a directive in a comment is in.
func (d *Directive) Comment() ir.Span {
	line := d.Word.Line()
	return ir.Span{Chunk: line.Chunk, Start: line.Start + max(0, commentStart(line.Text())), End: d.Pattern.End}
}

// Suffixes are what may follow a prefix and a hyphen. COUNT is followed by another hyphen and a number.
var Suffixes = []string{"NEXT", "SAME", "NOT", "DAG", "LABEL", "EMPTY", "COUNT"}

const literalModifier = "{LITERAL}"

func isWordByte(c byte) bool { return isNameByte(c) || c == '-' }

func isNameByte(c byte) bool { return isLetter(c) || isDigit(c) || c == '_' }

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// skip gives the first offset from at on whose byte is not of a kind.
func skip(text string, at int, is func(byte) bool) int {
	for at < len(text) && is(text[at]) {
		at++
	}
	return at
}

// IsPrefix reports whether FileCheck takes a word as a prefix.
func IsPrefix(word string) bool {
	return word != "" && isLetter(word[0]) && skip(word, 0, isWordByte) == len(word)
}

// CutSuffix parts a word such as CHECK-NEXT or CHECK-COUNT-2. The suffix is "" if it has none.
func CutSuffix(word string) (prefix, suffix string) {
	at := strings.LastIndexByte(word, '-')
	if at <= 0 {
		return word, ""
	}
	prefix, suffix = word[:at], word[at+1:]
	if counted, ok := strings.CutSuffix(prefix, "-COUNT"); ok && strings.Trim(suffix, "0") != "" && skip(suffix, 0, isDigit) == len(suffix) {
		return counted, "COUNT"
	}
	if suffix == "COUNT" || !slices.Contains(Suffixes, suffix) {
		return word, ""
	}
	return prefix, suffix
}

// A scanner finds directives for one set of prefixes.
type scanner struct {
	prefixes map[string]Checkers
	comments map[string]bool // the prefixes that hide the rest of their line
}

func (s scanner) scan(chunk *ir.Chunk) (list []Directive) {
	whole := chunk.Span()
	for text, at := whole.Text(), 0; at < len(text); {
		length := strings.IndexAny(text[at:], "\r\n")
		if length < 0 {
			length = len(text) - at
		}
		if d, found := s.scanLine(within(whole, at, at+length)); found {
			list = append(list, d)
		}
		at += length + 1
	}
	return list
}

func (s scanner) scanLine(line ir.Span) (Directive, bool) {
	text := line.Text()
	for at := 0; ; at++ {
		colon := strings.IndexByte(text[at:], ':')
		if colon < 0 {
			break
		}
		at += colon
		end := len(strings.TrimSuffix(text[:at], literalModifier))
		start := end
		for start > 0 && isWordByte(text[start-1]) {
			start--
		}
		if s.comments[text[start:at]] {
			return Directive{}, false
		}
		if prefix, _ := s.cut(text[start:end]); s.prefixes[prefix] != 0 {
			d := s.directive(line, start, end)
			comment := commentStart(text)
			d.Live, d.InCode = true, comment < 0 || comment > start
			return d, true
		}
	}
	return s.lookalike(line)
}

func (s scanner) cut(word string) (prefix, suffix string) {
	if s.prefixes[word] != 0 {
		return word, ""
	}
	return CutSuffix(word)
}

// lookalike reads a comment whose first word has a colon, or would be live if it had.
func (s scanner) lookalike(line ir.Span) (Directive, bool) {
	text := line.Text()
	start := commentStart(text)
	if start < 0 {
		return Directive{}, false
	}
	start = skip(text, start, func(c byte) bool { return strings.IndexByte(";/# \t", c) >= 0 })
	end := skip(text, start, isWordByte)
	if !IsPrefix(text[start:end]) {
		return Directive{}, false
	}
	d := s.directive(line, start, end)
	return d, d.Colon || d.checkers != 0 || d.Suffix != "" || s.prefixes[strings.TrimSuffix(d.Word.Text(), "-")] != 0 || d.Word.Text() == "RUN"
}

func (s scanner) directive(line ir.Span, start, end int) Directive {
	text := line.Text()
	prefix, suffix := s.cut(text[start:end])
	d := Directive{Word: within(line, start, end), Prefix: within(line, start, start+len(prefix)), Suffix: suffix, checkers: s.prefixes[prefix]}
	rest, literal := strings.CutPrefix(text[end:], literalModifier)
	rest, d.Colon = strings.CutPrefix(rest, ":")
	d.Pattern, d.Literal = within(line, len(text)-len(rest), len(text)), literal
	if !literal {
		d.Variables = variablesIn(d.Pattern)
	}
	return d
}

// commentStart finds the comment of a line, or gives -1. The parts of a test that are not IR use other marks.
func commentStart(line string) int {
	first := skip(line, 0, isBlank)
	if strings.HasPrefix(line[first:], "//") || strings.HasPrefix(line[first:], "# ") {
		return first
	}
	quoted := false
	for i, last := first, strings.LastIndexByte(line, ';'); i <= last; i++ {
		quoted = quoted != (line[i] == '"')
		if line[i] == ';' && !quoted {
			return i
		}
	}
	return -1
}

func isBlank(c byte) bool { return c == ' ' || c == '\t' }
