// Package reference holds the short documentation of LLVM's keywords and common intrinsics, and writes the header of any intrinsic.
package reference

import (
	_ "embed"
	"maps"
	"slices"
	"strings"
	"sync"
)

// Each line of keywords.txt is "words | syntax | text", where the syntax may be empty and the text is Markdown.
//
//go:embed keywords.txt
var keywordTable string

// An Entry documents a keyword.
type Entry struct{ Syntax, Doc string }

func rows(table string) (list [][]string) {
	for line := range strings.Lines(table) {
		line = strings.TrimSpace(line)
		if line != "" {
			cells := strings.SplitN(line, "|", 3)
			for i := range cells {
				cells[i] = strings.TrimSpace(cells[i])
			}
			list = append(list, cells)
		}
	}
	return list
}

var keywords = sync.OnceValue(func() map[string]Entry {
	entries := map[string]Entry{}
	for _, row := range rows(keywordTable) {
		for word := range strings.FieldsSeq(row[0]) {
			entries[word] = Entry{strings.ReplaceAll(row[1], "OP", word), row[2]}
		}
	}
	return entries
})

// Keyword documents an opcode, flag, attribute, type, "!attachment" or "#record".
func Keyword(word string) (Entry, bool) {
	entry, ok := keywords()[word]
	return entry, ok
}

// KeywordsStartingWith lists the documented words with a prefix, in order.
func KeywordsStartingWith(prefix string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(keywords())), func(word string) bool { return !strings.HasPrefix(word, prefix) })
}
