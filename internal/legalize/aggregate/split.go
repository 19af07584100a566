package aggregate

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/web"
	"github.com/llegal/llegal/ir"
)

// anyAggregate is the one class, since extractvalue and insertvalue join values of different types.
var anyAggregate = ir.StructOf(false)

// splittable has the web of each instruction whose web can be split.
var splittable = &analysis.Fact[map[ir.Instr]*web.Web]{Compute: func(pass *analysis.Pass, f *ir.Function) map[ir.Instr]*web.Web {
	classify := func(t *ir.Type, _ ir.Instr) *ir.Type {
		if t.IsAggregate() {
			return anyAggregate
		}
		return nil
	}
	webs := map[ir.Instr]*web.Web{}
	for _, w := range web.Find(pass, f, classify) {
		if w.Unknown || slices.ContainsFunc(w.Instrs, resists) {
			continue
		}
		for _, in := range w.Instrs {
			webs[in] = w
		}
	}
	return webs
}}

func resists(in ir.Instr) bool {
	if _, few := leavesOf(in.Type()); in.Type().IsAggregate() && (!few || in.Op().IsTerminator()) || in.Has(ir.MustTail) {
		return true
	}
	for v := range in.Operands() {
		if _, few := leavesOf(v.Type()); v.Type().IsAggregate() && (!few || v.Kind() == ir.ConstantExpr) {
			return true
		}
	}
	return false
}

// OfferSplit adds the safe fix that carries each member of an instruction's aggregates by itself, through everything
// that they reach: phis, selects, freezes, loads and stores. A whole value remains only where a call, a return or a
// volatile access needs one.
func OfferSplit(pass *analysis.Pass, d *analysis.Diagnostic, in ir.Instr) {
	w := splittable.Of(pass, in.Function())[in]
	if w == nil {
		return
	}
	d.Offer(fixes.Fix{Title: "Split into members", Key: w, Apply: func(e *fixes.Editor) {
		s := splitter{pass: pass, e: e, members: map[ir.Local][]fixes.Value{}, reserved: map[fixes.Value]ir.Instr{}}
		s.split(w.Instrs)
	}})
}

type splitter struct {
	pass     *analysis.Pass
	e        *fixes.Editor
	members  map[ir.Local][]fixes.Value
	reserved map[fixes.Value]ir.Instr // the phi that each new phi is a member of
}

// dissolves reports whether an instruction gives way to one for each member.
func dissolves(in ir.Instr) bool {
	switch in.Op() {
	case ir.Phi, ir.Select, ir.Freeze, ir.InsertValue, ir.ExtractValue:
		return true
	case ir.Load, ir.Store:
		return !in.Has(ir.Volatile | ir.Atomic)
	}
	return false
}

func (s *splitter) split(instrs []ir.Instr) {
	var phis []ir.Instr
	for _, in := range instrs {
		switch {
		case !dissolves(in):
			s.rebuildOperands(in)
		case in.Op() == ir.ExtractValue && !in.Type().IsAggregate():
			s.replaceExtract(in)
		case in.Op() == ir.Store:
			s.store(in)
		default:
			s.members[in.Local()] = s.compute(in)
			s.e.Erase(in)
		}
		if in.Op() == ir.Phi && s.reachable(in) {
			phis = append(phis, in)
		}
	}
	for _, phi := range phis {
		s.definePhis(phi)
	}
}

// reachable is false where a value may be made of itself.
func (s *splitter) reachable(in ir.Instr) bool {
	return analysis.Flow.Of(s.pass, in.Function()).Reachable(in.Block())
}

func eachLeaf(t *ir.Type, value func(i int, l leaf) fixes.Value) []fixes.Value {
	leaves, _ := leavesOf(t)
	values := make([]fixes.Value, len(leaves))
	for i, l := range leaves {
		values[i] = value(i, l)
	}
	return values
}

// of is the members of an operand. Those of a value that stays whole are extracted once, where it is defined.
func (s *splitter) of(v ir.Operand) []fixes.Value {
	if known, ok := s.members[v.Local()]; ok {
		return known
	}
	values := eachLeaf(v.Type(), func(_ int, l leaf) fixes.Value {
		if value, ok := l.ofConstant(v); ok {
			return value
		} else if dissolves(v.Def()) { // it comes later, so this use is unreachable
			return s.e.Undefined(l.t)
		}
		return s.afterDefinition(v.Local()).Emit(l.hint(v.Name()), l.t, "extractvalue $T$V", v, l.indices())
	})
	if v.Local().Valid() && !dissolves(v.Def()) {
		s.members[v.Local()] = values
	}
	return values
}

func (s *splitter) afterDefinition(local ir.Local) fixes.Builder {
	if !local.IsParam() {
		return s.e.After(local.Instr())
	}
	first := local.Function().Block(0).First()
	for first.Op() == ir.Alloca && first.Operand(0).Local() == (ir.Local{}) {
		first = first.Next()
	}
	return s.e.Before(first)
}

func pathOf(in ir.Instr) (path []uint64) {
	for _, index := range in.Indices() {
		i, _ := index.Uint()
		path = append(path, i)
	}
	return path
}

// rangeOf is where the part that an extractvalue or an insertvalue names lies among the members of the whole.
func rangeOf(in ir.Instr) (from, to int) {
	leaves, _ := leavesOf(in.Operand(0).Type())
	return within(leaves, pathOf(in))
}

func (s *splitter) compute(in ir.Instr) []fixes.Value {
	b, name := s.e.Before(in), in.Local().Name()
	if !s.reachable(in) {
		return eachLeaf(in.Type(), func(_ int, l leaf) fixes.Value { return s.e.Undefined(l.t) })
	}
	switch in.Op() {
	case ir.ExtractValue:
		from, to := rangeOf(in)
		return s.of(in.Operand(0))[from:to]
	case ir.InsertValue:
		from, _ := rangeOf(in)
		values, part := slices.Clone(s.of(in.Operand(0))), []fixes.Value{fixes.Of(in.Operand(1))}
		if in.Operand(1).Type().IsAggregate() {
			part = s.of(in.Operand(1))
		}
		copy(values[from:], part)
		return values
	case ir.Phi:
		return eachLeaf(in.Type(), func(i int, l leaf) fixes.Value {
			if v, same := s.unchanged(in, i); same {
				return v
			}
			v := s.e.Reserve(l.hint(name), l.t)
			s.reserved[v] = in
			return v
		})
	case ir.Freeze:
		values := s.of(in.Operand(0))
		return eachLeaf(in.Type(), func(i int, l leaf) fixes.Value { return b.Emit(l.hint(name), l.t, "freeze $T", values[i]) })
	case ir.Select:
		return s.selectEach(in)
	}
	return eachLeaf(in.Type(), func(_ int, l leaf) fixes.Value {
		pointer, align := l.place(s.pass.Layout, b, in)
		return b.Emit(l.hint(name), l.t, "load $V, $T, align $V", l.t, pointer, align)
	})
}

// unchanged is the one value that a member has on every edge into a phi, as when a loop leaves it alone.
func (s *splitter) unchanged(phi ir.Instr, member int) (only fixes.Value, same bool) {
	for v := range phi.Incoming() {
		for steps := 0; v.Def().Op() == ir.InsertValue && s.members[v.Local()] == nil && steps < 4*MaxLeaves; steps++ {
			if from, to := rangeOf(v.Def()); from <= member && member < to {
				return only, false
			}
			v = v.Def().Operand(0)
		}
		if v.Def() == phi {
			continue
		} else if dissolves(v.Def()) && s.members[v.Local()] == nil {
			return only, false
		}
		value := s.of(v)[member]
		if only.Valid() && value != only {
			return only, false
		}
		only = value
	}
	return only, only.Valid()
}

func (s *splitter) selectEach(in ir.Instr) []fixes.Value {
	yes, no := s.of(in.Operand(1)), s.of(in.Operand(2))
	return eachLeaf(in.Type(), func(i int, l leaf) fixes.Value {
		if yes[i] == no[i] {
			return yes[i]
		}
		return s.e.Before(in).Emit(l.hint(in.Local().Name()), l.t, "select $T, $T, $T", in.Operand(0), yes[i], no[i])
	})
}

func (s *splitter) definePhis(phi ir.Instr) {
	values := s.members[phi.Local()]
	entries := make([][]fixes.Text, len(values))
	for v, from := range phi.Incoming() {
		for i, member := range s.of(v) {
			entries[i] = append(entries[i], fixes.Format("[ $V, $V ]", member, from))
		}
	}
	for i, v := range values {
		if s.reserved[v] == phi {
			s.e.Before(phi).Define(v, "phi $V $V", v.Type, fixes.Join(", ", entries[i]...))
		}
	}
}

func (s *splitter) replaceExtract(in ir.Instr) {
	whole := in.Operand(0)
	if whole.Local().Valid() && !dissolves(whole.Def()) {
		return
	}
	value := s.e.Undefined(in.Type())
	if from, _ := rangeOf(in); s.reachable(in) {
		value = s.of(whole)[from]
	}
	s.e.ReplaceInstr(in, value)
}

func (s *splitter) store(in ir.Instr) {
	b, values := s.e.Before(in), s.of(in.Operand(0))
	leaves, _ := leavesOf(in.AccessType())
	for i, l := range leaves {
		if values[i] == fixes.Const(l.t, "poison") { // whatever the memory holds will do
			continue
		}
		pointer, align := l.place(s.pass.Layout, b, in)
		b.Do("store $T, $T, align $V", values[i], pointer, align)
	}
	s.e.Erase(in)
}

func (s *splitter) rebuildOperands(in ir.Instr) {
	for v := range in.Operands() {
		if !v.Type().IsAggregate() || !dissolves(v.Def()) || v.InMetadata() {
			continue
		}
		leaves, _ := leavesOf(v.Type())
		whole := s.e.Undefined(v.Type())
		if len(leaves) == 0 {
			whole = fixes.Const(v.Type(), "zeroinitializer")
		}
		for i, member := range s.of(v) {
			if member != s.e.Undefined(member.Type) {
				whole = s.e.Before(in).Emit(fixes.Hint(v.Name(), "with"), v.Type(), "insertvalue $T, $T$V", whole, member, leaves[i].indices())
			}
		}
		s.e.Replace(v, whole)
	}
}
