package ide

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/pointee"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/ide/annotation"
	"github.com/llegal/llegal/ir"
)

// HintKinds says which inlay hints are wanted. Its JSON names are those of the settings.
type HintKinds struct {
	Pointees       bool `json:"pointees"`
	Operations     bool `json:"operations"`
	Parameters     bool `json:"parameters"`
	Values         bool `json:"values"`
	MetadataFields bool `json:"metadataFields"`
}

// AllHints is the default.
func AllHints() HintKinds { return HintKinds{true, true, true, true, true} }

func (k HintKinds) wants(kind annotation.Kind) bool {
	return [...]bool{
		annotation.Operation: k.Operations, annotation.Parameter: k.Parameters, annotation.Field: k.MetadataFields, annotation.Value: k.Values,
	}[kind]
}

// A Hint is a label to show within a line.
type Hint struct {
	Offset int
	Label  string
	// Before is true of a label that introduces what follows it.
	Before bool
}

const (
	longestHint = 48
	// maxHints bounds the answer to a client that asks for a whole large buffer at once.
	maxHints = 20000
)

// Hints lists the inlay hints in a range.
func (v View) Hints(within Range, kinds HintKinds) (hints []Hint) {
	v.eachChunk(within, func(part ir.Span, m *ir.Module) {
		if len(hints) > maxHints {
			return
		}
		pass := v.doc.Pass(m)
		if kinds.Pointees && !m.TypedPointers() {
			hints = append(hints, v.pointeeHints(pass, part)...)
		}
		for _, a := range annotation.Annotate(pass, part) {
			if r := v.rangeOf(a.Span); a.Label != "" && kinds.wants(a.Kind) && a.After {
				hints = append(hints, Hint{r.End, a.Label, false})
			} else if a.Label != "" && kinds.wants(a.Kind) {
				hints = append(hints, Hint{r.Start, a.Label, true})
			}
		}
	})
	hints = slices.DeleteFunc(hints, func(h Hint) bool { return !within.touches(Range{h.Offset, h.Offset}) })
	slices.SortStableFunc(hints, func(a, b Hint) int { return a.Offset - b.Offset })
	return hints
}

// pointeeHints leaves out what would be noise: a default, and the type that an alloca spells a few words later.
func (v View) pointeeHints(pass *analysis.Pass, part ir.Span) (hints []Hint) {
	for _, f := range part.Chunk.Functions() {
		for local := range f.Locals() {
			if !local.Type().IsPointer() || !part.Contains(local.NameSpan()) || local.Implicit() && !local.IsParam() {
				continue
			}
			found := pointee.Of(pass, local)
			if in := local.Instr(); found.Type != nil && !found.Default && (in.Op() != ir.Alloca || in.StatedType() != found.Type) {
				hints = append(hints, Hint{Offset: v.rangeOf(local.NameSpan()).End, Label: "→ " + printable.Short(found.Type.String(), longestHint)})
			}
		}
	}
	return hints
}

// Warm computes what every question about a pointee needs: a summary of each function. It gives up as soon as
// interrupted is true, and reports whether it finished. The next call reuses the summaries that were made.
func (v View) Warm(interrupted func() bool) bool {
	for _, m := range v.file.Modules() {
		if m.Partial || m.TypedPointers() || m.Dump { // the next check drops the caches of most sections
			continue
		}
		pass := v.doc.Pass(m)
		for _, f := range m.Functions() {
			pointee.PrepareFunction(pass, f)
			if interrupted() {
				return false
			}
		}
		pointee.Prepare(pass)
	}
	return true
}

// annotations adds what is known of the DXIL operation, operand or metadata field around a token.
func (p *page) annotations(t ir.Token) {
	for _, a := range annotation.Annotate(p.pass(), t.Span) {
		if a.Hover != "" && a.Span.Contains(t.Span) && !slices.Contains(p.parts, a.Hover) {
			p.add("%s", a.Hover)
		}
	}
}
