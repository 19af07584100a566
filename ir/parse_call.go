package ir

import "github.com/llegal/llegal/internal/base/rare"

// call = attributes [ addrSpace ] type value "(" arguments ")" attributes [ bundles ] [ destinations ]
func (p *parser) call(n *instrNode) {
	p.attributes(beforeType, nil)
	if p.is("addrspace") {
		p.c.constructs |= rare.CallSpace
		p.addrSpace()
	}
	start := p.tok.start
	if p.tok.kind == TokenGlobal {
		p.refuseBareValue()
	}
	t := p.statedType(n)
	if t.kind != FunctionType {
		p.checkResultType(t, start)
	}
	if p.tok.kind != TokenGlobal {
		p.expect(CalleeRole)
		p.refuseBareFunction()
	}
	p.value(nil)
	p.want('(')
	for more := !p.got(')'); more; more = p.more(')') {
		if n.flags&MustTail != 0 && p.got('.') {
			p.want(')')
			break
		}
		start := p.tok.start
		t := p.operandType()
		typeEnd := p.prevEnd
		if t != MetadataTy {
			p.attributes(beforeValue, t)
		}
		p.valueAfterType(t, start, typeEnd)
		n.extra++
	}
	p.attributes(onFunction, nil)
	if p.got('[') {
		p.bundles()
	}
	if n.op != Call {
		p.wantWord("to")
		p.label()
	}
	switch n.op {
	case Invoke:
		p.wantWord("unwind")
		p.label()
	case CallBr:
		p.labelList()
	}
}

// bundles = string "(" typedValues ")" { "," ... } "]"
func (p *parser) bundles() {
	p.c.constructs |= rare.Bundle
	for more := true; more; more = p.more(']') {
		p.wantString()
		p.want('(')
		p.typedValues(')')
	}
}

// pad reads what follows landingpad, catchpad or cleanuppad.
func (p *parser) pad(n *instrNode) {
	if n.op != LandingPad {
		p.parentPad(n.op)
		p.want('[')
		p.typedValues(']')
		return
	}
	p.statedType(n)
	if p.gotWord("cleanup") {
		n.flags |= Cleanup
	}
	for p.gotWord("catch") || p.gotWord("filter") {
		p.typedValue()
	}
	if p.tok.cursor {
		p.note().unfinished = true
	}
}

// parentPad = "within" ( "%pad" | "none" )
func (p *parser) parentPad(op Opcode) {
	p.wantWord("within")
	if p.tok.kind != TokenLocal && !p.tok.cursor {
		if op == CatchPad {
			p.expected("the name of a catchswitch")
		} else if !p.is("none") {
			p.expected("'none' or the name of a pad")
		}
	}
	p.value(TokenTy)
}

// funcletExit reads what follows catchswitch, catchret or cleanupret.
func (p *parser) funcletExit(op Opcode) {
	if op == CatchSwitch {
		p.parentPad(op)
		p.labelList()
	} else {
		p.wantWord("from")
		p.value(TokenTy)
	}
	if op == CatchRet {
		p.wantWord("to")
		p.label()
		return
	}
	p.wantWord("unwind")
	if p.gotWord("to") {
		p.wantWord("caller")
	} else {
		p.label()
	}
}
