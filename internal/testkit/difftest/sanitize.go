package difftest

import (
	"fmt"

	"github.com/llegal/llegal/ir"
)

// Hardware ignores a false alignment and a flag that does not hold, but an optimizer does not. So each version runs with
// checks for them. No generated program breaks one, even in a value that is never used.

// A fault is a promise that an instruction broke. The runtime keeps the last one.
type fault int

const (
	misaligned fault = iota + 1
	wrapped
	inexact
	notDisjoint
	negative
	overshifted
	laneOutOfRange
	partOfTexel
)

func (f fault) Error() string {
	return [...]string{
		misaligned: "an access is not aligned as it says", wrapped: "nuw or nsw does not hold", inexact: "exact does not hold",
		notDisjoint: "disjoint does not hold", negative: "nneg or samesign does not hold", overshifted: "a shift is by the width or more",
		laneOutOfRange: "a lane index is out of range", partOfTexel: "an element of a typed buffer is accessed in parts",
	}[f]
}

// forbid records a fault if a comparison holds in any lane.
func (s *instrumenter) forbid(f fault, predicate string, t *ir.Type, x, y string) {
	holds := s.emit("icmp %s %s %s, %s", predicate, t, x, y)
	if t.IsVector() {
		holds = s.emit("call i1 @llvm.vector.reduce.or(%s %s)", t.WithScalar(ir.I1), holds)
	}
	fmt.Fprintf(&s.code, "\n  call void @fault(i1 %s, i32 %d)", holds, f)
}

func uniform(t *ir.Type, n uint64) string {
	if t.IsVector() {
		return fmt.Sprintf("splat (%s %d)", t.Elem(), n)
	}
	return fmt.Sprint(n)
}

// check writes the code that follows one instruction.
func (s *instrumenter) check(in ir.Instr) {
	if in.Operand(0).IsUndefined() && in.Op() != ir.InsertElement || in.Op().IsBinary() && in.Operand(1).IsUndefined() {
		return
	}
	t, x, y, result := in.Operand(0).Type(), in.Operand(0).Text(), in.Operand(1).Text(), in.Local().String()
	switch op := in.Op(); op {
	case ir.Load, ir.Store, ir.AtomicRMW, ir.CmpXchg:
		s.checkAlignment(in)
	case ir.GetElementPtr:
		if in.Has(ir.NUW) {
			s.forbid(wrapped, "ult", in.Type(), result, x)
		}
	case ir.Add, ir.Sub, ir.Mul, ir.Trunc:
		s.checkWrapping(in)
	case ir.Shl, ir.LShr, ir.AShr:
		if amount, constant := in.Operand(1).Uint(); !constant || amount >= uint64(t.Bits()) {
			s.forbid(overshifted, "ugt", t, y, uniform(t, uint64(t.Scalar().Bits()-1)))
		}
		s.checkWrapping(in)
		if in.Has(ir.Exact) {
			s.forbid(inexact, "ne", t, s.emit("shl %s %s, %s", t, result, y), x)
		}
	case ir.UDiv, ir.SDiv:
		if in.Has(ir.Exact) {
			s.forbid(inexact, "ne", t, s.emit("mul %s %s, %s", t, result, y), x)
		}
	case ir.Or:
		if in.Has(ir.Disjoint) {
			s.forbid(notDisjoint, "ne", t, s.emit("and %s %s, %s", t, x, y), uniform(t, 0))
		}
	case ir.ZExt, ir.UIToFP:
		if in.Has(ir.NNeg) {
			s.forbid(negative, "slt", t, x, uniform(t, 0))
		}
	case ir.ICmp:
		if in.Has(ir.SameSign) {
			s.forbid(negative, "slt", t, s.emit("xor %s %s, %s", t, x, y), uniform(t, 0))
		}
	case ir.ExtractElement, ir.InsertElement:
		index := in.Operand(in.NumOperands() - 1)
		if lane, constant := index.Uint(); !constant || lane >= t.Len() {
			s.forbid(laneOutOfRange, "ugt", index.Type(), index.Text(), fmt.Sprint(t.Len()-1))
		}
	}
}

func (s *instrumenter) checkAlignment(access ir.Instr) {
	if access.AccessType().Kind() == ir.TargetType { // the host gives it another size
		return
	}
	align := access.Align()
	if align == 0 {
		align = s.layout.Align(access.AccessType())
	}
	if pointer := access.Pointer(); align > 1 {
		address := s.emit("ptrtoint %s %s to i64", pointer.Type(), pointer.Text())
		s.forbid(misaligned, "ne", ir.I64, s.emit("and i64 %s, %d", address, align-1), "0")
	}
}

// checkWrapping compares a result with the exact one, which a type of twice the width holds.
func (s *instrumenter) checkWrapping(in ir.Instr) {
	t := in.Operand(0).Type()
	for _, flag := range []struct {
		ir.Flags
		extend string
	}{{ir.NUW, "zext"}, {ir.NSW, "sext"}} {
		if !in.Has(flag.Flags) {
			continue
		} else if in.Op() == ir.Trunc {
			s.forbid(wrapped, "ne", t, s.emit("%s %s %s to %s", flag.extend, in.Type(), in.Local(), t), in.Operand(0).Text())
			continue
		}
		wide := t.WithScalar(ir.Int(2 * max(32, t.Scalar().Bits())))
		widen := func(v string) string { return s.emit("%s %s %s to %s", flag.extend, t, v, wide) }
		exact := s.emit("%s %s %s, %s", in.Op(), wide, widen(in.Operand(0).Text()), widen(in.Operand(1).Text()))
		s.forbid(wrapped, "ne", wide, exact, widen(in.Local().String()))
	}
}
