// Package recent remembers the last answers of a pure function of a name, in a fixed amount of memory.
package recent

import (
	"hash/maphash"
	"strings"
	"sync/atomic"
)

// Answers may be used by many goroutines at once. The zero value is empty.
type Answers[T any] struct {
	slots [1024]atomic.Pointer[answer[T]]
}

type answer[T any] struct {
	name  string
	value T
}

var seed = maphash.MakeSeed()

// Get is compute(name), which must not be changed.
func (a *Answers[T]) Get(name string, compute func(string) T) T {
	slot := &a.slots[maphash.String(seed, name)%uint64(len(a.slots))]
	last := slot.Load()
	if last == nil || last.name != name {
		name = strings.Clone(name) // it may be a part of a large buffer
		last = &answer[T]{name, compute(name)}
		slot.Store(last)
	}
	return last.value
}
