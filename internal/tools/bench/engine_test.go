package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/ide"
	"github.com/llegal/llegal/ir"
)

// These benchmarks run in this process, so that -cpuprofile works.

func eachModule(b *testing.B, run func(b *testing.B, text string)) {
	for _, g := range generators {
		b.Run(g.name, func(b *testing.B) {
			var text strings.Builder
			if *modules != "" {
				text.Write(must(os.ReadFile(filepath.Join(*modules, g.name+".ll"))))
			} else {
				g.write(&text, g.count)
			}
			b.ReportAllocs()
			run(b, text.String())
		})
	}
}

func BenchmarkCheck(b *testing.B) {
	eachModule(b, func(b *testing.B, text string) {
		for b.Loop() {
			engine.Open(text, engine.Config{}).Check()
		}
	})
}

func BenchmarkFix(b *testing.B) {
	eachModule(b, func(b *testing.B, text string) {
		for b.Loop() {
			engine.Open(text, engine.Config{}).FixAll(engine.FixOptions{})
		}
	})
}

// BenchmarkKeystroke breaks a line and mends it.
func BenchmarkKeystroke(b *testing.B) {
	eachModule(b, func(b *testing.B, text string) {
		doc, at := engine.Open(text, engine.Config{}), len(text)/4
		doc.Check()
		at += strings.Index(text[at:], "  store ") + 2
		for b.Loop() {
			for _, e := range []ir.Edit{{Start: at, End: at, Text: "x"}, {Start: at, End: at + 1}} {
				doc.Edit(e)
				doc.Check()
			}
		}
	})
}

// BenchmarkHover points at a pointer right after each edit.
func BenchmarkHover(b *testing.B) {
	eachModule(b, func(b *testing.B, text string) {
		doc, at := engine.Open(text, engine.Config{}), len(text)/4
		at += strings.Index(text[at:], "  store ")
		pointer := at + strings.Index(text[at:], "ptr %") + len("ptr %")
		ide.Of(doc).Hover(pointer)
		for b.Loop() {
			for _, blank := range []string{"\t", " "} {
				doc.Edit(ir.Edit{Start: at, End: at + 1, Text: blank})
				ide.Of(doc).Hover(pointer)
			}
		}
	})
}
