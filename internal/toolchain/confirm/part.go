package confirm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/toolchain"
	"github.com/llegal/llegal/ir"
)

// A part is the text of one module of a file.
type part struct {
	text  string
	start int
	// title names a part of a split-file test, and triple is the one that the text states.
	title, triple string
}

func cut(file *ir.File, module *ir.Module) part {
	chunks := module.Chunks()
	last := chunks[len(chunks)-1].Span()
	start, _ := file.Offset(chunks[0].Span())
	end, _ := file.Offset(last)
	end = min(end+last.End-last.Start, file.Text().Len())
	if module.Title != "" { // the line that names it is no part of it
		line, _ := file.Text().Position(start)
		start, _ = file.Text().Line(line + 1)
	}
	return part{file.Text().Slice(min(start, end), end), start, module.Title, module.Triple()}
}

// needsTriple reports whether the target must be written into the text, because llvm-as has no flag for it.
func (p part) needsTriple(way pipeline, t target.Target) bool {
	return way[0].tool == toolchain.Assembler && p.triple != t.Triple
}

// input is a version of the part's text as a pipeline must be given it, with the same lines.
func (p part) input(way pipeline, t target.Target, text string) string {
	if !p.needsTriple(way, t) {
		return text
	}
	file := ir.Parse(ir.NewText(text), nil)
	for _, module := range file.Modules() {
		for c := range module.HeaderChunks() {
			for _, property := range slices.Backward(c.Properties()) {
				if property.Key == "triple" {
					start, _ := file.Offset(property.Span)
					return text[:start] + tripleLine(t) + text[start+len(property.Span.Text()):]
				}
			}
		}
	}
	return tripleLine(t) + " " + text
}

func tripleLine(t target.Target) string { return "target triple = " + ir.Quote(t.Triple) }

// command spells the run on the part, for a shell.
func (p part) command(way pipeline, t target.Target, path string) string {
	path = cmp.Or(p.title, path, "-")
	if len(path) > 1 && strings.ContainsRune("-@", rune(path[0])) { // which would be read as a flag, or a file of flags
		path = "./" + path
	}
	line := way.command(path)
	if p.needsTriple(way, t) {
		write := toolchain.Command{Path: "printf", Args: []string{`%s\n`, tripleLine(t)}}
		rest := toolchain.Command{Path: "sed", Args: []string{"/^ *target triple/d", path}}
		if path == "-" { // which BSD's sed takes for a file
			rest.Args = rest.Args[:1]
		}
		line = fmt.Sprintf("(%s; %s) | %s", write, rest, way.command("-"))
	}
	if p.title != "" {
		line += " # after split-file"
	}
	return line
}

// withoutComments blanks them out, so that offsets stay, and no waiver holds the editor back.
func withoutComments(text string) string {
	blanked := []byte(text)
	for token := range ir.Lex(text) {
		if token.Kind != ir.TokenComment {
			continue
		}
		for i := token.Start; i < token.End; i++ {
			if text[i] != '\n' && text[i] != '\r' {
				blanked[i] = ' '
			}
		}
	}
	return string(blanked)
}
