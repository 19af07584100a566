package retype

import (
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// Parts says where the cells of a variable go when it is split by member. There is one part for each way through its
// structs. It is an array, of one dimension, if that way leads through arrays or vectors.
type Parts interface {
	// Part is the address and the type of the part for the given fields, outermost first.
	Part(fields []uint64) (fixes.Value, *ir.Type)
	// Stored is the type in which a part keeps a cell. It has at least the cell's bits.
	Stored(cell *ir.Type) *ir.Type
}

// stored is the type that memory has at a spot.
func (s spot) stored() *ir.Type {
	if s.Variable.Parts == nil {
		return s.member
	}
	return s.Variable.Parts.Stored(s.member)
}

func (w *Writer) pointerInPart(s spot) fixes.Value {
	var fields []uint64
	t, index := s.Variable.Type, fixes.Int(ir.I32, 0)
	for _, step := range s.path {
		if t.IsStruct() {
			field, _ := literal(step)
			fields, t = append(fields, uint64(field)), t.Member(uint64(field))
			continue
		}
		if t.Len() == 0 {
			w.Refuse() // it is indexed past its end
			return fixes.Of(s.Variable.Base)
		}
		index, t = w.binary("index", ir.Add, w.multiply(index, int64(t.Len())), w.resize(step, ir.I32, ir.SExt)), t.Elem()
	}
	base, part := s.Variable.Parts.Part(fields)
	if !part.IsArray() {
		return base
	}
	return w.emitNearby("gep", base.Type, "getelementptr inbounds $V, $T, i32 0, $T", part, base, index)
}
