package ide

import (
	"strings"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/ide/reference"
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
	open := p.opener()
	for open > 0 && (p.before[open].Text() != "(" || p.before[open-1].Kind != ir.TokenGlobal) {
		open = openerBefore(p.before, open)
	}
	if open <= 0 {
		return Signature{}, false
	}
	g := calleeHeader(p.module, p.before[open-1].Name())
	if !g.IsFunction() || g.ValueType == nil {
		return Signature{}, false
	}
	s := signatureOf(g)
	depth := 0
	for _, t := range p.before[open+1:] {
		if text := t.Text(); t.Kind == ir.TokenPunct {
			depth += strings.Count("([{<", text) - strings.Count(")]}>", text)
			if text == "," && depth == 0 {
				s.Active++
			}
		}
	}
	if g.ValueType.IsVariadic() {
		s.Active = min(s.Active, g.NumParams())
	}
	return s, true
}

// calleeHeader falls back on the declaration of a known intrinsic, which LLVM 22 lets a module leave out.
func calleeHeader(m *ir.Module, name string) *ir.Global {
	if intrinsic, ok := reference.IntrinsicNamed(name); ok && m.Global(name) == nil {
		return ir.Parse(ir.NewText(intrinsic.Declaration), nil).Modules()[0].Global(intrinsic.Name)
	}
	return m.Global(name)
}

func signatureOf(g *ir.Global) (s Signature) {
	label := printable.Line(g.TypeSpan().Text()) + " " + shortName(g) + "("
	params := make([]string, g.NumParams())
	for i := range params {
		params[i] = printable.Short(g.Param(i).Span().Text(), longestName)
	}
	if g.ValueType.IsVariadic() {
		params = append(params, "...")
	}
	at := len(label)
	for _, param := range params {
		s.Parameters = append(s.Parameters, Range{at, at + len(param)})
		at += len(param) + len(", ")
	}
	s.Label = ir.NewText(label + strings.Join(params, ", ") + ")")
	return s
}
