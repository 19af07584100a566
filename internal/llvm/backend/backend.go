// Package backend names the SPIR-V toolchains that have been measured. Each is a producer followed by spirv-val.
package backend

import (
	"iter"
	"strings"
)

// A Set holds measured toolchains.
type Set uint8

// The toolchains, and the groups that often behave alike.
const (
	LLC22O0 Set = 1 << iota
	LLC22O2
	LLC23O0
	LLC23O2
	Translator

	None  Set = 0
	LLC22     = LLC22O0 | LLC22O2
	LLC23     = LLC23O0 | LLC23O2
	O0        = LLC22O0 | LLC23O0
	O2        = LLC22O2 | LLC23O2
	LLC       = LLC22 | LLC23
	All       = LLC | Translator
)

// TranslatorRelease is the release of the Khronos translator that was measured.
const TranslatorRelease = 19

// NearestLLC is the measured llc that stands for a release at an optimization level.
func NearestLLC(release, level int) Set {
	set := LLC22
	if release >= 23 {
		set = LLC23
	}
	if level == 0 {
		return set & O0
	}
	return set & O2
}

// Each yields the toolchains one by one.
func (s Set) Each() iter.Seq[Set] {
	return func(yield func(Set) bool) {
		for one := LLC22O0; one <= Translator; one <<= 1 {
			if s&one != 0 && !yield(one) {
				return
			}
		}
	}
}

// Release is the LLVM release of a single toolchain.
func (s Set) Release() int {
	switch {
	case s&LLC22 != 0:
		return 22
	case s&LLC23 != 0:
		return 23
	}
	return TranslatorRelease
}

// Level is the optimization level of a single llc.
func (s Set) Level() int {
	if s&O2 != 0 {
		return 2
	}
	return 0
}

// If is the set if the condition holds, and else empty.
func (s Set) If(condition bool) Set {
	if condition {
		return s
	}
	return None
}

// String names the toolchains briefly, as in "llc 22 and 23 at -O2".
func (s Set) String() string {
	var names []string
	older, newer := levels(s&LLC22), levels(s&LLC23)
	if s&LLC22 != 0 && s&LLC23 != 0 && older == newer {
		names, s = append(names, "llc 22 and 23"+older), s&^LLC
	}
	if s&LLC22 != 0 {
		names = append(names, "llc 22"+older)
	}
	if s&LLC23 != 0 {
		names = append(names, "llc 23"+newer)
	}
	if s&Translator != 0 {
		names = append(names, "llvm-spirv")
	}
	return strings.Join(names, " and ")
}

func levels(release Set) string {
	switch {
	case release&O2 == 0:
		return " at -O0"
	case release&O0 == 0:
		return " at -O2"
	}
	return ""
}
