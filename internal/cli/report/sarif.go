package report

import (
	"net/url"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"go.lsp.dev/uri"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/base/version"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/facts/origin"
	"github.com/llegal/llegal/ir"
)

// SARIF writes one run of SARIF 2.1.0, with the safe fixes.
type SARIF struct{ Rules engine.RuleSet }

type object = map[string]any

// fixBudget, divided by a file's size, is how many of its results get a fix: each is verified by a check of its own.
const fixBudget = 100 << 20

var (
	sarifLevels = map[analysis.Severity]string{analysis.Error: "error", analysis.Warning: "warning", analysis.Hint: "note"}
	// In SARIF's plain text, brackets may make a link and braces a placeholder.
	sarifEscaper = strings.NewReplacer("](", `\](`, "{", "{{", "}", "}}")
)

func sarifText(text string) object { return object{"text": sarifEscaper.Replace(printable.Line(text))} }

// Frame implements Format.
func (s SARIF) Frame() (open, separator, closing string) {
	var descriptors []object
	for _, rule := range s.Rules.All() {
		help := strings.TrimSpace(rule.Doc.Detail + "\n\n" + rule.Doc.Fix)
		descriptors = append(descriptors, object{
			"id": rule.ID, "shortDescription": object{"text": printable.PlainText(rule.Doc.Summary)},
			"fullDescription":      object{"text": fullDescription(rule)},
			"help":                 object{"text": printable.PlainText(help), "markdown": help},
			"defaultConfiguration": object{"level": sarifLevels[rule.Severity]},
		})
	}
	var tool Output
	appendItem(&tool, object{"driver": object{"name": "llegal", "language": "en-US", "version": version.String(), "rules": descriptors}})
	return `{"version":"2.1.0","$schema":"https://json.schemastore.org/sarif-2.1.0.json","runs":[{"tool":` + tool.String() +
		`,"language":"en-US","newlineSequences":["\r\n","\n","\r"],"columnKind":"unicodeCodePoints","results":[` + "\n", ",\n", "\n]}]}\n"
}

// Render implements Format.
func (SARIF) Render(out *Output, s Subject) {
	doc, paths := s.Doc, repositoryPaths{}
	artifact, text := object{"uri": sarifURI(paths.of(s.Path))}, doc.Text()
	prints := fingerprints{path: paths.of(s.Path), seen: map[string]int{}}
	location := func(start, end int) object {
		return object{"physicalLocation": object{"artifactLocation": artifact, "region": sarifRegion(text, start, end)}}
	}
	fixesLeft := min(1000, max(1, fixBudget/max(1, text.Len())))
	for f := range shown(s.Findings) {
		result := object{"ruleId": f.Rule.ID, "level": sarifLevels[f.Severity], "message": sarifText(f.Text()), "locations": []object{location(f.Start, f.End)}}
		result["partialFingerprints"] = object{fingerprintKey: prints.next(f)}
		var others []object
		relate := func(other object, message string) {
			other["id"], other["message"] = len(others)+1, sarifText(message)
			others = append(others, other)
			result["relatedLocations"] = others
		}
		related(doc, f, func(start, end int, message string) { relate(location(start, end), message) })
		for i, from := range origin.At(doc.File(), f.Start) {
			relate(sarifSource(paths.of(from.Path()), from), sourceNote(i, from))
		}
		if index := f.BulkFix(false); index >= 0 && fixesLeft > 0 {
			fixesLeft--
			if edits, err := doc.QuickFix(f, index); err == nil {
				result["fixes"] = []object{sarifFix(text, artifact, f.Fixes[index].Title, edits)}
			}
		}
		appendItem(out, result)
	}
}

func sarifFix(text *ir.Text, artifact object, title string, edits []ir.Edit) object {
	var replacements []object
	for _, e := range edits {
		replacements = append(replacements, object{"deletedRegion": sarifRegion(text, e.Start, e.End), "insertedContent": object{"text": e.Text}})
	}
	return object{"description": sarifText(title), "artifactChanges": []object{{"artifactLocation": artifact, "replacements": replacements}}}
}

func sarifSource(path string, from origin.Location) object {
	region := object{"startLine": from.Line}
	if from.Column > 0 {
		region["startColumn"] = from.Column
	}
	return object{"physicalLocation": object{"artifactLocation": object{"uri": sarifURI(path)}, "region": region}}
}

// fullDescription is the summary, with as many sentences of the page's first paragraph as GitHub shows.
func fullDescription(rule *analysis.Analyzer) string {
	const limit = 1000
	paragraph, _, _ := strings.Cut(rule.Doc.Detail, "\n\n")
	text := strings.TrimSpace(printable.PlainText(rule.Doc.Summary + " " + paragraph))
	if end := strings.LastIndex(text[:min(len(text), limit)], ". "); len(text) > limit && end > 0 {
		return text[:end+1]
	}
	return text
}

func sarifURI(path string) string {
	if filepath.IsAbs(path) {
		return string(uri.File(path))
	}
	return (&url.URL{Path: path}).String()
}

func sarifRegion(text *ir.Text, start, end int) object {
	at := placeOf(text, start, end)
	column := func(offset, bytes int) int {
		return utf8.RuneCountInString(strings.TrimPrefix(text.Slice(offset-bytes+1, offset), "\ufeff")) + 1
	}
	return object{"startLine": at.Line, "startColumn": column(start, at.Column), "endLine": at.EndLine, "endColumn": column(end, at.EndColumn)}
}
