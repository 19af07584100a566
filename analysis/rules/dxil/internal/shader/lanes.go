package shader

import (
	"slices"

	"github.com/llegal/llegal/ir"
)

// TouchesFirstLane reports whether an access is certain to reach the start of its address once it is split into lanes.
// The back end drops the load of a lane that nothing reads.
func TouchesFirstLane(access ir.Instr) bool {
	if access.Op() != ir.Load || !access.Type().IsVector() {
		return true
	}
	const mostVisits = 256
	pending := []ir.Instr{access}
	for i := 0; i < len(pending); i++ {
		for use := range pending[i].Uses() {
			switch user := use.User(); {
			case user.Op() == ir.ExtractElement:
				if lane, _ := user.Operand(1).Uint(); lane == 0 {
					return true
				}
			case user.Op() == ir.Store || user.Op() == ir.Ret || user.Op() == ir.Call:
				return true
			case user.Op() == ir.ShuffleVector && user.Operand(0) == use && takesFirstLane(user.Operand(2)),
				user.Op() != ir.ShuffleVector && user.Op() != ir.InsertElement:
				if !slices.Contains(pending, user) && len(pending) < mostVisits {
					pending = append(pending, user)
				}
			}
		}
	}
	return false
}

func takesFirstLane(mask ir.Operand) bool { return mask.IsZero() || mask.Element(0).IsZero() }

// DiesWithLane reports whether a number is used only in lanes that nothing reads. The back end deletes those, with
// all that computes them.
func DiesWithLane(in ir.Instr) bool {
	return in.Local().NumUses() > 0 && !IsLaneRead(in, 0)
}

// IsLaneRead reports whether the back end may keep a lane of a vector. A number has only lane 0.
func IsLaneRead(in ir.Instr, index uint64) bool {
	const mostVisits = 256
	type lane struct {
		of    ir.Instr
		index uint64
	}
	pending := []lane{{in, index}}
	for i := 0; i < len(pending); i++ {
		from := pending[i]
		if i == mostVisits || from.of.Local().NumUses() == 0 && !from.of.Type().IsVector() {
			return true
		}
		for use := range from.of.Uses() {
			user := use.User()
			to := lane{user, from.index}
			at, isLiteral := user.Operand(user.NumOperands() - 1).Uint()
			switch op := user.Op(); {
			case op == ir.ExtractElement && isLiteral && at != from.index,
				op == ir.InsertElement && isLiteral && use.Index() == 0 && at == from.index:
				continue
			case op == ir.InsertElement && isLiteral && use.Index() == 1:
				to.index = at
			case op == ir.InsertElement && isLiteral, op.IsBinary(), op.IsCast() && op != ir.BitCast,
				op == ir.FNeg, op == ir.ICmp, op == ir.FCmp, op == ir.Select && use.Index() > 0:
			default:
				return true
			}
			if !slices.Contains(pending, to) {
				pending = append(pending, to)
			}
		}
	}
	return false
}
