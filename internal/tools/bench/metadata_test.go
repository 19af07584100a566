package main

import (
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/ir"
)

// BenchmarkMetadataEdit changes a location in the middle of the debug info, and changes it back.
func BenchmarkMetadataEdit(b *testing.B) {
	for _, change := range []struct{ name, before, text string }{
		{"field", "!DILocation(line: ", "1"},
		{"fault", "!DILocation(", "inlinedAt: !0, "},
		{"node", ")\n", "!99999999 = !{}\n"},
	} {
		b.Run(change.name, func(b *testing.B) {
			eachModule(b, func(b *testing.B, text string) {
				at := len(text) * 3 / 4
				if !strings.Contains(text[at:], "!DILocation(line: ") {
					b.Skip("this module has no debug info")
				}
				at += strings.Index(text[at:], change.before) + len(change.before)
				doc := engine.Open(text, engine.Config{})
				doc.Check()
				for b.Loop() {
					for _, e := range []ir.Edit{{Start: at, End: at, Text: change.text}, {Start: at, End: at + len(change.text)}} {
						doc.Edit(e)
						doc.Check()
					}
				}
			})
		})
	}
}
