package syntax

import (
	"math"
	"sort"
	"strings"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/constant"
	"github.com/llegal/llegal/internal/llvm/construct"
	"github.com/llegal/llegal/ir"
)

var floatConstructs = map[ir.FloatNotation]string{
	ir.OwnBits: construct.OwnBitsFloat, ir.HexFloat: construct.HexFloat, ir.NamedFloat: construct.NamedFloat,
}

func (r *reader) constant(v ir.Operand) {
	switch v.Kind() {
	case ir.FloatLiteral:
		if name := floatConstructs[v.FloatForm().Notation]; name != "" && r.refuses(name) {
			r.report(name, v.Span(), asBits(v))
		}
	case ir.SplatLiteral:
		if r.refuses(construct.Splat) {
			r.report(construct.Splat, v.Span(), asLanes(v))
		}
	case ir.ConstantExpr:
		expr := v.Def()
		if name := construct.Constant(expr.Op()); r.refuses(name) {
			r.report(name, v.Span().Word(expr.Op().String()), asInstruction(v))
		} else {
			r.flags(expr)
		}
	}
}

// asBits writes one of LLVM 23's floats as every release reads it.
func asBits(v ir.Operand) fixes.Fix {
	t, form := v.Type(), v.FloatForm()
	var bits fixes.Value
	switch {
	case !t.IsFloat():
	case form.Notation == ir.OwnBits && len(form.Digits)*4 == t.Bits():
		bits = constant.OfDigits(t, form.Digits)
	case form.Notation == ir.OwnBits || t.Bits() > 64 || !form.HasValue:
	case v.Text() == "+qnan":
		bits = constant.OfDouble(t, math.Float64frombits(0x7FF8<<48))
	case v.Text() == "-qnan":
		bits = constant.OfDouble(t, math.Float64frombits(0xFFF8<<48))
	case t.Round(form.Value) == form.Value:
		bits = constant.OfDouble(t, form.Value)
	}
	if text, ok := bits.Constant(); ok {
		return replacement(v.Span(), text)
	}
	return fixes.Fix{}
}

func asLanes(splat ir.Operand) fixes.Fix {
	t := splat.Type()
	if !t.IsVector() || t.IsScalable() || t.Len() > fixes.MaxElements {
		return fixes.Fix{}
	}
	return fixes.Fix{Title: "List the lanes", Apply: func(e *fixes.Editor) {
		e.Replace(splat, constant.Lanes(t, fixes.Of(splat.Element(0))))
	}}
}

// asInstruction computes a constant expression before its use. One inside another needs the outer one moved first.
func asInstruction(v ir.Operand) fixes.Fix {
	v = outermost(v)
	expr := v.Def()
	if !takesValue(v) || expr.Type() == nil {
		return fixes.Fix{}
	}
	type key struct{ ir.Operand }
	return fixes.Fix{Title: "Compute the " + expr.Op().String() + " in an instruction", Key: key{v}, Apply: func(e *fixes.Editor) {
		e.Replace(v, e.BeforeUse(v).Emit(expr.Op().String(), expr.Type(), "$V $F$V", expr.Op(), expr.Flags(), operandsOf(expr)))
	}}
}

// outermost is the direct operand of an instruction that holds v through constant expressions alone, if there is one.
func outermost(v ir.Operand) ir.Operand {
	holder, at := v.User().Holder(), v.Span()
	enter := func(user ir.Instr) ir.Operand {
		return user.Operand(sort.Search(user.NumOperands(), func(i int) bool { return user.Operand(i).Span().End >= at.End }))
	}
	outer := enter(holder)
	for inner := outer; inner.Kind() == ir.ConstantExpr; inner = enter(inner.Def()) {
		if inner == v {
			return outer
		}
	}
	return ir.Operand{}
}

// takesValue reports whether an instruction's result could stand in an operand's place, and be computed before it.
func takesValue(v ir.Operand) bool {
	switch user := v.User(); user.Op() {
	case ir.Bad, ir.Literal, ir.LandingPad, ir.CatchPad, ir.CleanupPad, ir.Alloca:
		return false
	case ir.Switch:
		return v.Index() == 0
	case ir.ShuffleVector:
		return v.Index() < 2
	case ir.GetElementPtr:
		return v.Index() < 2 || user.StatedType().Find((*ir.Type).IsStruct) == nil
	case ir.Phi:
		// With one way out, the block computes nothing for an edge that is not taken.
		exit := user.Operand(v.Index() + 1).Block().Last()
		return exit.Op() == ir.Br && exit.NumOperands() == 1
	default:
		// An intrinsic or inline assembly may need a constant.
		return !strings.HasPrefix(user.CalleeName(), "llvm.") && user.Callee().Kind() != ir.InlineAsm
	}
}

// operandsOf spells what follows the flags, when a constant expression is an instruction.
func operandsOf(expr ir.Instr) fixes.Text {
	first := expr.Operand(0)
	var values []fixes.Value
	for v := range expr.Operands() {
		values = append(values, fixes.Of(v))
	}
	list := fixes.List(values...)
	switch op := expr.Op(); {
	case op.IsCast():
		return fixes.Format("$T to $V", first, expr.StatedType())
	case op.IsBinary():
		return fixes.Format("$T, $V", first, expr.Operand(1))
	case op == ir.ICmp || op == ir.FCmp:
		return fixes.Format("$V $T, $V", expr.Predicate(), first, expr.Operand(1))
	case op == ir.GetElementPtr:
		return fixes.Format("$V, $V", expr.StatedType(), list)
	}
	for _, index := range expr.Indices() {
		list = fixes.Format("$V, $V", list, index)
	}
	return list
}
