package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/aggregate"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

var aggregateMerge = &analysis.Analyzer{
	ID:       "spirv/aggregate-merge",
	Severity: analysis.Error,
	Applies:  everywhere,
	Step:     phase.Split,
	Doc: analysis.Doc{
		Summary: "A struct or an array goes through a `phi`, `select` or `freeze`.",
		Detail: "llc replaces aggregate values by placeholders of another type, and llc 22 misses these three instructions, even " +
			"unused ones. It passes a `phi` or `freeze` that only hands the result of `llvm.*.with.overflow` to `extractvalue`. " +
			"llc 23 misses only a `phi` with an undefined value. The translator writes a `select` of an aggregate even before " +
			"SPIR-V 1.4, which has none, and gives each overflow intrinsic a struct type of its own.",
		Fix: "Safe: carry each member by itself, through all that the value reaches. There is no fix for more than 64 members.",
		Example: kernelTriple + `
define void @pick(i1 %c, ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %a = load { i32, float }, ptr addrspace(1) %p
  %b = load { i32, float }, ptr addrspace(1) %q
  %r = select i1 %c, { i32, float } %a, { i32, float } %b
  store { i32, float } %r, ptr addrspace(1) %p
  ret void
}
`,
	},
	Function: checkAggregateMerges,
}

func checkAggregateMerges(pass *analysis.Pass, f *ir.Function) {
	for in := range pass.Instrs(f, ir.Phi, ir.Select, ir.Freeze) {
		if !in.Type().IsAggregate() {
			continue
		}
		d := model.At(in).EvenIfUnused().FailsIn(mergeFailures(pass, in)).
			Report(pass, "%s is a %s of the aggregate %s: only its members can be merged", in, in.Op(), in.Type())
		aggregate.OfferSplit(pass, d, in)
		verdict.Advise(d, "keep the aggregate in memory, and merge the members that are used")
	}
}

func mergeFailures(pass *analysis.Pass, in ir.Instr) backend.Set {
	var pairs, calls, undefined, values int
	for v := range in.Operands() {
		if v.Type().IsAggregate() {
			values, pairs = values+1, pairs+count(isOverflowPair(v))
			calls, undefined = calls+count(v.Def().Op() == ir.Call), undefined+count(v.IsUndefined())
		}
	}
	onlyPairs := pairs == values && isOnlyExtracted(in)
	mixesPairs := backend.Translator.If(pairs > 0 && in.Op() != ir.Freeze && !in.Operand(0).Same(in.Operand(2)))
	switch {
	case in.Op() == ir.Freeze:
		return backend.LLC22.If(!onlyPairs && in.Local().NumUses() > 0)
	case in.Op() == ir.Select:
		return backend.LLC22 | mixesPairs | backend.Translator.If(model.Uses(pass, backend.Translator) && model.TranslatesTo14.Of(pass) == model.No)
	case onlyPairs:
		return mixesPairs
	}
	fails := backend.LLC22 | backend.LLC23.If(undefined > 0)
	if !mergesValues(pass, in) { // a shader's phis pass through memory, and at -O2 all are simplified
		return fails & backend.O0.If(pass.Target.Family == target.Kernel)
	}
	return fails.If(pass.Target.Family == target.Kernel || calls < values) | mixesPairs
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// isOverflowPair reports whether v comes from an intrinsic whose result llc keeps as two values, with no placeholder.
func isOverflowPair(v ir.Operand) bool {
	_, _, found := overflowIntrinsics.Exact(v.Def().CalleeName())
	return found
}

var overflowIntrinsics = intrinsic.Table[struct{}]{
	"sadd.with.overflow": {}, "uadd.with.overflow": {}, "ssub.with.overflow": {}, "usub.with.overflow": {}, "smul.with.overflow": {}, "umul.with.overflow": {},
}

func isOnlyExtracted(in ir.Instr) bool {
	for use := range in.Uses() {
		if use.User().Op() != ir.ExtractValue {
			return false
		}
	}
	return true
}
