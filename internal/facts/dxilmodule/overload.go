package dxilmodule

import (
	"slices"
	"strconv"
	"strings"

	"github.com/llegal/llegal/ir"
)

// An Overload is an operation with its overload types chosen, as a callee's name chooses them.
type Overload struct {
	*Operation
	// Suffixes has one for each list of the operation's Overloads, such as "f32", "v4f16" or a struct's name.
	Suffixes []string
}

// OverloadOf splits a callee's unquoted name. It is false if that is not the operation's function with as many
// suffixes as it needs.
func (op *Operation) OverloadOf(callee string) (Overload, bool) {
	if len(op.Overloads) == 0 {
		return Overload{Operation: op}, callee == op.Function
	}
	rest, isFunction := strings.CutPrefix(callee, op.Function+".")
	suffixes := strings.SplitN(rest, ".", len(op.Overloads))
	return Overload{op, suffixes}, isFunction && len(suffixes) == len(op.Overloads)
}

// Callee is the unquoted name of the overload's function.
func (o Overload) Callee() string {
	return strings.Join(append([]string{o.Function}, o.Suffixes...), ".")
}

// Illegal is the position of the first suffix that the operation does not have, or -1.
func (o Overload) Illegal() int {
	for i, suffix := range o.Suffixes {
		choice := suffix
		if t := suffixType(suffix); t == nil {
			if slices.Contains(o.Overloads[i], "udt") || slices.Contains(o.Overloads[i], "object") {
				continue
			}
			return i
		} else if t.IsVector() {
			choice = "v" + strings.TrimLeft(suffix, "v0123456789")
		}
		if !slices.Contains(o.Overloads[i], choice) {
			return i
		}
	}
	return -1
}

var scalarSuffixes = map[string]*ir.Type{
	"i1": ir.I1, "i8": ir.I8, "i16": ir.I16, "i32": ir.I32, "i64": ir.I64, "f16": ir.Half, "f32": ir.Float, "f64": ir.Double,
}

// suffixType is the number or vector that a suffix stands for, or nil.
func suffixType(suffix string) *ir.Type {
	rest, isVector := strings.CutPrefix(suffix, "v")
	if !isVector {
		return scalarSuffixes[suffix]
	}
	lane := strings.TrimLeft(rest, "0123456789")
	lanes, err := strconv.ParseUint(rest[:len(rest)-len(lane)], 10, 32)
	if err != nil || lanes == 0 || scalarSuffixes[lane] == nil {
		return nil
	}
	return ir.VectorOf(lanes, scalarSuffixes[lane])
}

// Spell fills in a type of the operation, such as "$resret". It gives "" for one that depends on a struct's name.
func (o Overload) Spell(pattern string) string {
	before, after, isPattern := strings.Cut(pattern, "$")
	if !isPattern {
		return pattern
	}
	position := 0
	if after[0] >= '0' && after[0] <= '9' {
		position = int(after[0] - '0')
	}
	if position >= len(o.Suffixes) || suffixType(o.Suffixes[position]) == nil {
		return ""
	}
	suffix := o.Suffixes[position]
	switch t := suffixType(suffix); after {
	case "elem":
		return t.Scalar().String()
	case "like_i1":
		return t.WithScalar(ir.I1).String()
	case "like_i32":
		return t.WithScalar(ir.I32).String()
	case "resret":
		return "%dx.types.ResRet." + suffix
	case "cbufret":
		return "%dx.types.CBufRet." + suffix
	case "four":
		return "%dx.types.four" + suffix
	default:
		return before + t.String() + after[1:]
	}
}

// Accepts reports whether t is the type that a pattern stands for. A struct's name may have a further suffix, as
// those of 16-bit constant buffer rows do, and those that a linker made unique.
func (o Overload) Accepts(pattern string, t *ir.Type) bool {
	wanted := o.Spell(pattern)
	rest, starts := strings.CutPrefix(t.String(), wanted)
	return wanted == "" || starts && (rest == "" || t.IsStruct() && rest[0] == '.')
}
