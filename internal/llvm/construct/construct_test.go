package construct_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/llegal/llegal/internal/llvm/construct"
	"github.com/llegal/llegal/internal/llvm/generate/probe"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
)

func probes() []probe.Probe { return probe.All(slices.Sorted(maps.Keys(construct.Table()))) }

func TestTableHasTheProbes(t *testing.T) {
	var names []string
	for _, p := range probes() {
		names = append(names, p.Name)
		if _, listed := construct.Table()[p.Name]; !listed {
			t.Errorf("the table lacks %q: run make llvm-data", p.Name)
		}
	}
	for name := range construct.Table() {
		if !slices.Contains(names, name) {
			t.Errorf("%q has no probe: run make llvm-data", name)
		}
	}
}

func TestTableIsNotStale(t *testing.T) {
	for _, major := range []int{14, 22} {
		tool, list := fmt.Sprint("llvm-as-", major), probes()
		verdicts, err := probe.Assembler(llvmtest.Need(t, tool)).Try(list)
		if err != nil {
			t.Fatal(err)
		}
		for i, p := range list {
			if verdicts[i] != construct.Readers(p.Name).Has(major) {
				t.Errorf("whether %s reads %s is %v, unlike in the table: run make llvm-data\n%s", tool, p.Name, verdicts[i], p.Text())
			}
		}
	}
}

func TestRefusers(t *testing.T) {
	for name, want := range map[string][]int{
		construct.Splat: {14, 17}, "a constant zext": {18, 40}, "DW_TAG_invented": {14, 17, 18, 40}, "DW_TAG_member": nil, "define": nil,
	} {
		if got := construct.Refusers(name, []int{14, 17, 18, 40}); !slices.Equal(got, want) {
			t.Errorf("%s is refused by %v, want %v", name, got, want)
		}
	}
}
