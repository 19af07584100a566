package verify

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/ir"
)

// floatConditions are about conversions, and about the strings that name a mode or a comparison.
var floatConditions = map[string]condition{
	"is.fpclass":    since(16, checkClassMask),
	"vp.is.fpclass": checkClassMask,
	"fptrunc.round": func(c intrinsicCall) *fault { return c.oneOf(1, "a fixed rounding mode", roundingModes[1:]) },

	"lrint llrint lround llround":                                      func(c intrinsicCall) *fault { return c.keepsLanes(0) },
	"experimental.constrained.lrint experimental.constrained.llrint":   takesNoVector,
	"experimental.constrained.lround experimental.constrained.llround": takesNoVector,

	"experimental.constrained.fcmp experimental.constrained.fcmps vp.fcmp": func(c intrinsicCall) *fault {
		return c.oneOf(2, "a comparison", floatComparisons)
	},
	"vp.icmp": func(c intrinsicCall) *fault { return c.oneOf(2, "a comparison", ir.Words(ir.IntPredicateWord)) },

	"experimental.constrained.fptosi vp.fptosi vp.lrint vp.llrint": convertsLike(ir.FPToSI),
	"experimental.constrained.fptoui vp.fptoui":                    convertsLike(ir.FPToUI),
	"experimental.constrained.sitofp vp.sitofp":                    convertsLike(ir.SIToFP),
	"experimental.constrained.uitofp vp.uitofp":                    convertsLike(ir.UIToFP),
	"experimental.constrained.fptrunc vp.fptrunc":                  convertsLike(ir.FPTrunc),
	"experimental.constrained.fpext vp.fpext":                      convertsLike(ir.FPExt),

	"vp.trunc": convertsLike(ir.Trunc), "vp.zext": convertsLike(ir.ZExt), "vp.sext": convertsLike(ir.SExt),
	"vp.ptrtoint": convertsLike(ir.PtrToInt), "vp.inttoptr": convertsLike(ir.IntToPtr),
}

var (
	roundingModes      = strings.Fields("round.dynamic round.tonearest round.tonearestaway round.downward round.upward round.towardzero")
	exceptionBehaviors = strings.Fields("fpexcept.ignore fpexcept.maytrap fpexcept.strict")
	floatComparisons   = strings.Fields("oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno")
)

func checkClassMask(c intrinsicCall) *fault {
	const allClasses = 1<<10 - 1
	return c.atMost(1, allClasses)
}

func takesNoVector(c intrinsicCall) *fault {
	if c.Type().IsVector() || c.Arg(0).Type().IsVector() {
		return c.bad("takes no vector")
	}
	return nil
}

func convertsLike(op ir.Opcode) condition {
	return func(c intrinsicCall) *fault {
		from := c.Arg(0).Type()
		if why := castObstacle(op, from, c.Type()); why != "" {
			return c.bad("cannot convert %s to %s: %s", from, c.Type(), why)
		}
		return nil
	}
}

// checkFloatEnvironment checks the last argument of a constrained intrinsic, and a rounding mode before it.
func checkFloatEnvironment(c intrinsicCall) *fault {
	last := c.NumArgs() - 1
	var rounding *fault
	if c.Arg(last-1).Type() == ir.MetadataTy && !strings.Contains(c.known.Name, ".fcmp") {
		rounding = c.oneOf(last-1, "a rounding mode", roundingModes)
	}
	return worst(rounding, c.oneOf(last, "an exception behavior", exceptionBehaviors))
}

// oneOf checks an argument that is a metadata string.
func (c intrinsicCall) oneOf(i int, what string, allowed []string) *fault {
	arg := c.Arg(i)
	given := arg.Metadata()
	if given.Kind == ir.NoMetadata || given.Kind == ir.MetadataString && slices.Contains(allowed, given.Text) {
		return nil
	}
	f := c.badArg(arg, "must be %s, but %s is none of %s", what, arg, strings.Join(allowed, ", "))
	if meant := nearestWord(given.Text, allowed); meant != "" {
		f.rewrite("Change to "+meant, arg.Span(), "!"+ir.Quote(meant))
	}
	return f
}
