package scalarize

import (
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

type splitter struct {
	*fixes.Editor
	*Group
	split map[ir.Instr]*vector
	// What is known of the vectors that stay.
	chains    map[ir.Local]chain
	extracted map[laneID]fixes.Value
	// pinned has the frozen condition or index of an instruction.
	pinned map[ir.Instr]fixes.Value
	// addresses has the instruction that stands for the constant pointer of an access.
	addresses map[ir.Instr]fixes.Value
}

// A vector is the result of an instruction that is split.
type vector struct {
	lanes []fixes.Value
	read  []bool
	// whole reports that something needs it as a vector.
	whole bool
}

type laneID struct {
	of    ir.Local
	index int
}

// LaneIndex is the index of an extractelement or insertelement.
func LaneIndex(in ir.Instr) ir.Operand { return in.Operand(in.NumOperands() - 1) }

// reach counts the lanes of its first operand that an instruction can get at: all, unless its index is too narrow.
func reach(in ir.Instr) int {
	lanes := length(in.Operand(0).Type())
	if in.Op() == ir.ExtractElement || in.Op() == ir.InsertElement {
		return min(lanes, 1<<min(LaneIndex(in).Type().Bits(), 16))
	}
	return lanes
}

// fixedIndex is the index of an extractelement or insertelement, if that is a literal within the vector.
func fixedIndex(in ir.Instr) (int, bool) {
	if in.Op() != ir.ExtractElement && in.Op() != ir.InsertElement {
		return 0, false
	}
	index, literal := LaneIndex(in).Uint()
	return int(index), literal && index < in.Operand(0).Type().Len()
}

func length(t *ir.Type) int {
	if !t.IsVector() {
		return 1
	}
	return int(t.Len())
}

// choose adds to the chosen instructions the inserts into their results.
func (s *splitter) choose() {
	for _, in := range s.instrs {
		if s.chosen(in) || in.Op() == ir.InsertElement && s.readsSplitLane(in) {
			n := length(in.Type())
			s.split[in] = &vector{lanes: make([]fixes.Value, n), read: make([]bool, n)}
		}
	}
}

// readsSplitLane reports whether in is an extract or insert with a fixed index, on a vector that is split.
func (s *splitter) readsSplitLane(in ir.Instr) bool {
	_, fixed := fixedIndex(in)
	return fixed && s.lanesOf(in.Operand(0)) != nil && s.reachable(in)
}

// readsInsertedLane reports whether an extract reads the result of an insert. Left alone, it would keep a vector alive
// whose other users are gone.
func (s *splitter) readsInsertedLane(extract ir.Instr) bool {
	return s.isFixedInsert(extract.Operand(0).Def()) && s.reachable(extract) && extract.Local().NumUses() > 0
}

// lanesOf is the split vector that v names, or nil. Unreachable values may define each other, so they are rebuilt.
func (s *splitter) lanesOf(v ir.Operand) *vector {
	if def := v.Def(); v.Type().IsVector() && s.split[def] != nil && s.reachable(def) {
		return s.split[def]
	}
	return nil
}

func (s *splitter) reachable(in ir.Instr) bool { return s.graph.Reachable(in.Block()) }

// demand marks the lanes that are read. Deleting unused instructions afterwards would miss those that only feed
// themselves around a loop.
func (s *splitter) demand() {
	var pending []laneID
	read := func(of ir.Local, index int) {
		if v := s.split[of.Instr()]; v != nil && index >= 0 && !v.read[index] {
			v.read[index], pending = true, append(pending, laneID{of, index})
		}
	}
	readOperand := func(v ir.Operand, index int) {
		if v.Type().IsVector() {
			read(v.Local(), index)
		}
	}
	inGroup := make(map[ir.Instr]bool, len(s.instrs))
	for _, in := range s.instrs {
		inGroup[in] = true
	}
	for _, in := range s.instrs {
		v := s.split[in]
		if v == nil {
			if index, _ := fixedIndex(in); s.readsSplitLane(in) {
				readOperand(in.Operand(0), index)
			}
			continue
		} else if !in.Type().IsVector() {
			v.read[0] = true
			for index := range reach(in) {
				readOperand(in.Operand(0), index)
			}
			continue
		} else if s.isIllegal(in.Type()) {
			continue
		}
		v.whole = !s.reachable(in) || in.Local().NumUses() == 0
		for use := range in.Uses() {
			user := use.User()
			v.whole = v.whole || s.split[user] == nil && !(inGroup[user] && s.readsSplitLane(user))
		}
		for index := 0; v.whole && index < len(v.read); index++ {
			read(in.Local(), index)
		}
	}
	for len(pending) > 0 {
		next := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		s.eachSource(next.of.Instr(), next.index, readOperand)
	}
}

// eachSource visits the lanes of operands that one lane of a result is computed from.
func (s *splitter) eachSource(in ir.Instr, index int, visit func(ir.Operand, int)) {
	switch at, fixed := fixedIndex(in); {
	case fixed && at == index:
	case in.Op() == ir.ShuffleVector:
		visit(shuffled(in, index))
	case in.Op() == ir.BitCast:
		for _, p := range s.pieces(in, index) {
			visit(in.Operand(0), p.lane)
		}
	default:
		for v := range in.Operands() {
			visit(v, index)
		}
	}
}

// shuffled is the operand and lane that a shuffle puts at index. The lane is -1 if the mask leaves it undefined.
func shuffled(in ir.Instr, index int) (ir.Operand, int) {
	element := constantLane(in.Operand(2), index)
	from, literal := element.Uint()
	n := in.Operand(0).Type().Len()
	if !literal && !element.IsZero() {
		return in.Operand(0), -1
	}
	return in.Operand(int(from / n)), int(from % n)
}

// constantLane is the element of a vector literal, and itself for zeroinitializer, undef and poison.
func constantLane(v ir.Operand, index int) ir.Operand {
	switch v.Kind() {
	case ir.VectorLiteral:
		return v.Element(index)
	case ir.SplatLiteral:
		return v.Element(0)
	}
	return v
}
