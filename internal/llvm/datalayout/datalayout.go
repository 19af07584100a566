// Package datalayout says which data layout an LLVM release gives a module that states none.
//
// layouts.txt is generated. A line at the margin has releases and the spellings of an architecture. Each indented line
// after it has a layout, and then the words that a triple must have to get it. The last line that fits wins.
package datalayout

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"

	"github.com/llegal/llegal/internal/llvm/release"
)

//go:embed layouts.txt
var table string

// Default is the layout of a triple, without the parts that bear on no size, offset or address space. It is false if
// the release, as it was built where the table was made, does not have the architecture.
func Default(triple string, major int) (layout string, known bool) {
	parts := strings.Split(triple, "-")
	var words []string
	for _, part := range parts[1:] {
		words = append(words, wordOf(part))
	}
	inBlock := false
	for line := range strings.Lines(table) {
		row, indented := strings.CutPrefix(strings.TrimSuffix(line, "\n"), "\t")
		first, rest, _ := strings.Cut(row, " ")
		switch {
		case !indented && inBlock:
			return layout, true
		case !indented:
			inBlock = release.Parse(first).Has(major) && strings.Contains(" "+rest+" ", " "+parts[0]+" ") && isWord(parts[0])
		case inBlock && hasAll(words, rest):
			layout = first
		}
	}
	return layout, inBlock
}

func isWord(text string) bool { return text != "" && !strings.Contains(text, " ") }

func hasAll(words []string, wanted string) bool {
	for word := range strings.FieldsSeq(wanted) {
		if !slices.Contains(words, word) {
			return false
		}
	}
	return true
}

// wordOf is the longest word that a part of a triple begins with, since a version may follow it.
func wordOf(part string) (longest string) {
	if slices.Contains(Vendors, part) {
		return part
	}
	for _, word := range slices.Concat(Systems, Environments) {
		if strings.HasPrefix(part, word) && len(word) > len(longest) {
			longest = word
		}
	}
	return longest
}

// ProgramSpace is the address space that a layout gives to functions.
func ProgramSpace(layout string) int { return spaceOf("P", layout) }

// AllocaSpace is the address space that a layout gives to the stack.
func AllocaSpace(layout string) int { return spaceOf("A", layout) }

// GlobalSpace is the address space that a layout gives to variables.
func GlobalSpace(layout string) int { return spaceOf("G", layout) }

func spaceOf(letter, layout string) (space int) {
	for spec := range strings.SplitSeq(layout, "-") {
		if number, found := strings.CutPrefix(spec, letter); found {
			space, _ = strconv.Atoi(number)
		}
	}
	return space
}
