// Package respell offers the fix that goes with "did you mean", which alone may edit a function with a syntax error.
package respell

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/ir"
)

// Name offers to write a defined name in each of the spans. Fix-all does that too, if every function there is editable.
func Name(d *analysis.Diagnostic, meant string, spans []ir.Span) {
	fix := replacement(meant, meant, spans)
	for _, span := range spans {
		f := span.Chunk.FunctionAt(span.Start)
		fix.Manual = fix.Manual || f != nil && !f.Editable()
	}
	d.Fixes = append(d.Fixes, fix)
}

// Syntax offers to write other text in the finding's place. It is manual, because a word from a newer LLVM is best
// left alone.
func Syntax(d *analysis.Diagnostic, meant string) {
	const longest = 60
	fix := replacement("'"+printable.Short(meant, longest)+"'", meant, []ir.Span{d.Span})
	fix.Manual = true
	d.Fixes = append(d.Fixes, fix)
}

func replacement(shown, meant string, spans []ir.Span) fixes.Fix {
	return fixes.Fix{Title: "Change to " + shown + " (a guess)", Unsafe: true, Apply: func(e *fixes.Editor) {
		for _, span := range spans {
			e.Respell(span, meant)
		}
	}}
}
