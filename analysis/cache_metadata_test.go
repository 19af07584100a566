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

func TestAnEditToANodeRunsOnlyWhatReadIt(t *testing.T) {
	questions := map[string]func(*analysis.Pass){
		"peek0":   func(pass *analysis.Pass) { pass.PeekMetadata(0) },
		"peek1":   func(pass *analysis.Pass) { pass.PeekMetadata(1) },
		"peek9":   func(pass *analysis.Pass) { pass.PeekMetadata(9) },
		"hold0":   func(pass *analysis.Pass) { pass.Metadata(0) },
		"has1":    func(pass *analysis.Pass) { pass.HasMetadata(1) },
		"named":   func(pass *analysis.Pass) { pass.NamedMetadata("list") },
		"group":   func(pass *analysis.Pass) { pass.AttrGroup(0) },
		"globals": func(pass *analysis.Pass) { pass.Globals() },
	}
	var mu sync.Mutex
	var ran []string
	rule := &analysis.Analyzer{ID: "test/reader", Function: func(pass *analysis.Pass, f *ir.Function) {
		questions[f.Name](pass)
		mu.Lock()
		defer mu.Unlock()
		ran = append(ran, f.Name)
	}}
	source := "!0 = !{i32 10}\n!1 = !{i32 11}\n@apart = global i32 0\n!list = !{!2}\n!2 = !{}\n"
	for name := range questions {
		source += "define void @" + name + "() {\n  ret void\n}\n"
	}
	cache, text := analysis.NewCache([]*analysis.Analyzer{rule}, target.Target{}), ir.NewText(source)
	var file *ir.File
	for _, step := range []struct{ old, new, wanted string }{
		{"", "", "globals group has1 hold0 named peek0 peek1 peek9"},
		{"i32 11", "i32 12", "hold0 peek1"},
		{"i32 10", "i32 13", "hold0 peek0"},
		{"!{!2}", "!{!2, !2}", "named"},
		{"!2 = ", "!9 = !{}\n!2 = ", "named peek9"},
		{"!1 = ", "!3 = ", "has1 hold0 peek1"},
		{"!0 = ", "!9 = !{null}\n!0 = ", "hold0 peek9"},
		{"global i32 0", "global i32 1", "globals"},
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
