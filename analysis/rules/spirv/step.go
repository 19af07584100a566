package spirv

import (
	"cmp"
	"math"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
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
// A GEP extends each index before it adds it, so the sum is as wide as an offset unless 32 bits are known to do.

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
	if base.Op() != ir.GetElementPtr || base.Type().IsVector() || pass.Faulty(base) || address.IndexBits(pass.Layout, base) > 64 || !endsInArray(pass, base) {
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

// A stepLink is one GEP of a tree of steps.
type stepLink struct {
	gep ir.Instr
	// from is the position of the link that it steps from, or -1.
	from  int
	step  elementIndex
	flags ir.Flags
}

// stepsFrom lists first and the steps that follow from it, each after its base.
func stepsFrom(pass *analysis.Pass, base, first ir.Instr) []stepLink {
	element := base.IndexedType()
	step, _ := stepOf(pass.Layout, first, element)
	links := []stepLink{{first, -1, step, base.Flags() & first.Flags() & ir.InBounds}}
	for i := 0; i < len(links); i++ {
		for use := range links[i].gep.Uses() {
			next := use.User()
			step, whole := stepOf(pass.Layout, next, element)
			if whole && links[i].gep.NumOperands() == 2 && !next.Operand(1).IsZero() && !pass.Faulty(next) {
				links = append(links, stepLink{next, i, step, links[i].flags & next.Flags()})
			}
		}
	}
	return links
}

// indexArray also rewrites the steps that follow from the first, or a chain would take a round of fixes for each link.
func indexArray(pass *analysis.Pass, e *fixes.Editor, base, first ir.Instr) {
	indices, links := base.Indices(), stepsFrom(pass, base, first)
	last := len(indices) - 1
	array, start := valuesOf(slices.Concat([]ir.Operand{base.Pointer()}, indices[:last])), indexOf(indices[last])
	t := sumType(pass, base, start, links)
	e.Claim(base.Span())
	sums := make([]elementIndex, len(links))
	for i, link := range links {
		gep, from := link.gep, start
		if link.from >= 0 {
			from = sums[link.from]
		}
		b, hint := e.Before(gep), fixes.Hint(gep.Local().Name(), "index")
		sums[i] = elementIndex{sum(b, hint, t, from.variable, link.step.variable), from.constant + link.step.constant}
		operands := slices.Concat(array, []fixes.Value{sums[i].value(b, hint, t)}, valuesOf(gep.Indices()[1:]))
		e.Rewrite(gep, gep.Type(), "getelementptr $F$V, $V", link.flags, base.StatedType(), fixes.List(operands...))
	}
}

// sumType is the type in which the indices of a tree are added. It prefers i32, as i64 needs a capability.
func sumType(pass *analysis.Pass, base ir.Instr, start elementIndex, links []stepLink) *ir.Type {
	bits := max(32, start.variable.Type.Bits())
	for _, link := range links {
		bits = max(bits, link.step.variable.Type.Bits())
	}
	if bits > 32 || !showsOnlyNearAddresses(pass, base, links) {
		bits = max(bits, address.IndexBits(pass.Layout, base))
	}
	return ir.Int(bits)
}

// showsOnlyNearAddresses reports whether every link that anything but another link can see lies in a variable of under
// 2 GiB. The index of such a link fits in 32 bits, however the sums on the way to it wrap.
func showsOnlyNearAddresses(pass *analysis.Pass, base ir.Instr, links []stepLink) bool {
	variable := address.Root(pass, base.Pointer())
	size, sized := pass.Layout.Size(declaredPointee(pass, variable))
	if !sized || size > math.MaxInt32 {
		return false
	}
	linked := map[ir.Instr]bool{}
	for _, link := range links {
		linked[link.gep] = true
	}
	for _, link := range links {
		if link.flags&ir.InBounds != 0 {
			continue
		}
		if link.gep.NumOperands() > 2 { // a later index may lead back from far away
			return false
		}
		for use := range link.gep.Uses() {
			user := use.User()
			accessed := user.AccessType() != nil && use == user.Pointer()
			if !accessed && !linked[user] {
				return false
			}
		}
	}
	return true
}

func valuesOf(operands []ir.Operand) (values []fixes.Value) {
	for _, v := range operands {
		values = append(values, fixes.Of(v))
	}
	return values
}

func (i elementIndex) value(b fixes.Builder, hint string, t *ir.Type) fixes.Value {
	constant := address.Wrap(i.constant, t.Bits())
	switch {
	case constant == 0 && i.variable.Valid():
		return i.variable
	case constant == address.Wrap(constant, 32) && !i.variable.Valid():
		return fixes.Int(ir.I32, constant)
	}
	return sum(b, hint, t, i.variable, fixes.Int(t, constant))
}

// sum adds two indices, either of which may be missing, in the type t.
func sum(b fixes.Builder, hint string, t *ir.Type, x, y fixes.Value) fixes.Value {
	if !x.Valid() || !y.Valid() {
		return cmp.Or(x, y)
	}
	widened := func(v fixes.Value) fixes.Value {
		if v.Type == t {
			return v
		}
		return b.Emit("wide", t, "sext $T to $V", v, t)
	}
	return b.Emit(hint, t, "add $T, $V", widened(x), widened(y))
}
