package ir

import "github.com/llegal/llegal/internal/base/rare"

func (p *parser) memoryOperands(n *instrNode) {
	orderings := 1
	switch n.op {
	case Alloca:
		p.alloca(n)
		return
	case Load:
		p.pointeeType(n)
		p.typedValue()
	case Store:
		p.typedValueList(2)
	case CmpXchg:
		p.typedValueList(3)
		orderings = 2
	case AtomicRMW:
		if p.isUnknownWord() {
			p.unknownWord("atomic operation", AtomicOperationWord)
		} else if p.isOf(AtomicOperationWord) {
			n.predicate = p.tok.word
			p.next()
		} else {
			p.expectedWord("an atomic operation such as add or xchg", AtomicOperationWord)
		}
		p.typedValueList(2)
	}
	if n.op != Load && n.op != Store || n.flags&Atomic != 0 {
		p.orderings(n.op, n.orderings[:orderings])
	} else if p.tok.class&OrderingWord != 0 {
		p.failAt(p.spanOf(p.tok), "only '%s atomic' takes an ordering", n.op)
	}
	for n.op != Fence && p.comma() {
		p.wantWord("align")
		n.align = p.alignment()
	}
}

// orderings = [ "syncscope" "(" string ")" | "singlethread" ] ordering [ ordering ]
func (p *parser) orderings(op Opcode, into []Ordering) {
	p.c.constructs |= rare.Atomic
	if !p.gotWord("singlethread") && p.gotWord("syncscope") {
		p.want('(')
		p.wantString()
		p.want(')')
	}
	for i := range into {
		for o := Unordered; p.tok.cursor && o <= SeqCst; o++ { // the others are read too, and left to the verifier
			if o.Suits(op, i > 0) {
				p.probe.Words = append(p.probe.Words, o.String())
			}
		}
		if p.tok.class&OrderingWord == 0 {
			p.expectedWord("an ordering such as monotonic or seq_cst", OrderingWord)
		}
		into[i] = words[p.tok.word].ordering
		p.next()
	}
}

// alloca = type [ "," typedValue ] [ "," "align" number ] [ "," addrSpace ]
func (p *parser) alloca(n *instrNode) {
	t, space := p.statedType(n), 0
	more := p.comma()
	if more && !p.is("align") && !p.is("addrspace") {
		p.typedValue()
		more = p.comma()
	}
	if more && p.gotWord("align") {
		n.align = p.alignment()
		more = p.comma()
	}
	if more {
		if !p.is("addrspace") {
			p.expected("'align', 'addrspace' or a metadata attachment")
		}
		space = p.addrSpace()
	}
	n.typ = p.env.pointerTo(t, space).typeID()
}
