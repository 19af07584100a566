package engine

import (
	"strings"
	"testing"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

const products = "define i32 @f(i32 %x) {\n  %a = mul i32 %x, 2\n  %b = mul i32 %a, 3\n  %c = mul i32 %b, 4\n  ret i32 %c\n}\n"

func withRule(check func(*analysis.Pass, ir.Instr)) *Document {
	doc := Open(products, Config{})
	doc.rules = append(doc.rules, &analysis.Analyzer{ID: "test/rule", Severity: analysis.Warning, Function: func(pass *analysis.Pass, f *ir.Function) {
		for in := range pass.Instrs(f, ir.Mul) {
			check(pass, in)
		}
	}})
	return doc
}

func TestBadFixIsDroppedAndTheOthersAreMade(t *testing.T) {
	for wanted, bad := range map[string]func(*fixes.Editor, ir.Instr){
		"would not verify": func(e *fixes.Editor, in ir.Instr) { e.Rewrite(in, ir.I32, "add i64 $V, 1", in.Operand(0)) },
		"crashed":          func(*fixes.Editor, ir.Instr) { panic("oops") },
		"changes nothing":  func(*fixes.Editor, ir.Instr) {},
		"the limit":        func(e *fixes.Editor, in ir.Instr) { e.Rewrite(in, ir.I32, "$V", strings.Repeat(" ", fixes.MaxText+1)) },
	} {
		doc := withRule(func(pass *analysis.Pass, in ir.Instr) {
			pass.Report(in.Span(), "found").Fix("Mend", func(e *fixes.Editor) {
				if in.String() == "%b" {
					bad(e, in)
				} else {
					e.Rewrite(in, ir.I32, "add $T, $V", in.Operand(0), in.Operand(1))
				}
			})
		})
		if _, err := doc.QuickFix(doc.Check().Findings[1], 0); err == nil || !strings.Contains(err.Error(), wanted) {
			t.Errorf("the quick fix's error is %v, which lacks %q", err, wanted)
		}
		report := doc.FixAll(FixOptions{})
		if len(report.Dropped) != 1 || !strings.Contains(report.Dropped[0].Error(), wanted) {
			t.Errorf("dropped %v, wanted one with %q", report.Dropped, wanted)
		}
		if text := doc.Text().String(); strings.Count(text, "add") != 2 || !strings.Contains(text, "%b = mul i32 %a, 3") {
			t.Errorf("%s: the text is\n%s", wanted, text)
		}
	}
}

func TestEndlessFixesStop(t *testing.T) {
	doc := withRule(func(pass *analysis.Pass, in ir.Instr) {
		pass.Report(in.Span(), "found").Fix("Swap", func(e *fixes.Editor) { e.Rewrite(in, ir.I32, "mul $T, $V", in.Operand(1), in.Operand(0)) })
	})
	if dropped := doc.FixAll(FixOptions{}).Dropped; len(dropped) != 1 || !strings.Contains(dropped[0].Error(), "test/rule") {
		t.Errorf("dropped %v", dropped)
	}
}

func TestCrashingRuleCostsOnlyItsOwnFindings(t *testing.T) {
	doc := withRule(func(pass *analysis.Pass, in ir.Instr) {
		pass.Report(in.Span(), "found")
		panic("oops")
	})
	doc.Edit(ir.Edit{Text: "@g = global i32 @missing\n"})
	if result := doc.Check(); len(result.Crashes) != 1 || len(result.Findings) != 1 || !result.Findings[0].Rule.Verifies() {
		t.Errorf("crashes %v, findings %v", result.Crashes, result.Findings)
	}
}
