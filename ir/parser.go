package ir

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"
)

// The parser has a method for each production. A production that meets something else calls fail, which unwinds to
// the nearest attempt: that of the instruction or the entity.
type parser struct {
	lexer
	metadataState
	c     *Chunk
	env   *env
	extra extras

	stack     []operandNode // operands of the instructions and expressions being parsed, innermost last
	typeStack []*Type
	scope     scope
	statement int    // where the instruction or entity being parsed starts
	instr     uint32 // the instruction being parsed, or none
	depth     int
	attached  kindFilter // the kinds of attachment in the body being parsed
	tailAt    int        // where the comma before the attachments was consumed, or 0

	typeOfOperand int // the last place where an operand's type was wanted and no keyword of a type stood

	suspect    bool // the statement spells an undefined type
	inConstant bool
	inMetadata bool
	inUseList  bool // of a function, which may name a local outside any instruction

	probe *probe // nil unless the text ends at a cursor

	lister  typeLister
	slabs   slabs
	scratch Chunk // arrays that are reused from one chunk to the next
}

var parsers = sync.Pool{New: func() any { return &parser{scratch: Chunk{metadataArrays: new(metadataArrays)}} }}

// largePiece is the size from which a piece gets arrays of its own, and no copy.
const largePiece = 1 << 18

// parsePiece takes inBulk when it is one of many, whose arrays can share memory because most will live equally long.
func parsePiece(source *piece, e *env, inBulk bool) *Chunk {
	p := parsers.Get().(*parser)
	c := &Chunk{text: source.text, env: e}
	if len(source.text) < largePiece {
		c.borrow(&p.scratch)
	} else {
		p.reserve(c, source)
	}
	p.c, p.env, p.instr = c, e, none
	start := 0
	if source.class == classPart || source.class == classBanner {
		start = len(firstLine(source.text))
	}
	for _, cut := range source.cuts {
		p.entities(start, int(cut))
		start = int(cut)
	}
	p.entities(start, len(source.text))

	c.extras = noExtras
	p.extra.notes = p.notes
	if !p.extra.empty() {
		c.extras = new(p.extra)
	}
	c.shapesEnv = source.class == classEnv || c.hasTypesOrTarget()
	if len(source.text) < largePiece {
		p.scratch.borrow(c)
		p.slabs.detach(c, inBulk)
	}
	p.lexer, p.c, p.env, p.extra = lexer{}, nil, nil, extras{}
	clear(p.typeStack[:cap(p.typeStack)])
	parsers.Put(p)
	return c
}

// reserve gives the chunk of a large piece arrays of its own.
func (p *parser) reserve(c *Chunk, source *piece) {
	c.metadataArrays = new(metadataArrays)
	if source.class == classFunction || source.defines {
		c.reserve(int(source.lines))
		p.scope.reserve(min(int(source.lines), len(source.text)/16))
	}
}

func (e *extras) empty() bool {
	return len(e.problems)+len(e.notes)+len(e.types)+len(e.groups)+len(e.comdats)+len(e.namedMetadata)+len(e.properties) == 0 &&
		!e.elided && !e.blockAddress && len(e.useListOrders) == 0
}

// A failure carries a problem from fail to attempt.
type failure struct{ Problem }

// attempt runs a production. If it fails, attempt drops the nodes and warnings that it made, and returns the problem.
func (p *parser) attempt(production func()) (problem *Problem) {
	c := p.c
	operands, exprs, attrs, metadata, problems := len(c.operands), len(c.exprs), len(c.attrs), c.markMetadata(), len(p.extra.problems)
	p.statement, p.suspect, p.tailAt = p.tok.start, false, 0
	defer func() {
		if r := recover(); r != nil {
			f, ok := r.(*failure)
			if !ok {
				panic(r)
			}
			problem = &f.Problem
			c.operands, c.exprs, c.attrs = c.operands[:operands], c.exprs[:exprs], c.attrs[:attrs]
			p.dropMetadata(metadata)
			p.extra.problems, p.stack, p.typeStack = p.extra.problems[:problems], p.stack[:0], p.typeStack[:0]
			p.depth, p.inConstant, p.inMetadata = 0, false, false
		}
	}()
	production()
	return nil
}

func (p *parser) report(problem Problem) { p.extra.problems = append(p.extra.problems, problem) }

func (p *parser) spanOf(t token) Span { return Span{p.c, t.start, t.end} }

func (p *parser) spanFrom(start int) Span { return Span{p.c, start, max(start, p.prevEnd)} }

func (p *parser) failAt(span Span, format string, args ...any) {
	panic(&failure{Problem{Span: span, Message: fmt.Sprintf(format, args...)}})
}

func (p *parser) exceed(format string, args ...any) {
	panic(&failure{Problem{Span: p.spanOf(p.tok), Kind: LimitExceeded, Message: fmt.Sprintf(format, args...)}})
}

func (p *parser) expected(what string) { p.expectedWord(what, 0) }

// expectedWord fails at the current token, or at the end of the line before if the statement just broke off there.
func (p *parser) expectedWord(what string, class WordClass) {
	problem := Problem{Span: p.spanOf(p.tok)}
	switch text := p.text(); {
	case p.tok.cursor:
		p.note().unfinished = true
	case p.tok.first && p.tok.start > p.statement && !p.continuesStatement() || p.tok.kind == tokenEOF:
		line := p.statement + strings.LastIndexAny(p.src[p.statement:max(p.statement, p.prevEnd)], "\r\n") + 1
		problem.Span = p.spanFrom(len(p.src) - len(skipBlanks(p.src[line:])))
		problem.Message = "expected " + what + ", but the line ends"
	case p.tok.kind == TokenInvalid && strings.Count(text, `"`) == 2:
		problem.Message = "a name cannot hold a zero byte"
	case p.tok.kind == TokenInvalid && strings.Contains(text, `"`):
		problem.Message = "this string has no closing quote"
	case text == "/*":
		problem.Message = "this comment has no closing */"
	default:
		problem.Message = fmt.Sprintf("expected %s, found '%s'", what, shorten(text))
		if p.tok.kind == TokenWord {
			problem.Expected = class
			problem.lacks = p.mayLack(class)
		}
	}
	panic(&failure{problem})
}

// shorten keeps a piece of the buffer fit for a message.
func shorten(text string) string {
	const limit = 60
	cut := len(firstLine(text[:min(len(text), limit)]))
	if cut == len(text) {
		return text
	}
	for cut > 0 && !utf8.RuneStart(text[cut]) {
		cut--
	}
	return text[:cut] + "..."
}

// continuesStatement reports whether the token, first on its line, looks like the rest of a wrapped statement.
func (p *parser) continuesStatement() bool {
	switch p.tok.kind {
	case tokenEOF, TokenLabel, TokenRecord, TokenInvalid:
		return false
	case TokenWord:
		return p.tok.class != 0 && !p.startsInstruction()
	case TokenLocal:
		return !p.assigns()
	}
	return p.tok.punct != '}' && p.tok.punct != '.'
}

// assigns reports whether "=" follows the token on its line.
func (p *parser) assigns() bool {
	return strings.HasPrefix(skipBlanks(p.src[p.tok.end:]), "=")
}

// skipStatement moves past a broken statement that began at start: the rest of its line, and the lines it wraps onto.
func (p *parser) skipStatement(start int) {
	for p.tok.kind != tokenEOF && (p.tok.start <= start || !p.tok.first || p.continuesStatement()) {
		p.next()
	}
}

func (p *parser) enter() {
	p.depth++
	if p.depth > MaxDepth {
		p.exceed("nested more than %d levels deep, which is the limit", MaxDepth)
	}
}

func (p *parser) text() string { return p.src[p.tok.start:p.tok.end] }

func (p *parser) name() string { return canonicalName(p.src[p.tok.start+1 : p.tok.end]) }

func (p *parser) extent() extent { return extent{uint32(p.tok.start), uint32(p.tok.end)} }

func (p *parser) got(punct byte) bool {
	if p.tok.punct != punct {
		return false
	}
	p.next()
	return true
}

func (p *parser) want(punct byte) {
	if !p.got(punct) {
		p.expected("'" + string(punct) + "'")
	}
}

// more continues a list that ends with closer, and consumes the comma or the closer.
func (p *parser) more(closer byte) bool {
	if p.got(',') {
		return true
	} else if !p.got(closer) {
		p.expected("',' or '" + string(closer) + "'")
	}
	return false
}

func (l *lexer) is(word string) bool {
	return words[l.tok.word].text == word
}

func (p *parser) gotWord(word string) bool {
	if !p.is(word) {
		return false
	}
	p.next()
	return true
}

func (p *parser) wantWord(word string) {
	if !p.gotWord(word) {
		if p.tok.cursor {
			p.probe.Needed = word
		}
		p.expected("'" + word + "'")
	}
}

// nameRoles are what a production means when it wants a name of that kind.
var nameRoles = map[TokenKind]Role{TokenGlobal: FunctionRole, TokenLocal: BlockRole, TokenComdat: ComdatRole, TokenMetadataName: AttachmentRole}

func (p *parser) wantKind(kind TokenKind, what string) token {
	t := p.tok
	if t.kind != kind {
		p.expect(nameRoles[kind])
		p.expected(what)
	}
	p.next()
	return t
}

func (p *parser) wantString() Span { return p.spanOf(p.wantKind(TokenString, "a string")) }

// number reads an unsigned integer of at most limit.
func (p *parser) number(what string, limit uint64) uint64 {
	if p.tok.kind != TokenInt {
		p.expected(what)
	}
	if n := uint64(p.tok.number) - 1; p.tok.number != 0 && n <= limit {
		p.next()
		return n
	}
	text, base := p.text(), 10
	if hex, ok := strings.CutPrefix(text, "u0x"); ok {
		text, base = hex, 16
	}
	n, err := strconv.ParseUint(text, base, 64)
	if err != nil || n > limit {
		p.failAt(p.spanOf(p.tok), "%s must be from 0 to %d", what, limit)
	}
	p.next()
	return n
}

// id reads the number in a token such as !12 or #0.
func (p *parser) id() uint32 {
	if p.tok.number != 0 {
		return p.tok.number - 1
	}
	return p.longID()
}

func (p *parser) longID() uint32 {
	n, ok := parseNumber(p.src[p.tok.start+1 : p.tok.end])
	if !ok {
		p.failAt(p.spanOf(p.tok), "the number in '%s' does not fit in 32 bits", shorten(p.text()))
	}
	return n
}

// alignment reads a number of bytes, and returns its logarithm plus one. Old versions allow 0 for "unstated".
func (p *parser) alignment() uint8 {
	span := p.spanOf(p.tok)
	n := p.number("an alignment", 1<<32)
	if n&(n-1) != 0 {
		p.failAt(span, "alignment %d is not a power of two", n)
	}
	return uint8(bits.Len64(n))
}

// addrSpace = "addrspace" "(" number | string ")"
func (p *parser) addrSpace() (space int) {
	p.next()
	p.want('(')
	if p.tok.kind != TokenString {
		space = int(p.number("an address space", 1<<24-1))
	} else {
		space = p.namedAddrSpace()
	}
	p.want(')')
	return space
}

// isUnknownWord reports whether the token is a word that no known version of LLVM has, in the middle of a line.
func (p *parser) isUnknownWord() bool {
	return p.tok.kind == TokenWord && p.tok.class == 0 && !p.tok.first
}

// unknownWord passes over a keyword from a newer LLVM, with its arguments, and warns of it.
func (p *parser) unknownWord(what string, class WordClass) {
	span := p.spanOf(p.tok)
	p.next()
	if p.tok.punct == '(' && p.tok.start == span.End {
		p.skipParentheses()
	}
	p.warnUnknown(span, what, class)
}

func (p *parser) warnUnknown(span Span, what string, class WordClass) {
	message := fmt.Sprintf("unknown %s '%s': a misspelling, or newer than LLVM 23", what, shorten(span.Text()))
	p.report(Problem{Span: span, Kind: UnknownKeyword, Message: message, Expected: class})
}

func (p *parser) skipParentheses() {
	for depth := 0; ; {
		switch {
		case p.tok.kind == tokenEOF || p.tok.kind == TokenInvalid:
			p.expected("')'")
		case p.tok.punct == '(':
			depth++
		case p.tok.punct == ')':
			depth--
		}
		p.next()
		if depth == 0 {
			return
		}
	}
}
