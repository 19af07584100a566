package expand

import (
	"maps"
	"math"

	"github.com/llegal/llegal/ir"
)

func safe(title, params string, write writer) expansion {
	return expansion{title, false, params, write}
}

func unsafe(title, params string, write writer) expansion {
	return expansion{title, true, params, write}
}

const (
	bySelect  = "Expand to a compare and a select"
	byPlain   = "Expand to plain arithmetic"
	byShifts  = "Expand to shifts"
	byBits    = "Expand to bit operations"
	byLanes   = "Combine the lanes one by one"
	byShuffle = "Replace with a shuffle"
	dropHint  = "Delete the hint"

	dropInvariance    = "Use the pointer itself (a load with !invariant.group may then see an old value)"
	roundingMayDiffer = " (rounding may differ)"
)

// expansions is filled by init, since they call each other through it.
var expansions map[string]expansion

func init() {
	expansions = map[string]expansion{
		"abs":  safe(bySelect, "ic", abs),
		"smin": safe(bySelect, "ii", extremum("slt")),
		"smax": safe(bySelect, "ii", extremum("sgt")),
		"umin": safe(bySelect, "ii", extremum("ult")),
		"umax": safe(bySelect, "ii", extremum("ugt")),
		"scmp": safe(bySelect, "ii", asSigned.threeWay),
		"ucmp": safe(bySelect, "ii", asUnsigned.threeWay),

		"sadd.with.overflow": safe(byPlain, "ii", asSigned.addWithOverflow),
		"uadd.with.overflow": safe(byPlain, "ii", asUnsigned.addWithOverflow),
		"ssub.with.overflow": safe(byPlain, "ii", asSigned.subWithOverflow),
		"usub.with.overflow": safe(byPlain, "ii", asUnsigned.subWithOverflow),
		"smul.with.overflow": safe(byPlain, "ii", asSigned.mulWithOverflow),
		"umul.with.overflow": safe(byPlain, "ii", asUnsigned.mulWithOverflow),
		"sadd.sat":           safe(bySelect, "ii", asSigned.addSaturating),
		"uadd.sat":           safe(bySelect, "ii", asUnsigned.addSaturating),
		"ssub.sat":           safe(bySelect, "ii", asSigned.subSaturating),
		"usub.sat":           safe(bySelect, "ii", asUnsigned.subSaturating),
		"sshl.sat":           safe(bySelect, "ii", asSigned.shlSaturating),
		"ushl.sat":           safe(bySelect, "ii", asUnsigned.shlSaturating),
		"smul.fix":           safe(byPlain, "iic", asSigned.mulFixed(false)),
		"umul.fix":           safe(byPlain, "iic", asUnsigned.mulFixed(false)),
		"smul.fix.sat":       safe(byPlain, "iic", asSigned.mulFixed(true)),
		"umul.fix.sat":       safe(byPlain, "iic", asUnsigned.mulFixed(true)),
		"sdiv.fix":           safe(byPlain, "iic", asSigned.divFixed(false)),
		"udiv.fix":           safe(byPlain, "iic", asUnsigned.divFixed(false)),
		"sdiv.fix.sat":       safe(byPlain, "iic", asSigned.divFixed(true)),
		"udiv.fix.sat":       safe(byPlain, "iic", asUnsigned.divFixed(true)),

		"fshl":       safe(byShifts, "iii", funnel(ir.Shl)),
		"fshr":       safe(byShifts, "iii", funnel(ir.LShr)),
		"bswap":      safe(byShifts, "i", byteSwap),
		"bitreverse": safe(byBits, "i", bitReverse),
		"ctpop":      safe(byBits, "i", population),
		"ctlz":       safe(byBits, "ic", leadingZeros),
		"cttz":       safe(byBits, "ic", trailingZeros),
		"clmul":      safe(byBits, "ii", carrylessProduct),
		"ptrmask":    safe("Step back by the bits that are cleared", "*i", maskPointer),

		"fabs":              safe(byBits, "f", absolute),
		"copysign":          safe(byBits, "ff", copySign),
		"is.fpclass":        safe(byBits, "fc", isClass),
		"minnum":            safe(bySelect, "ff", floatExtremum("olt", false)),
		"maxnum":            safe(bySelect, "ff", floatExtremum("ogt", false)),
		"minimumnum":        safe(bySelect, "ff", floatExtremum("olt", false)),
		"maximumnum":        safe(bySelect, "ff", floatExtremum("ogt", false)),
		"minimum":           safe(bySelect, "ff", floatExtremum("olt", true)),
		"maximum":           safe(bySelect, "ff", floatExtremum("ogt", true)),
		"fmuladd":           safe(byPlain, "fff", multiplyAdd),
		"roundeven":         safe(byPlain, "f", roundToEven),
		"rint":              safe(byPlain, "f", roundToEven),
		"nearbyint":         safe(byPlain, "f", roundToEven),
		"round":             safe(byPlain, "f", roundAway),
		"modf":              safe(byPlain, "f", splitFraction),
		"lrint":             safe("Round and convert", "f", roundToInteger("rint")),
		"llrint":            safe("Round and convert", "f", roundToInteger("rint")),
		"lround":            safe("Round and convert", "f", roundToInteger("round")),
		"llround":           safe("Round and convert", "f", roundToInteger("round")),
		"fptosi.sat":        safe("Convert and clamp", "f", asSigned.convertSaturating),
		"fptoui.sat":        safe("Convert and clamp", "f", asUnsigned.convertSaturating),
		"convert.to.fp16":   safe("Convert through half", "f", toHalfBits),
		"convert.from.fp16": safe("Convert through half", "i", fromHalfBits),
		"ldexp":             safe("Multiply by powers of two", "fi", scale),
		"frexp":             safe(byBits, "f", splitExponent),
		"sincos":            safe("Call sin and cos", "f", sineAndCosine),
		"sincospi":          unsafe("Call sin and cos"+roundingMayDiffer, "f", sineAndCosineOfHalfTurns),
		"canonicalize":      unsafe("Multiply by one (an optimizer may leave a signaling NaN or a denormal as it is)", "f", canonicalize),
		"arithmetic.fence":  unsafe("Delete the fence (fast-math may reassociate across it)", "*", firstArgument),

		"vector.reduce.add":      safe(byLanes, "v", reduceBy(ir.Add)),
		"vector.reduce.mul":      safe(byLanes, "v", reduceBy(ir.Mul)),
		"vector.reduce.and":      safe(byLanes, "v", reduceBy(ir.And)),
		"vector.reduce.or":       safe(byLanes, "v", reduceBy(ir.Or)),
		"vector.reduce.xor":      safe(byLanes, "v", reduceBy(ir.Xor)),
		"vector.reduce.smin":     safe(byLanes, "v", reduceWith("smin")),
		"vector.reduce.smax":     safe(byLanes, "v", reduceWith("smax")),
		"vector.reduce.umin":     safe(byLanes, "v", reduceWith("umin")),
		"vector.reduce.umax":     safe(byLanes, "v", reduceWith("umax")),
		"vector.reduce.fmin":     safe(byLanes, "f", reduceWith("minnum")),
		"vector.reduce.fmax":     safe(byLanes, "f", reduceWith("maxnum")),
		"vector.reduce.fminimum": safe(byLanes, "f", reduceWith("minimum")),
		"vector.reduce.fmaximum": safe(byLanes, "f", reduceWith("maximum")),
		"vector.reduce.fadd":     safe(byLanes, "*v", reduceReals(ir.FAdd)),
		"vector.reduce.fmul":     safe(byLanes, "*v", reduceReals(ir.FMul)),

		"vector.reverse":                          safe(byShuffle, "v", reverse),
		"vector.splice":                           safe(byShuffle, "vvc", splice(false)),
		"vector.splice.left":                      safe(byShuffle, "vvc", splice(false)),
		"vector.splice.right":                     safe(byShuffle, "vvc", splice(true)),
		"vector.extract":                          safe(byShuffle, "vc", extractVector),
		"vector.interleave2":                      safe(byShuffle, "vv", interleave),
		"vector.deinterleave2":                    safe(byShuffle, "v", deinterleave),
		"matrix.transpose":                        safe(byShuffle, "vcc", transpose),
		"vector.insert":                           safe("Insert the lanes one by one", "vvc", insertVector),
		"experimental.vector.compress":            safe("Insert the lanes one by one", "vvv", compress),
		"vector.partial.reduce.add":               safe(byPlain, "vv", partialSums),
		"stepvector":                              safe("Replace with a constant", "", stepVector),
		"get.active.lane.mask":                    safe(byPlain, "ii", activeLanes),
		"experimental.cttz.elts":                  safe(byLanes, "vc", firstActive),
		"experimental.vector.extract.last.active": safe(byLanes, "vv*", lastActive),

		"expect":                           safe(dropHint, "i*", firstArgument),
		"expect.with.probability":          safe(dropHint, "i**", firstArgument),
		"annotation":                       safe(dropHint, "i***", firstArgument),
		"var.annotation":                   safe(dropHint, "*****", nothing),
		"experimental.widenable.condition": safe(dropHint, "", allowed),
		"matrix.multiply":                  safe(byPlain, "vvccc", multiplyMatrices),
		"launder.invariant.group":          unsafe(dropInvariance, "*", firstArgument),
		"strip.invariant.group":            unsafe(dropInvariance, "*", firstArgument),
		"ssa.copy":                         safe(dropHint, "*", firstArgument),
		"assume":                           safe("Delete the assumption", "i", nothing),
		"objectsize":                       safe("Answer that the size is unknown", "*c**", unknownSize),
		"allow.ubsan.check":                safe("Allow the check", "c", allowed),
		"donothing":                        safe(dropHint, "", nothing),
		"prefetch":                         safe(dropHint, "****", nothing),
		"pcmarker":                         safe(dropHint, "c", nothing),
		"pseudoprobe":                      safe(dropHint, "****", nothing),
		"sideeffect":                       unsafe("Delete it (an optimizer may then delete an endless loop)", "", nothing),
		"trap":                             unsafe("Delete it (the program no longer stops here)", "", nothing),
		"debugtrap":                        unsafe("Delete it (the program no longer stops here)", "", nothing),
		"ubsantrap":                        unsafe("Delete it (the program no longer stops here)", "c", nothing),
	}
	maps.Copy(expansions, hlslExpansions())
}

// dropScope is safe in the entry block. In a loop the call says that the scope holds for one turn only.
func dropScope(call ir.Instr) expansion {
	if call.Block().Index() == 0 && !call.Function().Headless {
		return safe(dropHint, "*", nothing)
	}
	return unsafe(dropHint+" (an optimizer may then take the scope to span the turns of a loop)", "*", nothing)
}

func firstArgument(_ *builder, args []value) value { return args[0] }

func nothing(*builder, []value) value { return value{} }

func unknownSize(x *builder, args []value) value {
	if wantsLeast := args[1].is(1); wantsLeast {
		return x.zero(x.origin.Type())
	}
	return x.int(x.origin.Type(), -1)
}

func allowed(x *builder, _ []value) value { return x.int(ir.I1, 1) }

func logic(op ir.Opcode) writer {
	return func(x *builder, args []value) value { return x.op(op.String(), op, args[0], args[1]) }
}

func firstButNotSecond(x *builder, args []value) value {
	return x.compare("only", "ugt", args[0], args[1])
}

func notFirst(x *builder, args []value) value { return x.not(args[0]) }

// onBooleans has the short forms for i1. As a signed number true is -1, and to shift by true is poison.
var onBooleans = map[string]writer{
	"umin": logic(ir.And), "smax": logic(ir.And), "clmul": logic(ir.And),
	"umax": logic(ir.Or), "smin": logic(ir.Or), "uadd.sat": logic(ir.Or), "sadd.sat": logic(ir.Or),
	"usub.sat": firstButNotSecond, "ssub.sat": firstButNotSecond, "ctlz": notFirst, "cttz": notFirst,
	"abs": firstArgument, "ctpop": firstArgument, "bitreverse": firstArgument, "sshl.sat": firstArgument, "ushl.sat": firstArgument,
}

// realFunctions have no exact expansion, but a target may have them for another type. The values are their params.
var realFunctions = map[string]string{
	"sqrt": "f", "sin": "f", "cos": "f", "tan": "f", "asin": "f", "acos": "f", "atan": "f", "sinh": "f", "cosh": "f", "tanh": "f",
	"exp": "f", "exp2": "f", "exp10": "f", "log": "f", "log2": "f", "log10": "f", "floor": "f", "ceil": "f", "trunc": "f",
	"pow": "ff", "atan2": "ff", "powi": "fi", "fma": "fff",
}

// An approximation computes one function through another, which the target must have.
type approximation struct {
	needs string
	expansion
}

var approximations = map[string][]approximation{
	"exp":   {{"exp2", unsafe("Expand through exp2"+roundingMayDiffer, "f", exponential(math.Log2E))}},
	"log":   {{"log2", unsafe("Expand through log2"+roundingMayDiffer, "f", logarithm(math.Ln2))}},
	"log10": {{"log2", unsafe("Expand through log2"+roundingMayDiffer, "f", logarithm(math.Ln2/math.Ln10))}},
	"pow":   {{"exp2", unsafe("Expand through exp2 and log2 (rounding may differ, and a negative base gives NaN)", "ff", powerByLogarithm)}},
	"fma":   {{"fmuladd", unsafe("Use fmuladd (the product may be rounded)", "fff", unfused)}},
	"exp10": {
		{"pow", unsafe("Expand through pow"+roundingMayDiffer, "f", powerOfTen)},
		{"exp2", unsafe("Expand through exp2"+roundingMayDiffer, "f", exponential(math.Ln10/math.Ln2))},
	},
}
