// Package annotation explains the bare numbers of DXIL text: opcodes, operands, handles and metadata tuples. Its
// results are plain data, for an editor to show as hovers and inlay hints.
package annotation

import (
	"cmp"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/ir"
)

// A Kind says what an annotation explains, so that an editor can turn each off.
type Kind uint8

// The kinds of annotation.
const (
	// Operation names the operation of a call of dx.op.*.
	Operation Kind = iota
	// Parameter names the parameter that an argument is for.
	Parameter
	// Field names a field of a metadata tuple.
	Field
	// Value says what a number or a handle means.
	Value
)

// An Annotation explains one span.
type Annotation struct {
	Span ir.Span
	Kind Kind
	// Label is a short line of plain text for an inlay hint, or "" if there is only a hover.
	Label string
	// After is true if the label goes after the span, and false if it goes before.
	After bool
	// Hover is Markdown. Where several annotations have one span, each adds to the others.
	Hover string
}

// maxLabel bounds a label, in bytes.
const maxLabel = 60

// Annotate explains what overlaps or touches a span of the pass's module, in text order. An empty span asks about a
// cursor. It works on final and intermediate DXIL alike, and gives nothing for other targets.
func Annotate(pass *analysis.Pass, within ir.Span) []Annotation {
	if family := pass.Target.Family; !within.Valid() || family != target.DXC && family != target.DXIL {
		return nil
	}
	a := &annotator{module: dxilmodule.Of(pass), within: within}
	for _, f := range within.Chunk.Functions() {
		a.calls(f)
	}
	if within.Chunk.DefinesMetadata() {
		a.fields()
	}
	slices.SortStableFunc(a.found, func(x, y Annotation) int {
		return cmp.Or(cmp.Compare(x.Span.Start, y.Span.Start), cmp.Compare(x.Kind, y.Kind))
	})
	return a.found
}

type annotator struct {
	module *dxilmodule.Module
	within ir.Span
	found  []Annotation
}

func (a *annotator) wants(span ir.Span) bool {
	return span.Chunk == a.within.Chunk && span.Start <= a.within.End && span.End >= a.within.Start
}

// add puts a name before its span with a colon, and a meaning after it.
func (a *annotator) add(span ir.Span, kind Kind, label, hover string) {
	if !a.wants(span) {
		return
	}
	after := kind == Operation || kind == Value
	label = printable.Short(label, maxLabel)
	if label != "" && !after {
		label += ":"
	}
	a.found = append(a.found, Annotation{Span: span, Kind: kind, Label: label, After: after, Hover: hover})
}
