package analysis

import (
	"iter"
	"slices"

	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/ir"
)

// A Pass is a rule's or a fact's window on the module. It belongs to one goroutine. A fix's closure may keep using it.
type Pass struct {
	// Target is what the module is compiled for.
	Target *target.Target
	// Layout is the module's data layout, or else the target's. If several are possible, the rule is run under each
	// that would answer it differently, so it need not care.
	Layout *ir.Layout

	cache     *Cache
	unit      *unit // of the chunk being analysed, or nil
	reads     reads
	computing *memo // nil in a fix, in a batch, and outside the cache
	rule      *Analyzer
	found     results
	source    *provenance
	*questionLog

	verifying  bool
	lastUnit   *unit // whose verification is in lastFaulty
	lastFaulty map[ir.Instr]bool
}

func emptyPass() *Pass { return &Pass{questionLog: new(questionLog)} }

type results struct {
	diagnostics []*Diagnostic
	failures    []error
	faulty      map[ir.Instr]bool
}

// Report adds a finding. The message starts in lower case, names the value and types at fault, and says what would
// fail downstream.
func (p *Pass) Report(span ir.Span, format string, args ...any) *Diagnostic {
	if p.source == nil && p.unit != nil {
		p.source = &provenance{origin: p.unit.chunk}
	}
	d := &Diagnostic{Rule: p.rule, Span: span, Severity: p.rule.Severity, Message: message(format, args...), source: p.source}
	p.found.diagnostics = append(p.found.diagnostics, d)
	return d
}

// Instrs yields a function's instructions with one of the opcodes, or all if none is given, in text order. It leaves
// out those with a syntax or verify error, so that one mistake gives one message.
func (p *Pass) Instrs(f *ir.Function, ops ...ir.Opcode) iter.Seq[ir.Instr] {
	// This is small enough to be inlined, so that a loop over it allocates nothing.
	return func(yield func(ir.Instr) bool) { p.eachInstr(f, ops, yield) }
}

func (p *Pass) eachInstr(f *ir.Function, ops []ir.Opcode, yield func(ir.Instr) bool) {
	isSound := false // once Faulty has been asked, and the chunk has no error of the verifier's
	for in := range f.Instrs(ops...) {
		if !isSound || in.Broken() {
			if p.Faulty(in) {
				continue
			}
			isSound = !p.verifying && len(p.lastFaulty) == 0
		}
		if !yield(in) {
			return
		}
	}
}

// Faulty reports whether an instruction, or the holder of a constant, has a syntax or verify error. A verify rule sees
// the errors of the rules before it.
func (p *Pass) Faulty(in ir.Instr) bool {
	in = in.Holder()
	if in.Broken() {
		return true
	} else if p.verifying {
		return len(p.found.faulty) > 0 && p.found.faulty[in]
	}
	if chunk := in.Span().Chunk; p.lastUnit == nil || p.lastUnit.chunk != chunk {
		p.lastUnit = p.cache.byChunk[chunk]
		p.lastFaulty = resultsOf(p.read(&p.lastUnit.verified)).faulty
	}
	return len(p.lastFaulty) > 0 && p.lastFaulty[in]
}

// Partial reports whether the module is a fragment or a part of a dump, in which a name may be missing or stale.
func (p *Pass) Partial() bool { return p.cache.module.Partial }

// TypedPointers reports whether the module's pointer types name their pointee.
func (p *Pass) TypedPointers() bool { return p.cache.module.TypedPointers() }

// PointerTo is the type of a pointer to pointee in the module's dialect.
func (p *Pass) PointerTo(pointee *ir.Type, space int) *ir.Type {
	return p.cache.module.PointerTo(pointee, space)
}

// Global finds a global by its canonical name, or gives nil. A result that asked stands while the global's header is
// the same, so a fact keeps the name of another chunk's global, and never the pointer.
func (p *Pass) Global(name string) *ir.Global {
	if name == "" {
		return nil
	}
	return p.globals.find(p.cache.module, name)
}

// GlobalOf is the global that an operand names, or nil.
func (p *Pass) GlobalOf(v ir.Operand) *ir.Global { return p.Global(v.GlobalName()) }

// AttrGroup finds the definition of #id.
func (p *Pass) AttrGroup(id uint32) (ir.AttrGroup, bool) {
	p.reads.topics |= 1 << topicHeaders
	return p.cache.module.AttrGroup(id)
}

// Comdat finds a comdat by its canonical name.
func (p *Pass) Comdat(name string) (ir.Comdat, bool) {
	p.reads.topics |= 1 << topicHeaders
	return p.cache.module.Comdat(name)
}

// HeaderChunks yields the chunks with type definitions, properties, comdats, attribute groups or named metadata.
func (p *Pass) HeaderChunks() iter.Seq[*ir.Chunk] {
	p.reads.topics |= 1<<topicHeaders | 1<<topicNamedMetadata
	return p.cache.module.HeaderChunks()
}

// Globals yields the module's own globals in text order. A result that asked stands while every header is the same.
func (p *Pass) Globals() iter.Seq[*ir.Global] {
	p.reads.topics |= 1 << topicGlobals
	return p.cache.module.Globals()
}

// HasMetadata reports whether !id is defined. Unlike Metadata, its answer outlives edits to a node's content.
func (p *Pass) HasMetadata(id uint32) bool {
	p.ids.add(id)
	return p.cache.module.Metadata(id).Valid()
}

// Metadata finds the definition of !id. A result that asked stands while the chunk that holds it does.
func (p *Pass) Metadata(id uint32) ir.MetadataDef {
	def := p.PeekMetadata(id)
	if def.Valid() {
		p.watch(def.Span().Chunk)
	}
	return def
}

// PeekMetadata is like Metadata, but a result stands while that one node's text is the same. So a fact that asked keeps
// no span of the node; a finding may.
func (p *Pass) PeekMetadata(id uint32) ir.MetadataDef {
	p.nodes.add(id)
	return p.cache.module.Metadata(id)
}

// Deref decodes the node that a reference names, and returns other metadata as it is.
func (p *Pass) Deref(m ir.Metadata) ir.Metadata {
	if m.Kind != ir.MetadataRef {
		return m
	}
	return p.Metadata(m.ID).Decode()
}

// NamedMetadata finds the definitions of !name.
func (p *Pass) NamedMetadata(name string) []ir.NamedMetadata {
	p.reads.topics |= 1 << topicNamedMetadata
	return p.cache.module.NamedMetadata(name)
}

// Module is the whole module. A result that asked for it falls with every edit, so it is for module rules, module
// facts and the closures of fixes.
func (p *Pass) Module() *ir.Module {
	p.reads.topics |= 1 << topicAnything
	return p.cache.module
}

// Findings runs a part of a rule, and returns what that reported, so that the rule can amend it all alike.
func (p *Pass) Findings(run func()) []*Diagnostic {
	before := len(p.found.diagnostics)
	run()
	return slices.Clip(p.found.diagnostics[before:])
}
