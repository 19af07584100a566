package report

import (
	"encoding/json"

	"github.com/llegal/llegal/internal/engine"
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
func (JSON) Render(out *Output, path string, doc *engine.Document) {
	for f := range shown(doc) {
		item := jsonFinding{path, f.Rule.ID, f.Severity.String(), f.Text(), placeOf(doc.Text(), f.Start, f.End), []jsonFix{}, []jsonRelated{}}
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
