package fixes

import "github.com/llegal/llegal/ir"

// Respell corrects a slip with literal text. Unlike every other operation it may edit a function with a syntax error,
// in which nothing is then renumbered or deleted.
func (e *Editor) Respell(span ir.Span, text string) {
	if f := span.Chunk.FunctionAt(span.Start); f == nil || f.Editable() {
		e.ReplaceText(span, "$V", text)
		return
	}
	e.replacements = append(e.replacements, &replacement{span: span, text: e.write(nil, Format("$V", text).text)})
	e.Claim(span)
}
