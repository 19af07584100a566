package memory

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/facts/union"
	"github.com/llegal/llegal/ir"
)

// A GEP may access only the object of its base, even if its index is the distance to another. An inttoptr may access
// every object whose address contributed to its integer. The two agree if no second address can have contributed.

// hasOneOrigin reports whether a pointer may already access whatever an inttoptr of its address could.
func hasOneOrigin(pass *analysis.Pass, pointer ir.Operand) bool {
	origin := originOf(pass, pointer)
	if param := origin.Local(); param.IsParam() {
		given := givenMixedPointers.Of(pass)
		return !given[param.Function().Name] && !given[anyFunction]
	}
	return isOwnOrigin(origin)
}

// originOf strips casts and constant offsets.
func originOf(pass *analysis.Pass, pointer ir.Operand) ir.Operand {
	for range maxBitcasts {
		pointer, _ = locate(pass, pointer)
		if pointer.Def().Op() != ir.AddrSpaceCast {
			break
		}
		pointer = pointer.Def().Operand(0)
	}
	return pointer
}

func isOwnOrigin(origin ir.Operand) bool {
	op := origin.Def().Op()
	return origin.Kind() == ir.GlobalRef || op == ir.Alloca || op == ir.IntToPtr
}

// anyFunction stands for the callee of a call through a pointer or an alias.
const anyFunction = ""

func calleeOf(pass *analysis.Pass, call ir.Instr) string {
	if pass.GlobalOf(call.Callee()).IsFunction() {
		return call.CalleeName()
	}
	return anyFunction
}

// givenMixedPointers holds the functions that some call passes a pointer that may have several origins.
var givenMixedPointers = union.Of(calleesOfMixedPointers)

var calleesOfMixedPointers = &analysis.Fact[[]string]{
	Equal: slices.Equal[[]string],
	Compute: func(pass *analysis.Pass, f *ir.Function) (callees []string) {
		for call := range pass.Instrs(f, ir.Call, ir.Invoke) {
			for _, arg := range call.Args() {
				if arg.Type().IsPointer() && !isOwnOrigin(originOf(pass, arg)) {
					callees = append(callees, calleeOf(pass, call))
					break
				}
			}
		}
		return callees
	},
}
