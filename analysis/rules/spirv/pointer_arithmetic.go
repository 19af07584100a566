package spirv

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/address"
	"github.com/llegal/llegal/ir"
)

var pointerArithmetic = &analysis.Analyzer{
	ID:       "spirv/pointer-arithmetic",
	Severity: analysis.Warning,
	Applies:  inShaders,
	Step:     stepAddress,
	Doc: analysis.Doc{
		Summary: "A GEP steps from one object to the next, and the step is lost.",
		Detail: "A shader's pointer can only go deeper into its variable, so llc drops a GEP's first index: `%p + 1` becomes " +
			"`%p`. llc and spirv-val pass the module. Indexing an array by its element type is compiled correctly, and is " +
			"not reported.",
		Fix: "Safe, if the base is an element of an array: add the step to the base's index. There is no fix where the sum " +
			"may run on from one row of an array into the next.",
		Example: shaderTriple + `
@row = internal addrspace(3) global [8 x i32] poison

define void @main() #0 {
  %id = call i32 @llvm.spv.flattened.thread.id.in.group()
  %this = getelementptr inbounds [8 x i32], ptr addrspace(3) @row, i32 0, i32 %id
  %next = getelementptr inbounds i32, ptr addrspace(3) %this, i32 1
  store i32 1, ptr addrspace(3) %next
  ret void
}

declare i32 @llvm.spv.flattened.thread.id.in.group()
` + computeEntry,
	},
	Function: checkPointerArithmetic,
}

func checkPointerArithmetic(pass *analysis.Pass, f *ir.Function) {
	withConstants(pass, f, func(gep ir.Instr) bool {
		base, first := gep.Pointer(), gep.Operand(1)
		if !first.Valid() || first.IsZero() || gep.Type().IsVector() || declaredPointee(pass, base) != gep.StatedType() {
			return false
		}
		d := at(gep).report(pass, "GEP steps by %s from %s, which points to one %s: llc drops that index in a shader, so the wrong element is used",
			first, base, gep.StatedType()).
			See(originOf(pass, base), "it gets that type here")
		if n, constant := first.Int(); constant {
			offerStep(pass, d, gep, step{constant: n})
		} else {
			offerStep(pass, d, gep, step{variable: first})
		}
		return true
	}, ir.GetElementPtr)
}

// A step is a number of elements.
type step struct {
	constant int64
	variable ir.Operand
}

// offerStep offers to replace a GEP's step from an element of an array by a larger index into that array.
func offerStep(pass *analysis.Pass, d *analysis.Diagnostic, gep ir.Instr, by step) {
	base := gep.Pointer().Def()
	if gep.IsConstant() || base.Op() != ir.GetElementPtr || base.Type().IsVector() || pass.Faulty(base) || !endsInArray(pass, base) {
		return
	}
	d.Fix("Add the step to the array's index", func(e *fixes.Editor) {
		indices := base.Indices()
		last := len(indices) - 1
		var operands []fixes.Value
		for _, v := range slices.Concat([]ir.Operand{base.Pointer()}, indices[:last]) {
			operands = append(operands, fixes.Of(v))
		}
		operands = append(operands, addStep(pass, e.Before(gep), gep, indices[last], by))
		for _, v := range gep.Indices()[1:] {
			operands = append(operands, fixes.Of(v))
		}
		e.Claim(base.Span())
		e.Rewrite(gep, gep.Type(), "getelementptr $F$V, $V", gep.Flags()&base.Flags()&ir.InBounds, base.StatedType(), fixes.List(operands...))
	})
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

// addStep computes index + by. It may wrap at 32 bits where the GEPs did not, but no variable of a shader is so large
// that both results could be used.
func addStep(pass *analysis.Pass, b fixes.Builder, gep ir.Instr, index ir.Operand, by step) fixes.Value {
	t := ir.I32
	for _, other := range []*ir.Type{index.Type(), by.variable.Type()} {
		if other.Bits() > t.Bits() {
			t = other
		}
	}
	if by.constant != int64(int32(by.constant)) {
		t = ir.Int(max(t.Bits(), address.IndexBits(pass.Layout, gep)))
	}
	widened := func(v ir.Operand) fixes.Value {
		if n, constant := v.Int(); constant {
			return fixes.Int(t, n)
		} else if v.Type() == t {
			return fixes.Of(v)
		}
		return b.Emit(fixes.Hint(v.Name(), "wide"), t, "sext $T to $V", v, t)
	}
	hint := fixes.Hint(gep.Local().Name(), "index")
	start, constant := index.Int()
	switch {
	case by.variable.Valid() && index.IsZero():
		return fixes.Of(by.variable)
	case by.variable.Valid():
		return b.Emit(hint, t, "add $T, $V", widened(by.variable), widened(index))
	case constant:
		return fixes.Int(t, start+by.constant)
	}
	return b.Emit(hint, t, "add $T, $V", widened(index), by.constant)
}
