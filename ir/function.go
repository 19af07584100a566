package ir

import (
	"iter"
	"math/bits"
	"strconv"
)

// A Function is a definition: a header and a body. Its fields must not be changed.
type Function struct {
	*Global
	// BodySpan runs from "{" through "}".
	BodySpan Span
	// Headless marks instructions with no "define", as in a fragment or a loop's dump. The Global is then nameless.
	Headless bool
	// Incomplete marks a body with a syntax error or elided lines: its uses and edges may be missing some. An error in
	// the header makes the function Broken instead.
	Incomplete bool

	malformedHeader                         bool
	present                                 opcodeSet
	attached                                kindFilter
	instrs, blocks, locals, operands, types extent
}

// Editable reports whether fixes may touch the function: its use lists are whole, and nothing pins their order.
func (f *Function) Editable() bool {
	return !f.Incomplete && !f.malformedHeader && len(f.Span.Chunk.useListOrders) == 0
}

// NumInstrs counts the instructions, debug records included.
func (f *Function) NumInstrs() int { return int(f.instrs.end - f.instrs.start) }

// Has reports whether the body holds an instruction with the opcode.
func (f *Function) Has(op Opcode) bool { return f.present.has(op) }

// Instrs yields, in text order, the instructions with one of the opcodes, or all of them if none is given.
// Rules use analysis.Pass.Instrs instead, which leaves out the faulty ones.
func (f *Function) Instrs(ops ...Opcode) iter.Seq[Instr] {
	// This is small enough to be inlined, so that a loop over it allocates nothing.
	return func(yield func(Instr) bool) { f.eachInstr(ops, yield) }
}

// eachInstr compares eight opcodes at a time, because rules scan each body dozens of times.
func (f *Function) eachInstr(ops []Opcode, yield func(Instr) bool) {
	c, first, end := f.Span.Chunk, f.instrs.start, f.instrs.end
	if len(ops) == 0 {
		for i := first; i < end && yield(Instr{c, i}); i++ {
		}
		return
	}
	wanted := make([]Opcode, 0, 32)
	for _, op := range ops {
		if f.present.has(op) {
			wanted = append(wanted, op)
		}
	}
	if len(wanted) == 0 {
		return
	}
	for base := first &^ 7; base < end; base += 8 {
		for found := c.ops[base/8].find(wanted); found != 0; found &= found - 1 {
			if i := base + uint32(bits.TrailingZeros64(found))/8; i >= first && i < end && !yield(Instr{c, i}) {
				return
			}
		}
	}
}

// Instr is the instruction with the given [Instr.Index].
func (f *Function) Instr(index int) Instr { return Instr{f.Span.Chunk, f.instrs.start + uint32(index)} }

// Operands yields every operand in the body at any depth, instruction by instruction.
func (f *Function) Operands() iter.Seq[Operand] {
	return f.Span.Chunk.operandRange(f.operands.start, f.operands.end)
}

// NumBlocks counts the blocks.
func (f *Function) NumBlocks() int { return int(f.blocks.end - f.blocks.start) }

// Block is the i'th block in text order, or the zero Block. Block 0 is the entry.
func (f *Function) Block(i int) Block {
	if uint(i) >= uint(f.NumBlocks()) {
		return Block{}
	}
	return Block{f.Span.Chunk, f.blocks.start + uint32(i)}
}

// Blocks yields the blocks in text order.
func (f *Function) Blocks() iter.Seq[Block] {
	return func(yield func(Block) bool) {
		for i := f.blocks.start; i < f.blocks.end && yield(Block{f.Span.Chunk, i}); i++ {
		}
	}
}

// NumLocals counts the parameters, blocks and results.
func (f *Function) NumLocals() int { return int(f.locals.end - f.locals.start) }

// Local is the local with the given [Local.Index], or the zero Local. The parameters come first.
func (f *Function) Local(index int) Local {
	if uint(index) >= uint(f.NumLocals()) {
		return Local{}
	}
	return Local{f.Span.Chunk, f.locals.start + uint32(index)}
}

// Locals yields the parameters, blocks and results in text order.
func (f *Function) Locals() iter.Seq[Local] {
	return func(yield func(Local) bool) {
		for i := f.locals.start; i < f.locals.end && yield(Local{f.Span.Chunk, i}); i++ {
		}
	}
}

// Lookup finds a local by its canonical name, by a linear search.
func (f *Function) Lookup(name string) Local {
	number, numbered := parseNumber(name)
	for local := range f.Locals() {
		if n := local.node(); n.numbered == numbered && (numbered && n.number == number || !numbered && local.Name() == name) {
			return local
		}
	}
	return Local{}
}

// A Block is a basic block.
type Block struct {
	c *Chunk
	i uint32
}

type blockNode struct {
	instrs          extent
	local, function uint32
}

var zeroBlock = blockNode{local: none}

func (b Block) node() *blockNode {
	if b.c == nil {
		return &zeroBlock
	}
	return &b.c.blocks[b.i]
}

// Valid reports whether b is anything.
func (b Block) Valid() bool { return b.c != nil }

// Function is the function that holds b, or nil.
func (b Block) Function() *Function {
	if b.c == nil {
		return nil
	}
	return b.c.functions[b.node().function]
}

// Index is b's position in its function, or -1.
func (b Block) Index() int {
	if b.c == nil {
		return -1
	}
	return int(b.i - b.Function().blocks.start)
}

// Local is b's label, written or not.
func (b Block) Local() Local { return b.c.local(b.node().local) }

func (b Block) String() string { return b.Local().String() }

// Span runs from the label, if there is one, through the last instruction.
func (b Block) Span() Span {
	if last := b.Last(); last.Valid() {
		return b.Local().NameSpan().Through(last.Span())
	}
	return b.Local().NameSpan()
}

// Instrs yields the block's instructions.
func (b Block) Instrs() iter.Seq[Instr] {
	return func(yield func(Instr) bool) {
		for i, end := b.node().instrs.start, b.node().instrs.end; i < end && yield(Instr{b.c, i}); i++ {
		}
	}
}

// First is the first instruction.
func (b Block) First() Instr {
	if n := b.node(); n.instrs.start < n.instrs.end {
		return Instr{b.c, n.instrs.start}
	}
	return Instr{}
}

// Last is the last instruction: the terminator, in valid IR.
func (b Block) Last() Instr {
	if n := b.node(); n.instrs.start < n.instrs.end {
		return Instr{b.c, n.instrs.end - 1}
	}
	return Instr{}
}

// Successors yields the block of each outgoing edge; one that is reached by two edges comes twice.
func (b Block) Successors() iter.Seq[Block] {
	return func(yield func(Block) bool) {
		last := b.Last()
		for i := 0; i < last.NumOperands() && last.Op().IsTerminator(); i++ {
			if to := last.Operand(i).Block(); to.Valid() && !yield(to) {
				return
			}
		}
	}
}

// Predecessors yields the block of each incoming edge, in text order.
func (b Block) Predecessors() iter.Seq[Block] {
	return func(yield func(Block) bool) {
		for use := range b.Local().Uses() {
			if user := use.User(); user.Op().IsTerminator() && !yield(user.Block()) {
				return
			}
		}
	}
}

// A Local is the definition of a %name: a parameter, a block or an instruction's result.
type Local struct {
	c *Chunk
	i uint32
}

type localKind uint8

const (
	noLocal localKind = iota
	paramLocal
	blockLocal
	resultLocal
)

type localNode struct {
	start, end uint32 // its name, with sigil or colon; empty if it is implicit
	def        uint32 // into params, blocks or instrs
	function   uint32
	number     uint32
	firstUse   uint32
	clash      uint32 // the earlier local of that name, or the one whose number it fails to exceed
	kind       localKind
	numbered   bool
}

var zeroLocal = localNode{firstUse: none, clash: none}

func (c *Chunk) local(i uint32) Local {
	if i == none {
		return Local{}
	}
	return Local{c, i}
}

func (l Local) node() *localNode {
	if l.c == nil {
		return &zeroLocal
	}
	return &l.c.locals[l.i]
}

// Valid reports whether l is anything.
func (l Local) Valid() bool { return l.c != nil }

// Function is the function that defines l, or nil.
func (l Local) Function() *Function {
	if l.c == nil {
		return nil
	}
	return l.c.functions[l.node().function]
}

// Index is l's position among its function's locals, or -1. A parameter's is its position in the signature.
func (l Local) Index() int {
	if l.c == nil {
		return -1
	}
	return int(l.i - l.Function().locals.start)
}

// IsParam reports whether l is a parameter.
func (l Local) IsParam() bool { return l.node().kind == paramLocal }

// Param is the parameter that l is.
func (l Local) Param() Param {
	if n := l.node(); n.kind == paramLocal {
		return Param{l.c, n.def}
	}
	return Param{}
}

// Block is the block that l labels.
func (l Local) Block() Block {
	if n := l.node(); n.kind == blockLocal {
		return Block{l.c, n.def}
	}
	return Block{}
}

// Instr is the instruction whose result l is.
func (l Local) Instr() Instr {
	if n := l.node(); n.kind == resultLocal {
		return Instr{l.c, n.def}
	}
	return Instr{}
}

// Type is the type of l's definition.
func (l Local) Type() *Type {
	switch n := l.node(); n.kind {
	case paramLocal:
		return l.c.typeOf(l.c.params[n.def].typ)
	case blockLocal:
		return Label
	case resultLocal:
		return l.c.typeOf(l.c.instrs[n.def].typ)
	}
	return nil
}

// Number is the number of an unnamed local, written or not.
func (l Local) Number() (uint32, bool) { return l.node().number, l.node().numbered }

// Implicit reports whether l has a number that the text does not write.
func (l Local) Implicit() bool { return l.c != nil && l.node().start == l.node().end }

// NameSpan covers the name with its sigil or colon. For an implicit local it is empty, at the place for a name.
func (l Local) NameSpan() Span { return l.c.span(l.node().start, l.node().end) }

// Name is the canonical name or the number.
func (l Local) Name() string {
	switch n := l.node(); {
	case n.numbered:
		return strconv.FormatUint(uint64(n.number), 10)
	case n.kind == blockLocal:
		return canonicalName(l.c.text[n.start : n.end-1])
	case n.kind != noLocal:
		return canonicalName(l.c.text[n.start+1 : n.end])
	}
	return ""
}

// String is the name with its sigil, as the definition spells it.
func (l Local) String() string {
	if n := l.node(); n.kind != blockLocal && n.start != n.end {
		return l.NameSpan().Text()
	}
	return "%" + l.Name()
}

// Clash is the earlier local with l's name or number, or else the one before l if l's number is not above its.
func (l Local) Clash() Local { return l.c.local(l.node().clash) }

// Uses yields the operands that name l, in text order, apart from those in metadata.
func (l Local) Uses() iter.Seq[Operand] {
	return func(yield func(Operand) bool) {
		for i := l.node().firstUse; i != none; i = l.c.operands[i].nextUse {
			if !l.c.operands[i].inMetadata && !yield(Operand{l.c, i}) {
				return
			}
		}
	}
}

// Mentions is like Uses, but includes debug records and other metadata.
func (l Local) Mentions() iter.Seq[Operand] {
	return func(yield func(Operand) bool) {
		for i := l.node().firstUse; i != none && yield(Operand{l.c, i}); {
			i = l.c.operands[i].nextUse
		}
	}
}

// NumUses counts what Uses yields.
func (l Local) NumUses() (count int) {
	for range l.Uses() {
		count++
	}
	return count
}
