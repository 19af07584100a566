package report

import (
	"fmt"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/engine"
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
func (GitHub) Render(out *Output, path string, doc *engine.Document) {
	path = propertyEscaper.Replace(printable.Line(relativePath(path)))
	for f := range shown(doc) {
		at := placeOf(doc.Text(), f.Start, f.End)
		fmt.Fprintf(&out.Buffer, "::%s file=%s,line=%d,endLine=%d,", githubLevels[f.Severity], path, at.Line, at.EndLine)
		if at.Line == at.EndLine { // GitHub takes columns only then
			fmt.Fprintf(&out.Buffer, "col=%d,endColumn=%d,", at.Column, at.EndColumn)
		}
		fmt.Fprintf(&out.Buffer, "title=%s::%s\n", f.Rule.ID, messageEscaper.Replace(printable.Line(f.Text())))
		out.boundary()
	}
}
