package pointee

import (
	"strings"
	"sync"

	"github.com/llegal/llegal/analysis"
)

// A name is that of a global. Interning makes the many look-ups after an edit independent of a mangled name's length.
type name *string

// A nameTable interns names. It is much cheaper than package unique, because it never frees a single one.
type nameTable struct {
	mu    sync.Mutex
	known map[string]name
}

// moduleNameTable reads nothing, so the one table lasts until the cache starts over.
var moduleNameTable = &analysis.ModuleFact[*nameTable]{Compute: func(*analysis.Pass) *nameTable { return &nameTable{known: map[string]name{}} }}

func nameOf(pass *analysis.Pass, text string) name {
	table := moduleNameTable.Of(pass)
	table.mu.Lock()
	defer table.mu.Unlock()
	found := table.known[text]
	if found == nil {
		found = new(strings.Clone(text)) // or it would keep its chunk's text alive
		table.known[*found] = found
	}
	return found
}
