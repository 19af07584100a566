package verify

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/ir"
)

var gep = &analysis.Analyzer{
	ID:       "verify/gep",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A `getelementptr` whose indices do not fit its type.",
		Detail: "The first index steps over whole objects of a sized type, and each later one enters an array, a vector " +
			"or a struct. A field is chosen by an `i32` constant. All vector operands have the same number of lanes.",
		Example: "define ptr @second(ptr %p) {\n  %f = getelementptr { i32, float }, ptr %p, i32 0, i32 2\n  ret ptr %f\n}\n",
	},
	Function: eachInstr(checkGEP, ir.GetElementPtr),
}

func checkGEP(_ *analysis.Pass, in ir.Instr) *fault {
	base, t := in.Pointer(), in.StatedType()
	shape := base.Type()
	if !shape.Scalar().IsPointer() {
		return need(false, base, "the base", "a pointer")
	} else if !t.IsSized() && (in.NumOperands() > 1 || !in.IsConstant()) {
		return faultf(in.StatedTypeSpan(), "getelementptr cannot step over %s, which has no size", t)
	}
	for i := 1; i < in.NumOperands(); i++ {
		index := in.Operand(i)
		switch indexType := index.Type(); {
		case !indexType.Scalar().IsInt():
			return need(false, index, "an index", "an integer")
		case !indexType.IsVector():
		case shape.IsVector() && !sameLanes(shape, indexType):
			return faultf(index.FullSpan(), "the vectors of a getelementptr must be equally long, but %s follows %s", indexType, shape)
		default:
			shape = indexType
		}
		if i > 1 {
			var f *fault
			t, f = enter(t, index)
			if t == nil {
				return f
			}
		}
	}
	return pointsTo(base, in.StatedType())
}

// enter is the member of t that an index chooses, or nil if that is not known.
func enter(t *ir.Type, index ir.Operand) (*ir.Type, *fault) {
	if t.Elem() != nil {
		return t.Elem(), nil
	} else if !t.IsStruct() {
		return nil, faultf(index.FullSpan(), "there is one index too many: %s has no members", t)
	} else if index.Kind() == ir.ConstantExpr {
		return nil, nil // LLVM folds it
	}
	lane := index
	if kind := index.Kind(); kind == ir.SplatLiteral || kind == ir.VectorLiteral {
		lane = index.Element(0)
	}
	field, ok := lane.Uint()
	for i := range index.NumElements() {
		n, _ := index.Element(i).Uint()
		ok = ok && n == field
	}
	if !ok && !index.IsZero() || index.Type().Scalar() != ir.I32 {
		return nil, faultf(index.FullSpan(), "a field of %s must be chosen by an i32 constant, not by %s %s", t, index.Type(), index)
	} else if field >= t.Len() {
		return nil, faultf(index.FullSpan(), "there is no field %s: %s has %s", lane, t, printable.Plural(int(t.Len()), "field"))
	}
	return t.Member(field), nil
}
