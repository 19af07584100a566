package ir

import (
	"iter"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/llegal/llegal/internal/base/parallel"
)

// A Module is one LLVM module of a [File]. Its fields must not be changed.
type Module struct {
	// Title is the name of a split-file part, or a pass dump's banner without its stars.
	Title string
	// Dump is true of a section of a pass dump.
	Dump bool
	// Partial is true of a fragment, and of a dump of one function or loop. It may use names that it does not define.
	Partial bool
	// Parent is the last whole module before a partial section of a dump, or else the first after it. Globals and
	// attribute groups come from it.
	Parent *Module

	chunks []*Chunk
	env    *env
	// staleGroups has a bit for each #N that the section uses and Parent numbers otherwise; the last stands for all higher.
	staleGroups uint64
	*index

	functionsOnce, usesOnce, targetTypeOnce sync.Once
	spellsTargetType                        bool
	functions                               []*Function
	searches                                atomic.Int64
	uses                                    map[string][]Operand
}

// Chunks are the module's chunks in text order. The caller must not change them.
func (m *Module) Chunks() []*Chunk { return m.chunks }

// TypedPointers reports whether pointer types name their pointee, as up to LLVM 14. One "ptr" makes a module opaque.
func (m *Module) TypedPointers() bool { return m.env.typed }

// SpellsTargetType reports whether the module's text, or its parent's, has a type target(...) anywhere.
func (m *Module) SpellsTargetType() bool {
	m.targetTypeOnce.Do(func() {
		m.spellsTargetType = slices.ContainsFunc(m.chunks, func(c *Chunk) bool { return c.sawTargetType }) || m.Parent != nil && m.Parent.SpellsTargetType()
	})
	return m.spellsTargetType
}

// PointerTo is the type of a pointer to pointee in the module's dialect.
func (m *Module) PointerTo(pointee *Type, space int) *Type { return m.env.pointerTo(pointee, space) }

// Triple is the module's "target triple", or "".
func (m *Module) Triple() string { return m.env.triple }

// DataLayout is the module's "target datalayout", or "".
func (m *Module) DataLayout() string { return m.env.layout }

// SameTypes reports whether m and other share their named types, dialect, triple and data layout.
func (m *Module) SameTypes(other *Module) bool { return m.env == other.env }

// NamedType finds a type by its canonical name, or gives nil.
func (m *Module) NamedType(name string) *Type { return m.env.named[name] }

// Global finds the first global with the canonical name, or gives nil.
func (m *Module) Global(name string) *Global {
	if at, ok := m.globals[name]; ok {
		return m.globalAt(at)
	} else if m.Parent != nil {
		return m.Parent.Global(name)
	}
	return nil
}

func (m *Module) globalAt(at position) *Global { return m.chunks[at.chunk].globals[at.item] }

// Function finds the body of the function with the canonical name, or gives nil.
func (m *Module) Function(name string) *Function {
	if at, ok := m.globals[name]; ok {
		return m.globalAt(at).body
	}
	return nil
}

// Globals yields the module's own globals in text order.
func (m *Module) Globals() iter.Seq[*Global] {
	return func(yield func(*Global) bool) {
		for _, c := range m.chunks {
			for _, g := range c.globals {
				if !yield(g) {
					return
				}
			}
		}
	}
}

// Functions are the module's function bodies in text order. The caller must not change them.
func (m *Module) Functions() []*Function {
	m.functionsOnce.Do(func() {
		m.functions = make([]*Function, 0, len(m.chunks))
		for _, c := range m.chunks {
			m.functions = append(m.functions, c.functions...)
		}
	})
	return m.functions
}

// GlobalUses are the operands that name a global, in instructions, initializers and metadata. The first few calls
// search the module, which is several times faster than the index that later ones build.
func (m *Module) GlobalUses(name string) []Operand {
	const searchesBeforeIndex = 4
	if m.searches.Add(1) <= searchesBeforeIndex {
		return m.searchUses(name)
	}
	m.usesOnce.Do(func() {
		m.uses = map[string][]Operand{}
		for _, c := range m.chunks {
			for v := range c.Operands() {
				if v.Kind() == GlobalRef {
					m.uses[v.Name()] = append(m.uses[v.Name()], v)
				}
			}
		}
	})
	return m.uses[name]
}

func (m *Module) searchUses(name string) []Operand {
	found := make([][]Operand, len(m.chunks))
	parallel.For(len(m.chunks), func(i int) {
		c := m.chunks[i]
		for j := range c.operands {
			if v := (Operand{c, uint32(j)}); c.operands[j].kind == GlobalRef && v.Name() == name {
				found[i] = append(found[i], v)
			}
		}
	})
	return slices.Concat(found...)
}

// Redefinitions yields the names of the first and of each later definition of a global or a metadata node.
func (m *Module) Redefinitions() iter.Seq2[Span, Span] {
	return func(yield func(first, again Span) bool) {
		for _, pair := range m.duplicates {
			if !yield(m.globalAt(pair[0]).NameSpan(), m.globalAt(pair[1]).NameSpan()) {
				return
			}
		}
		for _, pair := range m.nodeClashes {
			if !yield(m.nodeAt(pair[0]).NameSpan(), m.nodeAt(pair[1]).NameSpan()) {
				return
			}
		}
	}
}

// Metadata finds the definition of !id.
func (m *Module) Metadata(id uint32) MetadataDef { return m.nodeAt(m.node(id)) }

func (m *Module) nodeAt(at position) MetadataDef {
	if at.chunk == 0 {
		return MetadataDef{}
	}
	return MetadataDef{m.chunks[at.chunk-1], at.item}
}

// NextMetadataID is above every id that the module defines.
func (m *Module) NextMetadataID() uint32 { return m.nextNode }

// NamedMetadata finds the definitions of !name, which LLVM concatenates.
func (m *Module) NamedMetadata(name string) []NamedMetadata { return m.namedMetadata[name] }

// AttrGroup finds the definition of #id.
func (m *Module) AttrGroup(id uint32) (AttrGroup, bool) {
	group, ok := m.groups[id]
	if !ok && m.Parent != nil && m.staleGroups&(1<<min(id, 63)) == 0 {
		return m.Parent.AttrGroup(id)
	}
	return group, ok
}

// Comdat finds the first comdat with the canonical name.
func (m *Module) Comdat(name string) (Comdat, bool) {
	if comdat := m.comdats[name]; comdat != nil {
		return *comdat, true
	}
	return Comdat{}, false
}

// HeaderChunks yields the few chunks that hold type definitions, properties, comdats, attribute groups or named
// metadata.
func (m *Module) HeaderChunks() iter.Seq[*Chunk] {
	return func(yield func(*Chunk) bool) {
		for i := 0; i < len(m.extraChunks) && yield(m.chunks[m.extraChunks[i]]); i++ {
		}
	}
}
