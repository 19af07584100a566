package spirv

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/phase"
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
		Detail: "The back end replaces aggregate values by placeholders of another type and misses these three instructions, " +
			"so it crashes, rejects its own IR, or takes a frozen aggregate for its first member. An unused `phi` or " +
			"`select` stops it too. A `phi` or `freeze` passes if it only hands the result of " +
			"`llvm.*.with.overflow` to `extractvalue`.",
		Fix: "Safe, for `select` and `freeze`: apply the instruction to each member and rebuild the aggregate. There is no " +
			"fix for more than 16 members, or if one is a pointer.",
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
		if !in.Type().IsAggregate() || in.Op() != ir.Select && isHarmlessMerge(in) {
			continue
		}
		d := model.At(in).EvenIfUnused().Report(pass, "%s is a %s of the aggregate %s: llc cannot compile it", in, in.Op(), in.Type())
		if leaves := leavesOf(in.Type(), maxLeaves); in.Op() != ir.Phi && leaves != nil {
			d.Fix("Split into members", func(e *fixes.Editor) { splitMerge(e, in, leaves) })
		}
	}
}

// isHarmlessMerge reports whether llc compiles a phi or a freeze after all. It keeps the pair from an overflow intrinsic
// as two values, with no placeholder.
func isHarmlessMerge(in ir.Instr) bool {
	if in.Op() == ir.Freeze && in.Local().NumUses() == 0 {
		return true
	}
	for v := range in.Operands() {
		if !v.Block().Valid() && !strings.HasSuffix(intrinsic.Base(v.Def().CalleeName()), ".with.overflow") {
			return false
		}
	}
	for use := range in.Uses() {
		if use.User().Op() != ir.ExtractValue {
			return false
		}
	}
	return true
}

func splitMerge(e *fixes.Editor, in ir.Instr, leaves []leaf) {
	b, name, whole := e.Before(in), in.Local().Name(), e.Undefined(in.Type())
	for _, l := range leaves {
		var member fixes.Value
		if hint := fixes.Hint(name, "part"); in.Op() == ir.Freeze {
			member = b.Emit(hint, l.t, "freeze $T", l.extract(b, in.Operand(0)))
		} else {
			member = b.Emit(hint, l.t, "select $T, $T, $T", in.Operand(0), l.extract(b, in.Operand(1)), l.extract(b, in.Operand(2)))
		}
		whole = b.Emit(fixes.Hint(name, "with"), in.Type(), "insertvalue $T, $T$V", whole, member, l.indices())
	}
	e.ReplaceInstr(in, whole)
}
