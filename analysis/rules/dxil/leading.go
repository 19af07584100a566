package dxil

import (
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/ir"
)

// insertZeroGEP leads an access down the given number of levels of its object.
func insertZeroGEP(e *fixes.Editor, access ir.Instr, object *ir.Type, levels int) {
	e.Replace(access.Pointer(), address.EmitLeadingMember(e.Before(access), address.Folded(access.Pointer()), object, levels))
}

// levelsDownTo counts the zero indices that lead from an aggregate to a type at its start. It enters no vector.
func levelsDownTo(wanted, t *ir.Type) (levels int, found bool) {
	member, levels := address.LeadingMember(t, func(t *ir.Type) bool { return t == wanted || !t.IsAggregate() })
	return levels, member != nil && member == wanted
}
