package ir

import "strings"

func (l *lexer) startsInstruction() bool {
	return l.tok.class&OpcodeWord != 0 || words[l.tok.word].flag&(Tail|MustTail|NoTail) != 0 || l.tok.kind == TokenRecord
}

// instruction = [ "%name" "=" ] opcode flags operands { "," attachment }
func (p *parser) instruction(n *instrNode, named bool) {
	if named {
		name := p.spanOf(p.tok)
		p.next()
		if p.tok.punct == ':' {
			p.failMeaning(name.Through(p.spanOf(p.tok)), name.Text()[1:]+":", "a label is written without '%%'")
		}
		p.want('=')
	}
	n.head = uint32(p.tok.start)
	p.opcode(n)
	p.noteFlags(n.flags)
	p.operands(n)
	n.tail = uint32(p.tailAt)
	if p.tailAt == 0 {
		n.tail = uint32(p.prevEnd)
	}
	for more := p.tailAt != 0 || p.got(','); more; more = p.got(',') {
		p.attachment()
	}
	if !p.tok.first && !p.startsBody() && p.tok.punct != '}' {
		p.expected("',' or the end of the instruction")
	}
	n.end, n.suspect = uint32(p.prevEnd), p.suspect
	n.first, n.count = p.flush(0, p.instr)
	n.hideIndices()
	if n.op != Alloca {
		n.typ = resultType(Instr{p.c, p.instr}).typeID()
	}
	if named && n.typ == Void.id {
		p.failAt(p.c.span(n.start, n.tail), "this %s gives no value, so it cannot have a name", n.op)
	}
}

func (p *parser) opcode(n *instrNode) {
	if p.tok.kind == TokenRecord {
		n.op = DebugRecord
		return
	}
	n.flags = words[p.tok.word].flag & (Tail | MustTail | NoTail)
	if n.flags != 0 {
		p.next()
		if !p.is("call") {
			p.expected("'call'")
		}
	}
	if p.tok.class&OpcodeWord == 0 {
		p.expectOpcode()
		if p.tok.start == p.statement && !p.tok.cursor {
			p.refuseMisspeltName()
		}
		p.expectedWord("an instruction", OpcodeWord)
	}
	n.op = words[p.tok.word].op
	p.next()
	for p.gotFlag(n) || !n.op.IsCall() && p.unknownFlag(n.op) {
	}
}

// nextFlags are those that may follow the flags so far. A memory access takes its own in one order.
func (n *instrNode) nextFlags() Flags {
	allowed := n.op.AllowedFlags()
	if earlier := n.flags & (Volatile | SwiftError); earlier != 0 {
		allowed &^= earlier - 1
	}
	return allowed &^ n.flags
}

func (p *parser) gotFlag(n *instrNode) bool {
	const repeatable = FastMath | InBounds | NUSW
	flag := words[p.tok.word].flag
	switch {
	case flag == 0:
		if p.tok.cursor {
			p.expectWords(strings.Fields(n.nextFlags().String())...)
		}
		return false
	case flag&n.nextFlags() != 0, flag&n.flags != 0 && (flag&repeatable != 0 || n.op == GetElementPtr):
		n.flags |= flag
		p.next()
		return true
	case p.tok.first || p.tok.class&AttributeWord != 0 && n.op.IsCall():
	case flag&n.flags != 0:
		p.failAt(p.spanOf(p.tok), "'%s' is repeated", flag)
	case flag&n.op.AllowedFlags() != 0:
		p.failAt(p.spanOf(p.tok), "'%s' goes before '%s'", flag, n.flags)
	case n.op.AllowedFlags() != 0:
		p.failAt(p.spanOf(p.tok), "%s takes no '%s'; its flags are %s", n.op, flag, strings.ReplaceAll(n.op.AllowedFlags().String(), " ", ", "))
	case n.op != Unreachable:
		p.failAt(p.spanOf(p.tok), "%s takes no flags, so no '%s'", n.op, flag)
	}
	return false
}

// unknownFlag passes over an unknown word, unless it stands where only a type, a predicate or an operation can.
func (p *parser) unknownFlag(op Opcode) bool {
	if !p.isUnknownWord() {
		return false
	}
	before := p.lexer
	p.next()
	fits := p.startsType() || p.tok.kind == TokenWord && p.tok.class&(ConstantWord|OrderingWord) == 0 && !p.lexer.is("to")
	switch op {
	case ICmp, FCmp, AtomicRMW:
		fits = p.tok.kind == TokenWord && !p.startsType()
	case Fence:
		fits = p.tok.kind == TokenWord
	}
	if p.tok.first || !fits {
		p.lexer = before
		return false
	}
	p.warnUnknown(p.spanOf(before.tok), "flag", FlagWord)
	return true
}

// comma consumes a comma, and reports whether an operand follows it rather than the attachments.
func (p *parser) comma() bool {
	before := p.prevEnd
	if p.tailAt != 0 || !p.got(',') {
		return false
	} else if p.tok.kind == TokenMetadataName {
		p.tailAt = before
		return false
	}
	p.expect(AttachmentRole)
	return true
}

func (p *parser) statedType(n *instrNode) *Type {
	n.auxStart = uint32(p.tok.start)
	var t *Type
	if n.op.IsCall() {
		t = p.typ()
	} else {
		t = p.valueType()
	}
	n.aux, n.auxEnd = t.id, uint32(p.prevEnd)
	return t
}

// pointeeType = type ","
func (p *parser) pointeeType(n *instrNode) {
	p.statedType(n)
	if !p.got(',') {
		p.refuseMissingPointee(n)
		p.expected("','")
	}
}

func (p *parser) typedValueList(count int) {
	for p.typedValue(); count > 1; count-- {
		p.want(',')
		p.typedValue()
	}
}

func (p *parser) operands(n *instrNode) {
	switch op := n.op; {
	case op.IsCall():
		p.call(n)
	case op.IsTerminator():
		p.terminator(n)
	case op.IsPure():
		p.pureOperands(n)
	case op >= Alloca && op <= AtomicRMW:
		p.memoryOperands(n)
	case op == Phi:
		p.phi(n)
	case op == VAArg:
		p.typedValue()
		p.want(',')
		p.statedType(n)
	case op == DebugRecord:
		p.debugRecord()
	default:
		p.pad(n)
	}
}

func (p *parser) pureOperands(n *instrNode) {
	switch op := n.op; {
	case op == GetElementPtr:
		p.pointeeType(n)
		for p.typedValue(); p.comma(); {
			p.typedValue()
		}
	case op == ICmp || op == FCmp:
		p.predicate(n)
		fallthrough
	case op.IsBinary():
		t := p.typedValue()
		p.want(',')
		if p.tok.kind != TokenLocal && p.tok.kind != TokenInt {
			first := &p.stack[len(p.stack)-1]
			p.refuseRepeatedType(p.src[first.typeStart:first.typeEnd()])
		}
		p.value(t)
	case op.IsCast():
		p.typedValue()
		p.wantWord("to")
		p.statedType(n)
	case op == FNeg || op == Freeze:
		p.typedValue()
	case op == ExtractElement:
		p.typedValueList(2)
	case op == ExtractValue:
		p.typedValue()
		p.literalIndices(n)
	case op == InsertValue:
		p.typedValueList(2)
		p.literalIndices(n)
	default:
		p.typedValueList(3)
	}
}

func (p *parser) predicate(n *instrNode) {
	class, what := IntPredicateWord, "an integer comparison such as eq or slt"
	if n.op == FCmp {
		class, what = FloatPredicateWord, "a floating-point comparison such as oeq or ult"
	}
	if !p.isOf(class) {
		p.expectedWord(what, class)
	}
	n.predicate = p.tok.word
	p.next()
}

func (p *parser) literalIndices(n *instrNode) {
	p.want(',')
	for more := true; more; more = p.comma() {
		if p.tok.kind != TokenInt || p.src[p.tok.start] == '-' {
			p.expected("an index")
		}
		p.value(I64)
		n.extra++
	}
}

// phi = type [ "[" value "," "%block" "]" { "," ... } ]
func (p *parser) phi(n *instrNode) {
	if p.tok.punct == '[' {
		p.refuseUntypedPhi()
	}
	t := p.statedType(n)
	for more := p.tok.punct == '['; more; more = p.comma() {
		p.want('[')
		if p.tok.kind != TokenLocal && p.tok.kind != TokenInt {
			p.refuseRepeatedType(p.src[n.auxStart:n.auxEnd])
		}
		p.value(t)
		p.want(',')
		p.blockName(p.tok.start, p.tok.start)
		p.want(']')
	}
}

// label = "label" "%block"
func (p *parser) label() {
	start := p.tok.start
	if p.tok.kind == TokenLocal && !p.tok.first {
		p.failMeaning(p.spanOf(p.tok), "label "+p.text(), "%s", missingType(p.text()))
	}
	p.wantWord("label")
	p.blockName(start, p.prevEnd)
}

func (p *parser) blockName(typeStart, typeEnd int) {
	if p.tok.kind != TokenLocal {
		p.expect(BlockRole)
		p.expectedWord("a block such as %entry", ConstantWord)
	}
	p.valueAfterType(Label, typeStart, typeEnd)
}

func (p *parser) labelList() {
	p.want('[')
	for more := !p.got(']'); more; more = p.more(']') {
		p.label()
	}
}

func (p *parser) terminator(n *instrNode) {
	switch n.op {
	case Ret:
		start := p.tok.start
		if p.tok.class&TypeWord == 0 {
			p.refuseBareValue()
		}
		t := p.typ()
		if t != Void {
			p.valueAfterType(t, start, p.prevEnd)
		}
	case Br:
		if !p.is("label") {
			p.typedValue()
			p.want(',')
			p.label()
			p.want(',')
		}
		p.label()
	case Switch:
		p.typedValue()
		p.want(',')
		p.label()
		for p.want('['); !p.got(']'); p.label() {
			if !p.startsType() {
				p.expect(TypeRole)
				p.refuseBareValue()
				p.expected("a case or ']'")
			}
			p.typedValue()
			p.want(',')
		}
	case IndirectBr:
		p.typedValue()
		p.want(',')
		p.labelList()
	case Resume:
		p.typedValue()
	case CatchSwitch, CatchRet, CleanupRet:
		p.funcletExit(n.op)
	}
}

// debugRecord = "#dbg_kind" "(" metadata { "," metadata } ")"
func (p *parser) debugRecord() {
	name, count := p.spanOf(p.tok), 0
	p.next()
	p.want('(')
	for more := true; more; more = p.more(')') {
		p.value(MetadataTy)
		count++
	}
	wanted := 4
	switch name.Text() {
	case "#dbg_value", "#dbg_declare", "#dbg_declare_value":
	case "#dbg_assign":
		wanted = 7
	case "#dbg_label":
		wanted = 2
	default:
		p.warnUnknown(name, "debug record", 0)
		return
	}
	if count != wanted {
		p.failAt(name, "%s takes %d operands, not %d", name.Text(), wanted, count)
	}
}
