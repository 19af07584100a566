package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/facts/induction"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/legalize/retype"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var loopAddress = &analysis.Analyzer{
	ID:       "spirv/loop-address",
	Severity: analysis.Error,
	Applies:  inShaders,
	Step:     phase.Shield,
	Doc: analysis.Doc{
		Summary: "At -O2, llc turns an index that follows a loop's counter into a pointer that steps.",
		Detail: "Loop strength reduction replaces `array[i]` with a `phi` of pointers that advances by bytes, which a " +
			"shader cannot have. Whether it does so rests on its cost model and on what it can prove about overflow. The " +
			"finding is an error where the outcome is certain, and otherwise says that it may fail. Elements of a buffer " +
			"are not affected, nor is a function that is `optnone`.",
		Fix: "Safe: pass the index through `or` with 0. That pass cannot see through it, and a driver folds it away. " +
			"A `freeze` does not serve, because llc moves it out of the loop first.",
		Example: shaderTriple + `
@tile = internal addrspace(3) global [64 x i32] poison

define void @main() #0 {
entry:
  br label %clear

clear:
  %i = phi i32 [ 0, %entry ], [ %next, %clear ]
  %cell = getelementptr inbounds [64 x i32], ptr addrspace(3) @tile, i32 0, i32 %i
  store i32 0, ptr addrspace(3) %cell
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, 64
  br i1 %more, label %clear, label %done

done:
  ret void
}
` + computeEntry,
	},
	Function: checkLoopAddresses,
}

// A countedGEP has indices that follow a loop's counter.
type countedGEP struct {
	gep     ir.Instr
	indices []ir.Operand
}

func checkLoopAddresses(pass *analysis.Pass, f *ir.Function) {
	if !f.Has(ir.Phi) || !f.Has(ir.GetElementPtr) || !model.Uses(pass, optimizing(pass, f)) {
		return
	}
	loops := induction.Of(pass, f)
	all, perLoop := countedGEPs(pass, f, loops)
	for _, c := range all {
		trend := loops.Trend(c.indices[0])
		certain := backend.O2.If(len(c.indices) == 1 && becomesPointer(pass, c.gep, trend, perLoop[trend.Counter.Loop]))
		model.At(c.gep).FailsIn(certain).MayFailIn(backend.O2&^certain).
			Report(pass, "the index %s of %s follows a loop's counter: strength reduction makes a stepping pointer of it, which a shader cannot have", c.indices[0], c.gep).
			See(trend.Counter.Phi.Span(), "the counter is defined here").
			Fix("Hide the index from strength reduction", func(e *fixes.Editor) {
				for _, index := range c.indices {
					e.Replace(index, e.Before(c.gep).Emit(fixes.Hint(index.Name(), "hidden"), index.Type(), "or $T, 0", index))
				}
			})
	}
}

func countedGEPs(pass *analysis.Pass, f *ir.Function, loops *induction.Loops) (all []countedGEP, perLoop map[*induction.Loop]int) {
	perLoop = map[*induction.Loop]int{}
	for gep := range pass.Instrs(f, ir.GetElementPtr) {
		c := countedGEP{gep: gep}
		for i := 1; i < gep.NumOperands(); i++ {
			if loops.Trend(gep.Operand(i)).Counter != nil {
				c.indices = append(c.indices, gep.Operand(i))
			}
		}
		if len(c.indices) > 0 && !gep.Type().IsVector() && !model.IsDead(pass, gep) {
			all = append(all, c)
			perLoop[loops.Trend(c.indices[0]).Counter.Loop]++
		}
	}
	return all, perLoop
}

// becomesPointer reports whether strength reduction certainly gives a GEP a pointer of its own. The other way is to count
// bytes from the base. That is as cheap only if the count is shared, with other GEPs or with a counter as wide as an
// address.
func becomesPointer(pass *analysis.Pass, gep ir.Instr, trend induction.Trend, gepsInLoop int) bool {
	counter, loop := trend.Counter, trend.Counter.Loop
	offset, ok := address.OffsetOf(pass.Layout, gep)
	if !ok || !trend.Exact || len(offset.Terms) != 1 || offset.Terms[0].Stride == 1 || !loop.IsInnermostAt(gep.Block()) {
		return false
	}
	base := address.Locate(pass, gep.Pointer()).Base
	if base.Def().Valid() && base.Def().Op() != ir.Alloca || !isAccessedIn(pass, gep, loop) {
		return false
	}
	if loop.WidestCounter < address.IndexBits(pass.Layout, gep) {
		return true
	}
	isShareable := counter.Bound.IsConstant() && trend.First == 0 && !isTruncated(counter.Phi)
	return loop.Counters == 1 && gepsInLoop == 1 && trend.HasFirst && trend.Step > 0 && !isShareable
}

func isAccessedIn(pass *analysis.Pass, gep ir.Instr, loop *induction.Loop) bool {
	for use := range gep.Uses() {
		user := use.User()
		if retype.IsAccess(use) && loop.IsInnermostAt(user.Block()) && !model.IsDead(pass, user) {
			return true
		}
	}
	return false
}

func isTruncated(in ir.Instr) bool {
	for use := range in.Uses() {
		if use.User().Op() == ir.Trunc && use.User().Local().NumUses() > 0 {
			return true
		}
	}
	return false
}

// pointerReducers are the toolchains that may turn one of a function's stepping pointers into a count of bytes, and with
// it what is computed from that pointer. That takes a loop with a counter as wide as an address or, in llc 23, with none.
var pointerReducers = &analysis.Fact[backend.Set]{Compute: func(pass *analysis.Pass, f *ir.Function) (tools backend.Set) {
	for phi := range pass.Instrs(f, ir.Phi) {
		if !phi.Type().IsPointer() {
			continue
		}
		if loop := induction.Of(pass, f).At(phi.Block()); loop != nil {
			tools |= backend.LLC23O2.If(loop.Counters == 0) | backend.O2.If(loop.WidestCounter >= pass.Layout.IndexBits(phi.Type().AddrSpace()))
		}
	}
	return tools & optimizing(pass, f)
}}

// unlessReduced is the site of a phi, comparison or cast of pointers, which strength reduction may remove.
func unlessReduced(pass *analysis.Pass, in ir.Instr) model.Site {
	return model.At(in).MayFailIn(pointerReducers.Of(pass, in.Holder().Function()))
}
