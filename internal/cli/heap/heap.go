// Package heap tunes the Go runtime. That affects the whole process, so only the command uses it.
package heap

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// A check allocates at most about this much, plus bytesPerInputByte for each byte of a module, and keeps most of it.
	baseline          = 64 << 20
	bytesPerInputByte = 4
	// Below this, asking for huge pages costs more than it saves.
	smallInput = 1 << 20
	// Above this, they measured slower in a virtual machine whose host takes free memory back.
	mostHugePages = 128 << 20
	// The heap may grow by this share of what is alive.
	leastPercent, mostPercent = 60, 600
)

// Expect prepares for inputs of up to size bytes. For a large one it puts off the first collection, which would free
// little while it takes a processor from the analysis. The user's GOGC or GOMEMLIMIT wins.
func Expect(size int64) {
	if userDecides() {
		return
	}
	debug.SetGCPercent(mostPercent)
	if size > smallInput {
		expected := min(baseline+size*bytesPerInputByte, available())
		debug.SetGCPercent(-1)
		if expected <= mostHugePages {
			preferHugePages(expected)
		}
		debug.SetMemoryLimit(expected)
	}
	keepSlack(24 << 20)
}

// Serve prepares for a long run of edits, each of which leaves a function's worth of garbage.
func Serve() {
	if !userDecides() {
		preferHugePages(min(mostHugePages, available()))
		keepSlack(baseline)
	}
}

func userDecides() bool { return os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" }

// keepSlack lets the heap grow by about leastGrowth between collections, even when little is alive. A folder of small
// files would otherwise be collected every few files, and one large function on every keystroke.
func keepSlack(leastGrowth uint64) {
	afterEachCollection(func() {
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		debug.SetGCPercent(int(min(max(100*leastGrowth/(1+live[0].Value.Uint64()), leastPercent), mostPercent)))
		debug.SetMemoryLimit(available())
	})
}

func afterEachCollection(adjust func()) {
	runtime.AddCleanup(new([64]byte), func(struct{}) {
		adjust()
		afterEachCollection(adjust)
	}, struct{}{})
}
