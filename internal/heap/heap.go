// Package heap tunes the Go runtime for a short run over large inputs. It is for the command line only.
package heap

import (
	"os"
	"runtime"
	"runtime/debug"
)

const (
	// A check allocates at most about this much, plus bytesPerInputByte for each byte of a module, and keeps most of it.
	baseline          = 64 << 20
	bytesPerInputByte = 4
	// A small input may still grow, through fixes, or be a pipe of unknown size.
	softCeiling = 600 << 20
	// Below this, asking for huge pages costs more than it saves.
	smallInput = 1 << 20
)

// Expect prepares for inputs of up to size bytes. It puts off the first collection, which would free little while it
// takes a processor from the analysis. The user's GOGC or GOMEMLIMIT wins.
func Expect(size int64) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	if size <= smallInput {
		debug.SetGCPercent(600) // little stays alive, so the default would collect every few files
		debug.SetMemoryLimit(min(softCeiling, available()))
		return
	}
	expected := min(baseline+size*bytesPerInputByte, available())
	debug.SetGCPercent(-1)
	preferHugePages(min(expected, 512<<20))
	debug.SetMemoryLimit(expected)
	runtime.AddCleanup(new([64]byte), func(struct{}) {
		debug.SetGCPercent(60)
		debug.SetMemoryLimit(available())
	}, struct{}{})
}
