// Package history follows each function through a pass dump: which passes ran on it, which changed it, and which
// brought or removed each finding. Start with [Trace].
//
// A dump tells two kinds of thing: that a pass ran, and what a function looked like. A pass is pending for a function
// until the dump next shows that, and only pending passes can be blamed for what is new then. So it does not matter
// whether the dump is printed before or after passes, and a pass whose result is never shown is not passed over.
package history

import (
	"slices"

	"github.com/llegal/llegal/internal/base/passlog"
	"github.com/llegal/llegal/ir"
)

// A Finding is what a rule said about a section of the dump.
type Finding struct {
	Rule, Message string
	Span          ir.Span
	Module        *ir.Module
}

// An Origin says where a finding came from.
type Origin struct {
	// Phrase is such as "first appears after GVNPass". It is empty if the dump does not tell whose function it is.
	Phrase string
	// Repeat is true if an earlier section has the finding too.
	Repeat bool
}

// A Unit is a function, or what lies outside the functions of the module.
type Unit struct {
	// Name is such as "@main", or [ModuleName].
	Name  string
	Steps []*Step
}

// ModuleName is the name of the unit that is no function.
const ModuleName = "module"

// A Step is one run of a pass, as it bears on one unit.
type Step struct {
	// Pass is "" for the input, and for passes of which the dump tells only their effect.
	Pass string
	// With names the earlier passes whose changes the dump does not tell from this one's.
	With []string
	// First marks the unit's first appearance. Its Brought is what was there already, which is no fault of Pass.
	First bool
	// Unseen marks a pass whose own result the dump does not show.
	Unseen  bool
	Changed bool
	// Start and End are the offsets of its result, or else of its banner.
	Start, End int
	// Brought and Removed are positions in the findings. A removed one is where it was last seen.
	Brought, Removed []int

	pass          *pass
	before, after *state
}

// A Probe gives the rules that report on a module which is in no file, for the targets of a section that is.
type Probe func(excerpt, section *ir.Module) map[string]bool

// Origins has one for each of the findings, which are in text order. It follows only the functions that have any.
func Origins(file *ir.File, findings []Finding, probe Probe) []Origin {
	t := newTracer(file, findings, probe)
	t.followed = map[string]bool{}
	for _, f := range findings {
		if body := f.Span.Chunk.FunctionAt(f.Span.Start); body != nil && body.Headless {
			t.followed = nil // only the banners tell whose it is
			break
		} else if body != nil {
			t.followed[ir.Unquote(body.Name)] = true
		}
	}
	t.read()
	return t.origins
}

// Trace lists the units that the dump shows: the module, and then the functions as they first appear.
func Trace(file *ir.File, findings []Finding, probe Probe) (units []Unit) {
	t := newTracer(file, findings, probe)
	t.listing = true
	t.read()
	for _, line := range t.shown {
		steps := slices.DeleteFunc(line.steps, func(s *Step) bool { return s.Pass == "" && !s.Changed })
		units = append(units, Unit{line.title, steps})
	}
	return units
}

// A pass is one run of one pass.
type pass struct {
	name       string // "" for those that the dump leaves out
	scope      passlog.Scope
	units      []string
	start, end int // of its banner
	order      int
}

// A tracer reads a dump from top to bottom.
type tracer struct {
	file       *ir.File
	findings   []Finding
	next       int                    // the first finding of the sections that are not read yet
	inFunction map[*ir.Function][]int // the findings of the section being read
	origins    []Origin
	probe      Probe
	followed   map[string]bool // nil for all functions
	listing    bool            // whether steps are wanted, or only origins
	survey     survey

	module    *timeline
	functions map[string]*timeline
	alive     map[*timeline]bool // the functions that the module has
	shown     []*timeline
	byBody    map[uint64][]*timeline // for patches, which may not name their function

	latest         *pass
	open           *pass   // announced by a "Before", and not yet closed by its "After"
	modulePasses   []*pass // the functions take these in when they are next shown
	sinceWhole     []*pass
	ranOnFunctions bool   // whether one of those is no module pass
	anySinceWhole  string // the phrase that suspects them all, once it is needed
	lastWhole      *ir.Module
	current        string // the function that was last named
	strays         map[identity]bool
	retyped        map[string]*pass // the pass that gave a function another signature, and so changed its callers
}

func newTracer(file *ir.File, findings []Finding, probe Probe) *tracer {
	return &tracer{
		file: file, findings: findings, origins: make([]Origin, len(findings)), probe: probe, survey: surveyOf(file),
		module: &timeline{title: ModuleName}, functions: map[string]*timeline{}, alive: map[*timeline]bool{},
		byBody: map[uint64][]*timeline{}, strays: map[identity]bool{}, retyped: map[string]*pass{},
	}
}

func (t *tracer) read() {
	for e := range events(t.file) {
		if t.startsAnotherRun(e) {
			t.restart()
		}
		closes := t.open != nil && t.open.name == e.Pass
		switch e.Kind {
		case passlog.Before:
			t.allowForGap()
			t.observe(e)
			t.open = t.run(e)
		case passlog.After, passlog.Unprinted:
			if e.traced && !t.survey.hides(e.Pass) || e.Kind == passlog.Unprinted && passlog.OnlyRunsOthers(e.Pass) {
				continue
			}
			if !closes {
				t.allowForGap()
				t.run(e)
			}
			t.open = nil
			t.observe(e)
		case passlog.Start, passlog.Continued:
			t.observe(e)
		case passlog.Unchanged:
			t.ranIdly(e)
		case passlog.Ignored:
		}
	}
}

// startsAnotherRun reports whether the log goes on with another source file, as that of a build does.
func (t *tracer) startsAnotherRun(e event) bool {
	if t.lastWhole == nil || e.module == nil || e.module.Partial {
		return false
	}
	return e.Kind == passlog.Start || sourceOf(e.module) != sourceOf(t.lastWhole)
}

func sourceOf(m *ir.Module) string {
	for c := range m.HeaderChunks() {
		for _, property := range c.Properties() {
			if property.Key == "source_filename" {
				return property.Value
			}
		}
	}
	return ""
}

func (t *tracer) restart() {
	for line := range t.alive {
		line.forget()
	}
	t.module.forget()
	clear(t.alive)
	clear(t.retyped)
	t.lastWhole, t.sinceWhole, t.ranOnFunctions, t.open = nil, nil, false, nil
}

// allowForGap stands in for the passes that -print-after=NAME leaves out.
func (t *tracer) allowForGap() {
	if t.survey.selective() {
		t.begin(&pass{scope: passlog.Module})
	}
}

func (t *tracer) run(e event) *pass {
	p := t.passOf(e)
	if repeated := e.traced && t.latest != nil && t.latest.name == p.name && slices.Equal(t.latest.units, p.units); !repeated {
		t.begin(p)
	}
	return p
}

func (t *tracer) begin(p *pass) {
	if t.latest != nil {
		p.order = t.latest.order + 1
	}
	t.latest, t.sinceWhole = p, append(t.sinceWhole, p)
	if p.scope == passlog.Module {
		t.modulePasses = append(t.modulePasses, p)
		t.module.await(p)
	} else {
		t.ranOnFunctions = true
	}
	for _, name := range p.units {
		if line := t.function(name); line != nil {
			line.await(p)
		}
	}
}

func (t *tracer) ranIdly(e event) {
	p := t.passOf(e)
	if !t.listing {
		return
	}
	if p.scope == passlog.Module {
		t.module.addIdle(p)
	}
	for _, name := range p.units {
		t.function(name).addIdle(p)
	}
}

// maxSuspects bounds the passes that are told apart between two sights of a function.
const maxSuspects = 64

// function finds a timeline, with the module passes that have run since it was last asked for pending. It is nil for
// a function that is not followed.
func (t *tracer) function(name string) *timeline {
	line := t.functions[name]
	if line == nil && t.followed != nil && !t.followed[name] {
		return nil
	}
	if line == nil {
		line = &timeline{key: name}
		t.functions[name] = line
	}
	if len(line.states) > 0 {
		for _, p := range t.modulePasses[max(line.modulePasses, len(t.modulePasses)-maxSuspects):] {
			line.await(p)
		}
	}
	line.modulePasses = len(t.modulePasses)
	return line
}
