package ir

import (
	"math"

	"github.com/llegal/llegal/internal/base/rare"
)

// Operands wait on the parser's stack until their user is complete, so that each user's end up side by side.

// flush moves the operands above mark into the chunk.
func (p *parser) flush(mark int, user uint32) (first, count uint32) {
	first, count = uint32(len(p.c.operands)), uint32(len(p.stack)-mark)
	for i := mark; i < len(p.stack); i++ {
		p.stack[i].user = user
	}
	p.c.operands = append(p.c.operands, p.stack[mark:]...)
	p.stack = p.stack[:mark]
	return first, count
}

// typedValue = type value
func (p *parser) typedValue() *Type {
	start := p.tok.start
	t := p.operandType()
	p.valueAfterType(t, start, p.prevEnd)
	return t
}

// value reads a value whose type t was written earlier, or not at all.
func (p *parser) value(t *Type) { p.valueAfterType(t, p.tok.start, p.tok.start) }

func (p *parser) valueAfterType(t *Type, typeStart, typeEnd int) {
	n := operandNode{
		typeStart: uint32(typeStart), gap: uint16(p.tok.start - typeEnd), start: uint32(p.tok.start),
		typ: t.typeID(), ref: none, nextUse: none, inMetadata: p.inMetadata,
	}
	if p.suspect {
		p.refuseValueAsType(t, Span{p.c, typeStart, typeEnd})
	}
	switch {
	case p.tok.start-typeEnd > math.MaxUint16:
		p.exceed("more than %d bytes stand between this value and its type, which is the limit", math.MaxUint16)
	case t == MetadataTy:
		n.kind, n.ref = MetadataOperand, p.metadataOperand()
	case p.tok.kind == TokenLocal:
		if p.tok.first && p.assigns() {
			p.expected("a value")
		} else if p.inConstant || p.instr == none && !p.inUseList {
			p.failAt(p.spanOf(p.tok), "a constant or a metadata node cannot hold the local value %s", shorten(p.text()))
		}
		n.kind = LocalRef
		p.next()
	case p.tok.kind == TokenGlobal:
		n.kind = GlobalRef
		p.noteGlobal()
		p.next()
	case p.tok.kind == TokenInt || p.tok.kind == TokenFloat:
		n.kind = IntLiteral
		if p.tok.kind == TokenFloat {
			n.kind = FloatLiteral
		}
		if p.tok.end-p.tok.start > MaxLiteralLength {
			p.exceed("this number has more than %d characters, which is the limit", MaxLiteralLength)
		}
		p.next()
	default:
		if p.tok.cursor {
			p.expectValue(t)
		}
		n.kind = simpleConstant(words[p.tok.word].text)
		if n.kind != NoOperand {
			p.next()
		} else {
			n.kind, n.ref = p.compoundConstant()
		}
	}
	n.end = uint32(p.prevEnd)
	p.stack = append(p.stack, n)
}

func simpleConstant(word string) OperandKind {
	switch word {
	case "true", "false":
		return IntLiteral
	case "null":
		return NullLiteral
	case "none":
		return NoneLiteral
	case "undef":
		return Undef
	case "poison":
		return Poison
	case "zeroinitializer":
		return ZeroInitializer
	}
	return NoOperand
}

func (p *parser) compoundConstant() (kind OperandKind, expr uint32) {
	switch {
	case p.gotWord("c"):
		p.wantString()
		return StringLiteral, none
	case p.gotWord("asm"):
		p.c.constructs |= rare.InlineAsm
		for _, word := range [...]string{"sideeffect", "alignstack", "inteldialect", "unwind"} {
			p.gotWord(word)
		}
		p.refuseOutOfOrder("sideeffect, alignstack, inteldialect, unwind", 0, "sideeffect", "alignstack", "inteldialect", "unwind")
		p.wantString()
		p.want(',')
		p.wantString()
		return InlineAsm, none
	}
	p.enter()
	outer, mark := p.inConstant, len(p.stack)
	p.inConstant = true
	n := instrNode{op: Literal, start: uint32(p.tok.start)}
	kind = p.constantBody(&n)
	p.inConstant = outer
	p.depth--
	return kind, p.addExpr(n, mark)
}

func (p *parser) addExpr(n instrNode, mark int) uint32 {
	index := uint32(len(p.c.exprs))
	n.head, n.tail, n.end, n.parent, n.local = n.start, uint32(p.prevEnd), uint32(p.prevEnd), p.instr, none
	n.first, n.count = p.flush(mark, index|exprBit)
	n.hideIndices()
	p.c.exprs = append(p.c.exprs, n)
	p.c.exprs[index].typ = resultType(Instr{p.c, index | exprBit}).typeID()
	return index
}

// hideIndices leaves the literal indices of extractvalue and insertvalue out of the operands.
func (n *instrNode) hideIndices() {
	if n.op == ExtractValue || n.op == InsertValue {
		n.count -= n.extra
	}
}

func (p *parser) constantBody(n *instrNode) OperandKind {
	switch op := words[p.tok.word].op; {
	case op.IsPure() && op != Freeze && (!p.tok.first || p.startsConstantExpr()):
		p.constantExpr(n, op)
		return ConstantExpr
	case p.got('['):
		p.typedValues(']')
		return ArrayLiteral
	case p.got('{'):
		p.typedValues('}')
		return StructLiteral
	case p.got('<'):
		if !p.got('{') {
			p.typedValues('>')
			return VectorLiteral
		}
		p.typedValues('}')
		p.want('>')
		return StructLiteral
	case p.gotWord("splat"):
		p.want('(')
		p.typedValue()
		p.want(')')
		return SplatLiteral
	case p.gotWord("ptrauth"):
		p.want('(')
		p.typedValues(')')
		return WrappedGlobal
	case p.gotWord("dso_local_equivalent"), p.gotWord("no_cfi"):
		p.nameOperand(TokenGlobal, GlobalRef, "a function")
		return WrappedGlobal
	case p.gotWord("blockaddress"):
		p.extra.blockAddress = true
		p.want('(')
		p.nameOperand(TokenGlobal, GlobalRef, "a function")
		p.want(',')
		p.nameOperand(TokenLocal, BlockName, "a block")
		p.want(')')
		return BlockAddress
	}
	p.expectedWord("a value", ConstantWord)
	return NoOperand
}

// startsConstantExpr tells an expression that is wrapped onto a new line from the next instruction.
func (p *parser) startsConstantExpr() bool {
	ahead := p.lexer
	for ahead.next(); ahead.tok.kind == TokenWord && ahead.tok.class&TypeWord == 0; {
		ahead.next()
	}
	return ahead.tok.punct == '('
}

func (p *parser) nameOperand(token TokenKind, kind OperandKind, what string) {
	if p.tok.kind == TokenGlobal {
		p.noteGlobal()
	}
	t := p.wantKind(token, what)
	start := uint32(t.start)
	p.stack = append(p.stack, operandNode{
		typeStart: start, start: start, end: uint32(t.end), kind: kind, ref: none, nextUse: none, inMetadata: p.inMetadata,
	})
}

func (p *parser) typedValues(closer byte) {
	for more := !p.got(closer); more; more = p.more(closer) {
		p.typedValue()
	}
}

// constantExpr = opcode flags [ predicate ] "(" operands ")"
func (p *parser) constantExpr(n *instrNode, op Opcode) {
	n.op = op
	p.next()
	for p.gotFlag(n) {
	}
	for p.isUnknownWord() && op != ICmp && op != FCmp {
		p.unknownWord("flag", FlagWord)
	}
	if op == ICmp || op == FCmp {
		p.predicate(n)
	} else if op == GetElementPtr && p.gotWord("inrange") {
		p.want('(')
		lower, upper, span := p.bounds()
		if lower != nil && lower.Cmp(upper) >= 0 {
			p.failAt(span, "inrange must end after it starts")
		}
	}
	p.want('(')
	switch {
	case op == GetElementPtr:
		p.pointeeType(n)
		for p.typedValue(); p.got(','); p.typedValue() {
			p.gotWord("inrange")
		}
	case op.IsBinary() || op == ICmp || op == FCmp:
		p.typedValue()
		p.want(',')
		p.typedValue()
	default:
		p.pureOperands(n)
	}
	p.want(')')
}
