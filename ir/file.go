package ir

import (
	"slices"
	"strings"
	"sync"

	"github.com/llegal/llegal/internal/base/parallel"
)

// A File is a parsed buffer: one module, or several if it is a split-file test or a pass dump.
type File struct {
	text    *Text
	chunks  []*Chunk // one for each piece
	modules []*Module
	firsts  []uint32 // the position in chunks of each module's first

	placesOnce sync.Once
	places     map[*Chunk]uint32
}

// Parse reads text. Given the parse of an earlier version, which may be nil, it reuses all that still holds.
func Parse(text *Text, previous *File) *File {
	f := &File{text: text, chunks: make([]*Chunk, len(text.pieces))}
	var whole *Module
	for _, s := range sections(text.pieces) {
		pieces := text.pieces[s.first:s.end]
		if s.foreign {
			for i, p := range pieces {
				f.chunks[s.first+i] = foreignChunk(p)
			}
			continue
		}
		var before *Module
		if previous != nil && len(f.modules) < len(previous.modules) {
			before = previous.modules[len(f.modules)]
		}
		m := &Module{Title: s.title, Dump: s.dump, Partial: s.partial, chunks: f.chunks[s.first:s.end:s.end]}
		if s.partial {
			m.Parent = whole
		}
		m = m.parse(pieces, before)
		if s.dump && !s.partial {
			whole = m
		}
		f.modules, f.firsts = append(f.modules, m), append(f.firsts, uint32(s.first))
	}
	return f
}

// parse fills in m, or returns before if that is the same module.
func (m *Module) parse(pieces []*piece, before *Module) *Module {
	if m.Parent != nil {
		m.env = m.Parent.env
		m.parseChunks(pieces)
	} else {
		m.parseWithOwnEnv(pieces, before)
	}
	headless, defined := false, false
	for _, c := range m.chunks {
		m.Partial = m.Partial || c.elided
		for _, f := range c.functions {
			headless, defined = headless || f.Headless, defined || !f.Headless
		}
	}
	m.Partial = m.Partial || headless && !defined
	switch {
	case !before.indexFits(m.chunks):
		m.index = newIndex(m.chunks)
	case slices.Equal(m.chunks, before.chunks) && m.Parent == before.Parent && m.Title == before.Title && m.Dump == before.Dump && m.Partial == before.Partial:
		return before
	default:
		m.index = before.index
	}
	m.chunks = slices.Clone(m.chunks) // a module that is reused must not pin its file's other chunks
	return m
}

// parseWithOwnEnv guesses the dialect and where the types are defined, and parses again if the parse says otherwise.
func (m *Module) parseWithOwnEnv(pieces []*piece, before *Module) {
	typed := guessTyped(pieces)
	if before != nil {
		m.env, typed = before.env, before.env.typed
	}
	sources := envSources(pieces)
	for range 3 {
		if !m.env.builtFrom(sources, typed) {
			m.env = buildEnv(sources, typed)
		}
		m.parseChunks(pieces)
		sawPtr, sawStar := false, false
		for _, c := range m.chunks {
			sawPtr, sawStar = sawPtr || c.sawPtr, sawStar || c.sawStar
		}
		typed = !sawPtr && (sawStar || m.env.triple == "dxil-ms-dx")
		sources = envSources(pieces)
		if m.env.builtFrom(sources, typed) {
			return
		}
	}
}

func envSources(pieces []*piece) (sources []*piece) {
	for _, p := range pieces {
		if c := p.parsed.Load(); p.class == classEnv || c != nil && c.shapesEnv() {
			sources = append(sources, p)
		}
	}
	return sources
}

func (c *Chunk) shapesEnv() bool {
	return c.extras != noExtras && (len(c.types) > 0 ||
		slices.ContainsFunc(c.properties, func(p Property) bool { return p.Key == "triple" || p.Key == "datalayout" }))
}

// guessTyped looks at the start of the first function. A wrong guess only costs time.
func guessTyped(pieces []*piece) bool {
	i := slices.IndexFunc(pieces, func(p *piece) bool { return p.class == classFunction })
	if i < 0 {
		return false
	}
	sample := pieces[i].text[:min(len(pieces[i].text), 1<<14)]
	return !strings.Contains(sample, "ptr %") && (strings.Contains(sample, "* %") || strings.Contains(sample, "@dx.op."))
}

func (m *Module) parseChunks(pieces []*piece) {
	const bulkPieces = 1000
	var stale []int
	for i, p := range pieces {
		m.chunks[i] = p.parsed.Load()
		if m.chunks[i] == nil || m.chunks[i].env != m.env {
			stale = append(stale, i)
		}
	}
	parallel.For(len(stale), func(n int) {
		i := stale[n]
		m.chunks[i] = parsePiece(pieces[i], m.env, len(stale) > bulkPieces)
		pieces[i].parsed.Store(m.chunks[i])
	})
}

// foreignChunk wraps text that is not IR, in which only RUN lines and directives count.
func foreignChunk(p *piece) *Chunk {
	c := &Chunk{text: p.text, extras: &extras{}}
	at := 0
	for line := range strings.Lines(p.text) {
		if isNote(line) {
			c.notes = append(c.notes, extent{uint32(at), uint32(at + len(firstLine(line)))})
		}
		at += len(line)
	}
	return c
}

// Text is the buffer that was parsed.
func (f *File) Text() *Text { return f.text }

// Modules are the file's modules in text order. The caller must not change them.
func (f *File) Modules() []*Module { return f.modules }

// Offset is where a span starts in the buffer. It is false for a span whose chunk is not in this version.
func (f *File) Offset(s Span) (int, bool) {
	f.placesOnce.Do(func() {
		f.places = make(map[*Chunk]uint32, len(f.chunks))
		for i, c := range f.chunks {
			f.places[c] = f.text.offsets[i]
		}
	})
	base, ok := f.places[s.Chunk]
	return int(base) + s.Start, ok
}

// At is the empty span at an offset, and its module. The module is nil in text that is not IR.
func (f *File) At(offset int) (Span, *Module) {
	i := f.text.pieceAt(offset)
	within := max(0, min(offset-int(f.text.offsets[i]), len(f.chunks[i].text)))
	span := Span{f.chunks[i], within, within}
	if n := lastAtMost(f.firsts, i); len(f.modules) > 0 && uint32(i)-f.firsts[n] < uint32(len(f.modules[n].chunks)) {
		return span, f.modules[n]
	}
	return span, nil
}

// Notes are the comments that hold "RUN" or "llegal:", in text order.
func (f *File) Notes() []Span { return notesIn(f.chunks) }

// Notes are those of [File.Notes] that lie in the module.
func (m *Module) Notes() []Span { return notesIn(m.chunks) }

func notesIn(chunks []*Chunk) (notes []Span) {
	for _, c := range chunks {
		for _, note := range c.notes {
			notes = append(notes, c.span(note.start, note.end))
		}
	}
	return notes
}
