package pointee

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/llvm/mangled"
	"github.com/llegal/llegal/ir"
)

// IsCast reports whether in is an explicit cast of an opaque pointer: a GEP instruction whose only index is 0.
func IsCast(in ir.Instr) bool {
	return in.Op() == ir.GetElementPtr && !in.IsConstant() && in.NumOperands() == 2 && in.Operand(1).IsZero()
}

// Accessed is the type that a load, store, atomic or GEP expects at use, and nil if use is not its address.
func Accessed(use ir.Operand) *ir.Type {
	switch user := use.User(); {
	case user.Pointer() != use:
		return nil
	case user.Op() == ir.GetElementPtr:
		return user.StatedType()
	default:
		return user.AccessType()
	}
}

// expectedAt is the pointee that a use asks for, if any.
func expectedAt(use ir.Operand) *ir.Type {
	if user := use.User(); user.Op().IsCall() {
		return namedPointee(user, use.Index()-1)
	}
	return Accessed(use)
}

// firstUse finds the first use that asks for a pointee. An explicit cast counts only if there is no other, so that
// writing one never retypes a parameter. So does a byte GEP on a late value, which is one that step 4 types.
func firstUse(pass *analysis.Pass, local ir.Local, late bool) (first ir.Operand, t *ir.Type) {
	for use := range local.Uses() {
		user, expected := use.User(), expectedAt(use)
		if expected == nil || pass.Faulty(user) {
			continue
		} else if weak := IsCast(user) || late && user.Op() == ir.GetElementPtr && expected == ir.I8; !weak {
			return use, expected
		} else if t == nil {
			first, t = use, expected
		}
	}
	return first, t
}

// namedPointee is the pointee that the mangled name of a call's callee gives an argument.
func namedPointee(call ir.Instr, arg int) *ir.Type {
	return mangled.Pointee(call.CalleeName(), arg, call.NumArgs())
}
