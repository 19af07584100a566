// Package forward finds the stores that a load reads, in a variable whose address is only loaded and stored through.
package forward

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/legalize/inline"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// A Variable is an alloca, or a global that no other module can name, with all that is done to it.
type Variable struct {
	// Loads leaves out those whose results are not used.
	Loads, Stores []ir.Instr

	pass   *analysis.Pass
	base   ir.Operand
	others []ir.Instr // GEPs, lifetime markers and unused loads
	// tagged holds the result of taggable, which every load asks for.
	tagged *[]ir.Operand
}

// A Finder looks at each variable once.
type Finder struct {
	Pass  *analysis.Pass
	found map[variableKey]*Variable
}

type variableKey struct {
	local  ir.Local
	global string
}

// At is the variable that a pointer is a constant offset into, or nil if any of its uses is of another kind.
func (f *Finder) At(pointer ir.Operand) *Variable {
	base := address.Locate(f.Pass, pointer).Base
	key := variableKey{base.Local(), base.GlobalName()}
	if f.found == nil {
		f.found = map[variableKey]*Variable{}
	}
	if _, known := f.found[key]; !known {
		f.found[key] = survey(f.Pass, base)
	}
	return f.found[key]
}

func survey(pass *analysis.Pass, base ir.Operand) *Variable {
	var pending []ir.Operand
	switch g := pass.GlobalOf(base); {
	case pass.Partial():
		return nil
	case base.Def().Op() == ir.Alloca:
		pending = slices.Collect(base.Def().Uses())
	case g.IsVariable() && !g.Broken && inline.IsLocal(g):
		pending = slices.Clone(pass.Module().GlobalUses(g.Name))
	default:
		return nil
	}
	v := &Variable{pass: pass, base: base}
	for ; len(pending) > 0; pending = pending[1:] {
		use, user := pending[0], pending[0].User()
		if user.IsConstant() && user.Holder().Pointer().Def() == user {
			use, user = user.Holder().Pointer(), user.Holder()
		}
		isAddress := use == user.Pointer() && address.Locate(pass, use).Base.Same(base) && !user.Has(ir.Volatile|ir.Atomic)
		switch {
		case !user.Valid() || user.IsConstant() || use.InMetadata() || pass.Faulty(user) || !user.Function().Editable():
			return nil
		case isAddress && user.Op() == ir.Store:
			v.Stores = append(v.Stores, user)
		case isAddress && user.Op() == ir.Load && user.Local().NumUses() > 0:
			v.Loads = append(v.Loads, user)
		case isAddress && (user.Op() == ir.Load || user.Op() == ir.GetElementPtr) || intrinsic.IsLifetimeMarker(user.CalleeName()):
			v.others, pending = append(v.others, user), slices.AppendSeq(pending, user.Uses())
		default:
			return nil
		}
	}
	return v
}

func (v *Variable) bytesOf(access ir.Instr) (start, end int64) {
	size, _ := v.pass.Layout.StoreSize(access.AccessType())
	start = address.Locate(v.pass, access.Pointer()).Offset
	return start, start + max(1, int64(size))
}

// Sources lists the stores whose value a load may read, or none if one writes only some of its bytes. If the load
// certainly reads the latest value of one store's operand, that is the only one and isCurrent is set.
func (v *Variable) Sources(load ir.Instr) (stores []ir.Instr, isCurrent bool) {
	start, end := v.bytesOf(load)
	isLocal := true
	for _, store := range v.Stores {
		from, to := v.bytesOf(store)
		if to <= start || end <= from {
			continue
		}
		if from != start || to != end {
			return nil, false
		}
		stores, isLocal = append(stores, store), isLocal && store.Function() == load.Function()
	}
	if !isLocal {
		return stores, false
	}
	if last := onlyReaching(load, stores); last.Valid() {
		return []ir.Instr{last}, true
	}
	return stores, false
}

// onlyReaching is the store that comes last on every path to a load, if one does.
func onlyReaching(load ir.Instr, stores []ir.Instr) (only ir.Instr) {
	lastIn := map[ir.Block]ir.Instr{}
	for _, store := range stores {
		if last := lastIn[store.Block()]; !last.Valid() || last.Index() < store.Index() {
			lastIn[store.Block()] = store
		}
		if store.Block() == load.Block() && store.Index() < load.Index() && (!only.Valid() || only.Index() < store.Index()) {
			only = store
		}
	}
	if only.Valid() || load.Block().Index() == 0 {
		return only
	}
	seen := map[ir.Block]bool{}
	for pending := slices.Collect(load.Block().Predecessors()); len(pending) > 0; pending = pending[1:] {
		block := pending[0]
		switch last := lastIn[block]; {
		case seen[block]:
		case last.Valid() && (!only.Valid() || only == last):
			only = last
		case last.Valid() || block.Index() == 0:
			return ir.Instr{}
		default:
			pending = slices.AppendSeq(pending, block.Predecessors())
		}
		seen[block] = true
	}
	return only
}

// Delete deletes the variable with its stores, and the loads that were made only for those. The same fix must replace
// its own Loads.
func (v *Variable) Delete(e *fixes.Editor) {
	for _, in := range slices.Concat(v.Stores, v.others) {
		e.Erase(in)
	}
	for _, store := range v.Stores {
		eraseLoadsIfUnused(e, store.Operand(0).Def(), maxSelects)
	}
	if alloca := v.base.Def(); alloca.Valid() {
		e.Erase(alloca)
	} else {
		e.DeleteGlobal(v.pass.GlobalOf(v.base))
	}
}

// maxSelects is how deep a search goes into selects.
const maxSelects = 6

func eraseLoadsIfUnused(e *fixes.Editor, in ir.Instr, depth int) {
	switch {
	case in.Op() == ir.Load && !in.Has(ir.Volatile|ir.Atomic):
		e.EraseIfUnused(in)
	case in.Op() == ir.Select && depth > 0:
		eraseLoadsIfUnused(e, in.Operand(1).Def(), depth-1)
		eraseLoadsIfUnused(e, in.Operand(2).Def(), depth-1)
	}
}

// OfferPromotion offers to replace each load by the value that it reads, and to delete the variable.
func (v *Variable) OfferPromotion(d *analysis.Diagnostic, title string) {
	values := make([]ir.Operand, len(v.Loads))
	for i, load := range v.Loads {
		stores, isCurrent := v.Sources(load)
		if !isCurrent || stores[0].AccessType() != load.Type() || slices.Contains(v.Loads, stores[0].Operand(0).Def()) {
			return
		}
		values[i] = stores[0].Operand(0)
	}
	d.Offer(fixes.Fix{Title: title, Key: variableKey{v.base.Local(), v.base.GlobalName()}, Apply: func(e *fixes.Editor) {
		for i, load := range v.Loads {
			e.ReplaceInstr(load, fixes.Of(values[i]))
		}
		v.Delete(e)
	}})
}
