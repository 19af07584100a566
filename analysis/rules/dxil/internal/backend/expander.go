package backend

import (
	"fmt"
	"math"
	"math/big"
	"strconv"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/constant"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// An expander writes an intrinsic's call as other instructions. Its methods return the new result.
type expander struct {
	fixes.Builder
	call ir.Instr
	t    *ir.Type
}

// emit adds an instruction of the result's type, named after the result.
func (x expander) emit(suffix, template string, args ...any) fixes.Value {
	return x.Emit(fixes.Hint(x.call.Local().Name(), suffix), x.t, template, args...)
}

func (x expander) compare(suffix, predicate string, a, b fixes.Value) fixes.Value {
	return x.Emit(fixes.Hint(x.call.Local().Name(), suffix), x.t.WithScalar(ir.I1), "icmp $V $T, $V", predicate, a, b)
}

// arg is an argument that may be read twice, so undef is pinned to zero.
func (x expander) arg(i int) fixes.Value {
	v := x.call.Arg(i)
	switch {
	case v.IsUndefined() || v.Kind() == ir.SplatLiteral && v.Element(0).Kind() == ir.Undef:
		return constant.Zero(v.Type())
	case v.Kind() != ir.VectorLiteral:
		return fixes.Of(v)
	}
	var lanes []fixes.Value
	for lane := range v.Elements() {
		if lane.Kind() == ir.Undef {
			lanes = append(lanes, constant.Zero(lane.Type()))
		} else {
			lanes = append(lanes, fixes.Of(lane))
		}
	}
	return fixes.Format("<$V>", fixes.List(lanes...)).As(v.Type())
}

func (x expander) number(n any) fixes.Value { return constant.Splat(x.Editor, x.t, n) }

func (x expander) abs() fixes.Value {
	v, zero := x.arg(0), constant.Zero(x.t)
	var flags ir.Flags
	if minimumIsPoison, _ := x.call.Arg(1).Uint(); minimumIsPoison == 1 {
		flags = ir.NSW
	}
	negative := x.compare("isneg", "slt", v, zero)
	return x.emit("abs", "select $T, $T, $T", negative, x.emit("neg", "sub $F$T, $V", flags, zero, v), v)
}

func (x expander) usubSat() fixes.Value {
	a, b := x.arg(0), x.arg(1)
	above := x.compare("above", "ugt", a, b)
	return x.emit("sat", "select $T, $T, $T", above, x.emit("diff", "sub $T, $V", a, b), constant.Zero(x.t))
}

// funnel shifts one argument by the amount, and fills it from the other. The other moves by the width less the amount,
// which is done in two steps, as a shift by the whole width is poison.
func (x expander) funnel(shift ir.Opcode) fixes.Value {
	kept, filler, back := x.arg(0), x.arg(1), ir.LShr
	if shift == ir.LShr {
		kept, filler, back = filler, kept, ir.Shl
	}
	width, amount := uint64(x.t.Scalar().Bits()), x.call.Arg(2)
	if amount.Kind() == ir.SplatLiteral {
		amount = amount.Element(0)
	}
	var by, rest fixes.Value
	switch n, literal := amount.Uint(); {
	case width == 1 || amount.IsUndefined() || amount.IsZero() || literal && n%width == 0:
		return kept
	case literal:
		by, rest = x.number(n%width), x.number(width-n%width)
	default:
		if width&(width-1) == 0 {
			by = x.emit("by", "and $T, $V", x.arg(2), x.number(width-1))
		} else {
			by = x.emit("by", "urem $T, $V", x.arg(2), x.number(width))
		}
		rest = x.emit("rest", "sub $T, $V", x.number(width-1), by)
		filler = x.emit("step", "$V $T, $V", back, filler, x.number(1))
	}
	moved := x.emit("moved", "$V $T, $V", shift, kept, by)
	return x.emit("funnel", "or $T, $V", moved, x.emit("fill", "$V $T, $V", back, filler, rest))
}

func (x expander) exp() fixes.Value {
	return x.unary("exp2", x.times(x.arg(0), x.real(math.Log2E)))
}

func (x expander) log(ofTwo float64) fixes.Value {
	return x.times(x.unary("log2", x.arg(0)), x.real(ofTwo))
}

func (x expander) pow() fixes.Value {
	exponent := x.arg(1)
	if n, literal := x.call.Arg(1).Int(); literal && -2048 <= n && n <= 2048 { // even half holds these exactly
		exponent = x.number(strconv.FormatFloat(float64(n), 'e', 6, 64))
	} else if exponent.Type.Elem().IsInt() {
		exponent = x.Emit("exponent", x.t, "sitofp $T to $V", exponent, x.t)
	} else if exponent.Type.IsInt() {
		exponent = x.Emit("exponent", x.t.Scalar(), "sitofp $T to $V", exponent, x.t.Scalar())
		if x.t.IsVector() {
			undefined := x.Editor.Undefined(x.t)
			first := x.emit("first", "insertelement $T, $T, i32 0", undefined, exponent)
			exponent = x.emit("splat", "shufflevector $T, $T, $V zeroinitializer", first, undefined, x.t.WithScalar(ir.I32))
		}
	}
	return x.unary("exp2", x.times(x.unary("log2", x.arg(0)), exponent))
}

func (x expander) times(a, b fixes.Value) fixes.Value {
	return x.emit("scaled", "fmul $F$T, $V", x.flags(), a, b)
}

// flags are the call's fast-math flags, without ninf: the logarithm of 0 is infinite even where the power is not.
func (x expander) flags() ir.Flags {
	flags := x.call.Flags() & ir.FastMath
	if !intrinsic.Is(x.call.CalleeName(), "llvm.pow") && !intrinsic.Is(x.call.CalleeName(), "llvm.powi") {
		return flags
	} else if flags&ir.Fast != 0 {
		flags = ir.FastMath &^ ir.Fast
	}
	return flags &^ ir.NInf
}

// unary calls an intrinsic of one argument, and declares it.
func (x expander) unary(base string, v fixes.Value) fixes.Value {
	name := "llvm." + base + intrinsic.Suffix(x.t)
	x.Editor.Declare(name, fmt.Sprintf("declare %s @%s(%s)", x.t, name, x.t))
	return x.emit(base, "call $F$V @$V($T)", x.flags(), x.t, name, v)
}

// real is a constant of ordinary size, rounded to half or float and spelled as the double that is exactly that.
func (x expander) real(value float64) fixes.Value {
	precision := uint(24)
	if x.t.Scalar() == ir.Half {
		precision = 11
	}
	rounded, _ := big.NewFloat(value).SetPrec(precision).Float64()
	return x.number(fmt.Sprintf("0x%016X", math.Float64bits(rounded)))
}
