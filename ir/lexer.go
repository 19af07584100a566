package ir

import (
	"iter"
	"strings"

	"github.com/llegal/llegal/internal/base/mdnode"
)

// A TokenKind classifies a [Token].
type TokenKind uint8

// The kinds of token.
const (
	tokenEOF          TokenKind = iota
	TokenInvalid                // a stray byte, or an unclosed string or comment
	TokenPunct                  // one of = , * ( ) [ ] { } < > | ! : and ...
	TokenWord                   // load, i32, nsw
	TokenLabel                  // entry:, and line: in metadata
	TokenLocal                  // %x, which names a value, a block or a type
	TokenGlobal                 // @x
	TokenComdat                 // $x
	TokenMetadataName           // !dbg, !DILocation
	TokenMetadataID             // !12
	TokenGroupID                // #0
	TokenRecord                 // #dbg_value
	TokenSummaryID              // ^0
	TokenInt                    // 7, -1, u0xFF
	TokenFloat                  // 1.0e3, 0x3FF0000000000000, 0xH3C00
	TokenString                 // "text"
	TokenComment                // ; text, and /* text */
)

// A Token is one lexeme.
type Token struct {
	Span
	Kind TokenKind
	// Class holds the roles of a keyword.
	Class WordClass
}

// Name is the canonical name in a token that has a sigil or a colon.
func (t Token) Name() string {
	if text := t.Text(); t.Kind == TokenLabel {
		return canonicalName(text[:len(text)-1])
	} else if len(text) > 1 {
		return canonicalName(text[1:])
	}
	return ""
}

// Tokens lexes the span, comments included.
func (s Span) Tokens() iter.Seq[Token] {
	return func(yield func(Token) bool) {
		if s.Chunk == nil {
			return
		}
		l := lexer{src: s.Chunk.text[:s.End], pos: s.Start, keepComments: true}
		for l.next(); l.tok.kind != tokenEOF; l.next() {
			if !yield(Token{Span{s.Chunk, l.tok.start, l.tok.end}, l.tok.kind, l.tok.class}) {
				return
			}
		}
	}
}

// Lex lexes a text that is in no file, comments included.
func Lex(text string) iter.Seq[Token] { return unparsedChunk(text).Span().Tokens() }

type token struct {
	start, end int
	number     uint32 // one more than the value of a short TokenInt or TokenMetadataID, or else 0
	class      WordClass
	word       wordID
	kind       TokenKind
	field      mdnode.Field // that a label names, if the lexer knows
	punct      byte         // the first byte of a TokenPunct
	first      bool         // no token precedes it on its line
	cursor     bool         // it ends a text that was cut to learn what may come next
}

type lexer struct {
	src          string // ends where the current entity must end
	pos          int
	tok          token
	prevEnd      int
	keepComments bool
	endsAtCursor bool
	unclosed     bool     // no */ lies ahead
	notes        []extent // the comments that may hold a RUN line or a directive
}

type extent struct{ start, end uint32 }

func (l *lexer) at(i int) byte {
	if uint(i) < uint(len(l.src)) {
		return l.src[i]
	}
	return 0
}

// A lead is what a token's first byte says about it.
type lead uint8

const (
	leadsOther lead = iota
	leadsNothing
	leadsLine
	leadsPunct
	leadsWord
	leadsLocal
	leadsMetadata
	leadsNumber
)

var leads = func() (table [256]lead) {
	for c := range table {
		if isDigit(byte(c)) || c == '-' || c == '+' {
			table[c] = leadsNumber
		} else if isWordByte(byte(c)) {
			table[c] = leadsWord
		}
	}
	for _, c := range "=,*()[]{}<>|:" {
		table[c] = leadsPunct
	}
	table[' '], table['\t'], table[0] = leadsNothing, leadsNothing, leadsNothing
	table['\n'], table['\r'], table['%'], table['!'] = leadsLine, leadsLine, leadsLocal, leadsMetadata
	return table
}()

func (l *lexer) next() {
	src, i, first := l.src, l.pos, false
	l.prevEnd = l.tok.end
	for uint(i) < uint(len(src)) {
		c := src[i]
		lead := leads[c]
		if lead == leadsNothing {
			i++
			continue
		} else if lead == leadsLine {
			i, first = i+1, true
			continue
		}
		l.tok = token{start: i, first: first}
		switch lead {
		case leadsWord:
			i = l.scanKeyword(i)
		case leadsPunct:
			l.tok.kind, l.tok.punct = TokenPunct, c
			i++
		case leadsLocal:
			i = l.scanName(i+1, TokenLocal)
		case leadsMetadata:
			i = l.scanMetadata(i + 1)
		case leadsNumber:
			i = l.scanNumber(i)
		default:
			i = l.scan(i, c)
			if l.tok.kind == TokenComment && !l.keepComments {
				continue
			}
		}
		l.tok.end, l.pos = i, i
		return
	}
	l.tok, l.pos = token{start: i, end: i, first: first || !l.endsAtCursor, cursor: l.endsAtCursor}, i
}

// scan classifies a token of leadsOther that starts with c at i, and returns its end.
func (l *lexer) scan(i int, c byte) int {
	switch c {
	case '@':
		return l.scanName(i+1, TokenGlobal)
	case '^':
		return l.scanName(i+1, TokenSummaryID)
	case '#':
		if isDigit(l.at(i + 1)) {
			return l.scanName(i+1, TokenGroupID)
		}
		return l.scanName(i+1, TokenRecord)
	case '"':
		end := l.scanString(i, TokenString)
		if l.tok.kind == TokenString && l.at(end) == ':' {
			l.tok.kind = TokenLabel
			return end + 1
		}
		return end
	case ';':
		return l.scanComment(i)
	}
	return l.scanRare(i)
}

func (l *lexer) scanRare(i int) int {
	if l.src[i] == '$' && l.at(skipLongName(l.src, i)) != ':' {
		return l.scanName(i+1, TokenComdat)
	} else if end, ok := l.scanLabel(i); ok {
		return end
	}
	switch rest := l.src[i:]; {
	case strings.HasPrefix(rest, "..."):
		l.tok.kind, l.tok.punct = TokenPunct, '.'
		return i + 3
	case strings.HasPrefix(rest, byteOrderMark):
		l.tok.kind = TokenComment
		return i + len(byteOrderMark)
	case strings.HasPrefix(rest, "/*") && !l.unclosed:
		if length := strings.Index(rest[2:], "*/"); length >= 0 {
			l.tok.kind = TokenComment
			return i + length + 4
		}
		l.unclosed = true
	}
	l.tok.kind = TokenInvalid
	if l.src[i] == '/' && l.at(i+1) == '*' {
		return i + 2
	}
	for i++; l.at(i)&0xC0 == 0x80 || isNameByte(l.at(i)); i++ {
	}
	return i
}

func (l *lexer) scanComment(i int) int {
	text := l.src[i:]
	if end := strings.IndexByte(text, '\n'); end >= 0 {
		text = text[:end]
	}
	if end := strings.IndexByte(text, '\r'); end >= 0 {
		text = text[:end]
	}
	if !l.keepComments && isNote(text) && (len(l.notes) == 0 || int(l.notes[len(l.notes)-1].start) < i) {
		l.notes = append(l.notes, extent{uint32(i), uint32(i + len(text))})
	}
	l.tok.kind = TokenComment
	return i + len(text)
}

// isNote picks the comments that may speak to llegal or to lit.
func isNote(comment string) bool {
	if strings.IndexByte(comment, 'N') < 0 && strings.IndexByte(comment, ':') < 0 { // each keyword has one, and "; preds" neither
		return false
	}
	for _, keyword := range [...]string{"RUN", "llegal:", "DEFINE:", "XFAIL:", "END."} {
		if strings.Contains(comment, keyword) {
			return true
		}
	}
	return false
}

func (l *lexer) scanName(i int, kind TokenKind) int {
	l.tok.kind = kind
	switch c := l.at(i); {
	case isDigit(c):
		return l.skipDigits(i)
	case c == '"':
		end := l.scanString(i, kind)
		if name := l.src[i:end]; strings.IndexByte(name, 0) >= 0 || strings.Contains(name, `\00`) && strings.IndexByte(Unquote(name), 0) >= 0 {
			l.tok.kind = TokenInvalid
		}
		return end
	case !isNameByte(c):
		l.tok.kind = TokenInvalid
	case kind != TokenLocal:
		return skipLongName(l.src, i)
	}
	return skipName(l.src, i)
}

func (l *lexer) scanMetadata(i int) int {
	switch c := l.at(i); {
	case isDigit(c):
		l.tok.kind = TokenMetadataID
		return l.scanDigits(i)
	case isNameByte(c) || c == '\\':
		l.tok.kind = TokenMetadataName
		for i = skipName(l.src, i); l.at(i) == '\\'; {
			i = skipName(l.src, i+1)
		}
	default:
		l.tok.kind, l.tok.punct = TokenPunct, '!'
	}
	return i
}

const maxStringLookahead = 1 << 16

// scanString lets a string span lines only if the quotes after it then pair up. Otherwise it is unclosed, and ends
// with its line, so that it does not turn the rest of the function inside out.
func (l *lexer) scanString(i int, kind TokenKind) int {
	rest := l.src[i+1:]
	l.tok.kind = kind
	if length := strings.IndexByte(rest, '"'); length >= 0 {
		if strings.IndexByte(rest[:length], '\n') < 0 || len(rest) < maxStringLookahead && strings.Count(rest, `"`)%2 == 1 {
			return i + length + 2
		}
	}
	l.tok.kind = TokenInvalid
	return i + 1 + len(firstLine(rest))
}

func (l *lexer) scanLabel(i int) (int, bool) {
	if end := skipName(l.src, i); end > l.tok.start && l.at(end) == ':' {
		l.tok.kind = TokenLabel
		return end + 1, true
	}
	return i, false
}

func (l *lexer) scanWord(start int) int {
	src, i, hash := l.src, start, uint32(0)
	for ; i < len(src) && isWordByte(src[i]); i++ {
		hash = hashByte(hash, src[i])
	}
	text := src[start:i]
	if c := l.at(i); c == ':' {
		l.tok.kind = TokenLabel
		l.tok.class = words[lookupWord(text, hash)].class & MetadataFieldWord
		return i + 1
	} else if isNameByte(c) {
		if end, ok := l.scanLabel(i); ok {
			return end
		}
	}
	l.tok.kind = TokenWord
	switch {
	case len(text) > 1 && text[0] == 'i' && isDigit(text[1]):
		l.tok.class = TypeWord
		return l.skipDigits(start + 1)
	case len(text) > 1 && text[0] == 'b' && l.skipDigits(start+1) == i:
		l.tok.class = TypeWord
	case len(text) > 3 && text[1:3] == "0x" && strings.IndexByte("usf", text[0]) >= 0:
		l.tok.kind = TokenInt
		if text[0] == 'f' {
			l.tok.kind = TokenFloat
		}
		if strings.Trim(text[3:], hexDigits) != "" {
			l.tok.kind = TokenInvalid
		}
	case len(text) > 2 && text[:2] == "cc" && isDigit(text[2]):
		text, hash, i = "cc", hashWord("cc"), start+2
		fallthrough
	default:
		l.tok.word = lookupWord(text, hash)
		l.tok.class = words[l.tok.word].class &^ (MetadataFieldWord | MetadataKindWord)
	}
	return i
}
