package forward

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// maxTags bounds the selects that stand for one load.
const maxTags = 16

// OfferTags offers to keep, in an alloca of one value, the number of the value that was stored, and to select that
// value at each load. Each value must be the same throughout a call, and in reach of every load.
func (v *Variable) OfferTags(d *analysis.Diagnostic, title string) {
	if v.tagged == nil {
		values := v.taggable()
		v.tagged = &values
	}
	alloca, values := v.base.Def(), *v.tagged
	if len(values) == 0 {
		return
	}
	d.Offer(fixes.Fix{Title: title, Key: variableKey{local: v.base.Local()}, Apply: func(e *fixes.Editor) {
		tags := e.Before(alloca).Emit(fixes.Hint(alloca.Local().Name(), "tag"), alloca.Type(), "alloca i32, align 4")
		for _, store := range v.Stores {
			e.Before(store).Do("store i32 $V, $T, align 4", slices.IndexFunc(values, store.Operand(0).Same), tags)
		}
		for _, load := range v.Loads {
			name, b := load.Local().Name(), e.Before(load)
			tag := b.Emit(fixes.Hint(name, "tag"), ir.I32, "load i32, $T, align 4", tags)
			chosen := fixes.Of(values[0])
			for i := 1; i < len(values); i++ {
				is := b.Emit(fixes.Hint(name, "is"), ir.I1, "icmp eq $T, $V", tag, i)
				chosen = b.Emit(fixes.Hint(name, "chosen"), load.Type(), "select $T, $T, $T", is, values[i], chosen)
			}
			e.ReplaceInstr(load, chosen)
		}
		for _, in := range slices.Concat(v.Stores, v.others, []ir.Instr{alloca}) {
			e.Erase(in)
		}
	}})
}

// taggable lists the values that are stored, or none unless each is made once and before every load.
func (v *Variable) taggable() (values []ir.Operand) {
	alloca := v.base.Def()
	if !alloca.Valid() || alloca.NumOperands() > 0 || alloca.Type().AddrSpace() != 0 || alloca.Function().Headless || v.pass.TypedPointers() {
		return nil
	}
	for _, access := range slices.Concat(v.Loads, v.Stores) {
		if access.Pointer().Def() != alloca || access.AccessType() != alloca.StatedType() {
			return nil
		}
	}
	for _, store := range v.Stores {
		value := store.Operand(0)
		def := value.Def()
		if slices.ContainsFunc(values, value.Same) {
			continue
		}
		isLate := func(load ir.Instr) bool { return load.Block() == def.Block() && load.Index() <= def.Index() }
		isComputed := def.Valid() && !def.IsConstant()
		isFixed := !isComputed || def.Block().Index() == 0 && !def.Op().IsTerminator() && !slices.ContainsFunc(v.Loads, isLate)
		if !isFixed || value.Local().IsParam() || len(values) == maxTags { // a select of parameters could not be removed
			return nil
		}
		values = append(values, value)
	}
	return values
}
