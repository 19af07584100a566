package verify

import (
	"strconv"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/ir"
)

var constant = &analysis.Analyzer{
	ID:       "verify/constant",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A constant that does not fit its type.",
		Detail: "A literal must be of its type's kind: `float 1` and `ptr 0` are refused. An aggregate must list exactly " +
			"its type's members, and a constant expression follows the rules of its instruction. A decimal that its " +
			"type cannot hold exactly, such as `float 0.1`, is refused up to LLVM 22 and rounded by 23, so it is a warning " +
			"unless the buffer has typed pointers or a release is named.",
		Fix: "Unsafe, because the type may be what is wrong: write a number in its type's notation. Hexadecimal " +
			"digits that fit the type, as in `float 0x40D00000`, are taken for its own bits. Safe: write a number that " +
			"LLVM 23 printed with an exponent as its bits.",
		Example: "define float @twice(float %x) {\n  %y = fmul float %x, 2\n  ret float %y\n}\n",
	},
	Chunk: func(pass *analysis.Pass, c *ir.Chunk) {
		reported := -1 // where the last holder with a finding starts; it gets more only for separate slips that have a fix
		for v := range c.Operands() {
			if v.Kind() <= ir.GlobalRef {
				continue
			}
			f := checkConstant(pass, v)
			if f == nil || holderStart(v) == reported && (f.fix.Apply == nil || v.TypeSpan().Text() == "") || isHidden(pass, v) || sharesWrongType(pass, v, f) {
				continue
			}
			f.report(pass)
			reported = holderStart(v)
		}
	},
}

func holderStart(v ir.Operand) int {
	at := v.Span()
	if in := v.User().Holder(); in.Valid() {
		return in.Span().Start
	} else if g := at.Chunk.GlobalAt(at.Start); g != nil {
		return g.Span.Start
	}
	return at.Start
}

// sharesWrongType reports whether the fault follows from a type that is wrong for another operand too.
func sharesWrongType(pass *analysis.Pass, v ir.Operand, f *fault) bool {
	const widest = 64 // bounds the search in a long phi or aggregate, all of whose members may be wrong
	user := v.User()
	if v.Kind() == ir.ConstantExpr && leftToOperandType(pass, v.Def(), f) {
		return true
	}
	return user.NumOperands() <= widest && leftToOperandType(pass, user, f)
}

func checkConstant(pass *analysis.Pass, v ir.Operand) *fault {
	t := v.Type()
	switch kind := v.Kind(); {
	case kind == ir.ConstantExpr:
		return checkConstantExpr(pass, v)
	case !known(t):
		return nil
	case kind == ir.IntLiteral:
		return checkIntLiteral(v, t)
	case kind == ir.FloatLiteral:
		return checkFloatLiteral(pass, v, t)
	case kind == ir.NullLiteral && !t.IsPointer():
		return faultf(v.Span(), "null is a pointer, but %s is needed here", t)
	case kind == ir.NoneLiteral && t != ir.TokenTy:
		return faultf(v.Span(), "none is a token, but %s is needed here", t)
	case kind == ir.Undef || kind == ir.Poison || kind == ir.ZeroInitializer:
		if t == ir.Label || t.Kind() == ir.FunctionType || kind == ir.ZeroInitializer && lacksZero(t) {
			return faultf(v.Span(), "there is no %s of type %s", v, t)
		} else if kind == ir.ZeroInitializer {
			return checkTargetZero(pass, v)
		}
	case kind == ir.StringLiteral:
		actual := ir.ArrayOf(uint64(len(v.Bytes())), ir.I8)
		asBytes := t.IsArray() && t.Len() == actual.Len() && t.Elem().ByteBits() == 8
		if actual != t && !asBytes {
			return faultf(v.Span(), "this string is %s, but its type is given as %s", actual, t)
		}
	case kind >= ir.ArrayLiteral && kind <= ir.SplatLiteral:
		return checkAggregate(v, t)
	case kind == ir.InlineAsm:
		return faultf(v.Span(), "inline assembly can only be called")
	case (kind == ir.BlockAddress || kind == ir.WrappedGlobal) && !t.IsPointer():
		return faultf(v.Span(), "%s is a pointer, but %s is needed here", v, t)
	case kind == ir.WrappedGlobal:
		return checkWrappedGlobal(pass, v)
	}
	return nil
}

func lacksZero(t *ir.Type) bool {
	return t.Kind() == ir.TargetType && strings.HasPrefix(t.Name(), "dx.") && t.Name() != "dx.Padding"
}

func checkIntLiteral(v ir.Operand, t *ir.Type) *fault {
	if t == ir.I1 {
		return nil
	}
	text := v.Text()
	if text[0] == 't' || text[0] == 'f' {
		return faultf(v.Span(), "%s is i1, but %s is needed here", text, t)
	} else if t.IsInt() || t.Kind() == ir.ByteType {
		return nil
	}
	f := faultf(v.Span(), "%s is an integer, but %s is needed here", v, t)
	n, err := strconv.ParseInt(text, 10, 32)
	switch {
	case err != nil:
	case t.IsFloat() && t.Bits() <= 64 && holds(t, float64(n)):
		f.rewrite("Change to "+text+".0", v.Span(), text+".0")
	case n == 0 && t.IsPointer():
		f.rewrite("Change to null", v.Span(), "null")
	case n == 0 && (t.IsVector() || t.IsAggregate()):
		f.rewrite("Change to zeroinitializer", v.Span(), "zeroinitializer")
	}
	return f
}

func checkAggregate(v ir.Operand, t *ir.Type) *fault {
	opener := v.Span()
	opener.End = opener.Start + 1
	fits, what := t.IsVector(), "a vector"
	switch v.Kind() {
	case ir.ArrayLiteral:
		fits, what = t.IsArray(), "an array"
	case ir.VectorLiteral:
		fits, what = t.IsVector() && !t.IsScalable(), "a vector of fixed length"
	case ir.StructLiteral:
		packed := opener.Text() == "<"
		fits, what = t.IsStruct() && t.IsPacked() == packed, "a struct that is not packed"
		if packed {
			what = "a packed struct"
		}
	}
	if !fits {
		return faultf(opener, "this constant is %s, but %s is needed here", what, t)
	} else if v.Kind() != ir.SplatLiteral && uint64(v.NumElements()) != t.Len() {
		return faultf(opener, "this constant has %s, but %s has %d", printable.Plural(v.NumElements(), "member"), t, t.Len())
	}
	var found *fault
	for i := 0; i < v.NumElements() && found == nil; i++ {
		found = mustBe(v.Element(i), t.Member(uint64(i)), "this member")
	}
	return found
}

func checkConstantExpr(pass *analysis.Pass, v ir.Operand) *fault {
	expr, check := v.Def(), checkOperation
	if expr.Op() == ir.GetElementPtr {
		check = checkGEP
	} else if expr.Op().IsCast() {
		check = checkCast
	}
	found := check(pass, expr)
	if differ(expr.Type(), v.Type()) {
		return worst(found, faultf(v.Span(), "this %s gives %s, but it is used as %s", expr.Op(), expr.Type(), v.Type()).between(expr.Type(), v.Type()))
	}
	return found
}
