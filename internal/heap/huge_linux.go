package heap

import (
	"runtime"
	"syscall"
)

// preferHugePages marks the address space that the heap will grow into, by allocating it untouched and freeing it.
// Where the kernel gives huge pages only on request, page faults are otherwise a quarter of a cold check.
func preferHugePages(size int64) {
	_ = syscall.Madvise(make([]byte, size), syscall.MADV_HUGEPAGE) // only advice
	runtime.GC()
}
