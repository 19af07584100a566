package scalarize

import (
	"strconv"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/constant"
	"github.com/llegal/llegal/ir"
)

// lane is one lane of an operand. A scalar, such as the condition of a select, is its own every lane.
func (s *splitter) lane(v ir.Operand, index int) fixes.Value {
	if !v.Type().IsVector() {
		return fixes.Of(v)
	}
	if s.isIllegal(v.Type()) && !v.IsConstant() && s.lanesOf(v) == nil { // it comes from unreachable code
		return s.Undefined(v.Type().Elem())
	}
	if s.lanesOf(v) == nil && s.isFixedInsert(v.Def()) {
		chain := s.chainOf(v)
		if inserted, ok := chain.lanes[index]; ok {
			return fixes.Of(inserted)
		}
		v = chain.base
	}
	if v.IsConstant() {
		return literalLane(v, index)
	} else if split := s.lanesOf(v); split != nil {
		return split.lanes[index]
	}
	id := laneID{v.Local(), index}
	if !s.extracted[id].Valid() {
		s.extracted[id] = s.extract(v, index)
	}
	return s.extracted[id]
}

// A chain is a vector that a run of inserts makes from a base.
type chain struct {
	base  ir.Operand
	lanes map[int]ir.Operand
}

func (s *splitter) isFixedInsert(in ir.Instr) bool {
	_, fixed := fixedIndex(in)
	return fixed && in.Op() == ir.InsertElement && s.reachable(in)
}

// chainOf follows the inserts behind v. It gives up after a few for each lane, to stay linear in a long run.
func (s *splitter) chainOf(v ir.Operand) chain {
	c, known := s.chains[v.Local()]
	if known {
		return c
	}
	c = chain{v, map[int]ir.Operand{}}
	for left := 4 * min(v.Type().Len(), MaxLanes); left > 0 && s.lanesOf(c.base) == nil && s.isFixedInsert(c.base.Def()); left-- {
		insert := c.base.Def()
		if index, _ := fixedIndex(insert); !c.lanes[index].Valid() {
			c.lanes[index] = insert.Operand(1)
		}
		c.base = insert.Operand(0)
	}
	s.chains[v.Local()] = c
	return c
}

func literalLane(v ir.Operand, index int) fixes.Value {
	t, element := v.Type().Elem(), constantLane(v, index)
	if element.Kind() == ir.ZeroInitializer {
		return constant.Zero(t)
	}
	return fixes.Of(element).As(t)
}

// ConstantLane is a lane of a vector, if a few inserts and shuffles lead from it to a constant.
func ConstantLane(v ir.Operand, index int) (fixes.Value, bool) {
	const mostSteps = 32
	for steps := 0; steps < mostSteps && v.Type().IsVector() && v.Kind() != ir.ConstantExpr; steps++ {
		switch at, fixed := fixedIndex(v.Def()); {
		case v.IsConstant():
			return literalLane(v, index), true
		case fixed && at == index:
			inserted := v.Def().Operand(1)
			return fixes.Of(inserted), inserted.IsConstant()
		case fixed:
			v = v.Def().Operand(0)
		case v.Def().Op() == ir.ShuffleVector && !v.Type().IsScalable():
			v, index = shuffled(v.Def(), index)
			if index < 0 {
				return fixes.Const(v.Type().Elem(), "poison"), true
			}
		default:
			return fixes.Value{}, false
		}
	}
	return fixes.Value{}, false
}

// extract reads a lane where its vector is defined, so that it serves every user.
func (s *splitter) extract(v ir.Operand, index int) fixes.Value {
	var at fixes.Builder
	if def := v.Def(); def.Valid() {
		// Another rule may split def, and must then see these extracts to fold them. The parts of a huge web do not wait
		// for each other, as that would take several rounds over all of it.
		at = s.After(def)
		if def.Op() != ir.Call && !s.chosen(def) && s.illegal == nil {
			s.Claim(def.Span())
		}
	} else {
		first := v.Local().Function().Block(0).First()
		for first.Op() == ir.Alloca {
			first = first.Next()
		}
		at = s.Before(first)
	}
	return at.Emit(laneName(v.Local(), index), v.Type().Elem(), "extractelement $T, i32 $V", v, index)
}

func laneName(vector ir.Local, index int) string { return nameOf(vector) + ".i" + strconv.Itoa(index) }

// nameOf is what new values are named after: the local's name, or else what it is and its number, as in "load7".
func nameOf(local ir.Local) string {
	if hint := fixes.Hint(local.Name(), ""); hint != "" {
		return hint[:len(hint)-1]
	}
	kind := "arg"
	switch op := local.Instr().Op(); op {
	case ir.Bad:
	case ir.InsertElement, ir.ShuffleVector:
		kind = "vec"
	case ir.GetElementPtr:
		kind = "gep"
	default:
		kind = op.String()
	}
	if _, numbered := local.Number(); numbered {
		return kind + local.Name()
	}
	return kind
}

// rebuild makes the lanes a vector again, for the users that stay. Constant lanes start out in it.
func (s *splitter) rebuild(in ir.Instr, lanes []fixes.Value) {
	t, at := in.Type(), s.Before(in)
	if in.Op() == ir.Phi {
		at = s.After(in)
	}
	result, last := s.Undefined(t), -1
	start := make([]fixes.Value, len(lanes))
	undefined, hasConstant := s.Undefined(t.Elem()), false
	for index, lane := range lanes {
		if _, isConstant := lane.Constant(); isConstant {
			start[index], hasConstant = lane, hasConstant || lane != undefined
		} else {
			start[index], last = undefined, index
		}
	}
	if hasConstant {
		result = fixes.Format("<$V>", fixes.List(start...)).As(t)
	}
	for index, lane := range lanes {
		if lane == start[index] {
			continue
		}
		name := nameOf(in.Local())
		if index != last {
			name += ".upto" + strconv.Itoa(index)
		}
		result = at.Emit(name, t, "insertelement $T, $T, i32 $V", result, lane, index)
	}
	s.ReplaceInstr(in, result)
}
