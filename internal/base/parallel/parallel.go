// Package parallel spreads a loop over the processors.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// For calls body with each number below count, and returns when all calls have. A panic in any call is raised again
// in the caller, where it can be recovered.
func For(count int, body func(i int)) {
	workers := min(runtime.GOMAXPROCS(0), count)
	if workers <= 1 {
		for i := range count {
			body(i)
		}
		return
	}
	batch := max(1, min(16, count/(workers*16))) // neighbours share cache lines, and the counter is contended
	var next atomic.Int64
	var failure atomic.Pointer[any]
	work := func() {
		defer func() {
			if r := recover(); r != nil {
				failure.CompareAndSwap(nil, &r)
			}
		}()
		for {
			end := int(next.Add(int64(batch)))
			for i := end - batch; i < min(end, count); i++ {
				body(i)
			}
			if end >= count {
				return
			}
			runtime.Gosched() // or another document's request waits out a whole time slice at each step
		}
	}
	var group sync.WaitGroup
	for range workers - 1 {
		group.Go(work)
	}
	work()
	group.Wait()
	if r := failure.Load(); r != nil {
		panic(*r)
	}
}

// Do calls each task, under the same terms as [For].
func Do(tasks ...func()) { For(len(tasks), func(i int) { tasks[i]() }) }
