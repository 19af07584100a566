// Package sorted searches a generated table where it lies. Each line is a key, a tab and a value, in order of key.
package sorted

import (
	"iter"
	"sort"
	"strings"
)

// A Table is the text of a table. Several lines may have one key.
type Table string

// from is the rest of the table, from the first line whose key is not below the given one.
func (t Table) from(key string) string {
	text := string(t)
	lineAt := func(offset int) string { return text[strings.LastIndexByte(text[:offset], '\n')+1:] }
	return text[sort.Search(len(text), func(offset int) bool {
		line := lineAt(offset)
		return line[:strings.IndexByte(line, '\t')] >= key
	}):]
}

// WithPrefix yields the lines whose keys start with a prefix.
func (t Table) WithPrefix(prefix string) iter.Seq2[string, string] {
	return func(yield func(key, value string) bool) {
		for line := range strings.Lines(t.from(prefix)) {
			key, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
			if !strings.HasPrefix(key, prefix) || !yield(key, value) {
				return
			}
		}
	}
}

// Values yields those of the lines with a key.
func (t Table) Values(key string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for other, value := range t.WithPrefix(key) {
			if other != key || !yield(value) {
				return
			}
		}
	}
}

// Find is the first value with a key.
func (t Table) Find(key string) (string, bool) {
	for value := range t.Values(key) {
		return value, true
	}
	return "", false
}
