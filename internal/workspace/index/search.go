package index

import (
	"cmp"
	"context"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/llegal/llegal/internal/ide"
)

// A Symbol is a name in a file, as that file is on disk.
type Symbol struct {
	Path, Name string
	Kind       ide.Kind
	// Line counts from 0. Bytes and UTF16 are the columns of the name's start and end, in each unit.
	Line         int
	Bytes, UTF16 ide.Range
}

type hit struct {
	file  *file
	entry *entry
	name  string
	// scattered is 1 for a name that holds the query's letters with others between them, and declared for a declaration.
	scattered, declared int
}

func compareHits(a, b hit) int {
	if order := cmp.Or(a.scattered-b.scattered, len(a.name)-len(b.name), a.declared-b.declared); order != 0 {
		return order
	}
	return cmp.Or(strings.Compare(a.file.path, b.file.path), cmp.Compare(a.entry.line, b.entry.line))
}

// A ranking keeps the best hits, in memory that does not grow with their number.
type ranking struct {
	limit int
	hits  []hit
	cut   bool // hits starts with limit of them, in order
}

func (r *ranking) add(h hit) {
	if r.cut && compareHits(h, r.hits[r.limit-1]) > 0 {
		return
	}
	r.hits = append(r.hits, h)
	if len(r.hits) == 2*r.limit {
		r.hits, r.cut = r.best(), true
	}
}

func (r *ranking) best() []hit {
	slices.SortFunc(r.hits, compareHits)
	return r.hits[:min(len(r.hits), r.limit)]
}

// Search finds up to limit names that hold the query's letters in order, in the files that are indexed by now and that
// skip is false of. Those that hold it whole come first, then the shorter, then definitions.
func (x *Index) Search(ctx context.Context, query string, limit int, skip func(path string) bool) ([]Symbol, error) {
	query = strings.ToLower(strings.TrimLeft(query, "@%!"))
	found := ranking{limit: limit}
	for _, f := range x.snapshot() {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if !skip(f.path) {
			f.search(query, &found)
		}
	}
	var symbols []Symbol
	for _, h := range found.best() {
		if x.stillThere(h.file) {
			symbols = append(symbols, h.symbol())
		}
	}
	return symbols, nil
}

func (f *file) search(query string, found *ranking) {
	start := uint32(0)
	for i := range f.entries {
		e := &f.entries[i]
		h := hit{file: f, entry: e, name: f.names[start:e.nameEnd]}
		start = e.nameEnd
		if !holdsInOrder(h.name, query) {
			continue
		}
		if !strings.Contains(strings.ToLower(h.name), query) {
			h.scattered = 1
		}
		if e.declared {
			h.declared = 1
		}
		found.add(h)
	}
}

// holdsInOrder runs on every name for every letter that is typed, so it copies none for a query in ASCII.
func holdsInOrder(name, lowerCase string) bool {
	for i := range len(lowerCase) {
		if lowerCase[i] >= utf8.RuneSelf {
			name = strings.ToLower(name)
			break
		}
	}
	for i := 0; i < len(name) && lowerCase != ""; i++ {
		if c := name[i]; c == lowerCase[0] || 'A' <= c && c <= 'Z' && c-'A'+'a' == lowerCase[0] {
			lowerCase = lowerCase[1:]
		}
	}
	return lowerCase == ""
}

// stillThere notices a change that nobody reported, such as a checkout or a moved folder.
func (x *Index) stillThere(f *file) bool {
	info, err := os.Stat(f.path)
	if err != nil || !f.matches(info) {
		x.Rescan()
	}
	return err == nil
}

func (h hit) symbol() Symbol {
	bytes, units := int(h.entry.byteColumn), int(h.entry.utf16Column)
	return Symbol{
		Path: h.file.path, Name: h.name, Kind: h.entry.kind, Line: int(h.entry.line),
		Bytes: ide.Range{Start: bytes, End: bytes + len(h.name)}, UTF16: ide.Range{Start: units, End: units + utf16Length(h.name)},
	}
}
