// Package printable keeps text from a buffer from being taken for markup or control codes.
package printable

import (
	"encoding/binary"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

func isUnprintable(r rune) bool {
	return r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == '\u2028' || r == '\u2029')
}

// Line writes control characters, line breaks included, and bytes that are not UTF-8 as LLVM escapes such as \1B.
func Line(text string) string {
	// Returning plain ASCII uncopied saves a third of the processor time of a check that reports 50,000 findings.
	plain := 0
	for plain+8 <= len(text) && arePlain(binary.LittleEndian.Uint64([]byte(text[plain:plain+8]))) {
		plain += 8
	}
	for plain < len(text) && (text[plain]-' ' <= '~'-' ' || text[plain] == '\t') {
		plain++
	}
	if plain == len(text) {
		return text
	}
	var b strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		if r == utf8.RuneError && size == 1 || isUnprintable(r) {
			for i := range size {
				fmt.Fprintf(&b, `\%02X`, text[i])
			}
		} else {
			b.WriteString(text[:size])
		}
		text = text[size:]
	}
	return b.String()
}

// arePlain reports whether eight bytes all lie from ' ' to '~'.
func arePlain(bytes uint64) bool {
	const each = 0x0101010101010101
	return (bytes|(bytes-each*' ')|(bytes+each))&(each*0x80) == 0
}

// Short is Line cut to about limit bytes.
func Short(text string, limit int) string {
	if len(text) <= limit {
		return Line(text)
	}
	for limit > 0 && !utf8.RuneStart(text[limit]) {
		limit--
	}
	return Line(text[:limit]) + "..."
}

// Markdown escapes text for use in a paragraph or a table cell.
func Markdown(text string) string {
	var b strings.Builder
	for _, r := range Line(text) {
		if strings.ContainsRune("\\`*_[]()<>&#|!~$:@", r) {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
	}
	return b.String()
}

// Code makes text a Markdown code span.
func Code(text string) string {
	text = Line(text)
	if fence := fenceFor(text, 1); len(fence) > 1 {
		return fence + " " + text + " " + fence
	}
	return "`" + text + "`"
}

// CodeBlock makes lines of IR a fenced Markdown block.
func CodeBlock(text string) string {
	fence := fenceFor(text, 3)
	return fence + "llvm\n" + Lines(text) + "\n" + fence
}

func fenceFor(text string, length int) string {
	run := 0
	for i := range len(text) {
		run++
		if text[i] != '`' {
			run = 0
		}
		length = max(length, run+1)
	}
	return strings.Repeat("`", length)
}

// Lines is Line for text whose line breaks are meant.
func Lines(text string) string {
	lines := strings.Split(strings.TrimRight(strings.ReplaceAll(text, "\r\n", "\n"), "\n"), "\n")
	for i, line := range lines {
		lines[i] = Line(line)
	}
	return strings.Join(lines, "\n")
}

// Plural writes a count with its noun.
func Plural(count int, noun string) string {
	switch {
	case count == 1:
	case strings.HasSuffix(noun, "x") || strings.HasSuffix(noun, "ss"):
		noun += "es"
	default:
		noun += "s"
	}
	return strconv.Itoa(count) + " " + noun
}
