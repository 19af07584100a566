package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/forward"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/legalize/slot"
	"github.com/llegal/llegal/ir"
)

var PointerInMemory = &analysis.Analyzer{
	ID:       "dxil/pointer-in-memory",
	Severity: analysis.Warning,
	Applies:  target.In(target.DXIL),
	Step:     phase.Expand,
	Doc: analysis.Doc{
		Summary: "A pointer is loaded from memory.",
		Detail: "The validator refuses a pointer to a pointer (`Types.NoPtrToPtr`), so the load must be gone by then. Later " +
			"back ends were not run; by their source they forward some, such as `this` on its way to a handle. " +
			"Under `--llvm 21` it is an error, and so is the store of a pointer to an `alloca` that is never read.",
		Fix: "Safe, for an `alloca` with one store that comes before every load: use the stored pointer, and delete the `alloca`. " +
			"One that is never read is deleted. One with several stores keeps the number of the pointer, if each is a constant " +
			"or is made in the entry block.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

define float @first(ptr %p) {
  %p.addr = alloca ptr, align 4
  store ptr %p, ptr %p.addr, align 4
  %q = load ptr, ptr %p.addr, align 4
  %x = load float, ptr %q, align 4
  ret float %x
}
`,
	},
	Function: checkPointersInMemory,
}

func checkPointersInMemory(pass *analysis.Pass, f *ir.Function) {
	variables := &forward.Finder{Pass: pass}
	checkUnreadPointers(pass, variables, f)
	stores := map[ir.Instr]ir.Instr{}
	for load := range pass.Instrs(f, ir.Load) {
		if !load.Type().IsPointer() {
			continue
		}
		d := pass.Report(load.Span(), "%s is a pointer that is loaded from %s: DXIL keeps none in memory, so the back end must "+
			"forward it", load, load.Pointer())
		if load.Local().NumUses() > 0 {
			verdict.FailsIn21(pass, d, "does not")
		}
		alloca := load.Pointer().Def()
		store, known := stores[alloca]
		if !known {
			store = dominatingStore(pass, alloca)
			stores[alloca] = store
		}
		if store.Valid() {
			d.Offer(fixes.Fix{Title: "Use the pointer that was stored", Key: forwardedStore{store}, Apply: forwardedStore{store}.apply})
		} else if v := variables.At(load.Pointer()); v != nil {
			v.OfferTags(d, "Store a number in place of the pointer")
		}
	}
}

// checkUnreadPointers reports the store of a pointer where there is no load to report.
func checkUnreadPointers(pass *analysis.Pass, variables *forward.Finder, f *ir.Function) {
	if !verdict.ForDirectX21(*pass.Target) {
		return
	}
	for store := range pass.Instrs(f, ir.Store) {
		if !store.AccessType().IsPointer() || store.Pointer().Def().Op() != ir.Alloca {
			continue
		}
		if v := variables.At(store.Pointer()); v != nil && len(v.Loads) == 0 {
			d := verdict.ReportIn21(pass, store.Span(), "a pointer is stored in %s, and never read: the back end cannot write the store", store.Pointer())
			v.OfferPromotion(d, "Delete "+store.Pointer().String())
		}
	}
}

// dominatingStore is the only store to a slot, if every load of it comes later.
func dominatingStore(pass *analysis.Pass, alloca ir.Instr) (store ir.Instr) {
	if alloca.Op() != ir.Alloca || !slot.Is(alloca) || alloca.Function().Headless {
		return ir.Instr{}
	}
	for use := range alloca.Uses() {
		user := use.User()
		if pass.Faulty(user) || user.Has(ir.Volatile|ir.Atomic) || user.Op() == ir.Store && store.Valid() {
			return ir.Instr{}
		}
		if user.Op() == ir.Store {
			store = user
		}
	}
	// In the entry block a store runs once, so its value is the same at every load.
	if !store.Valid() || store.Block().Index() != 0 {
		return ir.Instr{}
	}
	for use := range alloca.Uses() {
		if user := use.User(); user.Op() == ir.Load && user.Block() == store.Block() && user.Precedes(store) {
			return ir.Instr{}
		}
	}
	return store
}

type forwardedStore struct{ store ir.Instr }

func (s forwardedStore) apply(e *fixes.Editor) {
	alloca := s.store.Pointer().Def()
	for use := range alloca.Uses() {
		if user := use.User(); user.Op() == ir.Load {
			e.ReplaceInstr(user, fixes.Of(s.store.Operand(0)))
		} else {
			e.Erase(user)
		}
	}
	e.Erase(alloca)
}
