package legaltype

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/legalize/constant"
	"github.com/llegal/llegal/internal/legalize/word"
	"github.com/llegal/llegal/ir"
)

// A storage gives each type in memory a legal one of the same size, in which every byte stays where it is. An integer
// becomes the cells that are accessed for it, and a vector an array.
type storage struct {
	Legal
	layout *ir.Layout
	shapes map[*ir.Type]shape
}

// A shape is the legal type that stands for another. That is nil if there is none.
type shape struct {
	t *ir.Type
	// fields has the new index of each of a struct's fields, which padding may have moved.
	fields []int
}

func newStorage(pass *analysis.Pass, legal Legal) *storage {
	return &storage{legal, pass.Layout, map[*ir.Type]shape{}}
}

func (s *storage) size(t *ir.Type) uint64 {
	size, _ := s.layout.Size(t)
	return size
}

func (s *storage) shapeOf(t *ir.Type) shape {
	found, known := s.shapes[t]
	if known {
		return found
	}
	found = s.reshape(t)
	if _, sized := s.layout.Size(t); found.t != t && (!sized || found.t == nil || s.size(found.t) != s.size(t)) {
		found = shape{}
	}
	s.shapes[t] = found
	return found
}

func (s *storage) reshape(t *ir.Type) shape {
	switch {
	case s.lacksVector(t):
		return shape{t: s.reshapeVector(t)}
	case s.lacks(t):
		return s.reshapeInteger(t)
	case t.IsStruct():
		return s.reshapeStruct(t)
	case !t.IsArray() || s.shapeOf(t.Elem()).t == t.Elem():
		return shape{t: t}
	case s.shapeOf(t.Elem()).t == nil:
		return shape{}
	}
	return shape{t: ir.ArrayOf(t.Len(), s.shapeOf(t.Elem()).t)}
}

func (s *storage) reshapeVector(t *ir.Type) *ir.Type {
	lane := s.shapeOf(t.Elem()).t
	if !address.HasPlainLanes(s.layout, t) || lane == nil {
		lane = ir.I8
	}
	if count := s.size(t) / s.size(lane); count != 1 {
		return ir.ArrayOf(count, lane)
	}
	return lane
}

func (s *storage) reshapeInteger(t *ir.Type) shape {
	cells := word.Cells(s.layout, t, s.Word)
	first := cells[0].Type
	switch {
	case len(cells) == 1 && s.size(first) == s.size(t):
		return shape{t: first}
	case first == cells[len(cells)-1].Type:
		return shape{t: ir.ArrayOf(s.size(t)/s.size(first), first)}
	}
	fields, offsets := make([]*ir.Type, len(cells)), make([]uint64, len(cells))
	for i, cell := range cells {
		fields[i], offsets[i] = cell.Type, uint64(cell.Offset)
	}
	return s.arrange(false, fields, offsets, s.size(t))
}

func (s *storage) reshapeStruct(t *ir.Type) shape {
	fields, offsets, changed := make([]*ir.Type, t.Len()), make([]uint64, t.Len()), false
	for i, field := range t.Fields() {
		fields[i] = s.shapeOf(field).t
		if fields[i] == nil {
			return shape{}
		}
		offsets[i], _ = s.layout.Offset(t, uint64(i))
		changed = changed || fields[i] != field
	}
	if !changed {
		return shape{t: t}
	}
	return s.arrange(t.IsPacked(), fields, offsets, s.size(t))
}

// arrange makes a struct with fields at given offsets, and pads it where their alignments do not.
func (s *storage) arrange(packed bool, fields []*ir.Type, offsets []uint64, size uint64) shape {
	var all []*ir.Type
	var indices []int
	end, strictest := uint64(0), uint64(1)
	padTo := func(offset, align uint64) {
		if (end+align-1)/align*align < offset {
			all = append(all, ir.ArrayOf(offset-end, ir.I8))
		}
	}
	for i, field := range fields {
		align := uint64(1)
		if !packed {
			align = s.layout.Align(field)
		}
		if offsets[i]%align != 0 {
			return shape{}
		}
		padTo(offsets[i], align)
		all, indices = append(all, field), append(indices, len(all))
		end, strictest = offsets[i]+s.size(field), max(strictest, align)
	}
	padTo(size, strictest)
	return shape{ir.StructOf(packed, all...), indices}
}

func (s *storage) changes(t *ir.Type) bool { return s.shapeOf(t).t != nil && s.shapeOf(t).t != t }

func (s *storage) title(t *ir.Type) string { return fmt.Sprintf("Lay out %s as %s", t, s.shapeOf(t).t) }

// offerInstr offers to retype an alloca, or the GEPs that an instruction is or holds. It reports whether there are any.
func (s *storage) offerInstr(pass *analysis.Pass, d *analysis.Diagnostic, in ir.Instr) bool {
	var found []ir.Instr
	note := func(in ir.Instr) {
		if (in.Op() == ir.Alloca || in.Op() == ir.GetElementPtr && s.keepsPath(in)) && s.changes(in.StatedType()) {
			found = append(found, in)
		}
	}
	note(in)
	for operand := range in.Operands() {
		operand.Walk(func(v ir.Operand) bool {
			if v.Kind() == ir.ConstantExpr && !pass.TypedPointers() {
				note(v.Def())
			}
			return true
		})
	}
	if len(found) == 0 {
		return false
	}
	d.Offer(fixes.Fix{Title: s.title(found[0].StatedType()), Key: in, Apply: func(e *fixes.Editor) {
		for _, each := range found {
			s.retype(e, each)
		}
	}})
	return true
}

// keepsPath reports whether a GEP's indices lead to the same place in the new type.
func (s *storage) keepsPath(gep ir.Instr) bool {
	t := gep.StatedType()
	for i := 2; i < gep.NumOperands(); i++ {
		index, _ := gep.Operand(i).Uint()
		if t.IsVector() && (t.Len() == 1 || !address.HasPlainLanes(s.layout, t)) {
			return false
		}
		t = t.Member(index)
	}
	return gep.Type().IsPointer()
}

func (s *storage) retype(e *fixes.Editor, in ir.Instr) {
	old := in.StatedType()
	t := s.shapeOf(old).t
	switch {
	case e.Module().TypedPointers():
		s.retypeThroughCasts(e, in)
	case in.Op() == ir.Alloca:
		e.ReplaceText(in.BodySpan(), "$V", s.alloca(in))
	default:
		e.ReplaceText(in.StatedTypeSpan(), "$V", t)
		indices, _ := s.path(in)
		for i, index := range indices {
			if index != fixes.Of(in.Operand(i+1)) {
				e.Replace(in.Operand(i+1), index)
			}
		}
	}
}

// alloca keeps the alignment that the old type gave.
func (s *storage) alloca(in ir.Instr) fixes.Text {
	align := in.Align()
	if align == 0 {
		align = s.layout.PreferredAlign(in.StatedType())
	}
	parts := []fixes.Text{fixes.Format("alloca $F$V", in.Flags(), s.shapeOf(in.StatedType()).t)}
	if in.NumOperands() > 0 {
		parts = append(parts, fixes.Format("$T", in.Operand(0)))
	}
	parts = append(parts, fixes.Format("align $V", align))
	if space := in.Type().AddrSpace(); space != 0 {
		parts = append(parts, fixes.Format("addrspace($V)", space))
	}
	return fixes.Join(", ", parts...)
}

// path is a GEP's indices into the new type, and the old type that they reach.
func (s *storage) path(gep ir.Instr) (indices []fixes.Value, t *ir.Type) {
	t = gep.StatedType()
	for i, index := range gep.Indices() {
		n, _ := index.Uint()
		v := fixes.Of(index)
		if fields := s.shapeOf(t).fields; i > 0 && t.IsStruct() && fields != nil {
			v = fixes.Int(ir.I32, int64(fields[n]))
		}
		if i > 0 {
			t = t.Member(n)
		}
		indices = append(indices, v)
	}
	return indices, t
}

// retypeThroughCasts gives the users of a typed pointer the type that they had.
func (s *storage) retypeThroughCasts(e *fixes.Editor, in ir.Instr) {
	at, name, t := e.Before(in), fixes.Hint(in.Local().Name(), "legal"), s.shapeOf(in.StatedType()).t
	pointer := ir.PointerTo(t, in.Type().AddrSpace())
	var result fixes.Value
	if in.Op() == ir.Alloca {
		result = at.Emit(name, pointer, "$V", s.alloca(in))
	} else {
		base := at.Emit(fixes.Hint(in.Pointer().Name(), "cast"), pointer, "bitcast $T to $V", in.Pointer(), pointer)
		indices, reached := s.path(in)
		pointer = ir.PointerTo(s.shapeOf(reached).t, in.Type().AddrSpace())
		result = at.Emit(name, pointer, "getelementptr $F$V, $V", in.Flags(), t, fixes.List(append([]fixes.Value{base}, indices...)...))
	}
	if result.Type != in.Type() {
		result = at.Emit(name, in.Type(), "bitcast $T to $V", result, in.Type())
	}
	e.ReplaceInstr(in, result)
}

// offerVariable offers to retype a global variable. Other modules see the same bytes.
func (s *storage) offerVariable(pass *analysis.Pass, d *analysis.Diagnostic, g *ir.Global) {
	if pass.TypedPointers() || !s.changes(g.ValueType) || g.Defined && !s.canSpell(g.Initializer()) {
		return
	}
	d.Offer(fixes.Fix{Title: s.title(g.ValueType), Key: g, Apply: func(e *fixes.Editor) {
		replaced, text := g.TypeSpan(), s.shapeOf(g.ValueType).t.String()
		if g.Defined {
			replaced, text = replaced.Through(g.Initializer().Span()), text+" "+s.spell(g.Initializer(), g.ValueType)
		}
		if g.Align() == 0 && s.layout.PreferredAlign(g.ValueType) > s.layout.PreferredAlign(s.shapeOf(g.ValueType).t) {
			text += fmt.Sprint(", align ", s.layout.PreferredAlign(g.ValueType))
		}
		e.ReplaceText(replaced, "$V", text)
	}})
}

func isUniform(v ir.Operand) bool { return v.IsUndefined() || v.Kind() == ir.ZeroInitializer }

func (s *storage) canSpell(initializer ir.Operand) bool {
	return initializer.Walk(func(v ir.Operand) bool {
		t := v.Type()
		if !s.changes(t) || isUniform(v) {
			return true
		}
		return v.Kind() != ir.ConstantExpr && (!t.IsVector() || address.HasPlainLanes(s.layout, t) && t.Len() <= fixes.MaxElements)
	})
}

// spell writes a constant of type old as one of the new type.
func (s *storage) spell(v ir.Operand, old *ir.Type) string {
	now := s.shapeOf(old)
	if now.t == old || isUniform(v) {
		return v.Text()
	}
	var members []string
	if old.IsInt() {
		for _, cell := range word.Cells(s.layout, old, s.Word) {
			members = append(members, spellCell(v.BigInt(), old, cell))
		}
	}
	for i := range old.Len() {
		element := v.Element(int(i))
		if v.Kind() == ir.SplatLiteral {
			element = v.Element(0)
		}
		members = append(members, s.spell(element, old.Member(i)))
	}
	if !now.t.IsAggregate() || old.IsVector() && now.t == s.shapeOf(old.Elem()).t {
		return members[0]
	}
	return spellAggregate(now, members)
}

func spellCell(n *big.Int, t *ir.Type, cell word.Cell) string {
	bits := new(big.Int).Mod(n, new(big.Int).Lsh(big.NewInt(1), uint(t.Bits())))
	bits.Rsh(bits, uint(cell.Shift)).And(bits, new(big.Int).SetUint64(word.Mask(64)))
	text, _ := constant.OfBits(cell.Type, bits.Uint64()).Constant()
	return text
}

// spellAggregate puts the members in their places, and zeros in the padding.
func spellAggregate(to shape, members []string) string {
	all := make([]string, to.t.Len())
	for i, member := range members {
		if to.fields != nil {
			i = to.fields[i]
		}
		all[i] = member
	}
	for i, member := range all {
		t := to.t.Member(uint64(i))
		if member == "" {
			member, _ = constant.Zero(t).Constant()
		}
		all[i] = t.String() + " " + member
	}
	switch list := strings.Join(all, ", "); {
	case to.t.IsArray():
		return "[" + list + "]"
	case to.t.IsPacked():
		return "<{ " + list + " }>"
	default:
		return "{ " + list + " }"
	}
}
