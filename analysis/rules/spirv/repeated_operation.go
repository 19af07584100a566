package spirv

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/induction"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/hoist"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var repeatedOperation = &analysis.Analyzer{
	ID:       "spirv/repeated-operation",
	Severity: analysis.Error,
	Applies:  inShaders,
	Step:     phase.Shield,
	Doc: analysis.Doc{
		Summary: "At -O2, llc moves repeated arithmetic between a merge instruction and its branch.",
		Detail: "If one block computes a value and a later block computes it again, the pass MachineCSE may compute " +
			"it once, just before the branch that leads to both. That is after OpSelectionMerge, which must be followed " +
			"by its branch. Whether it does so rests on how often it expects each block to run. Casts and comparisons are " +
			"not moved.",
		Fix: "Safe: compute the value once, before the branch. There is no fix for a division that could be by zero.",
		Example: shaderTriple + `
@cell = internal addrspace(3) global i32 poison

define void @main() #0 {
entry:
  %id = call i32 @llvm.spv.flattened.thread.id.in.group()
  %leads = icmp eq i32 %id, 0
  br i1 %leads, label %first, label %all

first:
  %x = add i32 %id, 1
  store i32 %x, ptr addrspace(3) @cell
  br label %all

all:
  %y = add i32 %id, 1
  store i32 %y, ptr addrspace(3) @cell
  ret void
}

declare i32 @llvm.spv.flattened.thread.id.in.group()
` + computeEntry,
	},
	Function: checkRepeatedOperations,
}

func checkRepeatedOperations(pass *analysis.Pass, f *ir.Function) {
	if f.NumBlocks() < 3 || f.Incomplete || !model.Uses(pass, optimizing(pass, f)) {
		return
	}
	plan := hoist.Find(pass, f, func(in ir.Instr) bool { return !model.IsDead(pass, in) })
	for _, r := range plan.Repeats {
		certain := backend.O2.If(isCertainlyMoved(pass, r))
		d := model.At(r.Later).FailsIn(certain).MayFailIn(backend.O2&^certain).
			Report(pass, "%s repeats %s on some paths: the two are made one, at a place where SPIR-V allows only a branch", r.Later, r.Earlier).
			See(r.Earlier.Span(), "it is first computed here")
		if hoist.CanMove(r.Later) {
			d.Offer(fixes.Fix{Title: "Compute repeated values before the branch", Key: plan, Apply: plan.Apply})
		}
		verdict.Advise(d, "compute the value once")
	}
}

// isCertainlyMoved knows one shape: an if with no else, outside loops, whose operations no earlier pass touches.
func isCertainlyMoved(pass *analysis.Pass, r hoist.Repeat) bool {
	arm, join := r.Earlier.Block(), r.Later.Block()
	above, below := slices.Collect(arm.Predecessors()), slices.Collect(arm.Successors())
	if len(above) != 1 || !slices.Equal(below, []ir.Block{join}) || above[0].Last().Op() != ir.Br || !slices.Contains(slices.Collect(above[0].Successors()), join) {
		return false
	}
	isPlain := r.Later.Type().IsInt() && r.Later.Type().Bits() == 32 && r.Later.Op() != ir.And && r.Earlier.Flags() == r.Later.Flags()
	isStored := firstUse(r.Earlier.Local()).User().Op() == ir.Store && firstUse(r.Later.Local()).User().Op() == ir.Store
	return isPlain && isStored && r.Later.Operand(0).Local().Valid() && induction.Of(pass, arm.Function()).At(join) == nil
}
