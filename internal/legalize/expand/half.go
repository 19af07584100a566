package expand

import "github.com/llegal/llegal/ir"

// onVagueHalf computes in float the intrinsics on half whose expansions read its bits.
func onVagueHalf(name string, call ir.Instr) expansion {
	if call.Arg(0).Type().Scalar() != ir.Half {
		return expansion{}
	}
	const title = "Compute it in float"
	switch name {
	case "round", "minimum", "maximum", "minimumnum", "maximumnum":
		return safe(title, expansions[name].params, inSinglePrecision(name))
	case "copysign":
		return unsafe(title+" (the bits of a NaN may change)", "ff", inSinglePrecision(name))
	case "lround", "llround", "modf", "frexp", "vector.reduce.fminimum", "vector.reduce.fmaximum":
		return safe(title, "f", onExtended(expansions[name].write))
	case "is.fpclass":
		if classes, _ := call.Arg(1).Uint(); survivesExtension(classes) {
			return safe(title, "fc", onExtended(isClass))
		}
		return unsafe(title+" (a subnormal counts as normal, and a NaN as quiet)", "fc", onExtended(isClass))
	}
	return expansion{}
}

func onExtended(write writer) writer {
	return func(x *builder, args []value) value {
		args[0] = x.cast("single", ir.FPExt, args[0], args[0].Type.WithScalar(ir.Float))
		return x.backToHalf(write(x, args))
	}
}

func (x *builder) backToHalf(v value) value {
	for i, member := range v.members {
		v.members[i] = x.backToHalf(member)
	}
	if v.members != nil || v.Type.Scalar() != ir.Float {
		return v
	}
	return x.cast("half", ir.FPTrunc, v, v.Type.WithScalar(ir.Half))
}

// survivesExtension reports whether a set of classes has both or neither of each two that fpext may merge.
func survivesExtension(classes uint64) bool {
	for _, merged := range []uint64{signalingNaN | quietNaN, negativeNormal | negativeSubnormal, positiveNormal | positiveSubnormal} {
		if classes&merged != 0 && classes&merged != merged {
			return false
		}
	}
	return true
}
