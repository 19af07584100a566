package heap

import (
	"math"
	"syscall"
)

// available is the heap that "ulimit -v" leaves room for, once the runtime has made its own reservations. Under
// 2 GB, one check of a million errors peaked at 584 MB with it, and at 745 MB without.
func available() int64 {
	const reserved, least = 1450 << 20, 64 << 20
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_AS, &limit) != nil || limit.Cur > math.MaxInt64 {
		return math.MaxInt64
	}
	return max(int64(limit.Cur)-reserved, least)
}
