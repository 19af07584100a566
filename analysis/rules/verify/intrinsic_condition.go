package verify

import (
	"fmt"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

// An intrinsicCall fits one of its intrinsic's signatures.
type intrinsicCall struct {
	ir.Instr
	pass  *analysis.Pass
	known *intrinsic.Intrinsic
}

// A condition is what an intrinsic asks of a call beyond its signature.
type condition func(intrinsicCall) *fault

// conditions is keyed by the name without "llvm.".
var conditions = indexConditions(argumentConditions, vectorConditions, floatConditions, contextConditions, targetConditions)

// indexConditions takes tables whose keys list several names.
func indexConditions(tables ...map[string]condition) map[string]condition {
	index := map[string]condition{}
	for _, table := range tables {
		for names, check := range table {
			for name := range strings.FieldsSeq(names) {
				index[name] = check
			}
		}
	}
	return index
}

func checkConditions(c intrinsicCall) *fault {
	base := c.known.Name[len("llvm."):]
	found := checkDeclaredRanges(c)
	if check := conditions[base]; check != nil {
		found = worst(found, check(c))
	}
	if strings.HasPrefix(base, "experimental.constrained.") {
		found = worst(found, checkFloatEnvironment(c))
	}
	for _, arg := range c.Args() {
		if arg.Kind() > ir.GlobalRef && arg.Type() == ir.X86AMX {
			return worst(found, c.badArg(arg, "cannot be a constant of type x86_amx").since(c.pass, release.Oldest))
		}
	}
	return found
}

func checkDeclaredRanges(c intrinsicCall) (found *fault) {
	for _, r := range c.known.Ranges {
		n, ok := c.Arg(r.Param).Int()
		if !ok || r.Low >= r.High || n >= r.Low && n < r.High {
			continue
		}
		// The range of a parameter that takes variables only makes the result poison.
		if form := c.known.Form(r.Releases.Last()); len(form.Params) == c.NumArgs() && form.Params[r.Param].Immediate {
			found = worst(found, c.badValue(r.Param, fmt.Sprintf("from %d to %d", r.Low, r.High-1)).refusedBy(c.pass, r.Releases))
		}
	}
	return found
}

// bad is a fault of the whole call. The format follows the intrinsic's name.
func (c intrinsicCall) bad(format string, args ...any) *fault {
	return faultf(c.BodySpan(), c.known.Name+" "+format, args...)
}

func (c intrinsicCall) badArg(arg ir.Operand, format string, args ...any) *fault {
	return faultf(arg.FullSpan(), fmt.Sprintf("argument %d of %s ", arg.Index(), c.known.Name)+format, args...)
}

func (c intrinsicCall) badValue(i int, wanted string) *fault {
	return c.badArg(c.Arg(i), "must be %s, but %s is not", wanted, c.Arg(i))
}

// atMost checks an argument, if it is a literal.
func (c intrinsicCall) atMost(i int, greatest uint64) *fault {
	if n, ok := c.Arg(i).Uint(); !ok || n <= greatest {
		return nil
	}
	return c.badValue(i, fmt.Sprintf("from 0 to %d", greatest))
}

// literal checks that an argument is an integer constant for which a condition holds.
func (c intrinsicCall) literal(i int, wanted string, holds func(int64) bool) *fault {
	if n, ok := c.Arg(i).Int(); ok && holds(n) || c.Arg(i).Kind() == ir.ConstantExpr {
		return nil
	}
	return c.badValue(i, wanted)
}

// number is a literal argument, or 0.
func (c intrinsicCall) number(i int) uint64 {
	n, _ := c.Arg(i).Uint()
	return n
}

// since makes a condition that earlier releases do not check.
func since(first int, check condition) condition { return during(first, release.Newest, check) }

func during(first, last int, check condition) condition {
	return func(c intrinsicCall) *fault { return check(c).during(c.pass, first, last) }
}

func isPowerOfTwo(n uint64) bool { return n != 0 && n&(n-1) == 0 }
