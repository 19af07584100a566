// Package reading judges a construct by the LLVM releases that the user named. With none named, nothing is refused.
package reading

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/llvm/construct"
	"github.com/llegal/llegal/internal/llvm/release"
)

// Named reports whether the user named a release.
func Named(pass *analysis.Pass) bool { return len(pass.Target.Toolchain.Named()) > 0 }

// Allows reports whether every named release reads a construct.
func Allows(pass *analysis.Pass, name string) bool {
	return construct.ReadBy(name, pass.Target.Toolchain.Named())
}

// A Refusal is the named releases that cannot read a construct.
type Refusal struct {
	// Severity is Error if that is all of them, and else Warning.
	Severity analysis.Severity

	name     string
	refusers []int
}

// Refused is the verdict on a construct, and false if every named release reads it.
func Refused(pass *analysis.Pass, name string) (Refusal, bool) {
	named := pass.Target.Toolchain.Named()
	r := Refusal{analysis.Warning, name, construct.Refusers(name, named)}
	if len(r.refusers) == len(named) {
		r.Severity = analysis.Error
	}
	return r, len(r.refusers) > 0
}

// String names the releases that refuse the construct, and those that read it.
func (r Refusal) String() string {
	numbers := make([]string, len(r.refusers))
	for i, major := range r.refusers {
		numbers[i] = strconv.Itoa(major)
	}
	who := numbers[len(numbers)-1]
	if len(numbers) > 1 {
		who = strings.Join(numbers[:len(numbers)-1], ", ") + " and " + who
	}
	return fmt.Sprintf("LLVM %s cannot read %s; %s", who, quoted(r.name), describe(construct.Readers(r.name)))
}

// quoted sets a lone keyword apart from the sentence around it.
func quoted(name string) string {
	if strings.Contains(name, " ") {
		return name
	}
	return "'" + name + "'"
}

func describe(readers release.Set) string {
	switch {
	case readers == 0:
		return fmt.Sprintf("no release from %d to %d can", release.Oldest, release.Newest)
	case readers.First() == release.Oldest && readers.Last() < release.Newest:
		return fmt.Sprintf("%d is the last that can", readers.Last())
	case readers.First() > release.Oldest && readers.Last() == release.Newest:
		return fmt.Sprintf("%d is the first that can", readers.First())
	}
	return "only " + strings.ReplaceAll(readers.String(), ",", " and ") + " can"
}
