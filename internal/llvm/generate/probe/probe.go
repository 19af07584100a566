// Package probe has a small module for each construct, and asks a release which of them it reads.
package probe

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/base/parallel"
)

// A Probe uses one construct, and otherwise only what every release with that construct reads.
type Probe struct {
	Name string
	// Module is the whole text. A probe has either that or a Node.
	Module string
	// Node is a metadata node, which may refer to the empty node !0. Many nodes are tried in one module.
	Node string
}

// All lists the probes. Debug info has hundreds of enumerators such as DW_TAG_member, which the caller supplies.
func All(enumerators []string) []Probe {
	return slices.Concat(named(), keywords(), flags(), constantExprs(), fields(), enumeratorNodes(enumerators))
}

// Text is a module with the construct.
func (p Probe) Text() string { return join([]Probe{p}) }

func join(probes []Probe) string {
	if probes[0].Node == "" {
		return probes[0].Module + "\n"
	}
	var text strings.Builder
	text.WriteString("!0 = !{}\n")
	for i, p := range probes {
		fmt.Fprintf(&text, "!%d = %s\n", i+1, p.Node)
	}
	return text.String()
}

// A Reader is a command that fails unless it can read and verify the module on its standard input.
type Reader []string

// Assembler is the Reader for the path of an llvm-as.
func Assembler(path string) Reader { return Reader{path, "-disable-output", "-"} }

// Clang is the Reader for the path of a clang, for a release whose llvm-as is not packaged.
func Clang(path string) Reader {
	return Reader{path, "-cc1", "-x", "ir", "-disable-llvm-passes", "-emit-llvm", "-o", os.DevNull, "-"}
}

// Reads is the reader's verdict on a module.
func (r Reader) Reads(module string) (bool, error) {
	command := exec.Command(r[0], r[1:]...)
	command.Stdin = bytes.NewReader([]byte(module))
	command.Env = append(os.Environ(), "LLVM_DISABLE_SYMBOLIZATION=1") // a crash's stack trace takes seconds
	err := command.Run()
	if _, refused := errors.AsType[*exec.ExitError](err); refused {
		return false, nil
	}
	return err == nil, err
}

// Try gives the reader's verdict on each probe.
func (r Reader) Try(probes []Probe) ([]bool, error) {
	if ok, err := r.Reads(""); !ok {
		return nil, errors.Join(fmt.Errorf("%s does not read an empty module", r[0]), err)
	}
	const batchSize = 32
	var starts []int
	for i, p := range probes {
		if i == 0 || p.Node == "" || probes[i-1].Node == "" || i-starts[len(starts)-1] == batchSize {
			starts = append(starts, i)
		}
	}
	starts = append(starts, len(probes))
	verdicts, errs := make([]bool, len(probes)), make([]error, len(starts))
	parallel.For(len(starts)-1, func(n int) {
		from, to := starts[n], starts[n+1]
		errs[n] = r.bisect(probes[from:to], verdicts[from:to])
	})
	return verdicts, errors.Join(errs...)
}

// bisect halves a batch until its parts are read, or are single probes.
func (r Reader) bisect(probes []Probe, verdicts []bool) error {
	ok, err := r.Reads(join(probes))
	if ok || err != nil || len(probes) == 1 {
		for i := range verdicts {
			verdicts[i] = ok
		}
		return err
	}
	half := len(probes) / 2
	return errors.Join(r.bisect(probes[:half], verdicts[:half]), r.bisect(probes[half:], verdicts[half:]))
}
