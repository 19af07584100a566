package expand

import (
	"math"
	"strings"

	"github.com/llegal/llegal/ir"
)

func (x *builder) fastMath() ir.Flags { return x.origin.Flags() & ir.FastMath }

func sineAndCosine(x *builder, args []value) value {
	v := x.pin(args[0])
	result := pair(x.undefined(v.Type), x.undefined(v.Type))
	for i, name := range []string{"sin", "cos"} {
		if x.wants(uint64(i)) {
			result.members[i] = x.call(name, x.fastMath(), v)
		}
	}
	return result
}

func sineAndCosineOfHalfTurns(x *builder, args []value) value {
	return sineAndCosine(x, []value{x.arithmetic("radians", ir.FMul, args[0], x.real(args[0].Type, math.Pi))})
}

func (x *builder) times(flags ir.Flags, a, b value) value {
	return x.emit("scaled", a.Type, "fmul $F$T, $V", flags, a, b)
}

// exponential raises a base, given by its binary logarithm.
func exponential(logOfBase float64) writer {
	return func(x *builder, args []value) value {
		return x.call("exp2", x.fastMath(), x.times(x.fastMath(), args[0], x.real(args[0].Type, logOfBase)))
	}
}

// logarithm is to the base in which two has the logarithm given.
func logarithm(ofTwo float64) writer {
	return func(x *builder, args []value) value {
		return x.times(x.fastMath(), x.call("log2", x.fastMath(), args[0]), x.real(args[0].Type, ofTwo))
	}
}

func powerOfTen(x *builder, args []value) value {
	return x.call("pow", x.fastMath(), x.real(args[0].Type, 10), args[0])
}

// powerByLogarithm drops ninf, since the logarithm of 0 is infinite even where the power is not.
func powerByLogarithm(x *builder, args []value) value {
	base, exponent, flags := args[0], args[1], x.fastMath()
	if flags&ir.Fast != 0 {
		flags = ir.FastMath &^ ir.Fast
	}
	flags &^= ir.NInf
	return x.call("exp2", flags, x.times(flags, x.call("log2", flags, base), exponent))
}

// unconstrained is the ordinary form of a constrained operation, given without that prefix.
func unconstrained(name string, call ir.Instr) expansion {
	var write writer
	switch params, isFunction := realFunctions[name]; name {
	case "fadd", "fsub", "fmul", "fdiv", "frem":
		write = func(x *builder, args []value) value {
			return x.emit(name, call.Type(), "$V $T, $V", name, args[0], args[1])
		}
	case "fptosi", "fptoui", "sitofp", "uitofp", "fpext", "fptrunc":
		write = func(x *builder, args []value) value {
			return x.emit(name, call.Type(), "$V $T to $V", name, args[0], call.Type())
		}
	default:
		if !isFunction {
			params = expansions[name].params
		}
		if params != "" && call.Arg(0).Type() == call.Type() {
			write = func(x *builder, args []value) value { return x.call(name, x.fastMath(), args[:len(params)]...) }
		}
	}
	return unsafe("Use the ordinary operation (rounds to nearest, and raises no exception)", strings.Repeat("*", call.NumArgs()), write)
}

// inSinglePrecision calls the intrinsic on floats in place of halves or doubles.
func inSinglePrecision(name string) writer {
	return func(x *builder, args []value) value {
		t, there, back := args[0].Type, ir.FPExt, ir.FPTrunc
		if t.Scalar() == ir.Double {
			there, back = back, there
		}
		for i, arg := range args {
			if n, literal := arg.source.Float(); literal && !math.IsNaN(n) {
				args[i] = x.real(ir.Float, float64(float32(n)))
			} else if arg.Type == t {
				args[i] = x.cast("single", there, arg, t.WithScalar(ir.Float))
			}
		}
		return x.cast("result", back, x.call(name, x.fastMath(), args...), t)
	}
}

// laneByLane calls the intrinsic on each lane.
func laneByLane(name string) writer {
	return func(x *builder, args []value) value {
		t := args[0].Type
		results := make([]value, t.Len())
		for i := range results {
			lanes := make([]value, len(args))
			for n, arg := range args {
				if arg.Type.IsVector() {
					lanes[n] = x.lane(arg, i)
				} else {
					lanes[n] = x.pin(arg)
				}
			}
			results[i] = x.call(name, x.fastMath(), lanes...)
		}
		return x.vector(t, results)
	}
}
