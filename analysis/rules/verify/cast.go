package verify

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

var cast = &analysis.Analyzer{
	ID:       "verify/cast",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A cast between types that its opcode does not convert.",
		Detail: "Each cast has its own kinds of source and result, and keeps the number of lanes. `bitcast` keeps the " +
			"number of bits instead, takes no aggregate, and cannot change an address space.",
		Example: "define i32 @narrow(i64 %n) {\n  %low = zext i64 %n to i32\n  ret i32 %low\n}\n",
	},
	Function: eachInstr(checkCast, ir.Opcodes(ir.Opcode.IsCast)...),
}

func checkCast(pass *analysis.Pass, in ir.Instr) *fault {
	from, to := in.Operand(0).Type(), in.StatedType()
	why := castObstacle(in.Op(), from, to)
	if why == "" && in.Op() == ir.PtrToAddr && !isAddressWide(pass, from, to) {
		why = "it gives an integer as wide as an address"
	}
	if why == "" || !known(from) || !known(to) {
		return nil
	}
	f := faultf(in.BodySpan(), "%s cannot convert %s to %s: %s", in.Op(), from, to, why)
	for _, op := range ir.Opcodes(ir.Opcode.IsCast) {
		if op != ir.PtrToAddr && from != to && castObstacle(op, from, to) == "" {
			f.message += " (" + op.String() + " can)"
			break
		}
	}
	return f
}

func isAddressWide(pass *analysis.Pass, pointer, integer *ir.Type) bool {
	return suitsLayout(pass, func(l *ir.Layout) bool { return l.IndexBits(pointer.AddrSpace()) == integer.Scalar().Bits() })
}

// castObstacle says why a cast is not allowed, or gives "".
func castObstacle(op ir.Opcode, from, to *ir.Type) string {
	if op == ir.BitCast {
		return bitcastObstacle(from, to)
	}
	a, b := from.Scalar(), to.Scalar()
	var ok bool
	var does string
	switch op {
	case ir.Trunc:
		ok, does = a.IsInt() && b.IsInt() && a.Bits() > b.Bits(), "it makes an integer narrower"
	case ir.ZExt, ir.SExt:
		ok, does = a.IsInt() && b.IsInt() && a.Bits() < b.Bits(), "it makes an integer wider"
	case ir.FPTrunc:
		ok, does = a.IsFloat() && b.IsFloat() && a.Bits() > b.Bits(), "it makes a floating-point number narrower"
	case ir.FPExt:
		ok, does = a.IsFloat() && b.IsFloat() && a.Bits() < b.Bits(), "it makes a floating-point number wider"
	case ir.FPToUI, ir.FPToSI:
		ok, does = a.IsFloat() && b.IsInt(), "it turns a floating-point number into an integer"
	case ir.UIToFP, ir.SIToFP:
		ok, does = a.IsInt() && b.IsFloat(), "it turns an integer into a floating-point number"
	case ir.PtrToInt, ir.PtrToAddr:
		ok, does = a.IsPointer() && b.IsInt(), "it turns a pointer into an integer"
	case ir.IntToPtr:
		ok, does = a.IsInt() && b.IsPointer(), "it turns an integer into a pointer"
	default:
		ok, does = a.IsPointer() && b.IsPointer() && a.AddrSpace() != b.AddrSpace(), "it moves a pointer to another address space"
	}
	if !ok {
		return does
	} else if !sameLanes(from, to) {
		return "it keeps the number of lanes"
	}
	return ""
}

func sameLanes(a, b *ir.Type) bool { return a.Len() == b.Len() && a.IsScalable() == b.IsScalable() }

func bitcastObstacle(from, to *ir.Type) string {
	switch a, b := from.Scalar(), to.Scalar(); {
	case from.IsAggregate() || to.IsAggregate() || to.Kind() == ir.FunctionType:
		return "it takes no array, struct or function"
	case a.IsPointer() && b.Kind() == ir.ByteType, a.Kind() == ir.ByteType && b.IsPointer():
	case a.IsPointer() != b.IsPointer():
		return "it converts a pointer only to another pointer"
	case a.AddrSpace() != b.AddrSpace():
		return "it keeps the address space"
	case from.IsScalable() != to.IsScalable() || bitsOf(from) != bitsOf(to):
		return "it keeps the number of bits"
	}
	return ""
}

// bitsOf counts the bits that a bitcast keeps. A pointer counts as one, whatever its width.
func bitsOf(t *ir.Type) uint64 {
	switch {
	case t.IsVector():
		return t.Len() * bitsOf(t.Elem())
	case t.IsPointer():
		return 1
	case t == ir.X86MMX:
		return 64
	case t == ir.X86AMX:
		return 8192
	}
	return uint64(max(t.Bits(), t.ByteBits()))
}
