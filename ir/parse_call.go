package ir

// call = attributes [ addrSpace ] type value "(" arguments ")" attributes [ bundles ] [ destinations ]
func (p *parser) call(n *instrNode) {
	p.attributes(beforeType)
	if p.is("addrspace") {
		p.addrSpace()
	}
	start := p.tok.start
	t := p.statedType(n)
	if t.kind != FunctionType {
		p.checkResultType(t, start)
	}
	p.value(nil)
	p.want('(')
	for more := !p.got(')'); more; more = p.more(')') {
		if n.flags&MustTail != 0 && p.got('.') {
			continue
		}
		start := p.tok.start
		t := p.valueType()
		typeEnd := p.prevEnd
		p.attributes(beforeValue)
		p.valueAfterType(t, start, typeEnd)
		n.extra++
	}
	p.attributes(onFunction)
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
	for more := true; more; more = p.more(']') {
		p.wantString()
		p.want('(')
		p.typedValues(')')
	}
}

// pad reads what follows landingpad, catchpad or cleanuppad.
func (p *parser) pad(n *instrNode) {
	if n.op != LandingPad {
		p.wantWord("within")
		p.value(TokenTy)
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
}

// funcletExit reads what follows catchswitch, catchret or cleanupret.
func (p *parser) funcletExit(op Opcode) {
	if op == CatchSwitch {
		p.wantWord("within")
		p.value(TokenTy)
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
