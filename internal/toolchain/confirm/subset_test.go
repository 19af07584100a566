package confirm

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/ir"
)

// A subset that is not valid IR would get another refusal, and so keep code that has no part in the failure.
func TestEverySubsetIsValid(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.ll")
	if len(paths) == 0 {
		t.Fatal("there is no input")
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		file := ir.Parse(ir.NewText(withoutComments(string(text))), nil)
		for seed := range uint64(100) {
			written, err := randomSubset(file.Modules()[0], rand.New(rand.NewPCG(seed, 0))).write(file)
			if err != nil {
				t.Errorf("%s, seed %d: %v", path, seed, err)
				break
			}
			found := engine.Open(tidy(written), engine.Config{Only: []string{"syntax/*", "verify/*"}}).Check().Findings
			if i := slices.IndexFunc(found, func(f engine.Finding) bool { return f.Severity == analysis.Error || f.Rule.ID == "verify/debug-info" }); i >= 0 {
				t.Errorf("%s, seed %d: %s: %s", path, seed, found[i].Text(), found[i].Span.Line().Text())
				break
			}
		}
	}
}

func randomSubset(m *ir.Module, random *rand.Rand) (s subset) {
	s = whole(m)
	s.globals = slices.DeleteFunc(s.globals, func(*ir.Global) bool { return random.IntN(4) == 0 })
	share := random.Float64()
	s.instrs = slices.DeleteFunc(instructions(s.functions()), func(ir.Instr) bool { return random.Float64() > share*share })
	s.picked, s.plain, s.bare = true, random.IntN(4) == 0, random.IntN(2) == 0
	for _, branch := range s.branches() {
		successors := slices.Collect(branch.Block().Successors())
		trial := s
		trial.jumps = with(s.jumps, branch.Block(), successors[random.IntN(len(successors))])
		if trial.isSound(branch.Function()) {
			s = trial
		}
	}
	return s
}
