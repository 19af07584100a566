package report

import (
	"fmt"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/facts/origin"
)

// GitHub writes the workflow commands that GitHub Actions shows as annotations.
type GitHub struct{}

var (
	githubLevels    = map[analysis.Severity]string{analysis.Error: "error", analysis.Warning: "warning", analysis.Hint: "notice"}
	messageEscaper  = strings.NewReplacer("%", "%25")
	propertyEscaper = strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
)

// Frame implements Format.
func (GitHub) Frame() (open, separator, closing string) { return "", "", "" }

// Render implements Format. No line break survives in a name, so none can start a command of its own.
func (GitHub) Render(out *Output, s Subject) {
	paths := repositoryPaths{}
	path := propertyEscaper.Replace(printable.Line(paths.of(s.Path)))
	for f := range shown(s.Findings) {
		at, message := placeOf(s.Doc.Text(), f.Start, f.End), printable.Line(f.Text())
		var sources []string
		for _, from := range origin.At(s.Doc.File(), f.Start) {
			sources = append(sources, spellSource(paths.of(from.Path()), from))
		}
		if sources != nil {
			message += " (from " + strings.Join(sources, ", inlined at ") + ")"
		}
		fmt.Fprintf(&out.Buffer, "::%s file=%s,line=%d,endLine=%d,", githubLevels[f.Severity], path, at.Line, at.EndLine)
		if at.Line == at.EndLine { // GitHub takes columns only then
			fmt.Fprintf(&out.Buffer, "col=%d,endColumn=%d,", at.Column, at.EndColumn)
		}
		fmt.Fprintf(&out.Buffer, "title=%s::%s\n", f.Rule.ID, messageEscaper.Replace(message))
		out.boundary()
	}
}
