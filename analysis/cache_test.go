package analysis_test

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/ir"
)

func TestOnlyWhatReadAChangedAnswerRunsAgain(t *testing.T) {
	var mu sync.Mutex
	var ran []string
	size := &analysis.Fact[int]{Compute: func(_ *analysis.Pass, f *ir.Function) int { return f.NumInstrs() }}
	largest := &analysis.ModuleFact[int]{
		Compute: func(pass *analysis.Pass) int { return slices.Max(size.All(pass)) },
		Equal:   func(a, b int) bool { return a == b },
	}
	rule := &analysis.Analyzer{ID: "test/reader", Function: func(pass *analysis.Pass, f *ir.Function) {
		for call := range pass.Instrs(f, ir.Call) {
			pass.GlobalOf(call.Callee())
		}
		if f.Name == "global" {
			largest.Of(pass)
		}
		mu.Lock()
		defer mu.Unlock()
		ran = append(ran, f.Name)
	}}
	cache := analysis.NewCache([]*analysis.Analyzer{rule}, target.Target{})
	text := ir.NewText("%T = type { i8 }\ndefine void @callee(i32 %x) {\n  ret void ; one\n}\n" +
		"define void @caller() {\n  call void @callee(i32 0)\n  call void @absent()\n  ret void\n}\ndefine void @global() {\n  ret void\n}\n")
	var file *ir.File
	for _, step := range []struct{ old, new, wanted string }{
		{"", "", "callee caller global"},
		{"; one", "; two", "callee"},
		{"i32 %x", "i64 %x", "callee caller"},
		{"define void @callee", "declare void @absent()\ndefine void @callee", "caller"},
		{"ret void ; two", "fence acquire\nfence acquire\nfence acquire\nret void", "callee global"},
		{"{ i8 }", "{ i16 }", "callee caller global"},
	} {
		at := strings.Index(text.String(), step.old)
		text, ran = text.Apply(ir.Edit{Start: at, End: at + len(step.old), Text: step.new}), nil
		file = ir.Parse(text, file)
		cache.Run(file.Modules()[0])
		slices.Sort(ran)
		if strings.Join(ran, " ") != step.wanted {
			t.Errorf("after writing %q the rule ran on %v, not on %s", step.new, ran, step.wanted)
		}
	}
}
