// Package expand writes intrinsics, atomic operations and the bits of boolean vectors as instructions that a target has.
//
// Start at [Call]. An expansion works on scalars and fixed vectors, and on integers of any width. What it writes may
// need legalizing in its turn, as a long vector or a wide integer does.
package expand

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// maxLanes and maxBits bound what one expansion writes.
const (
	maxLanes = 1024
	maxBits  = 4096
)

// A Target says what an expansion may write. The zero value allows the least.
type Target struct {
	// Has reports whether an intrinsic, named as in "ctpop", may be called on a type. Nil allows none.
	Has func(name string, t *ir.Type) bool
	// Freeze allows that instruction, which pins an argument that may be undef and is read more than once. Without it,
	// only a literal undef is pinned.
	Freeze bool
	// VagueHalf says that a half may be held in more bits, so that it cannot be cast to an integer.
	VagueHalf bool
}

func (t Target) has(name string, operand *ir.Type) bool { return t.Has != nil && t.Has(name, operand) }

// Call is the fix that replaces a call of an intrinsic, if there is one. It keeps the meaning where it can.
func Call(call ir.Instr, target Target) (fixes.Fix, bool) {
	name, _ := strings.CutPrefix(intrinsic.Base(call.CalleeName()), "llvm.")
	how := choose(name, call, target)
	if how.write == nil || !strings.HasPrefix(call.CalleeName(), "llvm.") || !how.fits(call) {
		return fixes.Fix{}, false
	}
	return fixes.Fix{Title: how.title, Unsafe: how.unsafe, Apply: func(e *fixes.Editor) {
		x := newBuilder(e, call, target)
		var args []value
		for _, arg := range call.Args() {
			args = append(args, x.operand(arg))
		}
		x.replace(how.write(x, args))
	}}, true
}

// A writer computes an intrinsic from its arguments. It gives nothing for one that has no result.
type writer func(x *builder, args []value) value

// An expansion is how an intrinsic is written out.
type expansion struct {
	title  string
	unsafe bool
	// params has a letter for each argument: i for integers, f for half, float or double, c for a constant integer, v for
	// a vector, and * for anything.
	params string
	write  writer
}

func (how expansion) fits(call ir.Instr) bool {
	if call.NumArgs() != len(how.params) || !isExpandable(call.Type()) || call.Has(ir.MustTail) {
		return false
	}
	for i, arg := range call.Args() {
		if !isExpandable(arg.Type()) || !isOfKind(arg, how.params[i]) {
			return false
		}
	}
	return true
}

func isOfKind(arg ir.Operand, kind byte) bool {
	switch t := arg.Type(); kind {
	case 'i':
		return t.Scalar().IsInt()
	case 'f':
		return formats[t.Scalar()] != format{}
	case 'c':
		return arg.Kind() == ir.IntLiteral
	case 'v':
		return t.IsVector()
	}
	return true
}

func isExpandable(t *ir.Type) bool {
	if t.IsStruct() {
		return !slices.ContainsFunc(t.Fields(), func(field *ir.Type) bool { return field.IsAggregate() || !isExpandable(field) })
	}
	return t != nil && t.Scalar().Pointee() == nil && !t.IsScalable() && t.Len() <= maxLanes && t.Scalar().Bits() <= maxBits
}

// choose prefers an exact expansion, then the same intrinsic on a type that the target has, and then an approximation.
func choose(name string, call ir.Instr, target Target) expansion {
	t := call.Arg(0).Type()
	if how := onVagueHalf(name, call); how.write != nil && target.VagueHalf {
		return how
	} else if strings.HasPrefix(name, "vector.splice") && !isSpliceInRange(name, call) {
		return expansion{}
	} else if how := find(name, t); how.write != nil {
		return how
	} else if name == "powi" && call.Arg(1).Kind() == ir.IntLiteral {
		return safe("Multiply out", "fc", constantPower)
	} else if name == "experimental.noalias.scope.decl" {
		return dropScope(call)
	} else if strings.HasPrefix(name, "masked.") {
		return maskedAccess(name, call)
	} else if plain, found := strings.CutPrefix(name, "experimental.constrained."); found {
		return unconstrained(plain, call)
	}
	params, retypable := realFunctions[name]
	if exponent := call.Arg(1).Type(); name == "powi" && exponent.IsVector() && exponent.Len() != t.Len() {
		return expansion{}
	}
	single := retypable && t != nil && target.has(name, t.WithScalar(ir.Float))
	if name == "atan2" && t.Scalar() == ir.Double { // a back end that has atan makes atan2 of it
		single = single || target.has("atan", t.WithScalar(ir.Float))
	}
	switch {
	case retypable && t.IsVector() && target.has(name, t.Elem()):
		return safe("Call it on each lane", params, laneByLane(name))
	case name == "powi":
		return safe("Multiply in a loop", params, variablePower)
	case single && t.Scalar() == ir.Half && name != "fma": // which would round twice
		return safe("Compute it in float", params, inSinglePrecision(name))
	case directedRoundings[name] != nil && t.Scalar() == ir.Double:
		return safe(byPlain, params, directedRoundings[name])
	case single && t.Scalar() != ir.Float:
		return unsafe("Compute it in float (precision and range may differ)", params, inSinglePrecision(name))
	}
	for _, way := range approximations[name] {
		if target.has(way.needs, t) || target.has(way.needs, t.WithScalar(ir.Float)) {
			return way.expansion
		}
	}
	return expansion{}
}

// find is the expansion of an intrinsic whose first argument has a type, whatever the target.
func find(name string, t *ir.Type) expansion {
	how := expansions[name]
	if logic := onBooleans[name]; logic != nil && t.Scalar() == ir.I1 {
		how.title, how.write = "Replace with logic", logic
	}
	return how
}
