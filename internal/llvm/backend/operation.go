package backend

import (
	"cmp"
	"math/bits"
	"strings"

	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// Intrinsic is the operation of an intrinsic, named without "llvm." and types, on operands of a type.
func Intrinsic(name string, t *ir.Type) Operation { return typed(name, "", t, nil) }

// OperationOf describes an atomic access apart from its scope and ordering, or a call of an intrinsic. It is empty for
// any other call.
func OperationOf(in ir.Instr) Operation {
	if in.Op() == ir.AtomicRMW {
		return typed("atomicrmw."+in.Predicate(), "", in.AccessType(), nil)
	} else if in.Op() != ir.Call {
		return typed(in.Op().String(), "", in.AccessType(), nil)
	}
	name, found := strings.CutPrefix(intrinsic.Base(in.CalleeName()), "llvm.")
	if !found {
		return ""
	}
	switch family, _, _ := strings.Cut(name, "."); family {
	case "amdgcn", "dx", "nvvm":
		return operation(family)
	}
	return typed(name, variant(name, in), subject(in), in.Type())
}

// SynchronizationOf describes the scope and ordering of an atomic access or a fence.
func SynchronizationOf(in ir.Instr) Operation {
	scope, _ := in.SyncScope()
	return Synchronization(in.Op(), scope, in.Ordering())
}

// Synchronization is SynchronizationOf for an instruction that is not written yet. The empty scope is the system's.
func Synchronization(op ir.Opcode, scope string, ordering ir.Ordering) Operation {
	switch scope {
	case "singlethread", "subgroup", "workgroup", "device":
	case "":
		scope = "system"
	default:
		scope = "other"
	}
	return operation(op.String()+".synchronization", scope, ordering.String())
}

func operation(words ...string) Operation { return Operation(strings.Join(words, " ") + " ") }

const noWord = "-"

func typed(name, variant string, t, result *ir.Type) Operation {
	variant = cmp.Or(variant, noWord)
	if t == nil {
		return operation(name, variant)
	}
	lane, converted := t.Scalar().String(), noWord
	if t.IsPointer() {
		lane = "ptr"
	}
	if to := result.Scalar(); to.IsNumber() && to != t.Scalar() && to != ir.I1 {
		converted = to.String()
	}
	switch {
	case !t.IsVector() || t.Len() == 1:
		return operation(name, variant, "scalar", lane, converted)
	case bits.OnesCount64(t.Len()) == 1: // LLVM halves these where it takes others apart
		return operation(name, variant, "vector", lane, converted, "2^n")
	}
	return operation(name, variant, "vector", lane, converted, "other")
}

// subject is the type that an intrinsic works on, or nil.
func subject(call ir.Instr) (found *ir.Type) {
	for _, t := range [...]*ir.Type{call.Arg(0).Type(), call.Type(), call.Arg(1).Type()} {
		if t.IsVector() && t.Elem().IsNumber() {
			return t
		} else if found == nil && t.IsNumber() {
			found = t
		}
	}
	return found
}

// variant names what else changes the lowering of a call, such as a constant argument.
func variant(name string, call ir.Instr) string {
	switch {
	case name == "ctlz" || name == "cttz":
		if call.Arg(0).IsConstant() {
			return "constant"
		} else if !call.Arg(1).IsZero() {
			return "zero-is-poison"
		}
	case name == "frexp" || name == "modf" || name == "sincos":
		if call.Block().Index() > 0 { // their second result may get a variable, in the wrong block
			return membersRead(call) + "-later"
		}
		return membersRead(call)
	case name == "powi":
		if call.Arg(1).IsConstant() {
			return "constant"
		}
	case strings.HasPrefix(name, "masked."):
		for _, arg := range call.Args() {
			if arg.Type().Elem() == ir.I1 && arg.IsConstant() {
				return "constant"
			}
		}
	case strings.HasPrefix(name, "experimental.constrained.") && call.NumArgs() > 2:
		if mode := call.Arg(call.NumArgs() - 2).Metadata().Text; strings.HasPrefix(mode, "round.") && mode != "round.dynamic" {
			return "static-rounding"
		}
	}
	return ""
}

// membersRead tells which of two results are read.
func membersRead(call ir.Instr) string {
	var read [2]bool
	for use := range call.Uses() {
		if use.User().Op() != ir.ExtractValue {
			return "both"
		}
		index, _ := use.User().Indices()[0].Uint()
		read[index%2] = true
	}
	switch {
	case read[0] == read[1]:
		return "both"
	case read[0]:
		return "first"
	}
	return "second"
}
