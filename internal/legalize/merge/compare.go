package merge

import (
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/retype"
	"github.com/llegal/llegal/ir"
)

// A side is an operand of a comparison or a difference.
type side struct {
	tag  fixes.Value
	tags []int
	// offsetIn gives its offset, if it is in a target.
	offsetIn func(tag int) retype.Offset
}

func (r rewriter) sideOf(pointer ir.Operand) side {
	origin, _ := r.memory.Trace(r.pass, pointer)
	s := r.states[origin.Root.Def()]
	if s == nil {
		return side{r.tagAt(origin), []int{r.tag(origin)}, func(int) retype.Offset { return origin.Offset }}
	}
	return side{s.tag, s.possibleTags(), func(tag int) retype.Offset { return r.offsetIn(s, r.targets[tag]).Plus(origin.Offset) }}
}

func (r rewriter) sidesOf(in ir.Instr) (left, right side) {
	r.MoveTo(in, in.Local().Name())
	return r.sideOf(inputs(in)[0]), r.sideOf(inputs(in)[1])
}

// counts gives the offsets of two pointers into one target, in the largest unit that keeps their distance.
func (r rewriter) counts(left, right side, tag int) (x, y fixes.Value, unit int64) {
	a, b := left.offsetIn(tag), right.offsetIn(tag)
	if a.MayWrap || b.MayWrap {
		r.Risk(retype.Wraps)
	}
	unit = max(1, retype.GCD(retype.GCD(a.Step(), b.Step()), a.Constant-b.Constant))
	return r.Count(a, unit), r.Count(b, unit), unit
}

// orders maps a comparison of addresses to that of offsets. A variable does not wrap around the end of memory, but it may
// straddle the middle, so signed comparisons are left alone.
var orders = map[string]string{"ult": "slt", "ule": "sle", "ugt": "sgt", "uge": "sge", "eq": "eq", "ne": "ne"}

func inOneVariable(left, right side) bool {
	return len(left.tags) == 1 && len(right.tags) == 1 && left.tags[0] == right.tags[0]
}

func (r rewriter) compare(in ir.Instr) {
	left, right := r.sidesOf(in)
	predicate := orders[in.Predicate()]
	switch {
	case predicate != "" && inOneVariable(left, right):
		x, y, _ := r.counts(left, right, left.tags[0])
		r.Replace(in, r.Emit("order", ir.I1, "icmp $V $T, $V", predicate, x, y))
	case predicate == "eq":
		r.Replace(in, r.areEqual(left, right))
	case predicate == "ne":
		r.Replace(in, r.not(r.areEqual(left, right)))
	default:
		r.Refuse()
	}
}

var (
	always = fixes.Int(ir.I1, 1)
	never  = fixes.Int(ir.I1, 0)
)

// areEqual takes pointers into different variables to differ. Only a layout of memory that nothing promises could make
// the end of one the start of another.
func (r rewriter) areEqual(left, right side) fixes.Value {
	equal := never
	for _, tag := range left.tags {
		inBoth := r.and(r.isIn(left, tag), r.isIn(right, tag))
		if inBoth == never {
			continue
		}
		x, y, _ := r.counts(left, right, tag)
		equal = r.or(equal, r.and(inBoth, r.equal(x, y)))
	}
	r.weighStrangers(left, right)
	return equal
}

// weighStrangers notes where pointers with different tags may still be equal.
func (r rewriter) weighStrangers(sides ...side) {
	buffers := map[int]bool{}
	for _, s := range sides {
		for _, tag := range s.tags {
			if s.offsetIn(tag).MayWrap {
				r.Risk(retype.Wraps)
			}
			if v := r.targets[tag].variable; v.Element.Valid() || v.IsPart {
				buffers[tag] = true
			}
		}
	}
	if len(buffers) > 1 {
		r.Risk(retype.Overlaps)
	}
}

func (r rewriter) isIn(s side, tag int) fixes.Value {
	for _, possible := range s.tags {
		if possible == tag && len(s.tags) == 1 {
			return always
		}
		if possible == tag {
			return r.isTag(s.tag, tag)
		}
	}
	return never
}

func (r rewriter) equal(x, y fixes.Value) fixes.Value {
	if x == y {
		return always
	}
	return r.Emit("same", ir.I1, "icmp eq $T, $V", x, y)
}

// and is written as a select, because the index of a pointer that is in another variable may be poison.
func (r rewriter) and(x, y fixes.Value) fixes.Value {
	switch {
	case x == never || y == always:
		return x
	case y == never || x == always:
		return y
	}
	return r.Emit("both", ir.I1, "select $T, $T, i1 false", x, y)
}

func (r rewriter) or(x, y fixes.Value) fixes.Value {
	if x == never {
		return y
	}
	return r.Emit("either", ir.I1, "or $T, $V", x, y)
}

func (r rewriter) not(x fixes.Value) fixes.Value {
	if x == never {
		return always
	}
	return r.Emit("differs", ir.I1, "xor $T, true", x)
}

func (r rewriter) subtract(in ir.Instr) {
	left, right := r.sidesOf(in)
	t, space := in.Type(), inputs(in)[0].Type().AddrSpace()
	if !inOneVariable(left, right) || t.Bits() > r.pass.Layout.PointerBits(space) {
		r.Refuse()
		return
	}
	x, y, unit := r.counts(left, right, left.tags[0])
	r.Replace(in, r.Distance(x, y, unit, t))
}
