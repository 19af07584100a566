package difftest

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// The host is little-endian, has 64-bit pointers, no GPU and nothing at address 0. Where the target differs, a version
// is rewritten to do on the host what it would do there.

// hostLayout is a layout with the host's byte order and pointer size. A program keeps no plain pointer in memory, so
// every object keeps its size.
func hostLayout(layout string) string {
	specs := slices.DeleteFunc(strings.Split(layout, "-"), func(spec string) bool {
		return spec == "e" || spec == "E" || strings.HasPrefix(spec, "p:")
	})
	return strings.Join(append([]string{"e"}, specs...), "-")
}

// emulate rewrites one instruction for the host.
func (s *instrumenter) emulate(in ir.Instr) {
	switch {
	case in.AccessType() != nil:
		s.emulateAddress(in)
		s.emulateByteOrder(in)
	case in.Op() == ir.GetElementPtr:
		s.replace(in.Pointer().Span(), hostPointer(in.Pointer()))
	case in.Op() == ir.BitCast:
		s.emulateLaneOrder(in)
	case intrinsic.Is(in.CalleeName(), "llvm.experimental.convergence"): // one thread has none to converge with
		s.replace(in.Span(), "")
	case isResourceCall(in, "handlefrombinding"):
		s.emulateBinding(in)
	case isResourceCall(in, "getpointer"):
		s.emulateElement(in)
	case intrinsic.Is(in.CalleeName(), "llvm.dx"):
		s.emulateHLSL(in)
	}
}

// hostPointer spells a pointer, with memory of the runtime's in place of null.
func hostPointer(pointer ir.Operand) string {
	if pointer.Kind() == ir.NullLiteral {
		return fmt.Sprint("@zero.", pointer.Type().AddrSpace())
	}
	return pointer.Text()
}

// emulateAddress wraps the offset of an access from the root of its GEPs, if offsets have 32 bits.
func (s *instrumenter) emulateAddress(access ir.Instr) {
	pointer, t := access.Pointer(), access.Pointer().Type()
	root, mayWrap := pointer, false
	for gep := root.Def(); gep.Op() == ir.GetElementPtr; gep = root.Def() {
		root, mayWrap = gep.Pointer(), mayWrap || !gep.Has(ir.InBounds)
	}
	if !mayWrap || pointer.IsConstant() || s.layout.IndexBits(t.AddrSpace()) != 32 {
		s.replace(pointer.Span(), hostPointer(pointer))
		return
	}
	start := fmt.Sprintf("%s %s", root.Type(), hostPointer(root))
	offset := s.emit("sub i32 %s, %s", s.emit("ptrtoint %s %s to i32", t, pointer.Text()), s.emit("ptrtoint %s to i32", start))
	s.replace(pointer.Span(), s.emit("getelementptr i8, %s, i32 %s", start, offset))
	s.placeBefore(access)
}

// emulateByteOrder swaps what a big-endian target loads or stores.
func (s *instrumenter) emulateByteOrder(access ir.Instr) {
	if !s.layout.BigEndian() {
		return
	}
	if t, stored := access.AccessType(), access.Operand(0); access.Op() == ir.Store {
		s.replace(stored.Span(), s.swapBytes(t, stored.Text()))
		s.placeBefore(access)
	} else if access.Op() == ir.Load {
		s.redefine(access, func(raw string) string { return s.swapBytes(t, raw) })
	}
}

// emulateInitializer swaps the integers that a big-endian target starts with.
func (s *instrumenter) emulateInitializer(v ir.Operand) {
	if !v.Valid() || !s.layout.BigEndian() || v.Kind() == ir.ConstantExpr {
		return
	}
	for element := range v.Elements() {
		s.emulateInitializer(element)
	}
	if bits := v.Type().Bits(); v.Kind() == ir.IntLiteral && bits%8 == 0 {
		n := v.BigInt()
		bytes := n.Mod(n, new(big.Int).Lsh(big.NewInt(1), uint(bits))).FillBytes(make([]byte, bits/8))
		slices.Reverse(bytes)
		s.replace(v.Span(), n.SetBytes(bytes).String())
	}
}

func (s *instrumenter) swapBytes(t *ir.Type, v string) string {
	if t.IsAggregate() {
		for i := range t.Len() {
			member := s.swapBytes(t.Member(i), s.emit("extractvalue %s %s, %d", t, v, i))
			v = s.emit("insertvalue %s %s, %s %s, %d", t, v, t.Member(i), member, i)
		}
		return v
	}
	bits := t.Scalar().Bits()
	if bits <= 8 || bits%8 != 0 { // a program reads part of a byte only as it wrote it
		return v
	}
	if bits%16 != 0 { // which llvm.bswap does not take
		wider := t.WithScalar(ir.Int(bits + 8))
		swapped := s.swapBytes(wider, s.emit("zext %s %s to %s", t, v, wider))
		eight := "8"
		if t.IsVector() {
			eight = fmt.Sprintf("splat (%s 8)", wider.Elem())
		}
		return s.emit("trunc %s %s to %s", wider, s.emit("lshr %s %s, %s", wider, swapped, eight), t)
	}
	integer := t.WithScalar(ir.Int(bits))
	swapped := s.emit("call %[1]s @llvm.bswap(%[1]s %[2]s)", integer, s.emit("bitcast %s %s to %s", t, v, integer))
	return s.emit("bitcast %s %s to %s", integer, swapped, t)
}

// emulateLaneOrder makes lane 0 the most significant in a big-endian target's bitcast.
func (s *instrumenter) emulateLaneOrder(cast ir.Instr) {
	source := cast.Operand(0)
	if !s.layout.BigEndian() || source.Type().Len() == cast.Type().Len() {
		return
	}
	s.replace(source.Span(), s.reverseLanes(source.Type(), source.Text()))
	s.placeBefore(cast)
	s.redefine(cast, func(raw string) string { return s.reverseLanes(cast.Type(), raw) })
}

func (s *instrumenter) reverseLanes(t *ir.Type, v string) string {
	if !t.IsVector() {
		return v
	}
	return s.emit("call %[1]s @llvm.vector.reverse(%[1]s %[2]s)", t, v)
}

// redefine gives an instruction's name to what convert makes of its result.
func (s *instrumenter) redefine(in ir.Instr, convert func(raw string) string) {
	raw := s.name()
	s.replace(in.Local().NameSpan(), raw)
	converted := convert(raw)
	fmt.Fprintf(&s.code, "\n  %s = select i1 true, %[2]s %[3]s, %[2]s poison", in.Local(), in.Type(), converted)
}
