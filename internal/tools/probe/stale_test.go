package main

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/internal/testkit/spirvtool"
)

const (
	sampleSize = 40
	remedy     = `run "make backends"`
)

func TestTableHasTheCatalog(t *testing.T) {
	lines := recorded(slices.Concat(catalog()...))
	slices.Sort(lines)
	if strings.Join(lines, "") != backend.Table() {
		t.Error("the table's operations are not those of the catalog: " + remedy)
	}
	if len(slices.Compact(slices.Clone(lines))) != len(lines) {
		t.Error("two probes have one operation")
	}
}

func needTools(t *testing.T) {
	t.Helper()
	for tool := range backend.All.Each() {
		for _, program := range spirvtool.Programs(tool) {
			llvmtest.Need(t, program)
		}
	}
}

// TestSampleIsCurrent tries each probe alone, so it also shows that a batch hides no refusal.
func TestSampleIsCurrent(t *testing.T) {
	needTools(t)
	probes := slices.Concat(catalog()...)
	for _, i := range rand.New(rand.NewPCG(1, 2)).Perm(len(probes))[:sampleSize] {
		t.Run(string(probes[i].operation), func(t *testing.T) {
			t.Parallel()
			if got, want := measure(probes[i:i+1]), recorded(probes[i:i+1]); !slices.Equal(got, want) {
				t.Errorf("the tools give %q, but the table has %q: %s", got, want, remedy)
			}
		})
	}
}
