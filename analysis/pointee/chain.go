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
	pass *analysis.Pass
	*solution
	home  *ir.Function // the pointer's own, which is all that a detached solution covers
	steps []Step
}

func chain(pass *analysis.Pass, s subject, v value) []Step {
	t := narrator{pass: pass, solution: s.solution, home: v.result}
	if v.local.Valid() {
		t.home = v.local.Function()
	}
	for n := s.node; s.solution != nil && t.answers[n].relation != unrelated; {
		a := t.answers[n]
		lead, span := t.hop(n, a, v)
		if n = a.from; len(t.steps) == maxHops && t.answers[n].relation != unrelated {
			lead, n = "in the end follows ", a.origin
		}
		v = t.value(n)
		ended := t.answers[n].relation == unrelated
		if noun, place := declaration(v); ended && noun != "" {
			t.add(lead+noun, place)
			return t.steps
		}
		if t.add(lead+v.String(), span); len(t.steps) > maxHops && !ended { // the origin was refined later, and its own chain may be long or a cycle
			return t.steps
		}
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

// function is the present body and graph of the function that has a node. Those in the solution may be older.
func (t *narrator) function(n int32) (*ir.Function, *graph) {
	f := t.home
	if name := t.graphs[t.members[n].rank].name; name != "" {
		f = t.pass.Module().Function(name)
	}
	return f, graphs.Of(t.pass, f)
}

func (t *narrator) value(n int32) (v value) {
	rank := t.members[n].rank
	if rank == noNode {
		return value{global: t.pass.Global(t.slotNodes[n-t.base[len(t.graphs)]].name)}
	}
	f, g := t.function(n)
	if n-t.base[rank] == g.result {
		return value{result: f}
	}
	v.local, v.constant = g.valueOf(f, n-t.base[rank])
	if global := t.pass.GlobalOf(uncast(v.constant)); global != nil {
		return value{global: global}
	}
	return v
}

// site is the instruction through which n got its answer.
func (t *narrator) site(n int32, a answer) ir.Instr {
	if a.via >= 0 {
		f, g := t.function(n)
		return f.Instr(int(g.edgeSites[a.via]))
	} else if a.relation == asArgument || a.relation == asContent { // the link is the far end's
		n = a.from
	}
	f, g := t.function(n)
	return f.Instr(int(g.linkSites[t.bridges[^a.via].link]))
}

// hop gives the words that lead from v, at node n, to the name of its source.
func (t *narrator) hop(n int32, a answer, v value) (lead string, span ir.Span) {
	site := t.site(n, a)
	switch {
	case a.relation == asParameter:
		lead = "is passed to " + site.Callee().String() + " as "
	case a.relation == asArgument:
		lead = "is given by " + site.Function().String() + " as "
	case a.relation != asOperand:
		lead = leads[a.relation]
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
		use, expected := firstUse(t.pass, v.local)
		t.add("is first used by "+describeUse(use, expected), use.User().Span())
	}
}

func (t *narrator) addGlobalOrigin(g *ir.Global) {
	if _, initializer := globalPointee(t.pass, g); initializer.Valid() {
		t.add("is initialized with "+initializer.String(), initializer.Span())
	} else {
		t.add("is declared", g.NameSpan())
	}
}
