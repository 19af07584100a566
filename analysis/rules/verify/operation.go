package verify

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/ir"
)

var operation = &analysis.Analyzer{
	ID:       "verify/operation",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "Arithmetic, a comparison, a select, or a vector or aggregate operation on types that it does not take.",
		Detail: "`add` and `icmp` take integers where `fadd` and `fcmp` take floating-point numbers. The two values of a " +
			"`select` or a `shufflevector` have one type, an inserted member has the type of its place, literal indices " +
			"are in range, and fast-math flags need a floating-point result.",
		Example: "define float @sum(float %a, float %b) {\n  %s = add float %a, %b\n  ret float %s\n}\n",
	},
	Function: eachInstr(checkOperation, ir.Opcodes(func(op ir.Opcode) bool {
		return op.IsPure() && !op.IsCast() && op != ir.GetElementPtr || op == ir.Phi || op == ir.VAArg
	})...),
}

func checkOperation(_ *analysis.Pass, in ir.Instr) *fault {
	first := in.Operand(0)
	t := first.Type()
	switch op := in.Op(); op {
	case ir.Phi:
		return checkFastMath(in)
	case ir.VAArg:
		if in.StatedType().Kind() == ir.FunctionType {
			return faultf(in.StatedTypeSpan(), "va_arg cannot give a function, only a pointer to one")
		}
		return nil
	case ir.Freeze:
		return nil
	case ir.Select:
		return worst(checkSelect(in), checkFastMath(in))
	case ir.ExtractElement:
		return worst(need(t.IsVector(), first, "the first operand", "a vector"), checkLaneIndex(in.Operand(1)))
	case ir.InsertElement:
		return worst(need(t.IsVector(), first, "the first operand", "a vector"),
			mustBe(in.Operand(1), t.Elem(), "the inserted lane"), checkLaneIndex(in.Operand(2)))
	case ir.ShuffleVector:
		return checkShuffle(in)
	case ir.ExtractValue, ir.InsertValue:
		return checkMemberAccess(in)
	default:
		return worst(checkArithmetic(op, first), mustBe(in.Operand(1), t, "the second operand"))
	}
}

func checkArithmetic(op ir.Opcode, v ir.Operand) *fault {
	switch lane := v.Type().Scalar(); {
	case op == ir.ICmp:
		return need(lane.IsInt() || lane.IsPointer(), v, "the operands", "integers or pointers")
	case op == ir.FCmp || op.IsFloatArithmetic():
		return need(lane.IsFloat(), v, "the operands", "floating-point numbers")
	default:
		return need(lane.IsInt(), v, "the operands", "integers")
	}
}

func checkLaneIndex(v ir.Operand) *fault { return need(v.Type().IsInt(), v, "the index", "an integer") }

func checkFastMath(in ir.Instr) *fault {
	if !in.Has(ir.FastMath) || holdsOnlyFloats(in.Type()) || !known(in.Type()) {
		return nil
	}
	return faultf(in.BodySpan(), "fast-math flags need a floating-point result, but this %s gives %s", in.Op(), in.Type())
}

// holdsOnlyFloats reports whether t is a floating-point type or vector, or an array or an unnamed struct of one such.
func holdsOnlyFloats(t *ir.Type) bool {
	t = innermost(t)
	if t.IsStruct() && t.Name() == "" && !slices.ContainsFunc(t.Fields(), func(field *ir.Type) bool { return field != t.Member(0) }) {
		t = innermost(t.Member(0))
	}
	return t.Scalar().IsFloat()
}

func checkSelect(in ir.Instr) *fault {
	condition, t := in.Operand(0), in.Operand(1).Type()
	wanted := ir.I1
	if condition.Type().IsVector() {
		wanted = t.WithScalar(ir.I1)
	}
	return worst(mustBe(in.Operand(2), t, "the second value, like the first,"), mustBe(condition, wanted, "the condition"),
		need(t != ir.TokenTy, in.Operand(1), "the values", "other than tokens"))
}

func checkShuffle(in ir.Instr) *fault {
	first, mask := in.Operand(0), in.Operand(2)
	t := first.Type()
	if f := worst(need(t.IsVector(), first, "the first operand", "a vector"), mustBe(in.Operand(1), t, "the second vector, like the first,"),
		need(mask.Type().IsVector() && mask.Type().Elem() == ir.I32, mask, "the mask", "a vector of i32")); f != nil {
		return f
	} else if !mask.IsConstant() {
		return faultf(mask.Span(), "the mask of shufflevector must be a constant, but %s is not", mask)
	} else if t.IsScalable() != mask.Type().IsScalable() {
		return faultf(mask.FullSpan(), "the mask and the vectors of shufflevector must both be scalable, or neither")
	}
	if t.IsScalable() && !mask.IsZero() && !mask.IsUndefined() && mask.Kind() == ir.SplatLiteral && !mask.Element(0).IsUndefined() {
		return faultf(mask.Span(), "the mask for scalable vectors must be all zeros or poison")
	}
	for lane := range mask.Elements() {
		if index, ok := lane.Uint(); ok && index >= 2*t.Len() && mask.Kind() != ir.ConstantExpr {
			return faultf(lane.Span(), "lane %s is out of range: the two vectors have %d lanes together", lane, 2*t.Len())
		}
	}
	return nil
}

func checkMemberAccess(in ir.Instr) *fault {
	t := in.Operand(0).Type()
	for _, index := range in.Indices() {
		i, _ := index.Uint()
		if !t.IsAggregate() {
			return faultf(index.Span(), "%s indexes arrays and structs, but index %s is applied to %s", in.Op(), index, t)
		} else if i >= t.Len() {
			return faultf(index.Span(), "index %s is out of range: %s has %s", index, t, printable.Plural(int(t.Len()), "member"))
		}
		t = t.Member(i)
	}
	return mustBe(in.Operand(1), t, "the inserted member")
}
