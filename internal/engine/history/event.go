package history

import (
	"iter"
	"strings"

	"github.com/llegal/llegal/internal/base/passlog"
	"github.com/llegal/llegal/ir"
)

// An event is a banner, or a line of the pass manager's trace, with what stands below it.
type event struct {
	passlog.Banner
	start, end int
	module     *ir.Module // nil if no IR follows
	patch      passlog.Patch
	traced     bool
}

// events yields all but those about machine code.
func events(file *ir.File) iter.Seq[event] {
	return func(yield func(event) bool) {
		for offset, m := range file.Stretches() {
			if m != nil && !m.Dump {
				continue
			}
			text := rawChunk(file, offset)
			if m == nil && !eventsInLog(text, offset, yield) {
				return
			}
			if m != nil && !yield(bannerEvent(text, offset, m)) {
				return
			}
		}
	}
}

// rawChunk is the chunk at an offset as the buffer has it. The chunk's own text has a patch's marks blanked out.
func rawChunk(file *ir.File, offset int) string {
	at, _ := file.At(offset)
	return file.Text().Slice(offset, offset+at.Chunk.Span().End)
}

// IsPatch reports whether a module is read from the new side of a patch, so that its text cannot be edited.
func IsPatch(file *ir.File, m *ir.Module) bool {
	if !m.Dump {
		return false
	}
	offset, _ := file.Offset(m.Chunks()[0].Span())
	_, patch := passlog.CutPatch(rawChunk(file, offset))
	return patch != ""
}

func bannerEvent(text string, offset int, m *ir.Module) event {
	e := event{start: offset, end: offset + len(passlog.FirstLine(text)), module: m}
	e.Banner, _ = passlog.ParseBanner(text)
	_, e.patch = passlog.CutPatch(text)
	return e
}

func eventsInLog(text string, offset int, yield func(event) bool) bool {
	if !strings.Contains(text, "*** ") && !strings.Contains(text, "Running pass") {
		return true
	}
	at := 0
	for line := range strings.Lines(text) {
		rest, start := text[at:], offset+at
		at += len(line)
		if banner, ok := passlog.ParseTrace(line); ok && !yield(event{Banner: banner, start: start, end: start + len(passlog.FirstLine(line)), traced: true}) {
			return false
		}
		banner, ok := passlog.ParseBanner(line)
		if !ok || banner.Lead == '#' || strings.Contains(passlog.FirstLine(text[at:]), "# Machine code for ") {
			continue
		}
		if !yield(bannerEvent(rest, start, nil)) {
			return false
		}
	}
	return true
}

// A survey is what the whole log tells of how it was printed.
type survey struct {
	hasBefore, hasAfter, hasPair              bool
	printed                                   map[string]bool // the passes that have a banner
	hasInput, hasTrace, hasPatches, commented bool
}

func surveyOf(file *ir.File) survey {
	s := survey{printed: map[string]bool{}}
	announced := ""
	for e := range events(file) {
		switch e.Kind {
		case passlog.Before:
			s.hasBefore, announced = true, e.Pass
		case passlog.After:
			s.hasAfter, s.hasPair = true, s.hasPair || e.Pass == announced
		default:
		}
		s.hasInput = s.hasInput || e.Kind == passlog.Start || e.Kind == passlog.Unchanged
		s.hasTrace, s.hasPatches = s.hasTrace || e.traced, s.hasPatches || e.patch != ""
		s.commented = s.commented || e.Lead == ';'
		if !e.traced && e.Pass != "" {
			s.printed[e.Pass] = true
		}
	}
	return s
}

// hides reports whether a pass in the trace ran without being dumped. Under -print-changed=quiet, whose banners are
// no comments, it changed nothing.
func (s survey) hides(pass string) bool { return s.commented && !s.printed[pass] }

// selective reports whether passes were picked out of a pipeline of which the log tells nothing more: a single one, or a
// few to be printed before and others after.
func (s survey) selective() bool {
	const few = 4
	return !s.hasInput && !s.hasTrace && (len(s.printed) == 1 || len(s.printed) <= few && s.hasBefore && s.hasAfter && !s.hasPair)
}

// passOf works out what a pass ran on, which the legacy pass manager leaves to the IR below the banner.
func (t *tracer) passOf(e event) *pass {
	p := &pass{name: e.Pass, scope: e.Scope, start: e.start, end: e.end}
	switch {
	case e.Scope == passlog.Module:
	case e.Scope == passlog.Unstated && e.module != nil && !e.module.Partial:
		p.scope = passlog.Module
	case e.module != nil && e.module.Partial && len(e.module.Functions()) > 0 && !e.module.Functions()[0].Headless:
		for _, f := range e.module.Functions() {
			p.units = append(p.units, ir.Unquote(f.Name))
		}
	case e.Scope == passlog.SCC:
		p.units = strings.Split(e.Unit, ", ")
	case e.Unit != "":
		p.units = []string{e.Unit}
	case e.Scope == passlog.Loop || e.module != nil || e.Kind == passlog.Unprinted:
		p.scope, p.units = passlog.Loop, []string{t.current}
	}
	if len(p.units) > 0 {
		t.current = p.units[0]
	}
	return p
}
