package verdict_test

import (
	"testing"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

func TestOutcomes(t *testing.T) {
	for _, c := range []struct {
		possible backend.Set
		outcome  verdict.Outcome
		wanted   string
	}{
		{backend.LLC, verdict.Outcome{Fails: backend.All, Without: "X"}, "error: fault, so it fails in llc 22 and 23 without X"},
		{backend.LLC, verdict.Outcome{Fails: backend.LLC22}, "warning: fault, so it fails in llc 22, but not in llc 23"},
		{backend.LLC, verdict.Outcome{Fails: backend.O2}, "warning: fault, so it fails in llc 22 and 23 at -O2, but not in llc 22 and 23 at -O0"},
		{backend.LLC22O2, verdict.Outcome{Fails: backend.O2}, "error: fault, so it fails in llc 22 at -O2"},
		{backend.LLC23, verdict.Outcome{Fails: backend.LLC22}, ""},
		{backend.LLC23, verdict.Outcome{MayFail: backend.All}, "warning: fault, so it may fail in llc 23"},
		{backend.All, verdict.Outcome{Fails: backend.Translator, Wrong: backend.LLC}, "warning: fault, so it fails in llvm-spirv, and is compiled wrongly by llc 22 and 23"},
		{backend.Translator, verdict.Outcome{Fails: backend.Translator, Wrong: backend.LLC}, "error: fault, so it fails in llvm-spirv"},
	} {
		rule := &analysis.Analyzer{ID: "test/outcome", Severity: analysis.Error, Global: func(pass *analysis.Pass, g *ir.Global) {
			c.outcome.Report(pass, g.NameSpan(), "fault")
		}}
		kernel := target.Parse("spirv64")
		kernel.Toolchain = verdict.ToolchainOf(c.possible)
		found, _ := analysis.NewCache([]*analysis.Analyzer{rule}, kernel).Run(ir.Parse(ir.NewText("@g = global i32 0\n"), nil).Modules()[0])
		got := ""
		for _, d := range found {
			got += d.Severity.String() + ": " + d.Message
		}
		if got != c.wanted {
			t.Errorf("for %s: got %q, wanted %q", c.possible, got, c.wanted)
		}
	}
}
