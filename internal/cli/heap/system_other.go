//go:build !linux

package heap

import "math"

func preferHugePages(int64) {}

func available() int64 { return math.MaxInt64 }
