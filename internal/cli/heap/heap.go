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
	baseline          = 96 << 20
	bytesPerInputByte = 4
	// Below this, the first collection is not put off.
	smallInput = 1 << 20
	// The heap may grow by this share of what is alive.
	leastPercent, mostPercent = 60, 600
)

// Expect prepares for inputs of up to size bytes. The user's GOGC or GOMEMLIMIT wins. The gains stated in this file
// are medians of interleaved runs on the benchmark's modules.
func Expect(size int64) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	debug.SetGCPercent(mostPercent)
	if size > smallInput {
		// The first collection would free little. Putting it off saves 12% of the processor time of checking 9 MB of
		// C++, for 6% more memory.
		debug.SetGCPercent(-1)
		debug.SetMemoryLimit(min(baseline+size*bytesPerInputByte, available()))
	}
	keepSlack()
}

// ExpectDump puts the first collection off further, because a pass dump of small functions keeps nearly all of the
// eight times its size that it allocates.
func ExpectDump(size int64) {
	const dumpBaseline, dumpBytesPerInputByte, mostAdded = 64 << 20, 4, 256 << 20
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" && size > smallInput {
		debug.SetMemoryLimit(min(dumpBaseline+size*bytesPerInputByte+min(size*dumpBytesPerInputByte, mostAdded), available()))
	}
}

// keepSlack lets the heap grow by about leastGrowth between collections, even when little is alive. That saves 21% of
// the processor time on a folder of 500 small files, for 20 MB.
func keepSlack() {
	const leastGrowth = 24 << 20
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
