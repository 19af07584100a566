package ir

import (
	"slices"
	"strings"
)

// To learn what may stand at a place, the parser reads the statement again with its text cut there. The end of that
// text is the cursor token, which matches nothing, so each production that could go on asks about it in turn, and
// the questions are noted.

// A Role is a set of things, other than particular keywords, that the grammar has a place for.
type Role uint32

// The roles.
const (
	EntityRole            Role = 1 << iota // the start of a definition or a declaration
	StatementRole                          // the start of an instruction, a debug record or a label
	OpcodeRole                             // an instruction's opcode
	TypeRole                               // any type
	LocalRole                              // a local value
	ConstantRole                           // a constant or a global
	CalleeRole                             // what a call calls
	BlockRole                              // a block of the function
	FunctionRole                           // the name of a function
	ResultAttributeRole                    // an attribute of a result
	ParamAttributeRole                     // an attribute of a parameter or an argument
	FunctionAttributeRole                  // an attribute of a function, a call or a group
	GroupRole                              // #0
	ComdatRole                             // $name
	AttachmentRole                         // !dbg
	MetadataRole                           // a metadata node, or a reference to one
)

// An Expectation is what the parser would accept at a place.
type Expectation struct {
	// Reached is false after an error earlier in the statement. All else is then empty.
	Reached bool
	// Words are the keywords that fit, in the grammar's order. So does every keyword of Classes.
	Words   []string
	Classes WordClass
	Roles   Role
	// Needed is the one of Words that the statement cannot do without, or "".
	Needed string
	// EnumeratorPrefix, such as "DW_TAG_", starts more words that fit than the parser has a list of.
	EnumeratorPrefix string
	// Type is that of the value that may stand here, or the type that an attribute would be about.
	Type *Type

	// Op is the opcode of the instruction so far, or Bad, and Stated its [Instr.StatedType].
	Op     Opcode
	Stated *Type
	// Named is true of an instruction that gives its result a name.
	Named bool
	// Operands are the statement's so far. They live in a scratch chunk, and their names are not resolved.
	Operands []Operand
	// Nested is true within a constant, a metadata node or the brackets of a type.
	Nested bool
}

// A probe gathers an expectation.
type probe struct {
	Expectation
	noted      bool
	unfinished bool // the statement cannot end there, or commonly goes on in the next line
	settled    bool
}

// Expected tells what the grammar allows where the span starts. It parses only the statement that leads up to there.
func (s Span) Expected() Expectation {
	c := s.Chunk.blank()
	p := &parser{c: c, env: c.env, instr: none, probe: &probe{}}
	start, inBody := s.statementBefore()
	p.lexer = lexer{src: c.text[:s.Start], pos: start, tok: token{end: start}, endsAtCursor: true}
	p.next()
	p.tok.first = true
	if inBody {
		f := p.openFunction()
		f.Span = p.spanOf(p.tok)
		p.body(f)
	}
	p.topLevel()
	p.probe.Reached = p.probe.noted || len(p.probe.Words) > 0
	return p.probe.Expectation
}

// statementBefore finds the start of the last instruction or entity before s.
func (s Span) statementBefore() (start int, inBody bool) {
	c := s.Chunk
	after, _ := slices.BinarySearchFunc(c.instrs, s.Start, func(n instrNode, at int) int { return int(n.start) - at })
	if after > 0 {
		start, inBody = int(c.instrs[after-1].start), true
	}
	for end := s.Start; end > start; {
		line := start + strings.LastIndexAny(c.text[start:end-1], "\r\n") + 1
		switch class := classify(c.text[line:end]); {
		case class == classPart || class == classBanner:
			return end, false
		case class != classNone:
			return line, false
		}
		end = line
	}
	return start, inBody
}

// expect notes that the roles may stand at the current token.
func (p *parser) expect(roles Role) {
	if p.tok.cursor {
		p.note().Roles |= roles
	}
}

func (p *parser) expectWords(list ...string) {
	if p.tok.cursor {
		p.note().Words = append(p.probe.Words, list...)
	}
}

// is shadows the lexer's, whose questions are those of a look ahead and so are not noted.
func (p *parser) is(word string) bool {
	if p.tok.cursor {
		p.probe.Words = append(p.probe.Words, word) // a call here would keep this method from being inlined
	}
	return words[p.tok.word].text == word
}

func (p *parser) isOf(class WordClass) bool {
	if p.tok.cursor {
		p.probe.Classes |= class
	}
	return p.tok.class&class != 0
}

// note records, at the first question, what the statement has so far, which is lost once it fails.
func (p *parser) note() *probe {
	e := p.probe
	if e.noted {
		return e
	}
	e.noted, e.Nested = true, p.depth > 0
	if p.instr != none {
		n := &p.c.instrs[p.instr]
		e.Op, e.Stated, e.Named = n.op, p.c.typeOf(n.aux), n.head > n.start
	}
	held := &Chunk{text: p.c.text, env: p.env, extras: noExtras, metadataArrays: noMetadata, exprs: slices.Clone(p.c.exprs), operands: slices.Concat(p.c.operands, p.stack)}
	for i := len(p.c.operands); i < len(held.operands); i++ {
		held.operands[i].user = none
		e.Operands = append(e.Operands, Operand{held, uint32(i)})
	}
	return e
}

func (p *parser) expectOpcode() {
	p.expect(OpcodeRole)
	p.expectWords("tail", "musttail", "notail")
}

// expectValue is for the cursor alone.
func (p *parser) expectValue(t *Type) {
	e := p.note()
	e.Type = t
	if t == Label {
		e.Roles |= BlockRole
		return
	}
	e.Roles |= ConstantRole
	if p.instr != none && !p.inConstant || p.inUseList {
		e.Roles |= LocalRole
	}
	e.Words = append(e.Words, "true", "false", "null", "none", "poison", "undef", "zeroinitializer")
}

// expectStatement adds what may start a statement, if one may start at the cursor.
func (p *parser) expectStatement(inBody bool) {
	e := p.probe
	if e.settled {
		return
	}
	e.settled = true
	opens := !e.noted && len(e.Words) == 0 && p.prevEnd > 0 && strings.IndexByte(":{", p.src[p.prevEnd-1]) >= 0 && inBody
	if !p.tok.first && !opens {
		return
	}
	if !e.unfinished {
		e.Expectation = Expectation{}
	}
	e.Named = false
	if inBody {
		e.Roles |= StatementRole
		e.Words = append(e.Words, "#dbg_value", "#dbg_declare", "#dbg_assign", "#dbg_label", "#dbg_declare_value")
		e.noted = true
		p.attempt(func() { p.opcode(&instrNode{}) })
		return
	}
	e.Roles |= EntityRole
	e.Words, e.noted = append(e.Words, "define"), true
	p.attempt(p.entity)
}
