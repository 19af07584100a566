package spirv

import (
	"cmp"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// A GEP that steps from an element of an array becomes one that indexes the array:
//
//	%this = getelementptr [8 x i32], ptr @row, i32 0, i32 %i
//	%next = getelementptr i32, ptr %this, i32 1
//
//	%next.index = add i32 %i, 1
//	%next = getelementptr [8 x i32], ptr @row, i32 0, i32 %next.index
//
// The sum may wrap at 32 bits where the GEPs did not, but no variable of a shader is so large that both addresses
// could be used.

// An elementIndex is a variable, if it is valid, plus a constant.
type elementIndex struct {
	variable fixes.Value
	constant int64
}

func indexOf(v ir.Operand) elementIndex {
	if n, constant := v.Int(); constant {
		return elementIndex{constant: n}
	}
	return elementIndex{variable: fixes.Of(v)}
}

// stepOf is how many elements a GEP's first index passes, if that is a whole number.
func stepOf(layout *ir.Layout, gep ir.Instr, element *ir.Type) (elementIndex, bool) {
	if gep.Op() != ir.GetElementPtr || gep.IsConstant() || gep.Type().IsVector() || gep.NumOperands() < 2 {
		return elementIndex{}, false
	}
	step := indexOf(gep.Operand(1))
	if gep.StatedType() == element {
		return step, true
	}
	size, _ := layout.Size(element)
	if gep.StatedType() != ir.I8 || !element.IsNumber() || step.variable.Valid() || step.constant%int64(size) != 0 {
		return elementIndex{}, false
	}
	return elementIndex{constant: step.constant / int64(size)}, true
}

func offerStep(pass *analysis.Pass, d *analysis.Diagnostic, gep ir.Instr) {
	base := gep.Pointer().Def()
	if base.Op() != ir.GetElementPtr || base.Type().IsVector() || pass.Faulty(base) || !endsInArray(pass, base) {
		return
	}
	if _, whole := stepOf(pass.Layout, gep, base.IndexedType()); whole && analysis.Flow.Of(pass, gep.Function()).Reachable(gep.Block()) { // elsewhere a chain may be a cycle
		d.Fix("Add the step to the array's index", func(e *fixes.Editor) { indexArray(pass, e, base, gep) })
	}
}

// endsInArray reports whether a GEP's last index picks an element of an array that is not a row of a larger one.
func endsInArray(pass *analysis.Pass, gep ir.Instr) bool {
	indices, pointee := gep.Indices(), declaredPointee(pass, gep.Pointer())
	if len(indices) == 0 || gep.StatedType() == ir.I8 {
		return false
	} else if len(indices) == 1 {
		return pointee.IsArray() && pointee.Elem() == gep.StatedType()
	}
	var outer *ir.Type
	if !indices[0].IsZero() {
		outer = pointee
	}
	t := gep.StatedType()
	for _, index := range indices[1 : len(indices)-1] {
		field, _ := index.Uint()
		outer, t = t, t.Member(field)
	}
	return t.IsArray() && !outer.IsArray()
}

// indexArray also rewrites the steps that follow from the first, or a chain would take a round of fixes for each link.
func indexArray(pass *analysis.Pass, e *fixes.Editor, base, first ir.Instr) {
	type link struct {
		gep   ir.Instr
		from  elementIndex
		flags ir.Flags
	}
	indices, element := base.Indices(), base.IndexedType()
	last := len(indices) - 1
	array := valuesOf(slices.Concat([]ir.Operand{base.Pointer()}, indices[:last]))
	e.Claim(base.Span())
	for links := []link{{first, indexOf(indices[last]), base.Flags() & ir.InBounds}}; len(links) > 0; links = links[1:] {
		gep, flags := links[0].gep, links[0].flags&links[0].gep.Flags()
		step, _ := stepOf(pass.Layout, gep, element)
		b, hint := e.Before(gep), fixes.Hint(gep.Local().Name(), "index")
		index := elementIndex{sum(b, hint, links[0].from.variable, step.variable), links[0].from.constant + step.constant}
		operands := slices.Concat(array, []fixes.Value{index.value(b, hint)}, valuesOf(gep.Indices()[1:]))
		e.Rewrite(gep, gep.Type(), "getelementptr $F$V, $V", flags, base.StatedType(), fixes.List(operands...))
		for use := range gep.Uses() {
			if _, whole := stepOf(pass.Layout, use.User(), element); whole && gep.NumOperands() == 2 && !use.User().Operand(1).IsZero() && !pass.Faulty(use.User()) {
				links = append(links, link{use.User(), index, flags})
			}
		}
	}
}

func valuesOf(operands []ir.Operand) (values []fixes.Value) {
	for _, v := range operands {
		values = append(values, fixes.Of(v))
	}
	return values
}

func (i elementIndex) value(b fixes.Builder, hint string) fixes.Value {
	t := ir.I32
	if i.constant != int64(int32(i.constant)) || i.variable.Type.Bits() > 32 {
		t = ir.Int(max(64, i.variable.Type.Bits()))
	}
	if i.constant == 0 && i.variable.Valid() {
		return i.variable
	}
	return sum(b, hint, i.variable, fixes.Int(t, i.constant))
}

// sum adds two indices, either of which may be missing, in 32 bits at least.
func sum(b fixes.Builder, hint string, x, y fixes.Value) fixes.Value {
	if !x.Valid() || !y.Valid() {
		return cmp.Or(x, y)
	}
	t := ir.Int(max(32, x.Type.Bits(), y.Type.Bits()))
	widened := func(v fixes.Value) fixes.Value {
		if v.Type == t {
			return v
		}
		return b.Emit("wide", t, "sext $T to $V", v, t)
	}
	return b.Emit(hint, t, "add $T, $V", widened(x), widened(y))
}
