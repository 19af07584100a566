package analysis_test

import (
	"sync/atomic"
	"testing"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/ir"
)

func TestRulesRunAgainOnlyForADisputedAnswer(t *testing.T) {
	const shader = "spirv1.6-unknown-vulkan1.3-compute"
	for _, c := range []struct {
		triple, allocated string
		runs              int32
		severity          analysis.Severity
	}{
		{shader, "<4 x float>", 1, analysis.Error},
		{shader, "<3 x float>", 2, analysis.Warning},
		{shader, "[4 x { float, <4 x float> }]", 2, analysis.Error},
		{"spirv64", "<3 x float>", 1, analysis.Error},
		{"", "{ i8, i64, i32 }", 3, analysis.Warning},
	} {
		var runs atomic.Int32
		rule := &analysis.Analyzer{ID: "test/large", Severity: analysis.Error, Function: func(pass *analysis.Pass, f *ir.Function) {
			runs.Add(1)
			if size, _ := pass.Layout.Size(f.Instr(0).StatedType()); size >= 16 {
				pass.Report(f.Instr(0).Span(), "it has %d bytes", size)
			}
		}}
		file := ir.Parse(ir.NewText("define void @f() {\n  %a = alloca "+c.allocated+"\n  ret void\n}\n"), nil)
		found, _ := analysis.NewCache([]*analysis.Analyzer{rule}, target.Parse(c.triple)).Run(file.Modules()[0])
		if len(found) != 1 || found[0].Severity != c.severity || runs.Load() != c.runs {
			t.Errorf("%s for %q: %d runs gave %v", c.allocated, c.triple, runs.Load(), found)
		}
	}
}
