package ir

import (
	"iter"

	"github.com/llegal/llegal/internal/base/rare"
)

// An Instr is an instruction or a constant expression; the two have the same methods.
type Instr struct {
	c *Chunk
	i uint32 // into instrs, or with exprBit into exprs
}

const (
	exprBit = 1 << 31
	none    = ^uint32(0)
)

type instrNode struct {
	start, head, tail, end uint32 // %x = (head)load i32, ptr %p, align 4(tail), !dbg !1(end)
	auxStart, auxEnd       uint32 // where aux is written
	first, count           uint32 // its operands
	extra                  uint32 // a call's arguments, or the indices stored after the operands of extractvalue
	parent                 uint32 // an instruction's block; an expression's instruction, or none
	local                  uint32
	typ, aux               typeID
	flags                  Flags
	predicate              wordID
	op                     Opcode
	align                  uint8 // log2 + 1
	orderings              [2]Ordering
	terminates             bool // a Bad instruction that began as a terminator
	suspect                bool // it spells an undefined type
}

var zeroInstr = instrNode{parent: none, local: none}

func (in Instr) node() *instrNode {
	switch {
	case in.c == nil:
		return &zeroInstr
	case in.i&exprBit != 0:
		return &in.c.exprs[in.i&^exprBit]
	}
	return &in.c.instrs[in.i]
}

func (c *Chunk) typeOf(id typeID) *Type {
	if id == 0 {
		return nil
	}
	return c.env.table.lookup(id)
}

// Valid reports whether in is anything.
func (in Instr) Valid() bool { return in.c != nil }

// IsConstant reports whether in is a constant expression.
func (in Instr) IsConstant() bool { return in.i&exprBit != 0 }

// Op is the opcode.
func (in Instr) Op() Opcode { return in.node().op }

// Broken reports whether in could not be parsed, or spells a type that is undefined or has an error.
func (in Instr) Broken() bool {
	n := in.node()
	return n.op == Bad || n.suspect
}

// Type is the type of the result: Void if there is none, and nil if the operands do not allow one.
func (in Instr) Type() *Type { return in.c.typeOf(in.node().typ) }

// StatedType is the type that is written apart from any operand: what an alloca allocates, a load reads, a GEP
// indexes into, a cast or phi gives, and the return or function type of a call.
func (in Instr) StatedType() *Type { return in.c.typeOf(in.node().aux) }

// StatedTypeSpan is where StatedType is written.
func (in Instr) StatedTypeSpan() Span { return in.c.span(in.node().auxStart, in.node().auxEnd) }

// Span runs from the result's name through the last metadata attachment.
func (in Instr) Span() Span {
	n := in.node()
	return in.c.span(n.start, n.end)
}

// BodySpan runs from the opcode up to the metadata attachments.
func (in Instr) BodySpan() Span { return in.c.span(in.node().head, in.node().tail) }

// Flags are the instruction's flags.
func (in Instr) Flags() Flags { return in.node().flags }

// Has reports whether the instruction has any of the flags.
func (in Instr) Has(flags Flags) bool { return in.node().flags&flags != 0 }

// Predicate is the condition of icmp or fcmp, or the operation of atomicrmw.
func (in Instr) Predicate() string { return words[in.node().predicate].text }

// Align is the alignment as written, and 0 if there is none.
func (in Instr) Align() uint64 { return 1 << in.node().align >> 1 }

// Ordering is the ordering of an atomic instruction; for cmpxchg, on success.
func (in Instr) Ordering() Ordering { return in.node().orderings[0] }

// FailureOrdering is the second ordering of cmpxchg.
func (in Instr) FailureOrdering() Ordering { return in.node().orderings[1] }

// SyncScope is the scope of an atomic instruction and where it is written, or "" for the whole system.
func (in Instr) SyncScope() (string, Span) {
	var keyword Span
	for t := range in.BodySpan().Tokens() {
		switch text := t.Text(); {
		case text == "singlethread":
			return text, t.Span
		case text == "syncscope":
			keyword = t.Span
		case keyword.Valid() && text == ")":
			whole := keyword.Through(t.Span)
			return firstString(whole), whole
		}
	}
	return "", Span{}
}

func firstString(s Span) string {
	for t := range s.Tokens() {
		if t.Kind == TokenString {
			return Unquote(t.Text())
		}
	}
	return ""
}

// Local is the value that the instruction defines, if any.
func (in Instr) Local() Local { return in.c.local(in.node().local) }

// String names the result, as in "%x", or else the opcode.
func (in Instr) String() string {
	if local := in.Local(); local.Valid() {
		return local.String()
	}
	return in.Op().String()
}

// Uses yields the operands that read the result, in text order.
func (in Instr) Uses() iter.Seq[Operand] { return in.Local().Uses() }

// Holder is the instruction whose text holds a constant expression, and an instruction itself.
func (in Instr) Holder() Instr {
	if !in.IsConstant() {
		return in
	} else if parent := in.node().parent; parent != none {
		return Instr{in.c, parent}
	}
	return Instr{}
}

// Block is the block that holds in.
func (in Instr) Block() Block {
	in = in.Holder()
	if in.c == nil {
		return Block{}
	}
	return Block{in.c, in.node().parent}
}

// Function is the function that holds in, or nil.
func (in Instr) Function() *Function { return in.Block().Function() }

// Index counts the instructions before in, or before its holder, in the function's text.
func (in Instr) Index() int {
	if f := in.Function(); f != nil {
		return int(in.Holder().i - f.instrs.start)
	}
	return -1
}

// Precedes reports whether in stands before other, an instruction of the same function, in the text.
func (in Instr) Precedes(other Instr) bool { return in.i < other.i }

// Next is the following instruction of the block.
func (in Instr) Next() Instr { return in.sibling(in.i + 1) }

// Prev is the preceding instruction of the block.
func (in Instr) Prev() Instr { return in.sibling(in.i - 1) }

func (in Instr) sibling(i uint32) Instr {
	if b := in.Block().node(); !in.IsConstant() && i >= b.instrs.start && i < b.instrs.end {
		return Instr{in.c, i}
	}
	return Instr{}
}

// NumOperands counts the operands.
func (in Instr) NumOperands() int { return int(in.node().count) }

// Operand is operand i in text order, or the zero Operand. So a store has its value first, a call its callee, a phi
// has values and blocks in turn, and a switch has its selector and default, then values and blocks in turn.
func (in Instr) Operand(i int) Operand {
	if n := in.node(); uint(i) < uint(n.count) {
		return Operand{in.c, n.first + uint32(i)}
	}
	return Operand{}
}

// Operands yields the direct operands in text order.
func (in Instr) Operands() iter.Seq[Operand] {
	n := in.node()
	return in.c.operandRange(n.first, n.first+n.count)
}

// Pointer is the address of a load, store, atomicrmw or cmpxchg, or the base of a GEP.
func (in Instr) Pointer() Operand {
	switch n := in.node(); n.op {
	case Load, AtomicRMW, CmpXchg, GetElementPtr:
		return Operand{in.c, n.first}
	case Store:
		return Operand{in.c, n.first + 1}
	}
	return Operand{}
}

// AccessType is the type that a load, store, atomicrmw or cmpxchg reads or writes.
func (in Instr) AccessType() *Type {
	switch in.Op() {
	case Load:
		return in.Type()
	case Store:
		return in.Operand(0).Type()
	case AtomicRMW, CmpXchg:
		return in.Operand(1).Type()
	}
	return nil
}

// Indices are the indices of a GEP, extractvalue or insertvalue.
func (in Instr) Indices() []Operand {
	n := in.node()
	first, count := n.first+n.count, n.extra
	if n.op == GetElementPtr {
		first, count = n.first+1, n.count-1
	} else if n.op != ExtractValue && n.op != InsertValue {
		return nil
	}
	list := make([]Operand, count)
	for i := range list {
		list[i] = Operand{in.c, first + uint32(i)}
	}
	return list
}

// IndexedType is the type that a GEP's result points to, and nil if the indices do not fit the source type.
func (in Instr) IndexedType() *Type {
	if in.Op() != GetElementPtr {
		return nil
	}
	t := in.StatedType()
	for i := 2; i < in.NumOperands() && t != nil; i++ {
		t = memberAt(t, in.Operand(i))
	}
	return t
}

func memberAt(t *Type, index Operand) *Type {
	if !t.IsStruct() {
		return t.Elem()
	}
	if k := index.Kind(); k == SplatLiteral || k == VectorLiteral {
		index = index.Element(0)
	}
	if field, ok := index.Uint(); ok {
		return t.Member(field)
	}
	return nil
}

// Callee is what a call, invoke or callbr calls.
func (in Instr) Callee() Operand {
	if n := in.node(); n.op.IsCall() {
		return Operand{in.c, n.first}
	}
	return Operand{}
}

// CalleeName is the canonical name of the global that is called directly, or "".
func (in Instr) CalleeName() string { return in.Callee().GlobalName() }

// NumArgs counts a call's arguments.
func (in Instr) NumArgs() int {
	if n := in.node(); n.op.IsCall() {
		return int(n.extra)
	}
	return 0
}

// Arg is argument i of a call, or the zero Operand.
func (in Instr) Arg(i int) Operand {
	if uint(i) < uint(in.NumArgs()) {
		return in.Operand(i + 1)
	}
	return Operand{}
}

// Args yields a call's arguments with their positions.
func (in Instr) Args() iter.Seq2[int, Operand] {
	return func(yield func(int, Operand) bool) {
		for i := 0; i < in.NumArgs() && yield(i, in.Operand(i+1)); i++ {
		}
	}
}

// CallType is the function type of a call: as written, or else made from the arguments.
func (in Instr) CallType() *Type {
	stated := in.StatedType()
	if !in.Op().IsCall() {
		return nil
	} else if stated.Kind() == FunctionType {
		return stated
	}
	params := make([]*Type, 0, 16)
	for _, arg := range in.Args() {
		params = append(params, arg.Type())
	}
	return functionOf(stated, false, params...)
}

// Incoming yields each value of a phi with its block, and each case of a switch with its block.
func (in Instr) Incoming() iter.Seq2[Operand, Operand] {
	return func(yield func(Operand, Operand) bool) {
		i := 0
		if in.Op() == Switch {
			i = 2
		} else if in.Op() != Phi {
			return
		}
		for ; i+1 < in.NumOperands() && yield(in.Operand(i), in.Operand(i+1)); i += 2 {
		}
	}
}

// CallAddrSpace is the address space in which a call expects its callee: as written, or else the program's.
func (in Instr) CallAddrSpace() int {
	if !in.Op().IsCall() {
		return 0
	} else if !in.c.MayHave(rare.CallSpace) {
		return in.c.env.addrSpace('P')
	}
	before := in.c.span(in.node().head, in.node().auxStart)
	for attr := range in.ResultAttrs().All() {
		before.Start = attr.Span().End // its type may name another address space
	}
	if word := before.Word("addrspace"); word.Valid() {
		p := parser{c: in.c, env: in.c.env, lexer: lexer{src: in.c.text[:before.End], pos: word.Start}}
		p.next()
		return p.addrSpace()
	}
	return in.c.env.addrSpace('P')
}

// StatesAddrSpace reports whether a call names its address space, rather than leave it to the data layout.
func (in Instr) StatesAddrSpace() bool {
	return in.Op().IsCall() && in.c.span(in.node().head, in.node().auxStart).Word("addrspace").Valid()
}

// ResultAttrs are the calling convention and return attributes of a call.
func (in Instr) ResultAttrs() Attrs { return in.c.attrsIn(in.node().head, in.node().auxStart) }

// CallAttrs are the function attributes of a call.
func (in Instr) CallAttrs() Attrs {
	return in.c.attrsIn(in.Operand(in.NumArgs()).node().end, in.node().tail)
}
