package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var aggregateStore = &analysis.Analyzer{
	ID:       "spirv/aggregate-store",
	Severity: analysis.Error,
	Applies:  inShaders,
	Step:     phase.Split,
	Doc: analysis.Doc{
		Summary: "A constant or loaded aggregate is stored whole.",
		Detail: "The back end loses the type of such a value and casts the pointer, which a shader cannot do, so it crashes " +
			"or writes an invalid module. An aggregate built by `insertvalue` passes, and so does a loaded array unless " +
			"it is copied into a storage buffer.",
		Fix: "Safe: store each member on its own. There is no fix for a volatile store, for more than 64 members, or if " +
			"one is a pointer.",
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

// maxStores bounds the stores that replace one.
const maxStores = 64

func checkAggregateStores(pass *analysis.Pass, f *ir.Function) {
	for store := range pass.Instrs(f, ir.Store) {
		value, t := store.Operand(0), store.AccessType()
		if !t.IsAggregate() || model.IsPromoted(pass, store.Pointer().Def()) || declaredPointee(pass, store.Pointer()) != t {
			continue
		}
		kind := "constant"
		if load := value.Def(); load.Op() == ir.Load && !model.IsPromoted(pass, load.Pointer().Def()) && (t.IsStruct() || inBuffer(store.Pointer()) && !inBuffer(load.Pointer())) {
			kind = "loaded"
		} else if !value.IsConstant() {
			continue
		}
		d := model.At(store).Report(pass, "store of a %s %s to %s: llc casts the pointer, which a shader cannot do", kind, t, store.Pointer())
		if leaves := leavesOf(t, maxStores); leaves != nil && !store.Has(ir.Volatile) {
			d.Fix("Store each member", func(e *fixes.Editor) { splitStore(pass.Layout, e, store, leaves) })
		}
	}
}

func splitStore(layout *ir.Layout, e *fixes.Editor, store ir.Instr, leaves []leaf) {
	b, base, whole := e.Before(store), store.Pointer(), store.AccessType()
	for _, l := range leaves {
		t, align := whole, address.AlignOf(layout, store)
		for _, i := range l.path {
			offset, _ := layout.Offset(t, i)
			t, align = t.Member(i), address.AlignAt(align, int64(offset))
		}
		value := l.extract(b, store.Operand(0))
		b.Do("store $T, $T, align $V", value, address.EmitMember(b, base, whole, l.path), align)
	}
	e.Erase(store)
}
