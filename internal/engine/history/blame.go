package history

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/ir"
)

// A verdict says where the findings of one rule on one site came from.
type verdict struct {
	phrase string
	step   *Step
}

const (
	unknownPhrase = "first appears after an unknown pass"
	longestName   = 60
	// maxLookBack bounds the states that are searched for each kind of new finding.
	maxLookBack = 1024
)

// blamer gives the function that says where a finding which is new in a state came from.
func (t *tracer) blamer(l *timeline, s *state) func(*entry) {
	type kind struct {
		rule string
		site site
	}
	verdicts := map[kind]verdict{}
	var inCallees map[identity]string
	return func(e *entry) {
		v, known := verdicts[kind{e.rule, e.site}]
		if !known {
			v = t.judge(l, s, e)
			verdicts[kind{e.rule, e.site}] = v
		}
		e.phrase, v.step.Changed, v.step.Brought = v.phrase, true, append(v.step.Brought, e.latest)
		if v.step.First || v.step != s.step || len(v.step.With) > 0 || !strings.Contains(strings.ToLower(v.step.Pass), "inlin") {
			return
		}
		if inCallees == nil {
			inCallees = t.findingsOfCallees(s.previous)
		}
		if callee, ok := inCallees[identity{rule: e.rule, message: e.message}]; ok {
			e.phrase = fmt.Sprintf("copied from %s by %s", short(callee), short(v.step.Pass))
		}
	}
}

func short(name string) string { return printable.Short(name, longestName) }

func (t *tracer) findingsOfCallees(caller *state) map[identity]string {
	found := map[identity]string{}
	for _, name := range caller.callees() {
		if callee := t.functions[ir.Unquote(name)]; callee != nil {
			for _, e := range callee.entries {
				found[identity{rule: e.rule, message: e.message}] = callee.title
			}
		}
	}
	return found
}

// judge goes back to the last state that surely did not have the finding. The passes since then are the suspects.
func (t *tracer) judge(l *timeline, s *state, e *entry) verdict {
	var suspects, untilShown []*Step // the latter leaves out those after the first state with the site
	at := s
	for range maxLookBack {
		if at.has(e.site) {
			untilShown = nil
		}
		suspects, untilShown = slices.Concat(at.by, suspects), slices.Concat(at.by, untilShown)
		old := at.previous
		switch {
		case old == nil && at.step != nil && at.step.First && at.has(e.site):
			return firstVerdict(at)
		case old == nil || len(suspects) > maxLookBack:
			return t.accuse(l, s, nil)
		case old.recalled && (old.has(e.site) || t.recalledFindings(old, at)[e.rule]):
			return firstVerdict(old)
		case old.view != loopView && !old.has(e.site):
			return t.accuse(l, s, untilShown)
		case t.wouldShow(old, s, e.rule):
			return t.accuseSince(l, s, suspects)
		}
		at = old
	}
	return t.accuse(l, s, nil)
}

func firstVerdict(first *state) verdict {
	if first.isInput {
		return verdict{"in the input", first.step}
	}
	return verdict{"already in the first dump", first.step}
}

// wouldShow reports whether a rule that reports on s could have reported as well on an earlier state.
func (t *tracer) wouldShow(old, s *state, rule string) bool {
	switch {
	case old.view == loopView:
		return s.view == loopView && s.showsSameLoop(old)
	case old.view == s.view || slices.ContainsFunc(old.entries, func(e *entry) bool { return e.rule == rule }):
		return true
	case old.view == wholeView && s.view == functionView:
		return !t.excerptFindings(old)[rule]
	case old.view == functionView && s.view == wholeView:
		return t.excerptFindings(s)[rule]
	}
	return false
}

// excerptFindings are the rules that would report on the function of a whole module, had it been dumped alone.
func (t *tracer) excerptFindings(s *state) map[string]bool {
	if s.inExcerpt == nil && s.function != nil {
		s.inExcerpt = t.probe(s.module.Excerpt(s.function.Span.Chunk), s.module)
	}
	return s.inExcerpt
}

// recalledFindings are the rules that report on the old side of a patch.
func (t *tracer) recalledFindings(old, patch *state) map[string]bool {
	if old.inExcerpt == nil {
		old.inExcerpt = t.probe(old.module, patch.module)
	}
	return old.inExcerpt
}

// accuseSince is for a finding on an instruction that is not new. In a whole module, the cause may lie anywhere.
func (t *tracer) accuseSince(l *timeline, s *state, suspects []*Step) verdict {
	if l != t.module && (len(suspects) > 0 || s.view != wholeView) {
		return t.accuse(l, s, suspects)
	}
	if len(t.sinceWhole) == 1 {
		return t.accuse(l, s, []*Step{t.stepOf(l, s, t.sinceWhole[0])})
	}
	if t.anySinceWhole == "" {
		var names []string
		for _, p := range t.sinceWhole {
			names = append(names, p.name)
		}
		t.anySinceWhole = phraseFor(names)
	}
	return verdict{t.anySinceWhole, t.stepFor(l, s)}
}

func (t *tracer) accuse(l *timeline, s *state, suspects []*Step) verdict {
	if len(suspects) == 0 {
		if s.unexplained == nil {
			s.unexplained = t.stepOf(l, s, &pass{})
		}
		return verdict{unknownPhrase, s.unexplained}
	}
	var names []string
	for _, step := range suspects {
		names = append(names, step.Pass)
	}
	return verdict{phraseFor(names), suspects[len(suspects)-1]}
}

// phraseFor takes the suspects in order. It names one only if there is no other.
func phraseFor(suspects []string) string {
	var names []string
	seen := map[string]bool{}
	for _, name := range suspects {
		if !seen[name] {
			seen[name], names = true, append(names, short(name))
		}
	}
	switch last := len(names) - 1; {
	case last < 0 || seen[""]:
		return unknownPhrase
	case last == 0:
		return "first appears after " + names[0]
	case last < 3:
		return "first appears after " + strings.Join(names[:last], ", ") + " or " + names[last]
	}
	return fmt.Sprintf("first appears after one of %d passes from %s to %s", len(names), names[0], short(suspects[len(suspects)-1]))
}
