package pointee

import (
	"strconv"
	"strings"

	"github.com/ianlancetaylor/demangle"

	"github.com/llegal/llegal/analysis"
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
func expectedAt(pass *analysis.Pass, use ir.Operand) *ir.Type {
	if user := use.User(); user.Op().IsCall() {
		return mangledPointee(pass, user, use.Index()-1)
	}
	return Accessed(use)
}

// firstUse finds the first use that asks for a pointee. An explicit cast counts only if there is no other, so that
// writing one never retypes a parameter. So does a byte GEP on a late value, which is one that step 4 types.
func firstUse(pass *analysis.Pass, local ir.Local, late bool) (first ir.Operand, t *ir.Type) {
	for use := range local.Uses() {
		user, expected := use.User(), expectedAt(pass, use)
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

// maxMangledName keeps the demangler to names such as those of OpenCL's builtins.
const maxMangledName = 256

// mangledPointee is the scalar or vector that the Itanium name of a declared callee gives an argument as its pointee.
func mangledPointee(pass *analysis.Pass, call ir.Instr, arg int) *ir.Type {
	name := call.CalleeName()
	if arg < 0 || !strings.HasPrefix(name, "_Z") || len(name) > maxMangledName || !strings.Contains(name, "P") {
		return nil
	} else if callee := pass.Global(name); !callee.IsFunction() || callee.Defined {
		return nil
	}
	tree, err := demangle.ToAST(name)
	typed, isTyped := tree.(*demangle.Typed)
	if err != nil || !isTyped {
		return nil
	}
	// A count that differs means a hidden argument, such as "this", which shifts the others.
	if signature, ok := typed.Type.(*demangle.FunctionType); ok && len(signature.Args) == call.NumArgs() && arg < len(signature.Args) {
		if pointer, ok := unqualified(signature.Args[arg]).(*demangle.PointerType); ok {
			return mangledType(pointer.Base)
		}
	}
	return nil
}

func unqualified(t demangle.AST) demangle.AST {
	for {
		switch outer := t.(type) {
		case *demangle.TypeWithQualifiers:
			t = outer.Base
		case *demangle.VendorQualifier:
			t = outer.Type
		default:
			return t
		}
	}
}

var mangledScalars = map[string]*ir.Type{
	"char": ir.I8, "short": ir.I16, "int": ir.I32, "long": ir.I64, "long long": ir.I64,
	"half": ir.Half, "_Float16": ir.Half, "float": ir.Float, "double": ir.Double,
}

func mangledType(t demangle.AST) *ir.Type {
	switch t := unqualified(t).(type) {
	case *demangle.BuiltinType:
		return mangledScalars[strings.TrimPrefix(strings.TrimPrefix(t.Name, "unsigned "), "signed ")]
	case *demangle.BinaryFP:
		return mangledScalars[demangle.ASTToString(t)]
	case *demangle.VectorType:
		if length, ok := t.Dimension.(*demangle.Name); ok {
			if lanes, err := strconv.ParseUint(length.Name, 10, 16); err == nil && lanes > 0 {
				return ir.VectorOf(lanes, mangledType(t.Base))
			}
		}
	}
	return nil
}
