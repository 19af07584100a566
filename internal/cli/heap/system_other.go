//go:build !linux

package heap

import "math"

func available() int64 { return math.MaxInt64 }
