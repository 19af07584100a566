package pointee

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// maxHops is how many steps of a chain are told before it skips to its end.
const maxHops = 5

// A value is what a node stands for. One field is set.
type value struct {
	local    ir.Local
	constant ir.Operand
	global   *ir.Global
	result   *ir.Function
}

func (v value) String() string {
	switch {
	case v.local.Valid():
		return v.local.String()
	case v.global != nil:
		return v.global.String()
	case v.result != nil:
		return v.result.String()
	}
	return v.constant.String()
}

// A narrator tells the chain of one pointer.
type narrator struct {
	pass     *analysis.Pass
	solution *solution
	steps    []Step
}

func chain(pass *analysis.Pass, s subject, v value) []Step {
	t := narrator{pass: pass, solution: s.solution}
	var c cell
	if s.solution != nil {
		c = s.solution.cell(s.cell)
	}
	for c.source.relation != unrelated {
		if len(t.steps) > maxHops { // the origin was refined later, and its own chain may be long or a cycle
			return t.steps
		}
		next := s.solution.cell(c.source.cell)
		if c.source.relation == asName {
			call := s.solution.graphs[next.rank].f.Instr(int(c.source.site))
			t.add("is declared by the mangled name of "+call.Callee().String()+", in its call", call.Span())
			return t.steps
		}
		lead, span := t.hop(c, next, v)
		if len(t.steps) == maxHops && next.source.relation != unrelated {
			lead, next = "in the end follows ", s.solution.cell(c.origin)
		}
		c, v = next, t.value(next)
		if noun, place := declaration(v); noun != "" && c.source.relation == unrelated {
			t.add(lead+noun, place)
			return t.steps
		}
		t.add(lead+v.String(), span)
	}
	t.addOrigin(v)
	return t.steps
}

// add continues the chain with a predicate, such as "is a cast of %x".
func (t *narrator) add(predicate string, span ir.Span) {
	if len(t.steps) == 0 {
		predicate = strings.TrimPrefix(predicate, "is ")
	} else {
		predicate = "which " + predicate
	}
	t.steps = append(t.steps, Step{predicate, span})
}

func (t *narrator) value(c cell) value {
	if c.rank == slotRank {
		return value{global: t.pass.Global(t.solution.slotName(c))}
	}
	v := t.solution.graphs[c.rank].valueOf(c.node)
	if global := t.pass.GlobalOf(uncast(v.constant)); global != nil {
		return value{global: global}
	}
	return v
}

// hop gives the words that lead from v, which has the cell c, to the name of its source.
func (t *narrator) hop(c, source cell, v value) (lead string, span ir.Span) {
	r, rank := c.source.relation, c.rank
	if r == asArgument || r == asContent {
		rank = source.rank
	}
	site := t.solution.graphs[rank].f.Instr(int(c.source.site))
	switch {
	case r == asParameter:
		lead = "is passed to " + site.Callee().String() + " as "
	case r == asArgument:
		lead = "is given by " + site.Function().String() + " as "
	case r != asOperand:
		lead = leads[r]
	case v.result != nil:
		lead = "returns "
	case site.Op() == ir.Select:
		lead = "selects "
	case site.Op() == ir.Freeze:
		lead = "freezes "
	default:
		lead = "is a cast of "
	}
	return lead, site.Span()
}

var leads = [...]string{
	asIncoming: "merges ", asAddress: "is loaded from ", asContent: "holds ", asReturn: "is returned by ",
	asResult: "flows into ", asComparand: "is compared with ", asOwnReturn: "is returned from ",
}

// declaration names an alloca or a GEP, whose pointee needs no more explaining. It is empty for other values.
func declaration(v value) (noun string, span ir.Span) {
	def := v.local.Instr()
	if v.constant.Valid() {
		def = uncast(v.constant).Def()
	}
	switch def.Op() {
	case ir.Alloca:
		return "the alloca", def.Span()
	case ir.GetElementPtr:
		if def.IndexedType() != nil {
			return "the GEP", def.Span()
		}
	}
	return "", ir.Span{}
}

// addOrigin tells how a value came by a pointee of its own.
func (t *narrator) addOrigin(v value) {
	if noun, span := declaration(v); noun != "" {
		t.add("is declared by "+noun, span)
	} else if v.global != nil {
		t.addGlobalOrigin(v.global)
	} else if v.result != nil {
		t.add("is declared by the return type", v.result.TypeSpan())
	} else if v.local.Type().Pointee() != nil {
		t.add("is declared by its type", v.local.NameSpan())
	} else if attr, ok := pointeeAttr(v.local.Param()); ok {
		t.add("is declared by "+attr.Name(), attr.Span())
	} else if element, _ := declaredBy(v.local.Instr()); element != nil {
		t.add("is declared by the buffer's type", v.local.Instr().Span())
	} else {
		g := graphs.Of(t.pass, v.local.Function())
		n := g.nodes[g.nodeOf(v.local)]
		user := g.f.Instr(int(n.firstUse))
		t.add("is first used by "+describeUse(user, n.typ), user.Span())
	}
}

func (t *narrator) addGlobalOrigin(g *ir.Global) {
	if _, initializer := globalPointee(t.pass, g); initializer.Valid() {
		t.add("is initialized with "+initializer.String(), initializer.Span())
	} else {
		t.add("is declared", g.NameSpan())
	}
}
