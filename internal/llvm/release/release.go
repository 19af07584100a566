// Package release describes sets of major LLVM releases, as the generated tables write them.
package release

import (
	"math/bits"
	"strconv"
	"strings"
)

// The releases that the tables were read from.
const (
	Oldest = 14
	Newest = 23
)

// Nearest is the release in the tables by which another is judged.
func Nearest(major int) int { return min(max(major, Oldest), Newest) }

// A Set is some of the releases from Oldest to Newest.
type Set uint32

// All has every release.
const All = Set(1<<(Newest-Oldest+1) - 1)

// Of is the set of the releases nearest to those given.
func Of(majors ...int) (s Set) {
	for _, major := range majors {
		s |= 1 << (Nearest(major) - Oldest)
	}
	return s
}

// Has reports whether s has the release nearest to major.
func (s Set) Has(major int) bool { return s&Of(major) != 0 }

// First is the oldest release of a set that is not empty. Oldest stands for that one or any before it.
func (s Set) First() int { return Oldest + bits.TrailingZeros32(uint32(s)) }

// Last is the newest release of a set that is not empty.
func (s Set) Last() int { return Oldest + bits.Len32(uint32(s)) - 1 }

// String lists the releases, as in "14-17,19".
func (s Set) String() string {
	var runs []string
	for s != 0 {
		first, last := s.First(), s.First()
		for last < Newest && s.Has(last+1) {
			last++
		}
		run := strconv.Itoa(first)
		if last > first {
			run += "-" + strconv.Itoa(last)
		}
		runs, s = append(runs, run), s&^Between(first, last)
	}
	return strings.Join(runs, ",")
}

// Parse reads what String writes.
func Parse(text string) (s Set) {
	for run := range strings.SplitSeq(text, ",") {
		from, to, isRange := strings.Cut(run, "-")
		first, err := strconv.Atoi(from)
		if err != nil {
			continue
		}
		last := first
		if isRange {
			last, _ = strconv.Atoi(to)
		}
		s |= Between(first, last)
	}
	return s
}

// Between is the releases from first to last.
func Between(first, last int) Set { return (Of(last)<<1 - 1) &^ (Of(first) - 1) }
