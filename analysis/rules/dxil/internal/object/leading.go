package object

import (
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/ir"
)

// InsertZeroGEP leads an access down the given number of levels of its object.
func InsertZeroGEP(e *fixes.Editor, access ir.Instr, object *ir.Type, levels int) {
	e.Replace(access.Pointer(), address.EmitLeadingMember(e.Before(access), address.Folded(access.Pointer()), object, levels))
}

// LevelsDownTo counts the zero indices that lead from an aggregate to a type at its start. It enters no vector.
func LevelsDownTo(wanted, t *ir.Type) (levels int, found bool) {
	member, levels := address.LeadingMember(t, func(t *ir.Type) bool { return t == wanted || !t.IsAggregate() })
	return levels, member != nil && member == wanted
}
