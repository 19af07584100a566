package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/forward"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var IndirectHandle = &analysis.Analyzer{
	ID:       "dxil/indirect-handle",
	Severity: analysis.Error,
	Applies:  verdict.ForDirectX21,
	Step:     phase.Split,
	Doc: analysis.Doc{
		Summary: "A resource's handle passes through memory, a `phi` or a `select`, for LLVM 21.",
		Detail: "DXIL cannot keep a handle in a variable. LLVM 21 removes a load only from a global in which the same " +
			"function has stored the result of a binding. It fails on any other, on a handle that the optimizer copies as an " +
			"integer, and on a merge of handles. Later releases were not run. By their source they follow more of these, so " +
			"the rule is silent for them.",
		Fix: "Safe: use the handle that was stored, or bind the resource again if that is out of reach, and delete a variable " +
			"that is then only written. The stores must be at constant offsets, and either agree or have one come last on " +
			"every path. Otherwise an `alloca` keeps the number of the handle, if the entry block makes them all. " +
			"A function that is passed the variable is inlined. A merge becomes a branch, as for " +
			"`dxil/ambiguous-resource`.",
		Example: `; llegal: llvm 21,22
target triple = "dxil-pc-shadermodel6.6-library"

define void @clear(i32 %i) {
  %local = alloca target("dx.RawBuffer", i32, 1, 0)
  %bound = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  store target("dx.RawBuffer", i32, 1, 0) %bound, ptr %local
  %handle = load target("dx.RawBuffer", i32, 1, 0), ptr %local
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %handle, i32 %i)
  store i32 0, ptr %p, align 4
  ret void
}
`,
	},
	Function: checkIndirectHandles,
}

func checkIndirectHandles(pass *analysis.Pass, f *ir.Function) {
	variables := &forward.Finder{Pass: pass}
	for in := range pass.Instrs(f, ir.Load, ir.Store, ir.Phi, ir.Select) {
		switch {
		case in.Op() == ir.Store:
			checkHandleStore(pass, variables, in)
		case !isHandle(in.Type()):
		case in.Op() == ir.Load:
			checkHandleLoad(pass, variables, in)
		case !shader.IsAmbiguous(pass, in):
			offerOneHandleEach(pass, verdict.ReportIn21(pass, in.Span(), "%s is a %s of handles: the back end lowers only the calls that use one", in, in.Op()), in)
		}
	}
}

func checkHandleLoad(pass *analysis.Pass, variables *forward.Finder, load ir.Instr) {
	pointer := address.Folded(load.Pointer())
	if backEndForwards(pass, variables, load) {
		return
	}
	d := verdict.ReportIn21(pass, load.Span(), "the handle %s is loaded from %s: the back end follows one only through a global "+
		"that this function binds", load, pointer)
	root := address.Root(pass, pointer).Def()
	if root.Op() == ir.Load {
		if slot := variables.At(root.Pointer()); slot != nil {
			slot.OfferPromotion(d, "Use the pointer that was stored")
		}
		return
	}
	offerStoredHandle(variables, d, load)
	if slot := variables.At(load.Pointer()); slot != nil && len(d.Fixes) == 0 {
		slot.OfferTags(d, "Store a number in place of the handle")
	}
	if len(d.Fixes) == 0 {
		object.OfferToReveal(pass, d, pointer)
	}
}

// backEndForwards reports whether a load is from a global in which its function has stored one binding.
func backEndForwards(pass *analysis.Pass, variables *forward.Finder, load ir.Instr) bool {
	pointer := address.Folded(load.Pointer())
	if outer := pointer.Def(); outer.Op() == ir.Load && variables.At(outer.Pointer()) != nil {
		if stores, isCurrent := variables.At(outer.Pointer()).Sources(outer); isCurrent {
			pointer = stores[0].Operand(0)
		}
	}
	bindings := boundGlobals.Of(pass, load.Function())[pointer.GlobalName()]
	return len(bindings) == 1 && analysis.Flow.Of(pass, load.Function()).Available(bindings[0].Local(), load)
}

// boundGlobals has the bindings that a function stores in each global.
var boundGlobals = &analysis.Fact[map[string][]ir.Instr]{Compute: func(pass *analysis.Pass, f *ir.Function) map[string][]ir.Instr {
	bound := map[string][]ir.Instr{}
	for store := range pass.Instrs(f, ir.Store) {
		name, value := address.Folded(store.Pointer()).GlobalName(), store.Operand(0).Def()
		if name != "" && isBinding(value) {
			bound[name] = append(bound[name], value)
		}
	}
	return bound
}}

// checkHandleStore reports the copy of a handle that nothing reads. Otherwise the load is reported.
func checkHandleStore(pass *analysis.Pass, variables *forward.Finder, store ir.Instr) {
	o, ok := object.AtRoot(pass, store.Pointer())
	value := store.Operand(0).Def()
	isBound := o.Global != nil && isHandle(store.AccessType())
	if !ok || isBound || !holdsHandle(o.ValueType()) && !readsHandleBits(pass, value) {
		return
	}
	if v := variables.At(store.Pointer()); v != nil && len(v.Loads) == 0 {
		d := verdict.ReportIn21(pass, store.Span(), "a handle is copied to %s, and never read: the back end deletes only the "+
			"globals that it is bound to", o)
		v.OfferPromotion(d, "Delete "+o.String())
	}
}

func readsHandleBits(pass *analysis.Pass, in ir.Instr) bool {
	if in.Op() == ir.Select {
		in = in.Operand(1).Def()
	}
	from, ok := object.AtRoot(pass, in.Pointer())
	return in.Op() == ir.Load && ok && holdsHandle(from.ValueType())
}
