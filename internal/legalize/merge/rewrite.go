package merge

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/retype"
	"github.com/llegal/llegal/ir"
)

type rewriter struct {
	*plan
	*retype.Writer
}

// rewrite makes the fix, or with no editor only finds its risks.
func (w *web) rewrite(pass *analysis.Pass, memory retype.Memory, e *fixes.Editor) retype.Risk {
	p, ok := newPlan(pass, memory, w)
	if !ok {
		return retype.Impossible
	}
	r := rewriter{p, retype.NewWriter(pass, e)}
	for _, merge := range w.merges {
		r.reserve(merge)
	}
	for _, in := range retype.InTextOrder(slices.Concat(w.merges, w.users)) {
		switch in.Op() {
		case ir.Phi:
		case ir.Select:
			r.selectOf(in)
		case ir.ICmp:
			r.compare(in)
		case ir.Sub:
			r.subtract(in)
		default:
			r.Access(in, r.resolve)
		}
	}
	for _, merge := range w.merges {
		if merge.Op() == ir.Phi {
			r.phiOf(merge)
		}
	}
	if e != nil {
		w.erase(p, e)
	}
	return r.Risks()
}

func (w *web) erase(p *plan, e *fixes.Editor) {
	for _, in := range slices.Concat(w.merges, w.derived) {
		e.Erase(in)
	}
	for _, origin := range p.origins {
		if origin.Variable.Element.Valid() {
			e.EraseIfUnused(origin.Variable.Element)
		}
	}
}

// reserve names a merge's tag and index, so that they can be used before they are written.
func (r rewriter) reserve(merge ir.Instr) {
	s := r.states[merge]
	tags := s.possibleTags()
	r.MoveTo(merge, merge.Local().Name())
	switch {
	case len(tags) == 0:
		r.Refuse()
		s.tag = r.tagValue(0)
	case len(tags) == 1:
		s.tag = r.tagValue(tags[0])
	case r.isOwnTag(merge):
		s.tag = fixes.Of(merge.Operand(0))
	default:
		s.tag = r.Reserve("tag", r.tagValue(0).Type)
	}
	s.index = fixes.Int(ir.I32, 0)
	if r.hasIndex(s) {
		s.index = r.Reserve("index", ir.I32)
	}
}

// isOwnTag reports whether a merge selects the first of two targets if its condition is true, and else the second.
func (r rewriter) isOwnTag(merge ir.Instr) bool {
	isIn := func(pointer ir.Operand, tag int) bool {
		origin, defined := r.origins[pointer]
		return defined && r.states[origin.Root.Def()] == nil && r.tag(origin) == tag
	}
	return merge.Op() == ir.Select && len(r.targets) == 2 && isIn(merge.Operand(1), 0) && isIn(merge.Operand(2), 1)
}

func (r rewriter) hasIndex(s *state) bool {
	return slices.ContainsFunc(s.possibleTags(), func(tag int) bool { return r.targets[tag].varies })
}

func (r rewriter) hasTag(merge ir.Instr) bool {
	return len(r.states[merge].possibleTags()) > 1 && !r.isOwnTag(merge)
}

// tagOfInput is the tag of a pointer that a merge takes. An undefined pointer may be anywhere.
func (r rewriter) tagOfInput(pointer ir.Operand) fixes.Value {
	origin, defined := r.origins[pointer]
	if !defined {
		return r.tagValue(r.states[pointer.User()].possibleTags()[0])
	}
	return r.tagAt(origin)
}

func (r rewriter) tagAt(origin retype.Origin) fixes.Value {
	if from := r.states[origin.Root.Def()]; from != nil {
		return from.tag
	}
	return r.tagValue(r.tag(origin))
}

func (r rewriter) indexOfInput(pointer ir.Operand) fixes.Value {
	origin, defined := r.origins[pointer]
	if !defined {
		return fixes.Int(ir.I32, 0)
	}
	if from := r.states[origin.Root.Def()]; from != nil {
		return r.Count(retype.Offset{Terms: []retype.Term{retype.Times(from.index, r.unit)}}.Plus(origin.Offset), r.unit)
	}
	return r.Count(origin.Offset.Plus(retype.Offset{Constant: -r.targets[r.tag(origin)].start}), r.unit)
}

func (r rewriter) selectOf(in ir.Instr) {
	s := r.states[in]
	r.MoveTo(in, in.Local().Name())
	if r.hasTag(in) {
		r.Define(s.tag, "select $T, $T, $T", in.Operand(0), r.tagOfInput(in.Operand(1)), r.tagOfInput(in.Operand(2)))
	}
	if r.hasIndex(s) {
		r.Define(s.index, "select $T, $T, $T", in.Operand(0), r.indexOfInput(in.Operand(1)), r.indexOfInput(in.Operand(2)))
	}
}

func (r rewriter) phiOf(in ir.Instr) {
	s := r.states[in]
	if r.hasTag(in) {
		r.definePhi(in, s.tag, r.tagOfInput)
	}
	if r.hasIndex(s) {
		r.definePhi(in, s.index, r.indexOfInput)
	}
}

func (r rewriter) definePhi(old ir.Instr, v fixes.Value, valueOf func(ir.Operand) fixes.Value) {
	var incoming []fixes.Text
	for pointer, from := range old.Incoming() {
		end := from.Block().Last()
		if end.Local().Valid() || end.Op() == ir.CatchSwitch {
			r.Refuse() // its result, or a pad, leaves no place on the edge
		}
		r.MoveTo(end, pointer.Name())
		incoming = append(incoming, fixes.Format("[ $V, $V ]", valueOf(pointer), from))
	}
	r.MoveTo(old, "")
	r.Define(v, "phi $V $V", v.Type, fixes.Join(", ", incoming...))
}

// resolve lists the variables that an accessed pointer may be in. Null is not among them.
func (r rewriter) resolve(pointer ir.Operand) (choices []retype.Choice) {
	origin, ok := r.memory.Trace(r.pass, pointer)
	s := r.states[origin.Root.Def()]
	if !ok || s == nil {
		return r.memory.Resolver(r.pass)(pointer)
	}
	for _, tag := range s.possibleTags() {
		t := r.targets[tag]
		if t.variable.Type != nil {
			choices = append(choices, retype.Choice{When: r.isTag(s.tag, tag), Place: t.variable.At(r.offsetIn(s, t).Plus(origin.Offset))})
		}
	}
	return choices
}

func (r rewriter) isTag(v fixes.Value, tag int) fixes.Value {
	if v.Type == ir.I1 && tag == 0 {
		return v
	}
	return r.Emit("is", ir.I1, "icmp eq $T, $V", v, r.tagValue(tag))
}
