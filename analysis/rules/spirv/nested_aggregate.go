package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/aggregate"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var nestedAggregate = &analysis.Analyzer{
	ID:       "spirv/nested-aggregate",
	Severity: analysis.Error,
	Applies:  everywhere,
	Step:     phase.Split,
	Doc: analysis.Doc{
		Summary: "A struct or an array is extracted from another.",
		Detail: "llc replaces aggregate values by placeholders, but not one that `extractvalue` gives. llc 22 can only store such a " +
			"value. llc 23 can also pass it to a function, and mends the type of one that is extracted from in turn.",
		Fix: "Safe: carry each member by itself, through all that the value reaches. There is no fix for more than 64 members.",
		Example: kernelTriple + `
define float @height({ [2 x float], i32 } %ray) {
  %origin = extractvalue { [2 x float], i32 } %ray, 0
  %y = extractvalue [2 x float] %origin, 1
  ret float %y
}
`,
	},
	Function: checkNestedAggregates,
}

func checkNestedAggregates(pass *analysis.Pass, f *ir.Function) {
	for in := range pass.Instrs(f, ir.ExtractValue) {
		if !in.Type().IsAggregate() {
			continue
		}
		d := model.At(in).FailsIn(nestedFailures(pass, in)).
			Report(pass, "%s takes the aggregate %s out of another: its type is lost", in, in.Type())
		aggregate.OfferSplit(pass, d, in)
		verdict.Advise(d, "extract the numbers within it, with one index for each level")
	}
}

func nestedFailures(pass *analysis.Pass, nested ir.Instr) (fails backend.Set) {
	extracted := false
	for use := range nested.Uses() {
		user := use.User()
		extracted = extracted || user.Op() == ir.ExtractValue
		if user.Op() == ir.Store || model.IsDead(pass, user) {
			continue
		}
		fails |= backend.LLC22 | backend.LLC23.If(user.Op() != ir.Call)
	}
	return fails &^ backend.LLC23.If(extracted)
}
