package ide

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/ide/reference"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// A Signature describes the function whose arguments are being written.
type Signature struct {
	Label *ir.Text
	// Parameters are ranges of the label, and Active is the position of the one at the cursor.
	Parameters []Range
	Active     int
}

// Signature finds the call around an offset.
func (v View) Signature(offset int) (Signature, bool) {
	p, ok := readPlace(v.cursorAt(offset))
	if !ok || !p.inBody() {
		return Signature{}, false
	}
	before := slices.Collect(ir.Span{Chunk: p.at.Chunk, Start: p.statementStart(), End: p.word.Start}.Tokens())
	before = slices.DeleteFunc(before, func(t ir.Token) bool { return t.Kind == ir.TokenComment })
	open := openerBefore(before, len(before))
	for open > 0 && (before[open].Text() != "(" || before[open-1].Kind != ir.TokenGlobal) {
		open = openerBefore(before, open)
	}
	if open <= 0 {
		return Signature{}, false
	}
	s, variadic := v.signatureOf(p.module, before[open-1].Name())
	if s.Label == nil {
		return Signature{}, false
	}
	depth := 0
	for _, t := range before[open+1:] {
		if text := t.Text(); t.Kind == ir.TokenPunct {
			depth += strings.Count("([{<", text) - strings.Count(")]}>", text)
			if text == "," && depth == 0 {
				s.Active++
			}
		}
	}
	if variadic {
		s.Active = min(s.Active, len(s.Parameters)-1)
	}
	return s, true
}

// openerBefore is the position of the innermost bracket that is open before tokens[end], or -1.
func openerBefore(tokens []ir.Token, end int) int {
	depth := 0
	for i := end - 1; i >= 0; i-- {
		switch tokens[i].Text() {
		case ")", "]", "}", ">":
			depth++
		case "(", "[", "{", "<":
			depth--
			if depth < 0 {
				return i
			}
		}
	}
	return -1
}

// signatureOf falls back on the table for an intrinsic, whose declaration LLVM 22 lets a module leave out.
func (v View) signatureOf(m *ir.Module, name string) (s Signature, variadic bool) {
	g := m.Global(name)
	if known := intrinsic.Lookup(name); g == nil && known != nil {
		h := reference.HeaderOf(known, name, v.release(m))
		return newSignature(h.Result+" @"+printable.Short(name, longestName), h.Params, h.Variadic), h.Variadic
	}
	if !g.IsFunction() || g.ValueType == nil {
		return Signature{}, false
	}
	params := make([]string, g.NumParams())
	for i := range params {
		params[i] = printable.Short(g.Param(i).Span().Text(), longestName)
	}
	variadic = g.ValueType.IsVariadic()
	return newSignature(printable.Line(g.TypeSpan().Text())+" "+shortName(g), params, variadic), variadic
}

func newSignature(head string, params []string, variadic bool) (s Signature) {
	if variadic {
		params = append(params, "...")
	}
	at := len(head) + len("(")
	for _, param := range params {
		s.Parameters = append(s.Parameters, Range{at, at + len(param)})
		at += len(param) + len(", ")
	}
	s.Label = ir.NewText(head + "(" + strings.Join(params, ", ") + ")")
	return s
}
