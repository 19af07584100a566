package history

import (
	"slices"

	"github.com/llegal/llegal/ir"
)

// An entry is one finding for as long as it lasts, through however many sections.
type entry struct {
	identity
	site   site
	phrase string
	views  view // those in which it has been seen
	latest int  // its position in the findings when it was last seen
}

// An identity is what may stay of a finding while passes renumber, rename and rewrite its instruction.
type identity struct {
	rule          string
	message, line string // without names
	name          string // of its value or global, unless that is a number
}

// likenessTests go from strict to lax. Each keeps the part of an identity that must agree.
var likenessTests = [...]func(identity) identity{
	func(id identity) identity { return id },
	func(id identity) identity {
		if id.name == "" {
			return id
		}
		return identity{rule: id.rule, name: id.name}
	},
	func(id identity) identity { return identity{rule: id.rule, message: id.message, line: id.line} },
	func(id identity) identity { return identity{rule: id.rule, line: id.line} },
	func(id identity) identity { return identity{rule: id.rule, message: id.message} },
	func(id identity) identity { return identity{rule: id.rule} }, // a pass that only rewrites a fault did not bring it
}

func identify(f Finding) identity {
	id := identity{rule: f.Rule, message: blur(f.Message, "%@"), line: blur(f.Span.Line().Text(), "%")}
	in := f.Span.Chunk.InstrAt(f.Span.Start)
	if _, numbered := in.Local().Number(); in.Valid() && !numbered {
		id.name = in.Local().Name()
	} else if g := f.Span.Chunk.GlobalAt(f.Span.Start); g != nil && !in.Valid() {
		id.name = g.Name
	}
	return id
}

// A site is a kind of instruction, so coarse that flags, alignments and operands may change under it. That of a finding
// on no instruction is zero.
type site struct {
	op                      ir.Opcode
	result, operand, callee string
}

func siteOf(in ir.Instr) site {
	if !in.Valid() {
		return site{}
	}
	s := site{op: in.Op(), result: spelling(in.Type()), operand: spelling(in.Operand(0).Type())}
	if in.Op() == ir.Call || in.Op() == ir.Invoke {
		s.callee = in.Callee().GlobalName()
	}
	return s
}

func spelling(t *ir.Type) string {
	if t == nil {
		return ""
	}
	return t.String()
}

func (s *state) has(wanted site) bool {
	if s.function == nil || wanted == (site{}) {
		return !s.deleted
	}
	if s.sites == nil {
		s.sites = map[site]bool{}
		for in := range s.function.Instrs() {
			s.sites[siteOf(in)] = true
		}
	}
	return s.sites[wanted]
}

// followFindings pairs a state's findings with the unit's entries. The rest of either were brought or removed.
func (t *tracer) followFindings(l *timeline, s *state) {
	if t.repeats(s) {
		s.entries = s.previous.entries
		for n, i := range s.found {
			s.entries[n].latest, t.origins[i] = i, Origin{s.entries[n].phrase, true}
		}
		return
	}
	identities := make([]identity, len(s.found))
	for n, i := range s.found {
		identities[n] = identify(t.findings[i])
	}
	var unpaired []*entry
	s.entries, unpaired = pair(identities, l.entries, s.view == loopView && s.changed)
	blame := t.blamer(l, s)
	for n, i := range s.found {
		span, known := t.findings[i].Span, s.entries[n] != nil
		if !known {
			s.entries[n] = &entry{}
		}
		e := s.entries[n]
		e.identity, e.site, e.views, e.latest = identities[n], siteOf(span.Chunk.InstrAt(span.Start)), e.views|s.view, i
		if !known {
			blame(e)
		}
		t.origins[i] = Origin{e.phrase, known}
	}
	l.entries = slices.Clone(s.entries)
	for _, e := range unpaired {
		if s.lacksForGood(e) {
			step := t.stepFor(l, s)
			step.Removed = append(step.Removed, e.latest)
		} else {
			l.entries = append(l.entries, e)
		}
	}
}

// repeats reports whether a state is the one before over again, as most are.
func (t *tracer) repeats(s *state) bool {
	old := s.previous
	return old != nil && !s.changed && s.view == old.view && (s.view != loopView || s.showsSameLoop(old)) &&
		slices.EqualFunc(s.found, old.found, func(a, b int) bool {
			return t.findings[a].Rule == t.findings[b].Rule && t.findings[a].Message == t.findings[b].Message
		})
}

// pair finds the entry of each identity, or nil. It is strict for a changed loop, where an entry that is not found may
// well be in a block out of sight.
func pair(identities []identity, entries []*entry, strict bool) (paired, unpaired []*entry) {
	paired, unpaired = make([]*entry, len(identities)), entries
	tests := likenessTests[:]
	if strict {
		tests = tests[:len(tests)-1]
	}
	for _, test := range tests {
		if len(unpaired) == 0 || !slices.Contains(paired, nil) {
			break
		}
		waiting, taken := map[identity][]*entry{}, map[*entry]bool{}
		for _, e := range unpaired {
			waiting[test(e.identity)] = append(waiting[test(e.identity)], e)
		}
		for n, id := range identities {
			if like := waiting[test(id)]; paired[n] == nil && len(like) > 0 {
				paired[n], taken[like[0]], waiting[test(id)] = like[0], true, like[1:]
			}
		}
		unpaired = slices.DeleteFunc(slices.Clone(unpaired), func(e *entry) bool { return taken[e] })
	}
	return paired, unpaired
}

// lacksForGood reports whether a finding that a state lacks is gone, and not just out of view.
func (s *state) lacksForGood(e *entry) bool {
	switch s.view {
	case loopView:
		return false
	case wholeView:
		return s.changed || e.views&wholeView != 0
	default:
		return s.changed && (e.views&s.view != 0 || !s.has(e.site))
	}
}

// stepFor is the step that answers for what is different about a state's findings. It makes one if the text is the same.
func (t *tracer) stepFor(l *timeline, s *state) *Step {
	if s.step == nil {
		s.step = t.stepOf(l, s, t.bystander(s))
	}
	s.step.Changed = true
	return s.step
}

// stepOf finds a pass among the unit's latest steps, or adds it as the one that shows a state.
func (t *tracer) stepOf(l *timeline, s *state, p *pass) *Step {
	for _, step := range l.steps[max(0, len(l.steps)-maxSuspects):] {
		if step.pass == p {
			return step
		}
	}
	step := newStep(p)
	step.show(s.previous, s)
	l.steps = append(l.steps, step)
	return step
}
