package history

import (
	"iter"
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/base/passlog"
	"github.com/llegal/llegal/ir"
)

// A view says how much a section shows around a function. Rules say less in a narrower one, so a finding may come and
// go with the view alone.
type view uint8

const (
	loopView     view = 1 << iota // a loop, its preheader and its exits
	bodyView                      // a patch, which has no header
	functionView                  // the function, but not its module
	wholeView
)

// A state is one sight of a unit.
type state struct {
	view                      view
	changed, deleted, isInput bool
	recalled                  bool // it is the old side of a patch, which is in no section and has no findings
	module                    *ir.Module
	function                  *ir.Function // nil for the module itself
	attributes                string       // the comment in which LLVM spells out the function's
	loop                      string
	patch                     passlog.Patch
	start, end                int
	order                     int // that of the last pass before it

	previous    *state
	by          []*Step // the passes that may have made it differ from previous
	step        *Step   // the one that shows it, or nil
	unexplained *Step   // holds the findings that no pass can be blamed for
	found       []int
	entries     []*entry // one for each of found

	sites     map[site]bool
	inExcerpt map[string]bool
}

// withAttributes yields a module's functions, each with the "; Function Attrs:" above it.
func withAttributes(m *ir.Module) iter.Seq2[*ir.Function, string] {
	return func(yield func(*ir.Function, string) bool) {
		above := ""
		for _, c := range m.Chunks() {
			text := c.Span().Text()
			for _, f := range c.Functions() {
				if f.Span.Start > 0 {
					above = text[:f.Span.Start]
				}
				above = strings.TrimRight(above, " \r\n")
				above = above[strings.LastIndexByte(above, '\n')+1:]
				comment := ""
				if at := strings.Index(above, "; Function Attrs:"); at >= 0 {
					comment = above[at:]
				}
				if !yield(f, comment) {
					return
				}
			}
			above = text
		}
	}
}

// text is the state as a diff shows it.
func (s *state) text() string {
	switch {
	case s == nil || s.deleted:
		return ""
	case s.patch != "":
		return s.patch.After()
	case s.function == nil:
		return outsideFunctions(s.module)
	case s.view == loopView:
		return joinBlocks(s.blocks())
	case s.attributes != "":
		return s.attributes + "\n" + s.function.Span.Text() + "\n"
	}
	return s.function.Span.Text() + "\n"
}

func (s *state) differsFrom(old *state) bool {
	switch {
	case s.patch != "":
		return !SameButForNumbers(s.patch.Before(), s.patch.After())
	case s.function == nil || old.function == nil:
		return true
	}
	return s.attributes != old.attributes || !SameButForNumbers(old.function.Span.Text(), s.function.Span.Text())
}

// callees are the names of the functions that it calls.
func (s *state) callees() (names []string) {
	if s.function == nil {
		return nil
	}
	for call := range s.function.Instrs(ir.Call, ir.Invoke) {
		names = append(names, call.Callee().GlobalName())
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// outsideFunctions is a module without comments, and with only the name of each function that it defines.
func outsideFunctions(m *ir.Module) string {
	var text strings.Builder
	for i, c := range m.Chunks() {
		for _, f := range c.Functions() {
			text.WriteString("; defines " + f.String() + "\n")
		}
		if len(c.Functions()) > 0 || i == 0 { // the first is the banner's
			continue
		}
		for line := range strings.Lines(c.Span().Text()) {
			if line = strings.TrimSpace(line); line != "" && line[0] != ';' {
				text.WriteString(line)
				text.WriteByte('\n')
			}
		}
	}
	return text.String()
}

// moduleDiffers compares what lies outside the functions. After several passes it leaves out what merely follows from
// changes to bodies: metadata, attribute groups, and the declarations of intrinsics.
func moduleDiffers(old, m *ir.Module, afterSeveral bool) bool {
	lines := func(m *ir.Module) []string {
		return slices.DeleteFunc(slices.Collect(strings.Lines(outsideFunctions(m))), func(line string) bool {
			return afterSeveral && (line[0] == '!' || strings.HasPrefix(line, "attributes ") ||
				strings.HasPrefix(line, "declare ") && strings.Contains(line, " @llvm."))
		})
	}
	return !slices.EqualFunc(lines(old), lines(m), sameLine)
}

// Texts are the unit before and after the step. Before is empty for a first step, and after for a deleted function.
func (step *Step) Texts() (before, after string) {
	switch s := step.after; {
	case s != nil && s.patch != "" && (step.Changed || step.Unseen):
		return s.patch.Before(), s.patch.After()
	case !step.Changed && !step.Unseen:
		return s.text(), s.text()
	case s != nil && s.view == loopView && !step.First:
		before = joinBlocks(s.earlierBlocks())
	case s != nil && s.function == nil: // the module's numbers are those of its own definitions
		return step.before.text(), s.text()
	default:
		before = step.before.text()
	}
	after = step.after.text()
	return withNumbersOf(after, before), after
}
