package verify

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/base/rare"
	"github.com/llegal/llegal/ir"
)

var atomic = &analysis.Analyzer{
	ID:       "verify/atomic",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "An atomic instruction with an ordering or a type that it cannot have.",
		Detail: "A load cannot release and a store cannot acquire, and both need `align`. The value is a number or a " +
			"pointer whose size is a power of two bytes, and of the kind that the operation of `atomicrmw` works on.",
		Example: "define i32 @peek(ptr %p) {\n  %x = load atomic i32, ptr %p release, align 4\n  ret i32 %x\n}\n",
	},
	Function: onlyWith(rare.Atomic, eachInstr(checkAtomic, ir.Load, ir.Store, ir.AtomicRMW, ir.CmpXchg, ir.Fence)),
}

func checkAtomic(_ *analysis.Pass, in ir.Instr) *fault {
	op, ordering := in.Op(), in.Ordering()
	if ordering == ir.NotAtomic {
		return nil
	}
	plain := op == ir.Load || op == ir.Store
	switch failure := in.FailureOrdering(); {
	case !ordering.Suits(op, false):
		return faultf(in.BodySpan().Word(ordering.String()), "%s cannot have the ordering %s", op, ordering)
	case !failure.Suits(op, true):
		return faultf(in.BodySpan(), "the failure ordering of cmpxchg cannot be %s", failure)
	case in.Has(ir.Elementwise) && ordering == ir.SeqCst:
		return faultf(in.BodySpan().Word(ordering.String()), "an elementwise atomicrmw cannot have the ordering %s", ordering)
	case plain && in.Align() == 0:
		return faultf(in.BodySpan(), "an atomic %s needs 'align'", op)
	case op == ir.Fence:
		return nil
	}
	return worst(checkAtomicType(in), mustBe(in.Operand(2), in.AccessType(), "the new value, like the compared one,"))
}

func checkAtomicType(in ir.Instr) *fault {
	t := in.AccessType()
	lane := t.Scalar()
	ok, wanted := lane.IsNumber() || lane.IsPointer() || lane.Kind() == ir.ByteType, "a number, a pointer or a vector"
	switch operation := in.Predicate(); {
	case in.Op() == ir.CmpXchg:
		ok, wanted = t.IsInt() || t.IsPointer(), "an integer or a pointer"
	case operation == "":
	case in.Has(ir.Elementwise) && (!t.IsVector() || t.IsScalable()):
		ok, wanted = false, "a vector of fixed length"
	case operation == "xchg":
		ok, wanted = (lane.IsNumber() || lane.IsPointer()) && (!t.IsVector() || in.Has(ir.Elementwise)), "a number or a pointer"
	case strings.HasPrefix(operation, "f"):
		ok, wanted = lane.IsFloat() && !t.IsScalable(), "a floating-point number or vector"
	default:
		ok, wanted = lane.IsInt() && !t.IsScalable(), "an integer or a vector of them"
	}
	if !ok {
		return faultf(in.BodySpan(), "this atomic operation needs %s, not %s", wanted, t)
	} else if bits := bitsOf(t); !lane.IsPointer() && (bits < 8 || bits&(bits-1) != 0) {
		return faultf(in.BodySpan(), "an atomic access must be a power of two bytes wide, but %s has %s", t, printable.Plural(int(bits), "bit"))
	}
	return nil
}
