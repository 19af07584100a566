package ir

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/llegal/llegal/internal/base/parallel"
	"github.com/llegal/llegal/internal/base/passlog"
)

// pieceClass says what the first line of a piece begins.
type pieceClass uint8

const (
	classNone     pieceClass = iota // the text before the first entity
	classFunction                   // one define
	classSymbol                     // declarations and global variables
	classEnv                        // named types, the triple and the data layout
	classMetadata
	classOther
	classQuietBanner // banners of a pass dump that head no IR
	classPart        // a split-file marker
	classBanner      // a banner of a pass dump, and the function below it
)

// startsRun picks about one line in 256 to begin a new run of one-line entities, which bounds what a keystroke among
// them parses again. It goes by the line's own text, so that an edited buffer is cut exactly as a fresh one is.
func startsRun(line string) bool {
	hash := uint32(len(line))
	for i := range min(len(line), 8) {
		hash = hashByte(hashByte(hash, line[i]), line[len(line)*i/8])
	}
	return hash*2654435761>>24 == 0
}

const byteOrderMark = "\xef\xbb\xbf"

// A piece is a stretch of text that starts at a line that begins an entity. Cutting by how a line starts, and never
// by counting braces, means that a missing "}" spoils one piece only.
type piece struct {
	text         string
	class        pieceClass
	blockComment bool     // it opens a /* comment, which may hide cuts far below
	defines      bool     // it is a banner with a function
	lines        uint32   // line breaks in text
	cuts         []uint32 // where each entity of a run after the first begins

	parsed     atomic.Pointer[Chunk]
	division   atomic.Pointer[division]
	lineOnce   sync.Once
	lineStarts []uint32
}

// split cuts a large text in stretches, in parallel.
func split(text string) []*piece {
	const stretchSize = 1 << 20
	var stretches []string
	for rest := text; len(stretches) == 0 || rest != ""; {
		end := nextPiece(rest, stretchSize)
		stretches, rest = append(stretches, rest[:end]), rest[end:]
	}
	found := make([][]*piece, len(stretches))
	parallel.For(len(found), func(i int) { found[i] = splitInTurn(stretches[i]) })
	pieces, offset := found[0], len(stretches[0])
	for i, more := range found[1:] {
		if banner := pieces[len(pieces)-1]; banner.awaitsFunction() && more[0].class == classFunction {
			pieces = pieces[:len(pieces)-1]
			more[0] = splitInTurn(text[offset-len(banner.text) : offset+len(more[0].text)])[0]
		}
		pieces, offset = append(pieces, more...), offset+len(stretches[i+1])
	}
	if len(found) > 1 && slices.ContainsFunc(pieces, func(p *piece) bool { return p.blockComment }) {
		return splitInTurn(text)
	}
	return pieces
}

// nextPiece finds a line after an offset that starts a piece, unless a comment hides it or a banner takes it.
func nextPiece(text string, after int) int {
	at := min(after, len(text))
	for line := range strings.Lines(text[at:]) {
		if at > after && line[0] != ' ' && !strings.Contains(strings.TrimSuffix(line, "\r\n"), "\r") {
			if class := classify(line); class == classFunction || class.runs() && startsRun(line) {
				break
			}
		}
		at += len(line)
	}
	return at
}

func splitInTurn(text string) []*piece {
	var pieces []*piece
	current, start := &piece{}, 0
	comments := commentScanner{text: text, next: -1}
	lineEnd := lineEnder(text)
	hiddenUntil := 0
	for at := 0; at < len(text); {
		end, ended := lineEnd(text, at)
		class := classNone
		if !isPlainInstruction(text[at:end]) {
			class = classify(text[at:end])
		}
		if class == classBanner { // a "/*" in a log hides no section
			hiddenUntil = at
		} else if at < hiddenUntil {
			class = classNone
		}
		switch {
		case class == classNone:
		case at == 0:
			current.class, current.defines = class, class == classBanner && definesOnItsLine(text[at:end])
		case class == classFunction && current.awaitsFunction():
			current.defines = true
		case class == current.class && class.runs() && !startsRun(text[at:end]):
			current.cuts = append(current.cuts, uint32(at-start))
		default:
			current.text = text[start:at]
			pieces = append(pieces, current)
			current, start = &piece{class: class, defines: class == classBanner && definesOnItsLine(text[at:end])}, at
		}
		if from := max(at, hiddenUntil); from < end && comments.next < end {
			if opened, until := comments.scan(from, end); opened {
				current.blockComment, hiddenUntil = true, until
			}
		}
		if ended {
			current.lines++
		}
		at = end
	}
	current.text = text[start:]
	return append(pieces, current)
}

func (c pieceClass) runs() bool { return c >= classSymbol && c <= classQuietBanner }

// awaitsFunction reports whether a define would join the piece. Most sections of a dump are then one chunk and not two.
func (p *piece) awaitsFunction() bool { return p.class == classBanner && !p.defines }

// lineEnder picks the search for the end of a line: the fast one is right unless text has a carriage return.
func lineEnder(text string) func(text string, at int) (end int, ended bool) {
	if strings.IndexByte(text, '\r') < 0 {
		return func(text string, at int) (int, bool) {
			if i := strings.IndexByte(text[at:], '\n'); i >= 0 {
				return at + i + 1, true
			}
			return len(text), false
		}
	}
	return func(text string, at int) (int, bool) {
		for ; at < len(text); at++ {
			if c := text[at]; c == '\n' || c == '\r' && !strings.HasPrefix(text[at+1:], "\n") {
				return at + 1, true
			}
		}
		return len(text), false
	}
}

// commentScanner finds the /* comments of a text while touching only the lines that hold "/*".
type commentScanner struct {
	text   string
	next   int // the first "/*" at or after the last scan
	closer int // the first "*/" after the last comment opened, or the end of the text
}

// scan reports whether text[from:to] opens a comment, and where the last closed one ends.
func (s *commentScanner) scan(from, to int) (opened bool, until int) {
	if s.next < from {
		s.next = len(s.text)
		if i := strings.Index(s.text[from:], "/*"); i >= 0 {
			s.next = from + i
		}
	}
	if s.next >= to || quotesSource(s.text[from:to]) {
		return false, 0
	}
	quoted := false
	for at := from; at < to; at++ {
		switch c := s.text[at]; {
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == ';':
			return opened, until
		case c == '/' && strings.HasPrefix(s.text[at:], "/*"):
			opened = true
			if s.closer < at+2 {
				s.closer = len(s.text)
				if i := strings.Index(s.text[at+2:], "*/"); i >= 0 {
					s.closer = at + 2 + i
				}
			}
			if s.closer == len(s.text) {
				return opened, until
			}
			until = s.closer + 2
			at = until - 1
		}
	}
	return opened, until
}

// quotesSource reports whether a line is one of C that clang shows, as in "   12 | int x; /* why */".
func quotesSource(line string) bool {
	numbered := skipBlanks(line)
	rest := strings.TrimLeft(numbered, "0123456789")
	return len(rest) < len(numbered) && strings.HasPrefix(rest, " | ")
}

func definesOnItsLine(banner string) bool { return strings.Contains(banner, " ***define ") }

// isPlainInstruction is a quick test that most lines of a body pass, and no line that classify gives a class.
func isPlainInstruction(line string) bool {
	if len(line) < len("  ret") || line[:2] != "  " {
		return false
	} else if line[2] != '%' {
		return line[2] == 'c' || line[2] == 'b' || line[2] == 'r' || line[2] == ' ' && line[3] == ' ' && line[4] == '#' || line[2:5] == "sto"
	}
	rest := line[skipName(line, len("  %")):]
	return len(rest) > len(" = t") && rest[:3] == " = " && rest[3] > ' ' && rest[4] != 'y'
}

func classify(line string) pieceClass {
	if class := classifyMarker(line); class != classNone {
		return class
	}
	line = skipBlanks(strings.TrimPrefix(line, byteOrderMark))
	if line == "" {
		return classNone
	}
	switch line[0] {
	case '%':
		if rest, ok := afterAssignment(line); ok && startsWithWord(rest, "type") {
			return classEnv
		}
	case '@', '!', '$', '^':
		if _, ok := afterAssignment(line); !ok {
			return classNone
		} else if line[0] == '@' {
			return classSymbol
		} else if line[0] == '!' {
			return classMetadata
		}
		return classOther
	case 'd':
		if startsWithWord(line, "define") {
			return classFunction
		} else if startsWithWord(line, "declare") {
			return classSymbol
		}
	case 't':
		if startsWithWord(line, "target") && !strings.HasPrefix(skipBlanks(line[len("target"):]), "(") {
			return classEnv
		}
	case 'a', 's', 'm':
		if startsWithWord(line, "attributes") || startsWithWord(line, "source_filename") || startsWithWord(line, "module") {
			return classOther
		}
	}
	return classNone
}

func classifyMarker(line string) pieceClass {
	switch line[0] {
	case ';', '/', '*', '#', '\x1b', byteOrderMark[0]:
		if partName(line) != "" {
			return classPart
		}
		if banner, ok := passlog.ParseBanner(line); ok && banner.Kind.HasIR() {
			return classBanner
		} else if ok {
			return classQuietBanner
		}
	}
	return classNone
}

// partName is the name in the split-file marker that starts text, or "".
func partName(text string) string {
	text = strings.TrimPrefix(text, byteOrderMark)
	for _, marker := range [...]string{";--- ", "//--- ", "#--- "} {
		if rest, ok := strings.CutPrefix(text, marker); ok {
			if name := strings.TrimSpace(firstLine(rest)); !strings.ContainsAny(name, " \t") {
				return name
			}
		}
	}
	return ""
}

func firstLine(text string) string {
	if i := strings.IndexAny(text, "\r\n"); i >= 0 {
		return text[:i]
	}
	return text
}

// afterAssignment returns what follows the sigil, name and "=" that start line.
func afterAssignment(line string) (string, bool) {
	var at int
	if strings.HasPrefix(line[1:], `"`) {
		at = strings.IndexByte(line[2:], '"') + 3
	} else {
		for at = skipLongName(line, 1); at < len(line) && line[at] == '\\'; {
			at = skipName(line, at+1)
		}
	}
	rest, ok := strings.CutPrefix(skipBlanks(line[at:]), "=")
	return skipBlanks(rest), ok && at > 1
}

func startsWithWord(line, word string) bool {
	rest, ok := strings.CutPrefix(line, word)
	return ok && (rest == "" || !isNameByte(rest[0]) && rest[0] != ':')
}

func skipBlanks(s string) string {
	for s != "" && (s[0] == ' ' || s[0] == '\t') {
		s = s[1:]
	}
	return s
}
