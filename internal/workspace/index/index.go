// Package index knows the top-level names of the .ll files below some folders, for workspace symbols. Start at [New].
//
// One goroutine reads the files, and stands still while the user types. No text is kept: a file costs its path, its
// names and 20 bytes for each.
package index

import (
	"context"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// Budget bounds the bytes that an index holds.
	Budget = 128 << 20
	// quietTime is how long reading waits after [Index.Yield].
	quietTime = 300 * time.Millisecond
	// staleAfter is the age from which a search has the folders walked again. Some clients report no changes, and none
	// reports the files of a folder that was moved.
	staleAfter = 30 * time.Second
)

// An Index may be used by many goroutines at once.
type Index struct {
	excluded   func(path string) bool
	budget     int
	wake       chan struct{}
	quietUntil atomic.Pointer[time.Time]

	mu       sync.Mutex
	folders  []string
	files    map[string]*file
	size     int
	full     bool
	walkDue  bool
	walkedAt time.Time
	changed  map[string]bool
	settled  chan struct{} // closed when no work is left; nil while there is none
}

// New makes an empty index, which leaves out the files that excluded is true of. [Index.Run] fills it.
func New(excluded func(path string) bool) *Index {
	return &Index{excluded: excluded, budget: Budget, wake: make(chan struct{}, 1), files: map[string]*file{}, changed: map[string]bool{}}
}

// SetFolders replaces the folders, which must be absolute.
func (x *Index) SetFolders(folders []string) {
	x.schedule(func() { x.folders, x.walkDue = slices.Clone(folders), true })
}

// Rescan has the folders walked again. Only files whose time or size is new are read.
func (x *Index) Rescan() { x.schedule(func() { x.walkDue = true }) }

// Changed tells of a file that was made, written or deleted.
func (x *Index) Changed(path string) {
	if isIR(path) {
		x.schedule(func() { x.changed[filepath.Clean(path)] = true })
	}
}

// Yield stops the reading for a moment, to leave the processors to a keystroke.
func (x *Index) Yield() { x.quietUntil.Store(new(time.Now().Add(quietTime))) }

func (x *Index) schedule(note func()) {
	x.mu.Lock()
	defer x.mu.Unlock()
	note()
	if x.settled == nil {
		x.settled = make(chan struct{})
	}
	select {
	case x.wake <- struct{}{}:
	default:
	}
}

// Run keeps the index current until ctx is done.
func (x *Index) Run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-x.wake:
			for x.work(ctx) {
			}
		}
	}
}

// work does what is due, and is false if nothing was.
func (x *Index) work(ctx context.Context) bool {
	x.mu.Lock()
	folders, walkDue, changed := x.folders, x.walkDue, x.changed
	x.walkDue, x.changed = false, map[string]bool{}
	due := walkDue || len(changed) > 0
	if !due && x.settled != nil {
		close(x.settled)
		x.settled = nil
	}
	x.mu.Unlock()
	for path := range changed {
		if x.pause(ctx) && slices.ContainsFunc(folders, func(folder string) bool { return covers(folder, path) }) {
			x.put(path, x.read(path, nil))
		}
	}
	if walkDue {
		x.walk(ctx, folders)
	}
	return due
}

// pause waits until the user has stopped typing, and is false once ctx is done.
func (x *Index) pause(ctx context.Context) bool {
	for ctx.Err() == nil {
		until := x.quietUntil.Load()
		if until == nil || time.Until(*until) <= 0 {
			return true
		}
		select {
		case <-ctx.Done():
		case <-time.After(time.Until(*until)):
		}
	}
	return false
}

func (x *Index) lookup(path string) *file {
	x.mu.Lock()
	defer x.mu.Unlock()
	return x.files[path]
}

// put forgets the path if f is nil, or does not fit.
func (x *Index) put(path string, f *file) {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.size -= x.files[path].cost()
	delete(x.files, path)
	switch {
	case f == nil:
	case x.size+f.cost() > x.budget:
		x.full = true
	default:
		x.files[f.path] = f
		x.size += f.cost()
	}
}

func (x *Index) snapshot() []*file {
	x.mu.Lock()
	defer x.mu.Unlock()
	return slices.Collect(maps.Values(x.files))
}

// Full reports whether files are left out for want of room.
func (x *Index) Full() bool {
	x.mu.Lock()
	defer x.mu.Unlock()
	return x.full
}

// Settle waits until the index is current, or ctx is done. It first has an index that may be stale brought up to date.
func (x *Index) Settle(ctx context.Context) {
	x.mu.Lock()
	stale := x.settled == nil && time.Since(x.walkedAt) > staleAfter
	x.mu.Unlock()
	if stale {
		x.Rescan()
	}
	x.mu.Lock()
	settled := x.settled
	x.mu.Unlock()
	if settled == nil {
		return
	}
	select {
	case <-settled:
	case <-ctx.Done():
	}
}

func isIR(path string) bool { return strings.EqualFold(filepath.Ext(path), ".ll") }
