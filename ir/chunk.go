package ir

import (
	"iter"
	"sort"
	"strings"

	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/base/rare"
)

// A Span is a range of bytes in a chunk. It stays valid while text elsewhere is edited; [File.Offset] places it.
type Span struct {
	Chunk      *Chunk
	Start, End int
}

// Valid reports whether the span is anywhere.
func (s Span) Valid() bool { return s.Chunk != nil }

// Text is the spanned text.
func (s Span) Text() string {
	if s.Chunk == nil {
		return ""
	}
	return s.Chunk.text[s.Start:s.End]
}

// Through extends s to the end of last.
func (s Span) Through(last Span) Span { return Span{s.Chunk, s.Start, last.End} }

// Contains reports whether inner lies within s.
func (s Span) Contains(inner Span) bool {
	return s.Chunk == inner.Chunk && s.Start <= inner.Start && inner.End <= s.End
}

// Line is the line on which s starts, without its line break. It reaches at most 1,024 bytes either way, so that a
// buffer with everything on one line does not take quadratic time.
func (s Span) Line() Span {
	const reach = 1 << 10
	if s.Chunk == nil {
		return s
	}
	text, from := s.Chunk.text, max(0, s.Start-reach)
	start := from + strings.LastIndexAny(text[from:s.Start], "\r\n") + 1
	return Span{s.Chunk, start, s.Start + len(firstLine(text[s.Start:min(len(text), s.Start+reach)]))}
}

// Word finds the first token spelled word in the span.
func (s Span) Word(word string) Span {
	for t := range s.Tokens() {
		if t.Text() == word {
			return t.Span
		}
	}
	return Span{}
}

// A Chunk is one function, or a run of shorter entities, with the comments that follow. Its nodes are flat arrays
// that the garbage collector need not scan:
//
//	Function ──▶ blocks ──▶ instrs ──▶ operands ──▶ exprs ──▶ operands ...
//	         └─▶ locals ──first use──▶ operand ──next use──▶ operand ...
type Chunk struct {
	text string
	env  *env

	ops       []opcodeOctet // those of instrs, packed for scanning
	instrs    []instrNode
	exprs     []instrNode // constant expressions and literals
	operands  []operandNode
	locals    []localNode
	blocks    []blockNode
	params    []paramNode
	attrs     []attrNode // in text order; an owner finds its own by position
	usedTypes []typeID
	*metadataArrays

	globals   []*Global
	functions []*Function
	*extras

	constructs                     rare.Set
	sawPtr, sawStar, sawTargetType bool
	shapesEnv                      bool
}

// metadataArrays are apart because most chunks of most modules have none, and share noMetadata.
type metadataArrays struct {
	mentions []mention // in text order, every !N that is used
	nodes    []metadataNode
	outline  mdnode.Outline
}

var noMetadata = &metadataArrays{}

// extras is what few chunks have.
type extras struct {
	problems      []Problem
	notes         []extent
	types         []TypeDef
	groups        []AttrGroup
	comdats       []Comdat
	namedMetadata []NamedMetadata
	properties    []Property
	useListOrders []UseListOrder

	elided, blockAddress bool
}

var noExtras = &extras{}

func unparsedChunk(text string) *Chunk {
	return &Chunk{text: text, metadataArrays: noMetadata, extras: noExtras}
}

// blank is for parsing a part of c again. The parser adds to its metadata arrays, so they cannot be noMetadata.
func (c *Chunk) blank() *Chunk {
	return &Chunk{text: c.text, env: c.env, extras: noExtras, metadataArrays: new(metadataArrays)}
}

type mention struct{ start, id uint32 }

// A ProblemKind classifies what the parser could not accept.
type ProblemKind uint8

// The kinds of problem.
const (
	Malformed        ProblemKind = iota
	UnknownKeyword               // an attribute, flag or field, perhaps from a newer LLVM; parsing went on
	LimitExceeded                // see MaxDepth and its neighbours
	UndefinedType                // no fault in a partial module
	StrayInstruction             // instructions outside a function; no fault in a partial module
)

// A Problem is a fault found while parsing.
type Problem struct {
	Span
	Kind    ProblemKind
	Message string
	// Expected holds the keywords that would have fitted in place of an unknown word.
	Expected WordClass
	// Meant is what the spanned text was most likely meant to be, or "".
	Meant string

	lacks uint8 // what a name in the span is written without; see supplyLacks
}

// A TypeDef is "%name = type ...".
type TypeDef struct {
	Span, NameSpan Span
	Name           string
	Type           *Type
}

// A Comdat is "$name = comdat kind".
type Comdat struct {
	Span, NameSpan Span
	Name, Kind     string
}

// A Property is a line that describes the module. Key is "triple", "datalayout", "source_filename" or "asm".
type Property struct {
	Span, ValueSpan Span
	Key, Value      string
}

func (c *Chunk) span(start, end uint32) Span { return Span{c, int(start), int(end)} }

// Span covers the whole chunk.
func (c *Chunk) Span() Span { return Span{c, 0, len(c.text)} }

// Problems are the chunk's parse problems. Like every slice that a chunk returns, it must not be changed.
func (c *Chunk) Problems() []Problem { return c.problems }

// Globals are the variables, aliases and function headers that the chunk declares or defines.
func (c *Chunk) Globals() []*Global { return c.globals }

// Functions are the function bodies in the chunk.
func (c *Chunk) Functions() []*Function { return c.functions }

// TypeDefs are the chunk's type definitions.
func (c *Chunk) TypeDefs() []TypeDef { return c.types }

// AttrGroups are the chunk's attribute groups.
func (c *Chunk) AttrGroups() []AttrGroup { return c.groups }

// Comdats are the chunk's comdats.
func (c *Chunk) Comdats() []Comdat { return c.comdats }

// NamedMetadata is the chunk's named metadata.
func (c *Chunk) NamedMetadata() []NamedMetadata { return c.namedMetadata }

// Properties are the chunk's triple, data layout, source name and module asm lines.
func (c *Chunk) Properties() []Property { return c.properties }

// HasBlockAddress reports whether the chunk holds a blockaddress constant, which names a block of some function.
func (c *Chunk) HasBlockAddress() bool { return c.blockAddress }

// Operands yields every operand in the chunk, at any depth, in no set order. Integer literals in metadata are left out.
func (c *Chunk) Operands() iter.Seq[Operand] { return c.operandRange(0, uint32(len(c.operands))) }

func (c *Chunk) operandRange(first, end uint32) iter.Seq[Operand] {
	return func(yield func(Operand) bool) {
		for i := first; i < end && yield(Operand{c, i}); i++ {
		}
	}
}

// MetadataUses yields the id and place of every use of a numbered metadata node in the span.
func (s Span) MetadataUses() iter.Seq2[uint32, Span] {
	return func(yield func(uint32, Span) bool) {
		if s.Chunk == nil {
			return
		}
		list := s.Chunk.mentions
		for _, m := range list[sort.Search(len(list), func(i int) bool { return int(list[i].start) >= s.Start }):] {
			if int(m.start) >= s.End || !yield(m.id, Span{s.Chunk, int(m.start), int(m.start) + 1 + digitCount(m.id)}) {
				return
			}
		}
	}
}

func digitCount(n uint32) int {
	count := 1
	for ; n >= 10; n /= 10 {
		count++
	}
	return count
}

// FunctionAt is the function whose text holds the offset, or nil.
func (c *Chunk) FunctionAt(offset int) *Function {
	if i := sort.Search(len(c.functions), func(i int) bool { return c.functions[i].Span.End >= offset }); i < len(c.functions) && c.functions[i].Span.Start <= offset {
		return c.functions[i]
	}
	return nil
}

// GlobalAt is the global whose text, body included, holds the offset, or nil.
func (c *Chunk) GlobalAt(offset int) *Global {
	if i := sort.Search(len(c.globals), func(i int) bool { return c.globals[i].Span.End >= offset }); i < len(c.globals) && c.globals[i].Span.Start <= offset {
		return c.globals[i]
	}
	return nil
}

// InstrAt is the instruction whose text holds the offset or ends at it.
func (c *Chunk) InstrAt(offset int) Instr {
	if i := sort.Search(len(c.instrs), func(i int) bool { return int(c.instrs[i].start) > offset }) - 1; i >= 0 && offset <= int(c.instrs[i].end) {
		return Instr{c, uint32(i)}
	}
	return Instr{}
}

// SpellsPtr reports whether the chunk has the keyword ptr, which LLVM 14 and older refuse.
func (c *Chunk) SpellsPtr() bool { return c.sawPtr }
