package ide

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/ir"
)

// A place is a cursor in a line that is being typed. That line rarely parses, so it is read as tokens.
type place struct {
	cursor
	fn     *ir.Function
	word   ir.Span // what a completion replaces
	typed  string  // its part before the cursor
	before []ir.Token
}

// readPlace is false in a comment or a string.
func readPlace(c cursor) (p place, ok bool) {
	p = place{cursor: c, fn: c.function(), word: c.at}
	if c.module == nil {
		return p, false
	}
	text := c.at.Chunk.Span().Text()
	isNameByte := func(b byte) bool { return ir.QuoteName("a"+string(b)) == "a"+string(b) }
	for p.word.Start > c.line.Start && isNameByte(text[p.word.Start-1]) {
		p.word.Start--
	}
	if p.word.Start > c.line.Start && strings.ContainsRune("%@!#", rune(text[p.word.Start-1])) {
		p.word.Start--
	}
	p.typed = p.word.Text()
	if functions := c.at.Chunk.Functions(); p.fn == nil && len(functions) > 0 { // below a body that is not closed yet
		if last := functions[len(functions)-1]; last.Span.End <= c.at.Start && !strings.HasSuffix(last.Span.Text(), "}") {
			p.fn = last
		}
	}
	from := c.line.Start
	if in := c.at.Chunk.InstrAt(c.line.Start); in.Valid() && in.Span().End > c.line.Start {
		from = in.Span().Start // it is wrapped
	}
	for t := range (ir.Span{Chunk: c.at.Chunk, Start: from, End: p.word.Start}).Tokens() {
		if t.End == p.word.Start && (t.Kind == ir.TokenComment || t.Kind == ir.TokenInvalid && strings.Contains(t.Text(), `"`)) {
			return p, false
		} else if t.Kind != ir.TokenComment && (t.Kind != ir.TokenLabel || len(p.before) > 0) {
			p.before = append(p.before, t)
		}
	}
	return p, true
}

// previous is the text of the token before the word, or "".
func (p place) previous() string {
	if len(p.before) == 0 {
		return ""
	}
	return p.before[len(p.before)-1].Text()
}

func (p place) inBody() bool {
	return p.fn != nil && (p.fn.Headless || p.at.Start > p.fn.HeaderSpan().End)
}

func (p place) statementStart() int {
	if len(p.before) > 0 {
		return p.before[0].Start
	}
	return p.word.Start
}

// block is the block that the cursor is in, or at the end of.
func (p place) block() (found ir.Block) {
	for b := range p.fn.Blocks() {
		if b.Span().Start > p.at.Start && found.Valid() {
			break
		}
		found = b
	}
	return found
}

func (p place) opcodeIndex() int {
	return slices.IndexFunc(p.before, func(t ir.Token) bool { return t.Class&ir.OpcodeWord != 0 })
}

func (p place) opcode() string {
	if i := p.opcodeIndex(); i >= 0 {
		return p.before[i].Text()
	}
	return ""
}

func (p place) op() ir.Opcode {
	written := p.opcode()
	for _, op := range ir.Opcodes(func(op ir.Opcode) bool { return op.String() == written }) {
		return op
	}
	return ir.Bad
}

// opener is the position of the innermost bracket that is still open, or -1.
func (p place) opener() int { return openerBefore(p.before, len(p.before)) }

func openerBefore(tokens []ir.Token, end int) int {
	depth := 0
	for i := end - 1; i >= 0; i-- {
		switch tokens[i].Text() {
		case ")", "]", "}", ">":
			depth++
		case "(", "[", "{", "<":
			depth--
			if depth < 0 {
				return i
			}
		}
	}
	return -1
}

func (p place) inParentheses() bool { return p.opener() >= 0 && p.before[p.opener()].Text() == "(" }

func (p place) isCallee() bool { return p.op().IsCall() && p.opener() < 0 }

type want uint8

const (
	wantType want = iota
	wantValue
	wantBlock
	wantOpcode
	wantEntity
	wantAttribute
)

func (p place) wants() want {
	op, last := p.op(), p.previous()
	switch {
	case len(p.before) == 0 && !p.inBody():
		return wantEntity
	case p.inBody() && op == ir.Bad:
		return wantOpcode
	case last == "label" || op == ir.Phi && last == "," && p.opener() >= 0:
		return wantBlock
	case op == ir.Phi && last == "[" && p.wantedType() != "" || last == "," && p.opener() < 0 && (op.IsBinary() || op == ir.ICmp || op == ir.FCmp):
		return wantValue
	case p.afterArguments():
		return wantAttribute
	case typeStart(p.before, p.skipAttributes()) < p.skipAttributes():
		return wantValue
	}
	return wantType
}

// afterArguments reports whether the cursor follows the closed parameter list of a header or a call.
func (p place) afterArguments() bool {
	if p.opener() >= 0 {
		return false
	}
	for i := 1; i < len(p.before); i++ {
		if p.before[i].Text() == "(" && p.before[i-1].Kind == ir.TokenGlobal {
			return true
		}
	}
	return false
}

// skipAttributes is how many tokens are left once the attributes just before the word are dropped.
func (p place) skipAttributes() int {
	end := len(p.before)
	for end > 0 {
		start := end - 1
		if p.before[start].Text() == ")" {
			start = openerBefore(p.before, start) - 1
		} else if p.before[start].Kind == ir.TokenInt {
			start--
		}
		if start < 0 || p.before[start].Class&ir.AttributeWord == 0 {
			break
		}
		end = start
	}
	return end
}

// typeStart is where the type that ends before tokens[end] begins, or end if none does.
func typeStart(tokens []ir.Token, end int) int {
	for at := end; at > 0; {
		switch t := tokens[at-1]; {
		case t.Text() == "*":
			at--
		case t.Text() == ")":
			at = openerBefore(tokens, at-1)
			if at > 0 && tokens[at-1].Text() == "addrspace" {
				at--
			}
		case t.Text() == "]" || t.Text() == ">" || t.Text() == "}":
			return max(0, openerBefore(tokens, at-1))
		case t.Class&ir.TypeWord != 0:
			return at - 1
		case t.Kind == ir.TokenLocal && (at < 2 || typeStart(tokens, at-1) == at-1): // after a type it is a value
			return at - 1
		default:
			return end
		}
	}
	return end
}

// wantedType is the type, without spaces, that the text asks of a value at the cursor.
func (p place) wantedType() string {
	end := p.skipAttributes()
	if op := p.op(); op == ir.Phi || p.previous() == "," && (op.IsBinary() || op == ir.ICmp || op == ir.FCmp) {
		end = p.firstTypeEnd()
	}
	var text strings.Builder
	for _, t := range p.before[typeStart(p.before, end):end] {
		text.WriteString(t.Text())
	}
	return text.String()
}

// firstTypeEnd is where the type after the opcode and its flags ends.
func (p place) firstTypeEnd() int {
	start := p.opcodeIndex() + 1
	for start < len(p.before) && p.before[start].Kind == ir.TokenWord && p.before[start].Class&ir.TypeWord == 0 {
		start++
	}
	end := start
	for at := start + 1; at <= min(len(p.before), start+64); at++ {
		if typeStart(p.before, at) == start {
			end = at
		}
	}
	return end
}

// qualifiers are the keywords that may stand where a type may too.
func (p place) qualifiers() []string {
	op := p.op()
	switch {
	case !p.inBody() && p.opener() < 0:
		return slices.Concat(ir.Words(ir.LinkageWord), strings.Fields("global constant addrspace hidden dso_local unnamed_addr spir_kernel spir_func"))
	case p.previous() == "," && op >= ir.Alloca && op <= ir.AtomicRMW:
		return []string{"align"}
	case op.IsCast() && len(p.before) > p.firstTypeEnd() && p.previous() != "to":
		return []string{"to"}
	case len(p.before) > 0 && p.before[len(p.before)-1].Class&(ir.OpcodeWord|ir.FlagWord) == 0:
		return nil
	}
	classes := map[ir.Opcode]ir.WordClass{ir.ICmp: ir.IntPredicateWord, ir.FCmp: ir.FloatPredicateWord, ir.AtomicRMW: ir.AtomicOperationWord}
	return append(ir.Words(classes[op]), strings.Fields(op.AllowedFlags().String())...)
}
