package ide

import (
	"strings"

	"github.com/llegal/llegal/ir"
)

// A place is a cursor in a line that is being typed, with the word there.
type place struct {
	cursor
	fn    *ir.Function
	word  ir.Span // all of it, on both sides of the cursor
	typed string  // its part before the cursor
}

const sigilBytes = "%@!#$"

// readPlace is false in a comment or a string.
func readPlace(c cursor) (p place, ok bool) {
	p = place{cursor: c, fn: c.function(), word: c.at}
	if c.module == nil {
		return p, false
	}
	if functions := c.at.Chunk.Functions(); p.fn == nil && len(functions) > 0 { // below a body that is not closed yet
		if last := functions[len(functions)-1]; last.Span.End <= c.at.Start && !strings.HasSuffix(last.Span.Text(), "}") {
			p.fn = last
		}
	}
	var last ir.Token
	for last = range (ir.Span{Chunk: c.at.Chunk, Start: c.line.Start, End: c.at.Start}).Tokens() {
	}
	switch text := last.Text(); {
	case last.End != c.at.Start || text == "":
		p.word = p.plainWord()
	case last.Kind == ir.TokenComment && !strings.HasSuffix(text, "*/") || last.Kind == ir.TokenInvalid && text[0] == '"':
		return p, false
	case hasSigil(text) && strings.HasPrefix(text[1:], `"`):
		p.word = last.Span
		if last.Kind == ir.TokenInvalid {
			p.word.End = p.closingQuote(c.at.Start)
		}
	default:
		p.word = p.plainWord()
	}
	p.typed = p.word.Text()[:c.at.Start-p.word.Start]
	return p, true
}

func hasSigil(text string) bool { return text != "" && strings.IndexByte(sigilBytes, text[0]) >= 0 }

func isNameByte(b byte) bool { return ir.QuoteName("a"+string(b)) == "a"+string(b) }

// plainWord takes in a name that starts right after it too, which is the one being typed over.
func (p place) plainWord() ir.Span {
	text, word := p.at.Chunk.Span().Text()[:p.line.End], p.at
	for word.Start > p.line.Start && isNameByte(text[word.Start-1]) {
		word.Start--
	}
	if word.Start > p.line.Start && hasSigil(text[word.Start-1:]) {
		word.Start--
	}
	if rest := text[word.End:]; hasSigil(rest) {
		word.End++
		if strings.HasPrefix(rest[1:], `"`) {
			word.End = p.closingQuote(word.End + 1)
			return word
		}
	}
	for word.End < len(text) && isNameByte(text[word.End]) {
		word.End++
	}
	if strings.HasPrefix(text[word.End:], ":") {
		word.End++
	}
	return word
}

// closingQuote is the end of the quoted name that is open at an offset. It is that offset if the quotes in the rest
// of the line pair up, and so belong to something else.
func (p place) closingQuote(open int) int {
	rest := p.at.Chunk.Span().Text()[open:p.line.End]
	if strings.Count(rest, `"`)%2 == 0 {
		return open
	}
	return open + strings.IndexByte(rest, '"') + 1
}

func (p place) inBody() bool {
	return p.fn != nil && (p.fn.Headless || p.at.Start > p.fn.HeaderSpan().End)
}

// statementStart is where the line starts, or the instruction that wraps onto it.
func (p place) statementStart() int {
	if in := p.at.Chunk.InstrAt(p.line.Start); in.Valid() && in.Span().End > p.line.Start {
		return in.Span().Start
	}
	return p.line.Start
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
