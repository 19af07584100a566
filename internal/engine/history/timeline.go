package history

import (
	"cmp"
	"slices"

	"github.com/llegal/llegal/internal/base/passlog"
	"github.com/llegal/llegal/ir"
)

// A timeline is all that the dump has told of one unit so far.
type timeline struct {
	key      string // as banners spell it
	name     string // canonical, or "" until a header is seen
	title    string
	steps    []*Step
	pending  []*Step // their results are not seen yet
	inLoops  []*Step // they changed a loop since the last complete state
	states   []*state
	complete *state // the last that shows more than a loop
	blocks   map[string]bool
	entries  []*entry
	body     uint64 // the hash of the last complete state, in a dump with patches

	modulePasses int // how many of the tracer's it has taken in
}

func newStep(p *pass) *Step {
	return &Step{Pass: p.name, Start: p.start, End: p.end, Unseen: true, pass: p}
}

func (l *timeline) await(p *pass) {
	step := newStep(p)
	l.steps, l.pending = append(l.steps, step), append(l.pending, step)
}

// awaitFirst is for a pass that ran before the pending ones.
func (l *timeline) awaitFirst(p *pass) {
	step := newStep(p)
	l.steps = slices.Insert(l.steps, len(l.steps)-len(l.pending), step)
	l.pending = slices.Insert(l.pending, 0, step)
}

func (l *timeline) addIdle(p *pass) {
	step := newStep(p)
	step.Unseen, step.before, step.after = false, l.complete, l.complete
	l.steps = append(l.steps, step)
}

// forget makes the next state a first one.
func (l *timeline) forget() {
	l.pending, l.inLoops, l.states, l.complete, l.blocks, l.entries = nil, nil, nil, nil, nil, nil
}

// advance records a state of a unit, and settles the passes that were waiting for it.
func (t *tracer) advance(l *timeline, s *state, e event) {
	s.order, s.isInput = -1, e.Kind == passlog.Start
	if t.latest != nil {
		s.order = t.latest.order
	}
	s.start, s.end = e.start, e.end
	if s.function != nil {
		s.start, _ = t.file.Offset(s.function.Span)
		s.end = s.start + len(s.function.Span.Text())
	}
	t.introduce(l, s)
	if len(l.states) > 0 {
		s.previous = l.states[len(l.states)-1]
	}
	switch {
	case s.previous == nil:
		t.settleFirst(l, s, e)
	case s.view == loopView:
		l.settleLoop(s, e)
	default:
		t.settle(l, s)
	}
	l.states = append(l.states, s)
	t.followFindings(l, s)
	if s.view != loopView {
		l.complete, l.blocks = s, nil
	}
	if t.survey.hasPatches && l != t.module && s.view != loopView {
		l.body = bodyHash(s.text())
		t.byBody[l.body] = append(t.byBody[l.body], l)
	}
	if s.deleted {
		l.forget()
		delete(t.alive, l)
	}
}

// introduce names a unit when it is first shown.
func (t *tracer) introduce(l *timeline, s *state) {
	if l == t.module {
		if len(t.shown) == 0 || t.shown[0] != l {
			t.shown = slices.Insert(t.shown, 0, l)
		}
		return
	}
	if l.name == "" && s.function != nil && !s.function.Headless {
		l.name = s.function.Name
	}
	if l.title == "" {
		l.title, t.shown = "@"+cmp.Or(l.name, quoted(l.key), "?"), append(t.shown, l)
	}
	t.alive[l] = true
}

// quoted spells a banner's name as IR does.
func quoted(key string) string {
	if key == "" {
		return ""
	}
	return ir.QuoteName(key)
}

func (t *tracer) settleFirst(l *timeline, s *state, e event) {
	step := &Step{}
	if e.Kind == passlog.After || e.Kind == passlog.Continued {
		step.Pass = t.latest.nameOrNone()
	}
	if n := len(l.steps); n > 0 && l.steps[n-1].pass == t.latest && step.Pass != "" {
		l.steps = l.steps[:n-1]
	}
	step.First, step.Changed = true, true
	step.show(nil, s)
	l.steps, l.pending, s.step = append(l.steps, step), nil, step
}

func (p *pass) nameOrNone() string {
	if p == nil {
		return ""
	}
	return p.name
}

func (step *Step) show(before, after *state) {
	step.before, step.after, step.Start, step.End, step.Unseen = before, after, after.start, after.end, false
}

// settle takes a complete state. If it differs from the one before, the last pending pass stands for all of them.
func (t *tracer) settle(l *timeline, s *state) {
	if l == t.module {
		s.changed = t.listing && moduleDiffers(l.complete.module, s.module, len(t.sinceWhole) > 1)
	} else {
		s.changed = l.complete == nil || s.differsFrom(l.complete)
	}
	if s.changed && len(l.pending)+len(l.inLoops) == 0 {
		l.await(t.bystander(s))
	}
	pending, inLoops := l.pending, l.inLoops
	l.pending, l.inLoops = nil, nil
	for _, step := range pending {
		step.before, step.after = l.complete, s
		if !s.changed {
			step.show(l.complete, s)
		}
	}
	if !s.changed || len(pending) == 0 {
		return
	}
	s.by, s.step = pending, pending[len(pending)-1]
	s.step.show(l.complete, s)
	s.step.Changed, s.step.With = true, namesOf(slices.Concat(inLoops, pending[:len(pending)-1]))
	// These may have deleted a function or changed a global, which only a dump of the module shows.
	if (l == t.module || s.deleted && s.view == wholeView) && t.ranOnFunctions && len(t.sinceWhole) > 1 {
		s.step.With = append(s.step.With, "passes over functions")
	}
}

// bystander is the pass behind a change for which none is pending. Only a patch, or two whole modules in a row, can
// tell.
func (t *tracer) bystander(s *state) *pass {
	if t.latest != nil && (s.view == bodyView || s.view == wholeView && len(t.sinceWhole) == 1) {
		return t.latest
	}
	return &pass{start: s.start, end: s.end}
}

// settleLoop takes the blocks of one loop. They settle only a pass over that loop.
func (l *timeline) settleLoop(s *state, e event) {
	s.changed = l.loopDiffers(s)
	s.by = slices.Clone(l.pending[max(0, len(l.pending)-maxSuspects):])
	if s.showsSameLoop(s.previous) {
		s.by = slices.DeleteFunc(s.by, func(step *Step) bool { return step.pass.order <= s.previous.order })
	}
	last := len(l.pending) - 1
	if len(s.by) == 0 || l.pending[last].pass.scope != passlog.Loop || e.Kind == passlog.Before && !s.showsSameLoop(s.previous) {
		return
	}
	s.step, l.pending = l.pending[last], l.pending[:last]
	s.step.show(s.previous, s)
	if !s.changed {
		s.by = s.by[:len(s.by)-1]
		return
	}
	s.step.Changed, s.step.With = true, namesOf(s.by[:len(s.by)-1])
	l.inLoops = append(l.inLoops, s.step)
}

// unknownPasses is what people are told in place of a name.
const unknownPasses = "passes that the dump leaves out"

func namesOf(steps []*Step) (names []string) {
	for _, step := range steps[max(0, len(steps)-maxSuspects):] {
		if name := cmp.Or(step.Pass, unknownPasses); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
