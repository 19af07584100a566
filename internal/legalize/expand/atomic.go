package expand

import (
	"fmt"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// An update is what an atomicrmw stores, given what it found and its operand.
type update func(x *builder, old, operand value) value

func byInteger(op ir.Opcode) update {
	return func(x *builder, old, operand value) value { return x.op("new", op, old, operand) }
}

func byReal(op ir.Opcode) update {
	return func(x *builder, old, operand value) value { return x.arithmetic("new", op, old, operand) }
}

func byIntrinsic(name string) update {
	return func(x *builder, old, operand value) value { return x.intrinsic(name, old, operand) }
}

// byExtremum never calls the intrinsic, since back ends take it for one that treats NaN otherwise.
func byExtremum(predicate string, keepsNaN bool) update {
	return func(x *builder, old, operand value) value {
		return floatExtremum(predicate, keepsNaN)(x, []value{old, operand})
	}
}

var updates = map[string]update{
	"add": byInteger(ir.Add), "sub": byInteger(ir.Sub), "and": byInteger(ir.And), "or": byInteger(ir.Or), "xor": byInteger(ir.Xor),
	"max": byIntrinsic("smax"), "min": byIntrinsic("smin"), "umax": byIntrinsic("umax"), "umin": byIntrinsic("umin"),
	"fadd": byReal(ir.FAdd), "fsub": byReal(ir.FSub), "fmax": byIntrinsic("maxnum"), "fmin": byIntrinsic("minnum"),
	"fmaximum": byExtremum("ogt", true), "fminimum": byExtremum("olt", true),
	"fmaximumnum": byExtremum("ogt", false), "fminimumnum": byExtremum("olt", false),
	"usub_sat": byIntrinsic("usub.sat"),
	"xchg":     func(_ *builder, _, operand value) value { return operand },
	"nand":     func(x *builder, old, operand value) value { return x.not(x.op("both", ir.And, old, operand)) },
	"uinc_wrap": func(x *builder, old, limit value) value {
		return x.choose("new", x.compare("wraps", "uge", old, limit), x.zero(old.Type), x.by("next", ir.Add, old, 1))
	},
	"udec_wrap": func(x *builder, old, limit value) value {
		next := x.by("next", ir.Add, old, -1) // which is the greatest number if old is 0
		return x.intrinsic("umin", next, limit)
	},
	"usub_cond": func(x *builder, old, operand value) value {
		operand = x.pin(operand)
		return x.choose("new", x.compare("enough", "uge", old, operand), x.op("diff", ir.Sub, old, operand), old)
	},
}

// IsAtomicKnown reports whether the fixes for atomic accesses apply to one.
func IsAtomicKnown(in ir.Instr) bool {
	t := in.AccessType()
	if !isExpandable(t) || t.Scalar().IsFloat() && formats[t.Scalar()] == (format{}) && in.Predicate() != "fadd" && in.Predicate() != "fsub" {
		return false
	}
	return in.Op() != ir.AtomicRMW || updates[in.Predicate()] != nil
}

// alignment is ", align N", for which the default of an atomicrmw or a cmpxchg is its size.
func alignment(in ir.Instr) string {
	t := in.AccessType()
	if in.Align() == 0 && t.Scalar().IsNumber() {
		return fmt.Sprint(", align ", max(1, t.Len())*uint64(t.Scalar().Bits())/8)
	} else if in.Align() == 0 {
		return ""
	}
	return fmt.Sprint(", align ", in.Align())
}

// synchronization spells an instruction's scope, and an ordering.
func synchronization(in ir.Instr, ordering ir.Ordering) string {
	if _, scope := in.SyncScope(); scope.Valid() {
		return scope.Text() + " " + ordering.String()
	}
	return ordering.String()
}

// PlainAccess is the fix that makes an access not atomic, for memory that the caller knows only one thread to reach.
func PlainAccess(in ir.Instr, target Target) fixes.Fix {
	return fixes.Fix{Title: "Make it a plain access, since no other invocation shares the memory", Apply: func(e *fixes.Editor) {
		x, t, volatile := newBuilder(e, in, target), in.AccessType(), in.Flags()&ir.Volatile
		store := func(v value) { x.Do("store $F$T, $T$V", volatile, v.Value, in.Pointer(), alignment(in)) }
		if in.Op() == ir.Store {
			store(x.operand(in.Operand(0)))
			e.Erase(in)
			return
		}
		old := x.emit("old", t, "load $F$V, $T$V", volatile, t, in.Pointer(), alignment(in))
		switch in.Op() {
		case ir.AtomicRMW:
			store(updates[in.Predicate()](x, old, x.operand(in.Operand(1))))
		case ir.CmpXchg:
			equal := x.emit("equal", ir.I1, "icmp eq $T, $V", old, in.Operand(1))
			store(x.choose("new", equal, x.operand(in.Operand(2)), old))
			old = pair(old, equal)
		}
		x.replace(old)
	}}
}

// IntegerAccess is the fix that makes an atomic access of a pointer one of an integer.
func IntegerAccess(in ir.Instr, layout *ir.Layout) fixes.Fix {
	return fixes.Fix{Title: "Access it as an integer (an optimizer may lose track of what it points to)", Unsafe: true, Apply: func(e *fixes.Editor) {
		x, t, flags := newBuilder(e, in, Target{}), in.AccessType(), in.Flags()&(ir.Weak|ir.Volatile)
		integer, order := ir.Int(layout.PointerBits(t.AddrSpace())), synchronization(in, in.Ordering())
		address := func(operand int) value {
			return x.cast("address", ir.PtrToInt, x.operand(in.Operand(operand)), integer)
		}
		pointer := func(v value) value { return x.cast("pointer", ir.IntToPtr, v, t) }
		switch in.Op() {
		case ir.Store:
			e.Replace(in.Operand(0), address(0).Value)
		case ir.Load:
			x.replace(pointer(x.emit("address", integer, "load atomic $F$V, $T $V$V", flags, integer, in.Pointer(), order, alignment(in))))
		case ir.AtomicRMW:
			x.replace(pointer(x.emit("old", integer, "atomicrmw $Fxchg $T, $T $V$V", flags, in.Pointer(), address(1), order, alignment(in))))
		default:
			old, swapped := x.compareAndSwap(flags, address(1), address(2), in.FailureOrdering())
			x.replace(pair(pointer(old), swapped))
		}
	}}
}

// compareAndSwap is a cmpxchg on the origin's address, with its scope and ordering.
func (x *builder) compareAndSwap(flags ir.Flags, expected, desired value, onFailure ir.Ordering) (found, swapped value) {
	in, t := x.origin, expected.Type
	both := x.emit("swap", ir.StructOf(false, t, ir.I1), "cmpxchg $F$T, $T, $T $V $V$V",
		flags, in.Pointer(), expected, desired, synchronization(in, in.Ordering()), onFailure, alignment(in))
	return x.emit("found", t, "extractvalue $T, 0", both), x.emit("swapped", ir.I1, "extractvalue $T, 1", both)
}

// CompareAndSwapLoop is the fix that computes an atomicrmw's new value, and retries until no other thread came between.
// It compares bits, so that a NaN or a signed zero cannot mislead it.
func CompareAndSwapLoop(rmw ir.Instr, target Target) fixes.Fix {
	return fixes.Fix{Title: "Replace with a compare-and-swap loop", Apply: func(e *fixes.Editor) {
		x, t, volatile := newBuilder(e, rmw, target), rmw.AccessType(), rmw.Flags()&ir.Volatile
		integer, operand := ir.Int(max(1, int(t.Len()))*t.Scalar().Bits()), x.pin(x.operand(rmw.Operand(1)))
		guess := x.emit("guess", integer, "load atomic $F$V, $T $V$V", volatile, integer, rmw.Pointer(), synchronization(rmw, ir.Monotonic), alignment(rmw))
		var old value
		x.repeat("retry", []value{guess}, func(expected []value) ([]value, value) {
			old = x.cast("old", ir.BitCast, expected[0], t)
			desired := x.cast("bits", ir.BitCast, updates[rmw.Predicate()](x, old, operand), integer)
			found, swapped := x.compareAndSwap(volatile, expected[0], desired, ir.Monotonic)
			return []value{found}, swapped
		})
		x.replace(old)
	}}
}
