package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/aggregate"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var aggregateStore = &analysis.Analyzer{
	ID:       "spirv/aggregate-store",
	Severity: analysis.Error,
	Applies:  everywhere,
	Step:     phase.Split,
	Doc: analysis.Doc{
		Summary: "An aggregate is stored whole, and its type is lost.",
		Detail: "llc then casts the pointer, which a shader cannot do. That happens to a parameter and to a loaded struct, to a " +
			"loaded array that is copied into a storage buffer, and in llc 22 to a constant. llc 22 cannot store the pair from an " +
			"overflow intrinsic, even in a kernel. An aggregate that `insertvalue` built or a call returned passes.",
		Fix: "Safe: store each member by itself. There is no fix for a volatile store, or for more than 64 members.",
		Example: shaderTriple + `
@range = internal addrspace(10) global [2 x i32] zeroinitializer

define void @main() #0 {
  store [2 x i32] [i32 1, i32 9], ptr addrspace(10) @range
  ret void
}
` + computeEntry,
	},
	Function: checkAggregateStores,
}

func checkAggregateStores(pass *analysis.Pass, f *ir.Function) {
	for store := range pass.Instrs(f, ir.Store) {
		if !store.AccessType().IsAggregate() {
			continue
		}
		kind, fails := lostAggregate(pass, store)
		d := model.At(store).FailsIn(fails).Report(pass, "store of %s %s to %s: the value's type is lost", kind, store.AccessType(), store.Pointer())
		if !store.Has(ir.Volatile) {
			aggregate.OfferSplit(pass, d, store)
		}
		verdict.Advise(d, "store the members one by one, in a loop if they are many")
	}
}

func lostAggregate(pass *analysis.Pass, store ir.Instr) (kind string, fails backend.Set) {
	value, t, shader := store.Operand(0), store.AccessType(), pass.Target.Family == target.Shader
	load := value.Def()
	switch {
	case shader && model.IsPromoted(pass, store.Pointer().Def()):
		return "", backend.None
	case isOverflowPair(value):
		return "an intrinsic's", backend.LLC22
	case !shader || declaredPointee(pass, store.Pointer()) != t:
		return "", backend.None
	case value.IsConstant():
		return "a constant", backend.LLC22
	case value.Local().IsParam():
		return "a parameter's", backend.LLC
	case load.Op() != ir.Load || model.IsPromoted(pass, load.Pointer().Def()):
		return "", backend.None
	}
	return "a loaded", backend.LLC.If(t.IsStruct() || inBuffer(store.Pointer()) && !inBuffer(load.Pointer()))
}
