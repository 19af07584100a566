package fixes

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/llegal/llegal/ir"
)

// A declaration is an entity that a fix adds to the module.
type declaration struct {
	name, text string
	kind       declarationKind
}

type declarationKind uint8

const (
	newFunction declarationKind = iota
	newVariable
	newNode
)

// Declare adds a line such as "declare float @llvm.exp2.f32(float)", unless the module has a global of that
// canonical name. A batch adds it once.
func (e *Editor) Declare(name, line string) {
	if g := e.Module().Global(name); g != nil {
		e.relyOn(g.NameSpan())
		return
	}
	e.declarations = append(e.declarations, declaration{name, e.write(nil, line), newFunction})
}

// AddGlobal adds a variable or a helper function under a fresh name like hint, and returns that with its "@". Define
// spells the whole entity for a name, and may be called more than once. A function or constant that the module or the
// batch already has under such a name, in the same words, is used again.
func (e *Editor) AddGlobal(hint string, define func(name string) string) string {
	sample := parseGlobal(define("@" + ir.QuoteName(hint)))
	kind, shared, suffix := newFunction, sample.IsFunction() || sample.Constant, 0
	if !sample.IsFunction() {
		kind = newVariable
	}
	if !shared {
		suffix = e.batch.takenSuffixes[hint]
	}
	for ; ; suffix++ {
		name := ir.QuoteName(hint)
		if suffix > 0 {
			name = ir.QuoteName(hint + "." + strconv.Itoa(suffix))
		}
		text, taken := e.globalNamed(name)
		if !taken {
			e.declarations = append(e.declarations, declaration{name, e.write(nil, define("@"+name)), kind})
			return "@" + name
		}
		if shared && slices.Equal(codeOf(text), codeOf(define("@"+name))) {
			if g := e.Module().Global(name); g != nil {
				e.relyOn(g.HeaderSpan())
			}
			return "@" + name
		}
		if e.batch.takenSuffixes[hint] == suffix && (e.batch.declared[name] != "" || e.Module().Global(name) != nil) {
			e.batch.takenSuffixes[hint]++
		}
	}
}

func parseGlobal(text string) *ir.Global {
	for g := range ir.Parse(ir.NewText(text), nil).Modules()[0].Globals() {
		return g
	}
	panic(refusal{errors.New("the text of its new global defines none")})
}

func codeOf(text string) (tokens []string) {
	for t := range ir.Lex(text) {
		if t.Kind != ir.TokenComment {
			tokens = append(tokens, t.Text())
		}
	}
	return tokens
}

// globalNamed is the text of the global that has a name, or will have it. A fragment may use one that it lacks.
func (e *Editor) globalNamed(name string) (text string, taken bool) {
	if g := e.Module().Global(name); g != nil {
		return g.Span.Text(), true
	}
	if text := e.batch.declared[name]; text != "" {
		return text, true
	}
	if i := slices.IndexFunc(e.declarations, func(d declaration) bool { return d.name == name }); i >= 0 {
		return e.declarations[i].text, true
	}
	return "", e.Module().Partial && len(e.Module().GlobalUses(name)) > 0
}

// AddMetadata adds a node such as "!{i32 1}" at the end of the module, and returns its reference.
func (e *Editor) AddMetadata(node string) string {
	id := fmt.Sprint("!", e.Module().NextMetadataID()+e.batch.newNodes)
	e.batch.newNodes++
	e.declarations = append(e.declarations, declaration{id, e.write(nil, id+" = "+node), newNode})
	return id
}

// DeleteGlobal deletes a global, with its body if it has one. The comment that LLVM prints above a function and the
// blank line that it prints below go too, and other comments stay. The same fix must remove every use.
func (e *Editor) DeleteGlobal(g *ir.Global) {
	e.Delete(g.Span)
	attrs := e.batch.attrsComment(g)
	if attrs.Valid() {
		e.Delete(attrs)
	}
	text, below := g.Span.Chunk.Span().Text(), point(g.Span.Chunk, removal(g.Span).End)
	isBlank := below.Start < len(text) && isLineBreak(text[below.Start-1]) && isLineBreak(text[below.Start])
	if isBlank && (attrs.Valid() || g.IsFunction() && g.Defined) {
		below.End = nextLine(text, below.Start)
		e.replacements = append(e.replacements, &replacement{span: below})
	}
}

// attrsComment is the "; Function Attrs:" on the line above a global, which may be in the chunk before.
func (b *Batch) attrsComment(g *ir.Global) ir.Span {
	offset, _ := b.file.Offset(g.Span)
	number, _ := b.file.Text().Position(offset)
	start, line := b.file.Text().Line(max(0, number-1))
	if number == 0 || !strings.HasPrefix(line, functionAttrs) {
		return ir.Span{}
	}
	span, _ := b.file.At(start)
	span.End += len(line)
	return span
}

// writeDeclarations puts each new entity after the last of its kind. A first variable goes before the functions.
func (w *writer) writeDeclarations() {
	if len(w.declarations) == 0 {
		return
	}
	var lines [newNode + 1]strings.Builder
	seen := map[string]bool{}
	for _, d := range w.declarations {
		if seen[d.name] {
			continue
		}
		seen[d.name] = true
		if d.kind == newFunction {
			lines[d.kind].WriteString("\n")
		}
		lines[d.kind].WriteString(strings.TrimRight(d.text, "\n") + "\n")
	}
	chunks := w.module.Chunks()
	lastFunction, lastNode := chunks[len(chunks)-1].Span(), chunks[len(chunks)-1].Span()
	var firstFunction *ir.Global
	var lastVariable ir.Span
	for _, c := range chunks {
		for _, g := range c.Globals() {
			if g.IsFunction() {
				firstFunction, lastFunction = cmp.Or(firstFunction, g), g.Span
			} else {
				lastVariable = g.Span
			}
		}
		for def := range c.MetadataDefs() {
			lastNode = def.Span()
		}
	}
	if variables := lines[newVariable].String(); lastVariable.Valid() || firstFunction == nil {
		w.putLinesAfter(cmp.Or(lastVariable, lastFunction), variables)
	} else if variables != "" {
		w.putLinesAbove(firstFunction, variables+"\n")
	}
	w.putLinesAfter(lastFunction, lines[newFunction].String())
	w.putLinesAfter(lastNode, lines[newNode].String())
}

// putLinesAbove puts lines before a global and the comment that LLVM prints above it.
func (w *writer) putLinesAbove(g *ir.Global, lines string) {
	span := cmp.Or(w.attrsComment(g), g.Span)
	if start, first := lineStart(span); first {
		span.Start = start
	}
	w.put(point(span.Chunk, span.Start), lines)
}

// putLinesAfter puts lines below the line on which a span ends.
func (w *writer) putLinesAfter(span ir.Span, lines string) {
	if lines == "" {
		return
	}
	text := strings.TrimRight(span.Chunk.Span().Text(), "\x00")
	at := lineAfter(span.Chunk, min(span.End, len(text)))
	if at > 0 && !isLineBreak(text[at-1]) {
		lines = "\n" + strings.TrimSuffix(lines, "\n")
	}
	w.put(point(span.Chunk, at), lines)
}
