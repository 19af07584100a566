package engine

import (
	"bytes"
	"path"
	"slices"
	"sort"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/llegal/llegal/ir"
)

// IsMarkdown reports whether a file's name says that it is Markdown.
func IsMarkdown(name string) bool {
	return slices.Contains([]string{".md", ".markdown"}, strings.ToLower(path.Ext(name)))
}

// OpenMarkdown makes a document of which only the llvm fences are IR, each as if it were a file.
func OpenMarkdown(text string, config Config) *Document {
	d := Open(text, config)
	d.markdown = true
	return d
}

// IsMarkdown reports whether the document came from [OpenMarkdown].
func (d *Document) IsMarkdown() bool { return d.markdown }

// blockParser leaves paragraphs as they are.
var blockParser = parser.NewParser(parser.WithBlockParsers(
	util.Prioritized(parser.NewSetextHeadingParser(), 100),
	util.Prioritized(parser.NewThematicBreakParser(), 200),
	util.Prioritized(shallow{parser.NewListParser()}, 300),
	util.Prioritized(parser.NewListItemParser(), 400),
	util.Prioritized(parser.NewCodeBlockParser(), 500),
	util.Prioritized(parser.NewATXHeadingParser(), 600),
	util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
	util.Prioritized(shallow{parser.NewBlockquoteParser()}, 800),
	util.Prioritized(parser.NewHTMLBlockParser(), 900),
	util.Prioritized(parser.NewParagraphParser(), 1000),
))

// maxNesting bounds the blocks around a list or a quote, because goldmark's time grows with its square. A list and its
// item are two.
const maxNesting = 64

// A shallow parser opens no block that lies deeper than that.
type shallow struct{ parser.BlockParser }

func (s shallow) Open(parent ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	depth := 0
	for above := parent; above != nil; above = above.Parent() {
		depth++
	}
	if depth > maxNesting {
		return nil, parser.NoChildren
	}
	return s.BlockParser.Open(parent, reader, context)
}

// parseMarkdown reuses the parse of each fence that previous, which may be nil, has too.
func parseMarkdown(buffer *ir.Text, previous *ir.File) *ir.File {
	known := map[string][]*ir.File{}
	if previous != nil {
		for _, inset := range previous.Insets() {
			code := inset.File.Text().String()
			known[code] = append(known[code], inset.File)
		}
	}
	source := bytes.TrimPrefix([]byte(buffer.String()), []byte("\ufeff"))
	skipped := buffer.Len() - len(source)
	var insets []ir.Inset
	for _, fence := range llvmFences(source) {
		start, code := codeOf(fence, source)
		inset := ir.Inset{Offset: skipped + start}
		if same := known[code]; len(same) > 0 {
			inset.File, known[code] = same[0], same[1:]
		} else {
			inset.File = ir.Parse(ir.NewText(code), nil)
		}
		insets = append(insets, inset)
	}
	return ir.Embed(buffer, insets)
}

func llvmFences(source []byte) (fences []*ast.FencedCodeBlock) {
	_ = ast.Walk(blockParser.Parse(text.NewReader(source)), func(node ast.Node, entering bool) (ast.WalkStatus, error) { // it fails only if this does
		fence, ok := node.(*ast.FencedCodeBlock)
		if ok && entering && fence.Lines().Len() > 0 && bytes.EqualFold(fence.Language(source), []byte("llvm")) {
			fences = append(fences, fence)
		}
		return ast.WalkContinue, nil
	})
	return fences
}

// codeOf is the whole lines of a fence's content, with spaces for the marks of the quotes around it.
func codeOf(fence *ast.FencedCodeBlock, source []byte) (start int, code string) {
	lines := fence.Lines().Sliced(0, fence.Lines().Len())
	start = bytes.LastIndexByte(source[:lines[0].Start], '\n') + 1
	masked := bytes.Clone(source[start:lines[len(lines)-1].Stop])
	at := start
	for _, line := range lines {
		for ; at < line.Start; at++ {
			if source[at] == '>' {
				masked[at-start] = ' '
			}
		}
		at = line.Stop
	}
	return start, string(masked)
}

// InFences adapts edits, which are in order, to Markdown: each line that they write gets the marks and the indentation
// of the quotes and lists around its fence, which would else end there.
func (d *Document) InFences(edits []ir.Edit) (adapted []ir.Edit) {
	insets := d.File().Insets()
	if len(insets) == 0 {
		return edits
	}
	for len(edits) > 0 {
		inset := insets[max(0, sort.Search(len(insets), func(i int) bool { return insets[i].Offset > edits[0].Start })-1)]
		code, margin := inset.File.Text(), d.marginOf(inset)
		if margin == "" || edits[0].Start < inset.Offset || edits[0].End > inset.Offset+code.Len() {
			adapted, edits = append(adapted, edits[0]), edits[1:]
			continue
		}
		line, _ := code.Position(edits[0].Start - inset.Offset)
		start, _ := code.Line(line)
		var written strings.Builder
		at, end := start, start
		for first := true; len(edits) > 0 && (first || edits[0].Start-inset.Offset < end || edits[0].Start-inset.Offset == code.Len()); first = false {
			written.WriteString(code.Slice(at, edits[0].Start-inset.Offset) + edits[0].Text)
			at, edits = edits[0].End-inset.Offset, edits[1:]
			line, _ = code.Position(at)
			end, _ = code.Line(line + 1)
		}
		written.WriteString(code.Slice(at, end))
		adapted = append(adapted, d.narrowed(ir.Edit{Start: inset.Offset + start, End: inset.Offset + end, Text: withMargin(written.String(), margin)}))
	}
	return adapted
}

// narrowed turns an edit that only adds lines into an insertion, which cannot overlap a completion on a line that it keeps.
func (d *Document) narrowed(e ir.Edit) ir.Edit {
	old := d.text.Slice(e.Start, e.End)
	if added, kept := strings.CutSuffix(e.Text, old); kept {
		return ir.Edit{Start: e.Start, End: e.Start, Text: added}
	} else if added, kept := strings.CutPrefix(e.Text, old); kept && e.End == d.text.Len() {
		return ir.Edit{Start: e.End, End: e.End, Text: added}
	}
	return e
}

// marginOf is what stands before a fence's opening marks, with spaces for those that start a list item.
func (d *Document) marginOf(inset ir.Inset) string {
	line, _ := d.text.Position(inset.Offset)
	_, opening := d.text.Line(line - 1)
	opening = strings.TrimPrefix(opening, "\ufeff")
	return strings.Map(func(r rune) rune {
		if r == '>' || r == '\t' {
			return r
		}
		return ' '
	}, opening[:max(0, strings.IndexAny(opening, "`~"))])
}

// withMargin starts each line with the margin: in place of as many blanks, if it has them.
func withMargin(code, margin string) string {
	var out strings.Builder
	for line := range strings.Lines(code) {
		switch rest := strings.TrimLeft(line, " \t"); {
		case strings.TrimSpace(rest) == "":
			out.WriteString(strings.TrimRight(margin, " \t") + rest)
		case len(line)-len(rest) >= len(margin):
			out.WriteString(margin + line[len(margin):])
		default:
			out.WriteString(margin + line)
		}
	}
	return out.String()
}
