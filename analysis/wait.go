package analysis

import (
	"errors"
	"fmt"
	"slices"
	"sync"
)

// waits are the computations that are held up by a memo which another is computing. A fact that depends on itself may
// close its circle through several goroutines, so no one of them can tell from its own stack.
type waits struct {
	mu   sync.Mutex
	list []*wait
}

type wait struct{ asker, wanted *memo }

// lock waits for a memo's lock, unless that would never end.
func (w *waits) lock(wanted, asker *memo) bool {
	own := &wait{asker, wanted}
	if !w.enter(own) {
		return false
	}
	wanted.mu.Lock()
	w.mu.Lock()
	defer w.mu.Unlock()
	w.list = slices.DeleteFunc(w.list, func(other *wait) bool { return other == own })
	return true
}

func (w *waits) enter(own *wait) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.needs(own.wanted, own.asker) {
		return false
	}
	w.list = append(w.list, own)
	return true
}

// needs reports whether m cannot be finished before asker is. It ends because enter keeps the list free of circles.
func (w *waits) needs(m, asker *memo) bool {
	return asker.serves(m) || slices.ContainsFunc(w.list, func(other *wait) bool { return other.asker.serves(m) && w.needs(other.wanted, asker) })
}

// serves reports whether m, which is being computed and cannot go on meanwhile, is outer or a part of its computation.
func (m *memo) serves(outer *memo) bool {
	for ; m != nil; m = m.asker {
		if m == outer {
			return true
		}
	}
	return false
}

func circular(m *memo) error {
	if m.fn == nil {
		return errors.New("a fact depends on itself")
	}
	return fmt.Errorf("a fact about %s depends on itself, as one that follows a recursive call does", m.fn)
}
