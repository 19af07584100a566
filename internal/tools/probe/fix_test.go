package main

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/llvm/backend"
)

var groupCount = flag.Int("groups", 12, "how many groups of probes to fix and compile")

// TestFixesGetThrough fixes the probes that a toolchain refuses. Unless an error is left, it must take the result.
func TestFixesGetThrough(t *testing.T) {
	needTools(t)
	groups := catalog()
	for _, i := range rand.New(rand.NewPCG(3, 4)).Perm(len(groups))[:min(*groupCount, len(groups))] {
		t.Run(groups[i][0].operation.Name(), func(t *testing.T) {
			t.Parallel()
			fixAndCompile(t, groups[i], backend.Translator, false, "19", "", "llvm-spirv")
			for _, shader := range []bool{false, true} {
				fixAndCompile(t, groups[i], backend.LLC22O0, shader, "22", "0", "llc")
				fixAndCompile(t, groups[i], backend.LLC23O2, shader, "23", "2", "llc")
			}
		})
	}
}

func fixAndCompile(t *testing.T, group []probe, tool backend.Set, shader bool, release, level, consumer string) {
	toolchain, err := target.ParseToolchain(release, level, consumer)
	if err != nil {
		t.Fatal(err)
	}
	fix := func(probes ...probe) (text string, mended bool) {
		doc := engine.Open(job(probes, tool, shader).Module, engine.Config{Target: target.Options{Toolchain: toolchain}})
		for _, err := range doc.FixAll(engine.FixOptions{Unsafe: true}).Dropped {
			t.Errorf("for %s: %v", tool, err)
		}
		for _, f := range doc.Check().Findings {
			if f.Severity == analysis.Error {
				t.Logf("left for %s: %s", tool, f.Message)
				return "", false
			}
		}
		return doc.Text().String(), true
	}
	group = slices.DeleteFunc(slices.Clone(group), func(p probe) bool {
		if p.operation.Refusers(shader)&tool == 0 {
			return true
		}
		_, mended := fix(p)
		return !mended
	})
	if len(group) == 0 {
		return
	}
	fixed := job(group, tool, shader)
	fixed.Module, _ = fix(group...)
	if err := fixed.Refusal(tool); err != nil {
		t.Errorf("%s refuses the fixed text: %v\n%s", tool, err, fixed.Module)
	}
}
