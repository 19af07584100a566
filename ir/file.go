package ir

import (
	"iter"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/llegal/llegal/internal/base/parallel"
)

// A File is a parsed buffer: one module, or several if it is a split-file test, a pass dump, or made by [Embed].
type File struct {
	text    *Text
	chunks  []*Chunk // they cover the text
	offsets []uint32 // where each chunk starts
	modules []*Module
	firsts  []uint32 // the position in chunks of each module's first
	insets  []Inset

	searches   atomic.Int64
	placesOnce sync.Once
	places     map[*Chunk]uint32
}

// Parse reads text. Given the parse of an earlier version, which may be nil, it reuses all that still holds.
func Parse(text *Text, previous *File) *File {
	l := layOut(text.pieces)
	f := &File{text: text, chunks: make([]*Chunk, len(l.pieces)), offsets: text.offsets[:len(text.pieces)]}
	if len(l.pieces) > len(text.pieces) {
		f.offsets = make([]uint32, len(l.pieces))
		for i, p := range l.pieces[:len(l.pieces)-1] {
			f.offsets[i+1] = f.offsets[i] + uint32(len(p.text))
		}
	}
	l.sections = slices.DeleteFunc(l.sections, func(s section) bool {
		for i := s.first; s.foreign && i < s.end; i++ {
			f.chunks[i] = foreignChunk(l.pieces[i])
		}
		return s.foreign
	})
	f.modules, f.firsts = make([]*Module, len(l.sections)), make([]uint32, len(l.sections))
	var whole []int
	partial := make([]int, 0, len(l.sections))
	for i, s := range l.sections {
		f.firsts[i] = uint32(s.first)
		if s.partial {
			partial = append(partial, i)
		} else {
			whole = append(whole, i)
		}
	}
	parents := make([]*Module, len(l.sections))
	f.parseSections(l, whole, parents, previous)
	f.findParents(parents)
	f.parseSections(l, partial, parents, previous)
	return f
}

// findParents gives each section that is not parsed yet the last whole module of the dump before it. Those above the
// first take that one, because nothing else tells their target and types.
func (f *File) findParents(parents []*Module) {
	isWhole := func(m *Module) bool { return m != nil && m.Dump && !m.Partial }
	parent := slices.IndexFunc(f.modules, isWhole)
	for i := 0; parent >= 0 && i < len(f.modules); i++ {
		if isWhole(f.modules[i]) {
			parent = i
		}
		parents[i] = f.modules[parent]
	}
}

func (f *File) parseSections(l layout, positions []int, parents []*Module, previous *File) {
	const batchSize = 64
	inBulk := previous == nil && len(l.pieces) > bulkPieces
	parallel.For((len(positions)+batchSize-1)/batchSize, func(batch int) {
		var neighbour *Module
		for _, i := range positions[batch*batchSize : min(len(positions), (batch+1)*batchSize)] {
			s := l.sections[i]
			pieces := l.pieces[s.first:s.end]
			before := previous.counterpart(i, len(f.modules), pieces[0])
			if before != nil && s.dump && before.standsFor(s, pieces, parents[i]) {
				f.modules[i] = before
				copy(f.chunks[s.first:], before.chunks)
				continue
			}
			m := &Module{Title: s.title(), Dump: s.dump, Partial: s.partial, Parent: parents[i], chunks: f.chunks[s.first:s.end:s.end]}
			if before == nil && s.partial { // it most likely shows the same function, so they can share an index
				before = neighbour
			}
			f.modules[i] = m.parse(pieces, before, inBulk)
			neighbour = f.modules[i]
		}
	})
}

// standsFor is the quick test, made for each section of a dump on each keystroke, that nothing about it has changed.
func (m *Module) standsFor(s section, pieces []*piece, parent *Module) bool {
	return m.Dump && m.Partial == s.partial && m.Parent == parent &&
		slices.EqualFunc(m.chunks, pieces, func(c *Chunk, p *piece) bool { return c == p.parsed.Load() })
}

// counterpart is the module of this earlier version that most likely became the one at a position among count.
func (f *File) counterpart(position, count int, head *piece) *Module {
	if f == nil {
		return nil
	}
	if position >= len(f.modules) || f.modules[position].chunks[0] != head.parsed.Load() {
		position += len(f.modules) - count
	}
	if position < 0 {
		return nil
	}
	return f.modules[position]
}

// parse fills in m, or returns before if that is the same module.
func (m *Module) parse(pieces []*piece, before *Module, inBulk bool) *Module {
	if m.Parent != nil { // so m is already known to be partial
		m.env = m.Parent.env
		m.parseChunks(pieces, inBulk)
		m.findStaleGroups()
	} else if !m.patch(pieces, before) {
		traits := m.parseWithOwnEnv(pieces, before, inBulk)
		m.Partial = m.Partial || traits.elided || traits.headless
	}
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

// Excerpt is one of the module's chunks as the dump of a function pass would show it: partial, with m for its parent.
func (m *Module) Excerpt(c *Chunk) *Module {
	chunks := []*Chunk{c}
	excerpt := &Module{Title: m.Title, Dump: true, Partial: true, Parent: m, chunks: chunks, env: m.env, index: newIndex(chunks)}
	excerpt.findStaleGroups()
	return excerpt
}

// parseWithOwnEnv guesses the dialect and where the types are defined, and parses again if the parse says otherwise.
func (m *Module) parseWithOwnEnv(pieces []*piece, before *Module, inBulk bool) (traits chunkTraits) {
	typed := guessTyped(pieces)
	if before != nil {
		m.env, typed = before.env, before.env.typed
	}
	sources := envSources(pieces)
	for range 3 {
		if !m.env.builtFrom(sources, typed) {
			m.env = buildEnv(sources, typed)
		}
		m.parseChunks(pieces, inBulk)
		traits = traitsOf(m.chunks)
		typed = !traits.ptr && (traits.star || m.env.triple == "dxil-ms-dx")
		sources = envSources(pieces)
		if m.env.builtFrom(sources, typed) {
			break
		}
	}
	return traits
}

func envSources(pieces []*piece) (sources []*piece) {
	for _, p := range pieces {
		if c := p.parsed.Load(); p.class == classEnv || c != nil && c.shapesEnv {
			sources = append(sources, p)
		}
	}
	return sources
}

func (e *extras) hasTypesOrTarget() bool {
	return len(e.types) > 0 || slices.ContainsFunc(e.properties, func(p Property) bool { return p.Key == "triple" || p.Key == "datalayout" })
}

// guessTyped looks at the start of the first function. A wrong guess only costs time.
func guessTyped(pieces []*piece) bool {
	i := slices.IndexFunc(pieces, func(p *piece) bool { return p.class == classFunction || p.defines })
	if i < 0 {
		return false
	}
	sample := pieces[i].text[:min(len(pieces[i].text), 1<<14)]
	return !strings.Contains(sample, "ptr %") && (strings.Contains(sample, "* %") || strings.Contains(sample, "@dx.op."))
}

// bulkPieces is how many pieces must be parsed at once for their arrays to share memory.
const bulkPieces = 1000

func (m *Module) parseChunks(pieces []*piece, inBulk bool) {
	if len(pieces) == 1 { // most sections of a dump, which are spared the allocations below
		m.chunks[0] = pieces[0].chunk(m.env, inBulk)
		return
	}
	var stale []int
	if inBulk {
		stale = make([]int, 0, len(pieces))
	}
	for i, p := range pieces {
		m.chunks[i] = p.parsed.Load()
		if m.chunks[i] == nil || m.chunks[i].env != m.env {
			stale = append(stale, i)
		}
	}
	m.parseStale(pieces, stale, inBulk || len(stale) > bulkPieces)
}

func (m *Module) parseStale(pieces []*piece, stale []int, inBulk bool) {
	parallel.For(len(stale), func(n int) { m.chunks[stale[n]] = pieces[stale[n]].chunk(m.env, inBulk) })
}

func (p *piece) chunk(e *env, inBulk bool) *Chunk {
	c := p.parsed.Load()
	if c == nil || c.env != e {
		c = parsePiece(p, e, inBulk)
		p.parsed.Store(c)
	}
	return c
}

// foreignChunk wraps text that is not IR, in which only RUN lines and directives count.
func foreignChunk(p *piece) *Chunk {
	if c := p.parsed.Load(); c != nil && c.env == nil {
		return c
	}
	c := unparsedChunk(p.text)
	if isNote(p.text) {
		c.extras = &extras{}
		at := 0
		for line := range strings.Lines(p.text) {
			if isNote(line) {
				c.notes = append(c.notes, extent{uint32(at), uint32(at + len(firstLine(line)))})
			}
			at += len(line)
		}
	}
	p.parsed.Store(c)
	return c
}

// Text is the buffer that was parsed.
func (f *File) Text() *Text { return f.text }

// Modules are the file's modules in text order. The caller must not change them.
func (f *File) Modules() []*Module { return f.modules }

// Index is the position of one of the file's modules among [File.Modules].
func (f *File) Index(m *Module) int {
	if len(f.modules) == 1 {
		return 0
	}
	offset, _ := f.Offset(m.chunks[0].Span())
	return lastAtMost(f.firsts, lastAtMost(f.offsets, offset))
}

// Stretches yields the whole text in order, by offset: each module once, and with nil each chunk that is not IR.
func (f *File) Stretches() iter.Seq2[int, *Module] {
	return func(yield func(int, *Module) bool) {
		for i, next := 0, 0; i < len(f.chunks); {
			var m *Module
			length := 1
			if next < len(f.modules) && int(f.firsts[next]) == i {
				m, length = f.modules[next], len(f.modules[next].chunks)
				next++
			}
			if !yield(int(f.offsets[i]), m) {
				return
			}
			i += length
		}
	}
}

// Offset is where a span starts in the buffer. It is false for a span whose chunk is not in this version.
func (f *File) Offset(s Span) (int, bool) {
	const searchesBeforeIndex = 32 // which spares the map to a keystroke with few findings
	if f.searches.Load() < searchesBeforeIndex {
		f.searches.Add(1)
		if i := slices.Index(f.chunks, s.Chunk); i >= 0 {
			return int(f.offsets[i]) + s.Start, true
		}
		return s.Start, false
	}
	f.placesOnce.Do(func() {
		f.places = make(map[*Chunk]uint32, len(f.chunks))
		for i, c := range f.chunks {
			f.places[c] = f.offsets[i]
		}
	})
	base, ok := f.places[s.Chunk]
	return int(base) + s.Start, ok
}

// At is the empty span at an offset, and its module. The module is nil in text that is not IR.
func (f *File) At(offset int) (Span, *Module) {
	i := lastAtMost(f.offsets, offset)
	within := max(0, min(offset-int(f.offsets[i]), len(f.chunks[i].text)))
	span := Span{f.chunks[i], within, within}
	if n := lastAtMost(f.firsts, i); len(f.modules) > 0 && uint32(i)-f.firsts[n] < uint32(len(f.modules[n].chunks)) {
		return span, f.modules[n]
	}
	return span, nil
}

// Notes are the comments that hold "RUN" or "llegal:", in text order.
func (f *File) Notes() (notes []Span) {
	next := 0
	for _, m := range f.Stretches() {
		if m == nil {
			notes, next = f.chunks[next].appendNotes(notes), next+1
		} else {
			notes, next = append(notes, m.Notes()...), next+len(m.chunks)
		}
	}
	return notes
}

// Notes are those of [File.Notes] that lie in the module.
func (m *Module) Notes() (notes []Span) {
	for _, i := range m.notedChunks {
		notes = m.chunks[i].appendNotes(notes)
	}
	return notes
}

func (c *Chunk) appendNotes(notes []Span) []Span {
	for _, note := range c.notes {
		notes = append(notes, c.span(note.start, note.end))
	}
	return notes
}
