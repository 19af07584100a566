package intrinsic

import (
	_ "embed"
	"strings"

	"github.com/llegal/llegal/internal/base/recent"
)

// upgraded has the start of each name, without "llvm.", that LLVM rewrites on reading and for which the tables lack the
// old name or the old signature. LLVM keeps these in code, so the list is not generated.
//
//go:embed upgraded.txt
var upgraded string

var upgradeAnswers recent.Answers[bool]

// MayBeUpgraded reports whether LLVM reads a name, or a signature under it, that is older than the tables.
func MayBeUpgraded(name string) bool {
	return upgradeAnswers.Get(name, func(name string) bool {
		for start := range strings.FieldsSeq(upgraded) {
			if strings.HasPrefix(strings.TrimPrefix(name, prefix), start) {
				return true
			}
		}
		return false
	})
}
