package lit

import (
	"fmt"
	"strings"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/ir"
)

// StaleChecks says which of the functions and globals that edits change are described by CHECK lines, and what to do
// about it. It gives "" if none is.
func StaleChecks(before *ir.File, edits []ir.Edit) string {
	if len(edits) == 0 {
		return ""
	}
	t := Read(before, nil)
	if t == nil {
		return ""
	}
	described, names := t.described(), []string(nil)
	for _, edit := range edits {
		at, module := before.At(edit.Start)
		g := at.Chunk.GlobalAt(at.Start)
		if g == nil || module == nil || inComment(at) || codeOf(before.Text().Slice(edit.Start, edit.End)) == codeOf(edit.Text) || !described(module, g) {
			continue
		}
		if name := "@" + printable.Short(g.Name, 60); len(names) == 0 || names[len(names)-1] != name {
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return fmt.Sprintf("the fixes changed %s, which CHECK lines describe; run the test, or update its checks", listOf(names))
}

func inComment(at ir.Span) bool {
	line := at.Line()
	start := commentStart(line.Text())
	return start >= 0 && line.Start+start < at.Start
}

// codeOf is a text without its comments and blanks.
func codeOf(text string) string {
	var code strings.Builder
	for token := range ir.Lex(text) {
		if token.Kind != ir.TokenComment {
			code.WriteString(strings.TrimSpace(text[token.Start:token.End]))
		}
	}
	return code.String()
}

// described makes a predicate. Directives that are about no one function may be about any.
func (t *Test) described() func(*ir.Module, *ir.Global) bool {
	functions, named, general := map[*ir.Function]bool{}, map[string]bool{}, false
	for _, d := range t.descriptions() {
		if !d.Live && !t.Open {
			continue
		}
		functions[d.function], general = true, general || d.function == nil
		for word := range d.names() {
			if word.sigil == '@' {
				named[word.name] = true
			}
		}
	}
	return func(module *ir.Module, g *ir.Global) bool {
		f := module.Function(g.Name)
		return f != nil && (general || functions[f]) || f == nil && named[g.Name]
	}
}

func listOf(names []string) string {
	const shown = 3
	if len(names) > shown+1 {
		names = append(names[:shown], fmt.Sprint(len(names)-shown, " more"))
	}
	if len(names) == 1 {
		return names[0]
	}
	return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
}
