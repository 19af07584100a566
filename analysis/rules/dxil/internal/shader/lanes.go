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
