package ir

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/base/suggest"
)

// The methods here recognize common slips where a production is about to fail, so that the message names the slip
// and not the token that happens to come next.

// What a name in a problem's span is written without. Only the whole function tells how to supply it.
const (
	lacksSigil = 1 << iota
	lacksType
)

func (p *parser) failMeaning(span Span, meant, format string, args ...any) {
	panic(&failure{Problem{Span: span, Message: fmt.Sprintf(format, args...), Meant: meant}})
}

// mayLack is what a word would lack if it were a local's name, in a place that wants a keyword of the class.
func (p *parser) mayLack(class WordClass) uint8 {
	switch {
	case p.instr == none || p.depth > 1 || p.tok.class&(TypeWord|OpcodeWord) != 0:
		return 0
	case class == ConstantWord:
		return lacksSigil
	case class == TypeWord && p.typeOfOperand == p.tok.start:
		return lacksSigil | lacksType
	}
	return 0
}

// supplyLacks completes the problems of a function, from the first on, while its names are in scope.
func (p *parser) supplyLacks(first int) {
	for i := first; i < len(p.extra.problems); i++ {
		problem := &p.extra.problems[i]
		if problem.lacks == 0 {
			continue
		}
		name := problem.Text()
		if problem.lacks&lacksSigil != 0 {
			name = p.src[problem.Start:skipName(p.src, problem.Start)]
		}
		local := p.c.local(p.scope.find(strings.TrimPrefix(name, "%")))
		if !local.Valid() {
			continue
		}
		meant := name
		if problem.lacks&lacksSigil != 0 {
			problem.End, problem.Message, meant = problem.Start+len(name), "a local name starts with '%'", "%"+name
		}
		if problem.lacks&lacksType == 0 {
			problem.Meant = meant
		} else if t := local.Type(); t != nil {
			problem.Meant, problem.Message = t.String()+" "+meant, missingType(name)
		}
	}
}

func missingType(value string) string { return "the type is missing before " + shorten(value) }

// refuseBareValue fails on a constant or a global that stands where its type should.
func (p *parser) refuseBareValue() {
	p.typeOfOperand = p.tok.start
	isValue := p.tok.kind == TokenInt || p.tok.kind == TokenFloat || p.tok.kind == TokenGlobal || simpleConstant(words[p.tok.word].text) != NoOperand
	if !isValue || p.tok.first {
		return
	}
	meant := ""
	switch text := p.text(); {
	case text == "true" || text == "false":
		meant = "i1 " + text
	case p.instr != none && p.c.instrs[p.instr].op == Ret && !p.inConstant:
		if t := p.c.functions[len(p.c.functions)-1].ValueType.Result(); t != nil && t != Void {
			meant = t.String() + " " + text
		}
	case !p.env.typed && (text == "null" || p.tok.kind == TokenGlobal && p.at(p.tok.end) != '('):
		meant = "ptr " + text
	}
	p.failMeaning(p.spanOf(p.tok), meant, "%s", missingType(p.text()))
}

// refuseValueAsType fails if what was read as an undefined type has no value after it, and so is the value.
func (p *parser) refuseValueAsType(t *Type, written Span) {
	ends := p.tok.punct != 0 && strings.IndexByte(",)]", p.tok.punct) >= 0 || p.lexer.is("to") || p.tok.class&OrderingWord != 0 ||
		p.tok.first && !p.continuesStatement()
	if ends && t.IsUndefined() && written.End > written.Start && p.instr != none && !p.tok.cursor {
		panic(&failure{Problem{Span: written, Message: missingType(written.Text()), lacks: lacksType}})
	}
}

// refuseRepeatedType fails if a value is written with the type that its instruction has already stated.
func (p *parser) refuseRepeatedType(stated string) {
	if !strings.HasPrefix(p.src[p.tok.start:], stated+" ") {
		return
	}
	ahead := p.lexer
	ahead.pos = p.tok.start + len(stated)
	ahead.next()
	if !ahead.tok.first && ahead.tok.punct != ',' && ahead.tok.kind != tokenEOF {
		p.failMeaning(Span{p.c, p.tok.start, ahead.tok.end}, p.src[ahead.tok.start:ahead.tok.end], "the type is written only once in this instruction")
	}
}

// refuseMissingPointee fails on the form of load and getelementptr that LLVM 3.6 had.
func (p *parser) refuseMissingPointee(n *instrNode) {
	stated := p.c.typeOf(n.aux)
	p.refuseValueAsType(stated, p.c.span(n.auxStart, n.auxEnd))
	if stated.IsPointer() && !p.tok.first && (p.tok.kind == TokenLocal || p.tok.kind == TokenGlobal) {
		span, meant := p.c.span(n.auxStart, n.auxEnd), ""
		if pointee := stated.Pointee(); pointee != nil {
			meant = pointee.String() + ", " + span.Text()
		}
		p.failMeaning(span, meant, "the type that is pointed to is missing before the pointer, as in '%s i32, ptr %%p'", n.op)
	}
}

// refuseUntypedPhi tells an incoming pair from the array type that may stand there.
func (p *parser) refuseUntypedPhi() {
	ahead := p.lexer
	ahead.next()
	ahead.next()
	if ahead.tok.punct == ',' {
		p.failAt(p.spanOf(p.tok), "the type is missing before the phi's values")
	}
}

// refuseBareFunction fails on a function's name that has no "@".
func (p *parser) refuseBareFunction() {
	end := skipName(p.src, p.tok.start)
	if p.tok.kind == TokenWord && p.tok.class&(OpcodeWord|ConstantWord) == 0 && p.at(end) == '(' {
		span := Span{p.c, p.tok.start, end}
		p.failMeaning(span, "@"+span.Text(), "a function's name starts with '@'")
	}
}

// refuseOutOfOrder fails on a group, a keyword of the class or one of the list, whose turn in the order has passed.
func (p *parser) refuseOutOfOrder(order string, class WordClass, list ...string) {
	late := p.tok.class&class != 0 || slices.Contains(list, words[p.tok.word].text) || p.tok.kind == TokenGroupID && class == AttributeWord
	if late && !p.tok.first {
		p.failAt(p.spanOf(p.tok), "'%s' is repeated or comes too late; the order is %s", shorten(p.text()), order)
	}
}

// refuseMisspeltName fails on a label or a result's name with a wrong sigil or colon, at the start of a statement.
func (p *parser) refuseMisspeltName() {
	name := Span{p.c, p.tok.start, skipName(p.src, p.tok.start)}
	if name.End == name.Start {
		return
	}
	ahead := p.lexer
	ahead.pos = name.End
	ahead.next()
	if ahead.tok.punct == '=' {
		p.failMeaning(name, "%"+name.Text(), "a local name starts with '%%'")
	} else if ahead.tok.first && p.tok.first && p.standsAsLabel() {
		p.failMeaning(name, name.Text()+":", "a label ends with ':'")
	}
}

// standsAsLabel reports whether the statement is where a block must start, or is set off as labels are.
func (p *parser) standsAsLabel() bool {
	f := p.c.functions[len(p.c.functions)-1]
	atMargin := func(at int) bool { return at == 0 || p.src[at-1] == '\n' || p.src[at-1] == '\r' }
	if p.instr == f.instrs.start {
		return atMargin(p.tok.start)
	}
	before := &p.c.instrs[p.instr-1]
	unlabelled := Block{p.c, uint32(len(p.c.blocks) - 1)}.Local().Implicit()
	return (before.op.IsTerminator() || before.terminates) && unlabelled || atMargin(p.tok.start) && !atMargin(int(before.start))
}

// startsMisspeltDefinition recognizes a function whose "define" is misspelt or missing.
func (p *parser) startsMisspeltDefinition() bool {
	if p.tok.kind != TokenWord || !p.tok.first || p.startsInstruction() || p.lexer.is("declare") {
		return false
	} else if suggest.IsSlip(p.text(), "define") {
		return true
	}
	named, ahead := false, p.lexer
	for ahead.next(); !ahead.tok.first && ahead.tok.kind != tokenEOF; ahead.next() {
		named = named || ahead.tok.kind == TokenGlobal && ahead.at(ahead.tok.end) == '('
	}
	return named && p.src[ahead.prevEnd-1] == '{'
}

// mendDefine reports the word that stands for "define", and passes it unless it belongs to the header.
func (p *parser) mendDefine() {
	problem := Problem{Span: p.spanOf(p.tok), Message: "expected the keyword that starts a function", Meant: "define"}
	if p.tok.class != 0 {
		problem.Meant += " " + p.text()
	} else {
		p.next()
	}
	p.report(problem)
}
