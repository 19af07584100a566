package difftest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/llegal/llegal/ir"
)

// An instrumenter edits a version so that the host can run it, and notices the promises that it breaks.
type instrumenter struct {
	layout *ir.Layout
	file   *ir.File
	edits  []ir.Edit
	// code is the new instructions that have no place yet. Each starts with a line break.
	code   strings.Builder
	serial int
}

// instrument also drops the functions that are there only to be fixed, and prefixes the names that the module defines.
func instrument(module string, layout *ir.Layout, prefix string) string {
	text := ir.NewText(module)
	s := &instrumenter{layout: layout, file: ir.Parse(text, nil)}
	for g := range s.file.Modules()[0].Globals() {
		s.emulateInitializer(g.Initializer())
	}
	for _, f := range s.file.Modules()[0].Functions() {
		if strings.HasPrefix(f.Name, "idle") {
			s.replace(f.Span, "")
			continue
		}
		for in := range f.Instrs() {
			s.emulate(in)
			s.check(in)
			s.placeAfter(in)
		}
	}
	slices.SortStableFunc(s.edits, func(a, b ir.Edit) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
	return prefixNames(hostTypes(text.Apply(s.edits...).String()), s.file.Modules()[0], prefix)
}

// prefixNames keeps the globals and types of a module apart from those of the others that it is linked with.
func prefixNames(text string, m *ir.Module, prefix string) string {
	parts := strings.Split(strings.ReplaceAll(text, "%struct.", "%"+prefix), "@")
	for i := 1; i < len(parts); i++ {
		if quoted, ok := strings.CutPrefix(parts[i], `"`); ok { // the runtime has no such name
			parts[i] = `"` + prefix + quoted
			continue
		}
		name := parts[i][:strings.IndexAny(parts[i], " ,()[]{}<>\n")]
		if g := m.Global(name); g != nil && g.Defined {
			parts[i] = prefix + parts[i]
		}
	}
	return strings.Join(parts, "@")
}

func (s *instrumenter) name() string {
	s.serial++
	return fmt.Sprintf("%%check.%d", s.serial)
}

func (s *instrumenter) emit(format string, args ...any) string {
	name := s.name()
	fmt.Fprintf(&s.code, "\n  %s = %s", name, fmt.Sprintf(format, args...))
	return name
}

func (s *instrumenter) replace(span ir.Span, text string) {
	if text != span.Text() {
		start, _ := s.file.Offset(span)
		s.edits = append(s.edits, ir.Edit{Start: start, End: start + span.End - span.Start, Text: text})
	}
}

func (s *instrumenter) placeBefore(in ir.Instr) {
	at := in.Span()
	at.End = at.Start
	s.replace(at, s.code.String()+"\n  ")
	s.code.Reset()
}

func (s *instrumenter) placeAfter(in ir.Instr) {
	at := in.Span()
	at.Start = at.End
	s.replace(at, s.code.String())
	s.code.Reset()
}
