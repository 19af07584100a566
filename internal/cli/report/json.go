package report

import (
	"encoding/json"

	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/facts/origin"
)

// JSON writes one array, with a finding on each line.
type JSON struct{}

type jsonFinding struct {
	File     string `json:"file"`
	Rule     string `json:"rule"`
	Severity string `json:"severity"`
	Message  string `json:"message"`
	place
	Fixes   []jsonFix     `json:"fixes"`
	Related []jsonRelated `json:"related"`
	Source  *jsonSource   `json:"source,omitempty"`
	// Command and Reduced are those of a refusal.
	Command string `json:"command,omitempty"`
	Reduced string `json:"reduced,omitempty"`
}

type jsonSource struct {
	File      string       `json:"file"`
	Line      int          `json:"line"`
	Column    int          `json:"column"`
	Directory string       `json:"directory,omitempty"`
	Function  string       `json:"function,omitempty"`
	InlinedAt []jsonSource `json:"inlinedAt,omitempty"`
}

func sourceOf(chain origin.Chain) *jsonSource {
	if len(chain) == 0 {
		return nil
	}
	places := make([]jsonSource, len(chain))
	for i, from := range chain {
		places[i] = jsonSource{File: from.File, Line: from.Line, Column: from.Column, Directory: from.Directory, Function: from.Function}
	}
	places[0].InlinedAt = places[1:]
	return &places[0]
}

type jsonFix struct {
	Title string `json:"title"`
	Safe  bool   `json:"safe"`
}

type jsonRelated struct {
	Message string `json:"message"`
	place
}

// Frame implements Format.
func (JSON) Frame() (open, separator, closing string) { return "[", ",\n", "]\n" }

// Render implements Format. It leaves out the fixes that only an editor can make, or that a waiver holds back.
func (JSON) Render(out *Output, s Subject) {
	doc := s.Doc
	for f := range shown(s.Findings) {
		item := jsonFinding{
			File: s.Path, Rule: f.Rule.ID, Severity: f.Severity.String(), Message: f.Text(), place: placeOf(doc.Text(), f.Start, f.End),
			Fixes: []jsonFix{}, Related: []jsonRelated{}, Source: sourceOf(origin.At(doc.File(), f.Start)),
		}
		for _, refusal := range s.Refusals {
			if f.Rule == engine.ToolchainFailure && f.Start == refusal.Start {
				item.Command, item.Reduced = refusal.Command, refusal.Reduced
			}
		}
		for i, fix := range f.Fixes {
			if f.Offers(i) {
				item.Fixes = append(item.Fixes, jsonFix{fix.Title, !fix.Unsafe})
			}
		}
		related(doc, f, func(start, end int, message string) {
			item.Related = append(item.Related, jsonRelated{message, placeOf(doc.Text(), start, end)})
		})
		appendItem(out, item)
	}
}

// appendItem adds an element to a JSON array's text.
func appendItem(out *Output, item any) {
	if out.Len() > 0 {
		out.WriteString(",\n")
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(item); err != nil {
		panic(err) // the items are plain structs, and a buffer takes any write
	}
	out.Truncate(out.Len() - 1)
	out.boundary()
}
