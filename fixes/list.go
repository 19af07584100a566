package fixes

import (
	"strings"

	"github.com/llegal/llegal/ir"
)

// A listEdit removes and adds items of a list with commas, and leaves the text of the others as it is.
type listEdit struct {
	items   []ir.Span
	empty   ir.Span // where the items go if there are none
	removed map[int]bool
	added   map[int][]string // by the item that they go before
}

func newListEdit(items []ir.Span, empty ir.Span) *listEdit {
	return &listEdit{items: items, empty: empty, removed: map[int]bool{}, added: map[int][]string{}}
}

// replacements yields one for each gap between the items that stay, if anything changes there.
func (l *listEdit) replacements(yield func(ir.Span, string) bool) {
	for first := 0; first <= len(l.items); {
		added, kept := l.added[first], first
		for l.removed[kept] {
			kept++
			added = append(added, l.added[kept]...)
		}
		if (kept > first || len(added) > 0) && !yield(l.fill(first, kept, strings.Join(added, ", "))) {
			return
		}
		first = kept + 1
	}
}

// fill puts text, which may be empty, in place of the items from first up to end, which may be none.
func (l *listEdit) fill(first, end int, text string) (ir.Span, string) {
	if first == end {
		switch {
		case end < len(l.items):
			return point(l.empty.Chunk, l.items[end].Start), text + ", "
		case end > 0:
			return point(l.empty.Chunk, l.items[end-1].End), ", " + text
		}
		return l.empty, text
	}
	span := l.items[first].Through(l.items[end-1])
	switch {
	case text != "":
	case end < len(l.items):
		span.End = l.items[end].Start
	case first > 0:
		span.Start = l.items[first-1].End
	}
	return span, text
}
