package ir

import (
	"slices"
	"strings"
)

// definition = functionHeader "{" body "}"
func (p *parser) definition() {
	f := p.openFunction()
	start, named, firstParam := p.tok.start, len(p.c.globals), len(p.c.params)
	f.Span, f.Kind, f.Defined = p.spanOf(p.tok), GlobalFunction, true
	if p.is("define") {
		p.next()
	} else {
		p.mendDefine()
		f.malformedHeader = true
	}
	problem := p.attempt(func() {
		p.statement = start
		p.functionHeader(f.Global)
		if p.tok.punct != '{' {
			p.expected("'{'")
		}
	})
	if problem != nil {
		p.report(*problem)
		p.skipHeader(f, start, len(p.c.globals) > named)
		f.params = extent{uint32(firstParam), uint32(len(p.c.params))}
	}
	f.BodySpan = p.spanOf(p.tok)
	p.got('{')
	closed := p.body(f)
	last := f.Block(f.NumBlocks() - 1).Last()
	switch {
	case problem != nil:
		f.Incomplete = f.Incomplete || !closed || f.NumBlocks() == 0
	case !closed && (!last.Valid() || last.Op() != Bad):
		f.Incomplete = true
		p.report(Problem{Span: f.NameSpan(), Message: "the body of " + shorten(f.String()) + " has no closing '}'"})
	case f.NumBlocks() == 0 && !f.Incomplete:
		f.Incomplete = true
		p.report(Problem{Span: f.BodySpan, Message: "a function's body needs at least one block"})
	}
}

// skipHeader passes the rest of a broken header, and defines the names that it finds there.
func (p *parser) skipHeader(f *Function, start int, named bool) {
	braced := false
	for p.tok.kind != tokenEOF && (p.tok.start == start || !p.tok.first || p.continuesStatement()) {
		if p.tok.kind == TokenGlobal && !named {
			named = true
			p.nameGlobal(f.Global)
			continue
		} else if p.tok.kind == TokenLocal && p.env.named[p.name()] == nil {
			p.c.params = append(p.c.params, paramNode{start: uint32(p.tok.start), typeEnd: uint32(p.tok.start), end: uint32(p.tok.end)})
			p.defineLocal(paramLocal, uint32(len(p.c.params)-1), p.extent())
		}
		braced = braced || p.tok.punct == '{'
		p.next()
	}
	f.Incomplete = braced && p.src[p.prevEnd-1] != '{' // some of the body was passed too
	f.Broken, f.malformedHeader, f.headerEnd, f.Global.operands = true, true, uint32(p.prevEnd), extent{}
}

// headlessBody reads instructions that stand outside any function as a function of their own.
func (p *parser) headlessBody(afterError bool) {
	f := p.openFunction()
	f.Headless, f.Incomplete, f.Kind, f.Defined = true, afterError, GlobalFunction, true
	f.Span, f.BodySpan, f.headerEnd = p.spanOf(p.tok), p.spanOf(p.tok), uint32(p.tok.start)
	first, problems := f.Span, len(p.extra.problems)
	p.body(f)
	if !afterError && (f.NumInstrs() == 0 || f.Instr(0).Op() != Bad) {
		p.extra.problems = slices.Insert(p.extra.problems, problems,
			Problem{Span: first, Kind: StrayInstruction, Message: "this is outside any function: a 'define' is missing, or a '}' came too early"})
	}
}

func (p *parser) openFunction() *Function {
	both := new(struct {
		Function
		header Global
	})
	f := &both.Function
	f.Global, both.header.body = &both.header, f
	f.locals.start = uint32(len(p.c.locals))
	p.c.functions = append(p.c.functions, f)
	return f
}

// body = { label | instruction } "}". It reports whether it met the brace.
func (p *parser) body(f *Function) (closed bool) {
	c := p.c
	f.instrs.start, f.blocks.start, f.operands.start = uint32(len(c.instrs)), uint32(len(c.blocks)), uint32(len(c.operands))
	inBlock, ordered, firstProblem, firstExpr := false, false, len(p.extra.problems), len(c.exprs)
	p.attached = 0
	for !closed && p.tok.kind != tokenEOF {
		if ordered && p.tok.punct != '}' && !p.startsUseListOrder() {
			p.report(Problem{Span: p.spanOf(p.tok), Message: "the use-list orders of a function go after its last block"})
			ordered = false
		}
		switch {
		case p.tok.kind == TokenLabel:
			p.openBlock(p.extent())
			inBlock = true
			p.next()
		case p.tok.punct == '}':
			closed = true
			p.next()
		case p.tok.punct == '.':
			p.extra.elided, f.Incomplete = true, true
			p.next()
		case p.startsUseListOrder():
			p.instr, p.inUseList, ordered = none, true, true
			start := p.tok.start
			problem := p.attempt(p.useListOrder)
			if problem != nil {
				p.report(*problem)
				p.skipStatement(start)
			}
			p.inUseList = false
		default:
			if !inBlock {
				p.openBlock(extent{uint32(p.tok.start), uint32(p.tok.start)})
			}
			n := p.statementInBlock()
			inBlock = !n.op.IsTerminator() && !n.terminates
			f.present.add(n.op)
			f.Incomplete = f.Incomplete || n.op == Bad
		}
	}
	p.instr = none
	if p.tok.cursor && !closed {
		p.expectStatement(true)
	}
	f.instrs.end, f.blocks.end = uint32(len(c.instrs)), uint32(len(c.blocks))
	f.operands.end, f.locals.end = uint32(len(c.operands)), uint32(len(c.locals))
	f.Span.End, f.attached = p.prevEnd, p.attached
	f.BodySpan.Start, f.BodySpan.End = min(f.BodySpan.Start, p.prevEnd), p.prevEnd
	p.supplyLacks(firstProblem)
	p.resolveLocals(f)
	p.listTypes(f, firstExpr)
	return closed
}

func (p *parser) startsUseListOrder() bool {
	return p.tok.class == StructureWord && strings.HasPrefix(p.text(), "uselistorder")
}

func (p *parser) openBlock(label extent) {
	c, next := p.c, uint32(len(p.c.instrs))
	local := p.defineLocal(blockLocal, uint32(len(c.blocks)), label)
	c.blocks = append(c.blocks, blockNode{instrs: extent{next, next}, local: local, function: uint32(len(c.functions) - 1)})
}

// statementInBlock adds one instruction. A broken one becomes a Bad instruction that still defines its name.
func (p *parser) statementInBlock() *instrNode {
	c, start := p.c, uint32(p.tok.start)
	p.instr = uint32(len(c.instrs))
	c.instrs = append(c.instrs, instrNode{start: start, head: start, parent: uint32(len(c.blocks) - 1), local: none})
	n, name := &c.instrs[p.instr], extent{start, start}
	if p.tok.kind == TokenLocal {
		name = p.extent()
	}
	problem := p.attempt(func() { p.instruction(n, name.end > start) })
	if problem != nil {
		p.report(*problem)
		p.skipStatement(int(start))
		end := uint32(p.prevEnd)
		*n = instrNode{start: start, head: n.head, tail: end, end: end, parent: n.parent, local: none, terminates: n.op.IsTerminator()}
		n.head = min(n.head, end)
	}
	if name.end > start || n.op != Bad && n.typ != Void.id {
		n.local = p.defineLocal(resultLocal, p.instr, name)
	}
	if p.instr%8 == 0 {
		c.ops = append(c.ops, 0)
	}
	c.ops[p.instr/8] |= opcodeOctet(n.op) << (p.instr % 8 * 8)
	c.blocks[n.parent].instrs.end++
	return n
}
