package object

import (
	"maps"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/carve"
	"github.com/llegal/llegal/internal/legalize/inline"
	"github.com/llegal/llegal/internal/legalize/retype"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/ir"
)

var carver = carve.Carver{Memory: Memory, Stored: func(cell *ir.Type) *ir.Type {
	switch {
	case cell == ir.I8 || cell.IsVector() && cell.Elem() == ir.I1 && cell.Len() <= 32:
		return ir.I32
	case cell.IsNumber():
		return cell
	}
	return nil
}}

// A Split says what would come of splitting a variable by member, with an i32 for each i8.
type Split struct {
	risk     retype.Risk
	obstacle ir.Operand
	// Accessed is the type of every load and store, if they have one.
	Accessed *ir.Type
}

func planSplit(pass *analysis.Pass, o Variable) *carve.Plan {
	if o.Global == nil {
		return carver.Alloca(pass, o.Alloca)
	}
	return carver.Global(pass, o.Global)
}

func weighSplit(pass *analysis.Pass, o Variable) Split {
	plan := planSplit(pass, o)
	split := Split{risk: plan.Risk, obstacle: plan.Obstacle}
	for i, access := range plan.Accesses {
		if i == 0 {
			split.Accessed = access.AccessType()
		} else if access.AccessType() != split.Accessed {
			split.Accessed = nil
		}
	}
	return split
}

func maySplit(t *ir.Type) bool {
	element := Innermost(t)
	return element.IsStruct() || element == ir.I8 || element.Elem() == ir.I1
}

var globalSplits = &analysis.ModuleFact[map[string]Split]{
	Equal: maps.Equal[map[string]Split, map[string]Split],
	Compute: func(pass *analysis.Pass) map[string]Split {
		splits := map[string]Split{}
		for g := range pass.Module().Globals() {
			if o, ok := OfGlobal(g); ok && maySplit(g.ValueType) {
				splits[g.Name] = weighSplit(pass, o)
			}
		}
		return splits
	},
}

var allocaSplits = &analysis.Fact[map[ir.Instr]Split]{Compute: func(pass *analysis.Pass, f *ir.Function) map[ir.Instr]Split {
	splits := map[ir.Instr]Split{}
	for alloca := range pass.Instrs(f, ir.Alloca) {
		if maySplit(alloca.StatedType()) {
			splits[alloca] = weighSplit(pass, Variable{Alloca: alloca})
		}
	}
	return splits
}}

// SplitOf is for a variable of structs, of i8 or of vectors of i1.
func SplitOf(pass *analysis.Pass, o Variable) Split {
	if o.Global == nil {
		return allocaSplits.Of(pass, o.Alloca.Function())[o.Alloca]
	}
	return globalSplits.Of(pass)[o.Global.Name]
}

// OfferSplit offers to split a variable, or else to remove the merge or the call that its address goes into.
func OfferSplit(pass *analysis.Pass, d *analysis.Diagnostic, o Variable) {
	split := SplitOf(pass, o)
	switch obstacle := split.obstacle.User(); {
	case obstacle.Op() == ir.Call:
		offerInlining(pass, d, pass.GlobalOf(obstacle.Callee()))
	case obstacle.Valid():
		merger.Offer(pass, d, indicesTitle, obstacle)
	}
	if split.obstacle.Valid() {
		d.See(split.obstacle.Span(), "its address is used here, so its bytes cannot move")
	}
	fix := fixes.Fix{Title: "Split " + o.String() + " by member", Key: o, Apply: func(e *fixes.Editor) { planSplit(pass, o).Apply(e) }}
	if !Innermost(o.ValueType()).IsStruct() {
		fix.Title = "Keep the elements of " + o.String() + " in i32"
	}
	if !o.isOwn(pass) {
		if !o.Global.Defined {
			return
		}
		fix.Title, fix.Unsafe = fix.Title+" (other modules can no longer link to it)", true
	}
	split.risk.Offer(d, fix)
}

// isOwn reports whether no other module can use the variable. Only libraries are linked.
func (o Variable) isOwn(pass *analysis.Pass) bool {
	isWhole := pass.Target.Stage != "library" && pass.Target.Stage != ""
	return o.Global == nil || inline.IsLocal(o.Global) || o.Global.AddrSpace() == addrspace.DXILGroupshared && isWhole
}
