package word

import (
	"cmp"
	"strings"

	"github.com/llegal/llegal/ir"
)

// Compare is an icmp.
func (b Builder) Compare(predicate string, x, y Value) Value {
	least, most := orders(predicate[0] == 's', x, y)
	outcome := holds(predicate, least)
	for order := least; order <= most; order++ {
		if holds(predicate, order) != outcome {
			return Unknown(b.Emit(predicate, ir.I1, "icmp $V $T, $V", predicate, x.Value, y.Value))
		}
	}
	if outcome {
		return Const(ir.I1, 1)
	}
	return Const(ir.I1, 0)
}

// orders bounds what comparing x with y may give, as -1, 0 or 1.
func orders(signed bool, x, y Value) (least, most int) {
	if x.Value == y.Value {
		return 0, 0
	}
	xLeast, xMost := x.bounds(signed)
	yLeast, yMost := y.bounds(signed)
	return cmp.Compare(xLeast, yMost), cmp.Compare(xMost, yLeast)
}

// bounds are the least and the greatest that v may be. Signed ones have the sign flipped, which keeps their order.
func (v Value) bounds(signed bool) (least, most uint64) {
	var sign uint64
	if signed {
		sign = 1 << (v.width() - 1)
	}
	switch {
	case v.literal:
		return v.mayBeSet ^ sign, v.mayBeSet ^ sign
	case v.mayBeSet&sign != 0:
		return 0, Mask(v.width())
	}
	return sign, v.mayBeSet ^ sign
}

func holds(predicate string, order int) bool {
	switch {
	case predicate == "ne":
		return order != 0
	case order == 0:
		return predicate == "eq" || strings.HasSuffix(predicate, "e")
	case order < 0:
		return predicate[1] == 'l'
	}
	return predicate[1] == 'g'
}
