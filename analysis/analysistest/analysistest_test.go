package analysistest_test

import (
	"testing"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/analysistest"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

var doubling = &analysis.Analyzer{
	ID:       "team/doubling",
	Severity: analysis.Hint,
	Doc:      analysis.Doc{Summary: "A multiplication by two."},
	Function: func(pass *analysis.Pass, f *ir.Function) {
		for in := range pass.Instrs(f, ir.Mul) {
			if factor, _ := in.Operand(1).Int(); factor == 2 {
				pass.Report(in.Span(), "%s doubles %s", in, in.Operand(0)).
					Fix("Shift left", func(e *fixes.Editor) { e.Rewrite(in, in.Type(), "shl $T, 1", in.Operand(0)) })
			}
		}
	},
}

func TestRuleOfOnesOwn(t *testing.T) { analysistest.Run(t, "testdata", doubling) }
