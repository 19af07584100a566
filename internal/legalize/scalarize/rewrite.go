package scalarize

import (
	"strconv"
	"strings"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/legalize/undef"
	"github.com/llegal/llegal/ir"
)

func (s *splitter) rewrite(in ir.Instr, v *vector) {
	switch {
	case in.Op() == ir.Store:
		s.store(in)
		return
	case in.Op() == ir.ExtractElement:
		s.ReplaceInstr(in, s.pick(in))
		return
	case s.sinks(in):
		s.Erase(in)
		return
	}
	for index, read := range v.read {
		if read {
			v.lanes[index] = s.compute(in, index)
		}
	}
	switch {
	case !in.Type().IsVector():
		s.ReplaceInstr(in, v.lanes[0])
	case v.whole:
		s.rebuild(in, v.lanes)
	default:
		s.Erase(in)
	}
}

// sinks reports whether in is a scalar cut into lanes that are only extracted. Each is then computed on the line, and
// under the name, of its extract.
func (s *splitter) sinks(in ir.Instr) bool {
	v := s.split[in]
	if in.Op() != ir.BitCast || in.Operand(0).Type().IsVector() || v.whole {
		return false
	}
	extracts := 0
	for use := range in.Uses() {
		extracts++
		if extracts > len(v.lanes) || s.split[use.User()] != nil {
			return false
		}
	}
	return true
}

func (s *splitter) replaceExtract(in ir.Instr) {
	index, _ := fixedIndex(in)
	if def := in.Operand(0).Def(); s.sinks(def) {
		s.ReplaceInstr(in, s.bitcast(s.Before(in), def, index))
	} else {
		s.ReplaceInstr(in, s.lane(in.Operand(0), index))
	}
}

func (s *splitter) compute(in ir.Instr, index int) fixes.Value {
	at, name, t := s.Before(in), laneName(in.Local(), index), in.Type().Scalar()
	switch op := in.Op(); op {
	case ir.Phi:
		return s.Reserve(name, t)
	case ir.Load:
		return at.Emit(name, t, "load $F$V, $V$V", in.Flags(), t, s.laneAddress(in, index), attachments(in))
	case ir.BitCast:
		return s.bitcast(at, in, index)
	case ir.GetElementPtr:
		return s.laneGEP(in, index)
	case ir.Call:
		return s.laneCall(in, index)
	case ir.InsertElement:
		return s.insert(in, index)
	case ir.ShuffleVector:
		if source, lane := shuffled(in, index); lane >= 0 {
			return s.lane(source, lane)
		}
		return s.Undefined(t)
	case ir.Select:
		condition := s.lane(in.Operand(0), index)
		if !in.Operand(0).Type().IsVector() && in.Type().Len() > 1 {
			condition = s.pin(in.Operand(0))
		}
		return s.choice(in, name, condition, s.lane(in.Operand(1), index), s.lane(in.Operand(2), index))
	case ir.Freeze:
		return at.Emit(name, t, "freeze $T$V", s.lane(in.Operand(0), index), attachments(in))
	}
	return s.arithmetic(in, index)
}

func isSpelled(v fixes.Value, text string) bool {
	spelled, _ := v.Constant()
	return spelled == text
}

// arithmetic computes a lane of a unary or binary operation, a compare or a cast, all of which pass poison on.
func (s *splitter) arithmetic(in ir.Instr, index int) fixes.Value {
	at, name, op, t := s.Before(in), laneName(in.Local(), index), in.Op(), in.Type().Elem()
	a := s.lane(in.Operand(0), index)
	var b fixes.Value
	if in.NumOperands() > 1 {
		b = s.lane(in.Operand(1), index)
	}
	switch {
	case isSpelled(a, "poison") || isSpelled(b, "poison"):
		return fixes.Const(t, "poison")
	case op.IsCast():
		return at.Emit(name, t, "$V $F$T to $V$V", op, in.Flags(), a, t, attachments(in))
	case op == ir.FNeg:
		return at.Emit(name, t, "fneg $F$T$V", in.Flags(), a, attachments(in))
	case isIdentity(op, b):
		return a
	}
	return at.Emit(name, t, "$V $F$F$T, $V$V", op, in.Flags(), in.Predicate(), a, b, attachments(in))
}

func isIdentity(op ir.Opcode, right fixes.Value) bool {
	switch op {
	case ir.Add, ir.Sub, ir.Or, ir.Xor, ir.Shl, ir.LShr, ir.AShr:
		return isSpelled(right, "0")
	case ir.Mul, ir.UDiv, ir.SDiv:
		return isSpelled(right, "1")
	}
	return false
}

// choice selects between two lanes. Any value may stand for poison, but not for undef.
func (s *splitter) choice(in ir.Instr, name string, condition, yes, no fixes.Value) fixes.Value {
	switch {
	case isSpelled(condition, "true") || isSpelled(no, "poison") || yes == no:
		return yes
	case isSpelled(condition, "false") || isSpelled(yes, "poison"):
		return no
	}
	return s.Before(in).Emit(name, yes.Type, "select $F$T, $T, $T$V", in.Flags(), condition, yes, no, attachments(in))
}

// pin is a condition or an index that all lanes agree on, which they need not if it is undef.
func (s *splitter) pin(v ir.Operand) fixes.Value {
	if !s.hasFreeze || !undef.MayBe(v) {
		return fixes.Of(v)
	}
	if user := v.User(); !s.pinned[user].Valid() {
		s.pinned[user] = s.Before(user).Emit(fixes.Hint(v.Name(), "fr"), v.Type(), "freeze $T", v)
	}
	return s.pinned[v.User()]
}

// indexIs compares a variable index with a lane's number.
func (s *splitter) indexIs(in ir.Instr, index int) fixes.Value {
	variable := LaneIndex(in)
	return s.Before(in).Emit(fixes.Hint(variable.Name(), "is"+strconv.Itoa(index)), ir.I1,
		"icmp eq $T, $V", s.pin(variable), fixes.Int(variable.Type(), int64(index)))
}

func (s *splitter) insert(in ir.Instr, index int) fixes.Value {
	at, fixed := fixedIndex(in)
	if fixed && at == index {
		return fixes.Of(in.Operand(1))
	}
	old := s.lane(in.Operand(0), index)
	if fixed || index >= reach(in) {
		return old
	}
	return s.choice(in, laneName(in.Local(), index), s.indexIs(in, index), fixes.Of(in.Operand(1)), old)
}

// pick reads the lane at a variable index. An index out of range gave poison, so lane 0 will do for it.
func (s *splitter) pick(in ir.Instr) fixes.Value {
	source := in.Operand(0)
	if LaneIndex(in).Kind() == ir.IntLiteral { // and so out of range
		return s.Undefined(in.Type())
	}
	result := s.lane(source, 0)
	for index := 1; index < reach(in); index++ {
		lane := s.lane(source, index)
		result = s.choice(in, nameOf(in.Local())+".upto"+strconv.Itoa(index), s.indexIs(in, index), lane, result)
	}
	return result
}

func (s *splitter) definePhi(in ir.Instr, v *vector) {
	for index, read := range v.read {
		if !read {
			continue
		}
		var incoming []fixes.Text
		for value, block := range in.Incoming() {
			incoming = append(incoming, fixes.Format("[ $V, $V ]", s.lane(value, index), block))
		}
		s.Before(in).Define(v.lanes[index], "phi $F$V $V$V", in.Flags(), in.Type().Elem(), fixes.Join(", ", incoming...), attachments(in))
	}
}

func (s *splitter) store(in ir.Instr) {
	for index := range length(in.AccessType()) {
		lane := s.lane(in.Operand(0), index)
		s.Before(in).Do("store $F$T, $V$V", in.Flags(), lane, s.laneAddress(in, index), attachments(in))
	}
	s.Erase(in)
}

// laneAddress is the pointer operand and alignment for one lane of an access. The GEP is in bounds because the whole
// vector was accessed.
func (s *splitter) laneAddress(access ir.Instr, index int) fixes.Text {
	t, base := access.AccessType(), access.Pointer()
	if lanes := s.slots[base.Def()]; lanes != nil {
		return fixes.Format("$T", lanes[index])
	}
	unit, steps := t.Elem(), index
	if !address.HasPlainLanes(s.layout, t) {
		unit, steps = ir.I8, index*t.Elem().Bits()/8
	}
	size, _ := s.layout.Size(unit)
	align := address.AlignAt(address.AlignOf(s.layout, access), int64(size)*int64(steps))
	pointer, name := fixes.Of(base), fixes.Hint(base.Name(), "lane"+strconv.Itoa(index))
	if base.Local().Valid() {
		name = nameOf(base.Local()) + ".lane" + strconv.Itoa(index)
	}
	lanePointer := s.Module().PointerTo(t.Elem(), base.Type().AddrSpace())
	if base.Type().Pointee() != nil {
		pointer = s.Before(access).Emit(name, lanePointer, "getelementptr inbounds $V, $T, i32 0, i32 $V", t, s.vectorAddress(access), index)
	} else if index > 0 {
		pointer = s.Before(access).Emit(name, lanePointer, "getelementptr inbounds $V, $T, i32 $V", unit, base, steps)
	}
	return fixes.Format("$T, align $V", pointer, align)
}

// vectorAddress is the typed pointer of an access. A constant that misstates its base's pointee is written only once,
// since each copy would be one more fault.
func (s *splitter) vectorAddress(access ir.Instr) fixes.Value {
	base := access.Pointer()
	if !misstatesPointee(base.Def()) {
		return fixes.Of(base)
	}
	if !s.addresses[access].Valid() {
		s.addresses[access] = s.Before(access).Emit("vector", base.Type(), "getelementptr inbounds $V, $T, i32 0", access.AccessType(), base)
	}
	return s.addresses[access]
}

func misstatesPointee(gep ir.Instr) bool {
	for ; gep.IsConstant() && gep.Op() == ir.GetElementPtr; gep = gep.Pointer().Def() {
		if gep.Pointer().Type().Pointee() != gep.StatedType() {
			return true
		}
	}
	return false
}

// attachments are those that hold for each lane as for the whole. The editor itself adds !dbg.
func attachments(in ir.Instr) string {
	var text strings.Builder
	for _, a := range in.Attachments() {
		if a.Kind != "dbg" && a.Kind != "tbaa.struct" && a.Kind != "DIAssignID" {
			text.WriteString(", " + a.Span.Text())
		}
	}
	return text.String()
}
