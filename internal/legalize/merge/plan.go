package merge

import (
	"math/big"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/retype"
	"github.com/llegal/llegal/ir"
)

// A plan says how a web's pointers are held. One in the variable of a target is at start + index * unit bytes.
type plan struct {
	pass    *analysis.Pass
	memory  retype.Memory
	targets []*target
	tagOf   map[targetKey]int
	// unit is 0 if no index is needed.
	unit int64
	// moves reports that a merge takes a pointer that is some way from another merge.
	moves   bool
	mayWrap bool
	states  map[ir.Instr]*state
	// origins has those of the pointers that merges take, apart from undefined ones.
	origins map[ir.Operand]retype.Origin
}

type targetKey struct {
	local  ir.Local
	global string
}

// A target is a variable that pointers of the web may be in. That of null has no type.
type target struct {
	variable retype.Variable
	start    int64
	// varies reports that merged pointers into it do not all have one offset.
	varies bool
	// low and high enclose the offsets that enter the web, unless it is unbounded.
	low, high          int64
	entered, unbounded bool
}

// A state stands for one merged pointer.
type state struct {
	tag, index fixes.Value
	// tags has a bit for each target that it may be in.
	tags   big.Int
	takers []*state
}

func newPlan(pass *analysis.Pass, memory retype.Memory, w *web) (*plan, bool) {
	p := &plan{pass: pass, memory: memory, tagOf: map[targetKey]int{}, states: map[ir.Instr]*state{}, origins: map[ir.Operand]retype.Origin{}}
	for _, merge := range w.merges {
		p.states[merge] = &state{}
	}
	for _, merge := range w.merges {
		for _, pointer := range inputs(merge) {
			if !pointer.IsUndefined() && !p.enter(merge, pointer) {
				return nil, false
			}
		}
	}
	for _, user := range w.users {
		for _, pointer := range inputs(user) {
			origin, ok := memory.Trace(pass, pointer)
			if !ok || p.states[origin.Root.Def()] == nil && p.tag(origin) < 0 {
				return nil, false
			}
		}
	}
	p.spreadTags(w.merges)
	for _, t := range p.targets {
		if p.unit != 0 && (t.varies || p.moves) {
			t.start, t.varies = retype.Modulo(t.start, p.unit), true
		}
	}
	return p, true
}

// tag numbers the variable of an origin, or is negative if it has none.
func (p *plan) tag(origin retype.Origin) int {
	base := origin.Variable.Base
	if origin.Variable.Type == nil && origin.Root.Kind() != ir.NullLiteral {
		return -1
	}
	key := targetKey{base.Local(), base.GlobalName()}
	if _, known := p.tagOf[key]; !known {
		p.tagOf[key], p.targets = len(p.targets), append(p.targets, &target{variable: origin.Variable})
	}
	return p.tagOf[key]
}

// enter notes a pointer that a merge takes.
func (p *plan) enter(merge ir.Instr, pointer ir.Operand) bool {
	origin, ok := p.memory.Trace(p.pass, pointer)
	if !ok {
		return false
	}
	offset := origin.Offset
	p.origins[pointer], p.unit, p.mayWrap = origin, retype.GCD(p.unit, offset.Step()), p.mayWrap || offset.MayWrap
	if from := p.states[origin.Root.Def()]; from != nil {
		from.takers = append(from.takers, p.states[merge])
		p.unit = retype.GCD(p.unit, offset.Constant)
		p.moves = p.moves || offset.Constant != 0 || len(offset.Terms) > 0
		return true
	}
	tag := p.tag(origin)
	if tag < 0 || !p.isFixed(origin.Variable.Base, merge) {
		return false
	}
	tags := &p.states[merge].tags
	tags.SetBit(tags, tag, 1)
	t := p.targets[tag]
	low, high, bounded := offset.Range()
	if !t.entered {
		t.start, t.low, t.high, t.entered = offset.Constant, low, high, true
	}
	t.low, t.high, t.unbounded = min(t.low, low), max(t.high, high), t.unbounded || !bounded
	t.varies = t.varies || offset.Constant != t.start || len(offset.Terms) > 0
	p.unit = retype.GCD(p.unit, offset.Constant-t.start)
	return true
}

// isFixed reports whether a variable's base means one variable throughout, and can be named at a merge.
func (p *plan) isFixed(base ir.Operand, merge ir.Instr) bool {
	def := base.Def()
	if !base.Local().Valid() || base.Local().IsParam() {
		return true
	}
	isConstantCall := def.Op() == ir.Call && !slices.ContainsFunc(slices.Collect(def.Operands()), func(v ir.Operand) bool { return !v.IsConstant() })
	return (def.Block().Index() == 0 || isConstantCall) && analysis.Flow.Of(p.pass, merge.Function()).Available(base.Local(), merge)
}

func (p *plan) spreadTags(merges []ir.Instr) {
	var pending []*state
	for _, merge := range merges {
		pending = append(pending, p.states[merge])
	}
	for ; len(pending) > 0; pending = pending[1:] {
		for _, taker := range pending[0].takers {
			joined := new(big.Int).Or(&taker.tags, &pending[0].tags)
			if joined.Cmp(&taker.tags) != 0 {
				taker.tags.Set(joined)
				pending = append(pending, taker)
			}
		}
	}
}

func (s *state) possibleTags() (tags []int) {
	for tag := range s.tags.BitLen() {
		if s.tags.Bit(tag) != 0 {
			tags = append(tags, tag)
		}
	}
	return tags
}

// tagValue is true and false for two targets, so that a condition can be its own tag.
func (p *plan) tagValue(tag int) fixes.Value {
	if len(p.targets) <= 2 {
		return fixes.Int(ir.I1, int64(1-tag))
	}
	return fixes.Int(ir.I32, int64(tag))
}

// offsetIn is that of a merged pointer, if it is in a target.
func (p *plan) offsetIn(s *state, t *target) retype.Offset {
	offset := retype.Offset{Constant: t.start, MayWrap: p.mayWrap}
	if !t.varies {
		return offset
	}
	term := retype.Times(s.index, p.unit)
	if !t.unbounded && !p.moves {
		term = term.Between((t.low-t.start)/p.unit, (t.high-t.start)/p.unit)
	}
	offset.Terms = []retype.Term{term}
	return offset
}
