package analysis_test

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// depthRule reports each function's depth of calls, from a fact that follows them. started runs at each computation.
func depthRule(started func()) *analysis.Analyzer {
	depth := &analysis.Fact[int]{}
	depth.Compute = func(pass *analysis.Pass, f *ir.Function) (deepest int) {
		started()
		for call := range pass.Instrs(f, ir.Call) {
			for _, callee := range pass.Module().Functions() {
				if callee.Name == call.Callee().GlobalName() {
					deepest = max(deepest, 1+depth.Of(pass, callee))
				}
			}
		}
		return deepest
	}
	return &analysis.Analyzer{ID: "test/depth", Severity: analysis.Hint, Function: func(pass *analysis.Pass, f *ir.Function) {
		pass.Report(f.NameSpan(), "%d", depth.Of(pass, f))
	}}
}

// ring is functions of which each calls the next, and the last the first.
func ring(size int) (text string) {
	for i := range size {
		text += fmt.Sprintf("define void @f%d() {\n  call void @f%d()\n  ret void\n}\n", i, (i+1)%size)
	}
	return text
}

func failsAsCircular(t *testing.T, crashes []error, count int) {
	t.Helper()
	if said := fmt.Sprint(crashes); len(crashes) != count || strings.Count(said, "depends on itself") != count {
		t.Errorf("wanted %d errors, and got %.300s", count, said)
	}
}

func TestARecursiveFactIsAnErrorUntilTheCircleIsBroken(t *testing.T) {
	for _, size := range []int{1, 2, 50} {
		cache := analysis.NewCache([]*analysis.Analyzer{depthRule(runtime.Gosched)}, target.Target{})
		file := ir.Parse(ir.NewText(ring(size)), nil)
		_, crashes := cache.Run(file.Modules()[0])
		failsAsCircular(t, crashes, size)

		at := strings.Index(file.Text().String(), "call void @f0")
		file = ir.Parse(file.Text().Apply(ir.Edit{Start: at, End: at, Text: "; "}), file)
		found, crashes := cache.Run(file.Modules()[0])
		if len(crashes) > 0 || len(found) != size || found[0].Message != fmt.Sprint(size-1) {
			t.Errorf("a chain of %d has %d findings and the errors %v", size, len(found), crashes)
		}
	}
}

func TestACircleThroughTwoGoroutinesIsAnError(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	var both sync.WaitGroup
	both.Add(2)
	rule := depthRule(func() {
		both.Done()
		both.Wait()
	})
	apart := strings.ReplaceAll(ring(2), "}", "}"+strings.Repeat(" ", 1<<17)) // too large for one batch
	_, crashes := analysis.NewCache([]*analysis.Analyzer{rule}, target.Target{}).Run(ir.Parse(ir.NewText(apart), nil).Modules()[0])
	failsAsCircular(t, crashes, 2)
}

func TestAVerifyingRuleMayAskAboutItsBatchButNotInACircle(t *testing.T) {
	counts := &analysis.Fact[int]{Compute: func(pass *analysis.Pass, f *ir.Function) int { return len(slices.Collect(pass.Instrs(f))) }}
	rule := &analysis.Analyzer{ID: "verify/neighbour", Severity: analysis.Hint, Function: func(pass *analysis.Pass, f *ir.Function) {
		if callee := pass.Module().Function(f.Instr(0).CalleeName()); callee != nil {
			pass.Report(f.NameSpan(), "%d", counts.Of(pass, callee))
		}
	}}
	run := func(text string) ([]*analysis.Diagnostic, []error) {
		return analysis.NewCache([]*analysis.Analyzer{rule}, target.Target{}).Run(ir.Parse(ir.NewText(text), nil).Modules()[0])
	}
	if found, crashes := run(strings.Replace(ring(3), "call void @f0()", "call void @other()", 1)); len(found) != 2 || crashes != nil {
		t.Errorf("a chain gives %d findings, and %.300v", len(found), fmt.Sprint(crashes))
	}
	_, crashes := run(ring(1) + strings.ReplaceAll(ring(1), "@f0", "@g"))
	failsAsCircular(t, crashes, 2)
}

func TestACircleThroughAModuleFactIsAnErrorAfterEachEdit(t *testing.T) {
	whole := &analysis.ModuleFact[int]{}
	part := &analysis.Fact[int]{Compute: func(pass *analysis.Pass, _ *ir.Function) int { return whole.Of(pass) }}
	whole.Compute = func(pass *analysis.Pass) int { return len(part.All(pass)) }
	rule := &analysis.Analyzer{ID: "test/circle", Function: func(pass *analysis.Pass, f *ir.Function) { part.Of(pass, f) }}
	cache := analysis.NewCache([]*analysis.Analyzer{rule}, target.Target{})
	file := ir.Parse(ir.NewText(ring(8)), nil)
	for range 3 {
		_, crashes := cache.Run(file.Modules()[0])
		failsAsCircular(t, crashes, 8)
		file = ir.Parse(file.Text().Apply(ir.Edit{Text: "\n"}), file)
	}
}

// The rule has the severity Action, which a driver of one's own may use for refactorings.
func TestAFixThatRunReturnsApplies(t *testing.T) {
	rule := &analysis.Analyzer{ID: "test/unfence", Severity: analysis.Action, Function: func(pass *analysis.Pass, f *ir.Function) {
		for in := range pass.Instrs(f, ir.Fence) {
			pass.Report(in.Span(), "a fence").Fix("Keep it", func(*fixes.Editor) {}).UnsafeFix("Erase it", func(e *fixes.Editor) { e.Erase(in) })
		}
	}}
	cache := analysis.NewCache([]*analysis.Analyzer{rule}, target.Target{})
	file := ir.Parse(ir.NewText("define void @f() {\n  fence acquire\n  fence release\n  ret void\n}\n"), nil)
	found, _ := cache.Run(file.Modules()[0])
	batch := fixes.NewBatch(file, file.Modules()[0])
	_, addErr := batch.Add(found[1].Fixes[1])
	edits, err := batch.Edits()
	fixed := file.Text().Apply(edits...)
	if addErr != nil || err != nil || found[1].Severity != analysis.Action || fixed.String() != "define void @f() {\n  fence acquire\n  ret void\n}\n" {
		t.Fatalf("%v, %v:\n%s", addErr, err, fixed)
	}

	file = ir.Parse(fixed, file)
	cache.Run(file.Modules()[0])
	if _, err := fixes.NewBatch(file, file.Modules()[0]).Add(found[0].Fixes[1]); !strings.Contains(fmt.Sprint(err), "last Run") {
		t.Errorf("a fix of the earlier text gives %v", err)
	}
}
