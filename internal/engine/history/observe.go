package history

import (
	"cmp"
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/base/passlog"
	"github.com/llegal/llegal/ir"
)

// observe hands each function of a section, with its findings, to its timeline.
func (t *tracer) observe(e event) {
	if e.module == nil && e.patch == "" {
		return
	}
	inFunction, outside := t.takeFindings(e.module)
	switch {
	case e.patch != "":
		t.observePatch(e, inFunction)
	case e.module.Partial:
		t.observeExcerpts(e, inFunction)
		t.markRepeats(outside)
	default:
		t.observeWhole(e, inFunction, outside)
	}
}

// takeFindings gives a map that is good until the next call.
func (t *tracer) takeFindings(m *ir.Module) (inFunction map[*ir.Function][]int, outside []int) {
	if t.inFunction == nil || len(t.inFunction) > 1 { // clearing a map costs as much as it ever held
		t.inFunction = map[*ir.Function][]int{}
	}
	inFunction = t.inFunction
	clear(inFunction)
	for ; m != nil && t.next < len(t.findings) && t.findings[t.next].Module == m; t.next++ {
		span := t.findings[t.next].Span
		f := span.Chunk.FunctionAt(span.Start)
		if f == nil {
			outside = append(outside, t.next)
			continue
		}
		inFunction[f] = append(inFunction[f], t.next)
	}
	return inFunction, outside
}

func (t *tracer) observeExcerpts(e event, found map[*ir.Function][]int) {
	for f, attributes := range withAttributes(e.module) {
		s := &state{view: functionView, module: e.module, function: f, attributes: attributes, found: found[f]}
		if f.Headless {
			s.view, s.loop = loopView, e.Loop
			t.current = cmp.Or(e.Unit, t.current)
		} else {
			t.current = ir.Unquote(f.Name)
			t.noteSignature(f, e.module.Parent)
		}
		if line := t.function(t.current); line != nil {
			t.suspectCallees(line)
			t.advance(line, s, e)
		}
	}
}

// noteSignature watches for a pass over the call graph that rewrites a function's callers, which its dump leaves out.
func (t *tracer) noteSignature(f *ir.Function, parent *ir.Module) {
	if parent == nil || t.latest == nil || t.latest.scope != passlog.SCC || t.retyped[f.Name] != nil {
		return
	}
	if old := parent.Global(f.Name); old != nil && old.ValueType != f.ValueType {
		t.retyped[f.Name] = t.latest
	}
}

func (t *tracer) suspectCallees(line *timeline) {
	if len(t.retyped) == 0 || line.complete == nil {
		return
	}
	for _, name := range line.complete.callees() {
		p := t.retyped[name]
		if p != nil && p.order > line.complete.order && !slices.ContainsFunc(line.pending, func(s *Step) bool { return s.pass == p }) {
			line.awaitFirst(p)
		}
	}
}

func (t *tracer) observeWhole(e event, found map[*ir.Function][]int, outside []int) {
	t.anySinceWhole = ""
	t.advance(t.module, &state{view: wholeView, module: e.module, found: outside}, e)
	gone := map[*timeline]bool{}
	for line := range t.alive {
		if line.name != "" && e.module.Function(line.name) == nil {
			gone[line] = true
		}
	}
	for f, attributes := range withAttributes(e.module) {
		line := t.function(ir.Unquote(f.Name))
		if line == nil {
			continue
		}
		s := &state{view: wholeView, module: e.module, function: f, attributes: attributes, found: found[f]}
		if len(line.states) == 0 && t.lastWhole != nil && t.lastWhole.Function(f.Name) == nil {
			t.create(line, s, gone)
		}
		t.advance(line, s, e)
	}
	for line := range gone {
		t.advance(t.function(line.key), &state{view: wholeView, deleted: true}, e)
	}
	t.lastWhole, t.sinceWhole, t.ranOnFunctions = e.module, nil, false
	clear(t.retyped)
}

// create gives a new function its past: that of a function which is gone and had the same body, or else nothing at
// all, if it is certain which pass made it.
func (t *tracer) create(line *timeline, s *state, gone map[*timeline]bool) {
	var old *timeline
	if len(gone) > 0 && len(gone) <= maxSuspects {
		body := bodyHash(s.text())
		for other := range gone {
			if other.complete != nil && bodyHash(other.complete.text()) == body && (old == nil || other.name < old.name) {
				old = other
			}
		}
	}
	switch {
	case old != nil:
		line.states, line.complete = []*state{old.complete}, old.complete
		line.entries, old.entries = old.entries, nil
	case len(t.sinceWhole) == 1:
		line.complete = &state{view: wholeView, deleted: true}
		line.states = []*state{line.complete}
	}
}

func (t *tracer) observePatch(e event, found map[*ir.Function][]int) {
	line := t.patched(e)
	if line == nil {
		for _, positions := range found {
			t.markRepeats(positions)
		}
		return
	}
	s := &state{view: bodyView, module: e.module, patch: e.patch, deleted: e.module == nil}
	if e.module != nil && len(e.module.Functions()) > 0 {
		s.function = e.module.Functions()[0]
		s.found = found[s.function]
		t.recall(line, e)
	}
	t.advance(line, s, e)
}

// recall makes the old side of a patch the first state of a function that has none, as under -print-changed=diff-quiet.
func (t *tracer) recall(line *timeline, e event) {
	last := len(line.pending) - 1
	if len(line.states) > 0 || last < 0 || line.pending[last].pass != t.latest {
		return
	}
	m := ir.Parse(ir.NewText(e.patch.Undone()), nil).Modules()[0]
	if len(m.Functions()) == 0 { // the pass made the function
		return
	}
	old := &state{view: bodyView, recalled: true, module: m, function: m.Functions()[0], start: e.start, end: e.end}
	old.step = &Step{First: true, Changed: true}
	old.step.show(nil, old)
	line.steps = slices.Insert(line.steps, slices.Index(line.steps, line.pending[last]), old.step)
	line.pending, line.states, line.complete = line.pending[last:], []*state{old}, old
}

// patched finds the function of a patch. Those of a pass over several are all headed with the name of the whole, so
// only their old text tells.
func (t *tracer) patched(e event) *timeline {
	alone := t.latest != nil && len(t.latest.units) == 1
	if alone && e.Kind != passlog.Continued {
		return t.function(t.latest.units[0])
	}
	if name := strings.TrimPrefix(e.Title, "IR for function "); t.functions[name] != nil {
		return t.function(name)
	}
	body := bodyHash(e.patch.Before())
	for len(t.byBody[body]) > 0 {
		line := t.byBody[body][0]
		t.byBody[body] = t.byBody[body][1:]
		if line.body == body && line.complete != nil && (t.latest == nil || line.complete.order != t.latest.order) {
			return t.function(line.key)
		}
	}
	if alone && e.patch.Before() != e.patch.After() {
		return t.function(t.latest.units[0])
	}
	return nil
}

// markRepeats serves the findings that belong to no unit: those outside the functions of a partial section, and in a
// patch of which the function is unknown.
func (t *tracer) markRepeats(found []int) {
	for _, i := range found {
		key := identity{rule: t.findings[i].Rule, message: t.findings[i].Message}
		t.origins[i].Repeat, t.strays[key] = t.strays[key], true
	}
}
