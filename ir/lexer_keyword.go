package ir

import (
	"encoding/binary"
	"math/bits"
	"strings"

	"github.com/llegal/llegal/internal/base/mdnode"
)

// Nearly every word of a module is a keyword, a common integer type or a field's label. The lexer reads such a word
// eight bytes at a time and finds its token in a table, which scanWord has filled in, and leaves the rest to scanWord.

// A spelling holds the bytes of a word that is shorter than spellingSize, the first lowest, and then zeros.
type spelling struct{ low, high uint64 }

const spellingSize = 16

type commonWord struct {
	spelling
	class WordClass
	word  wordID
	kind  TokenKind
	field mdnode.Field
}

const commonWordBits = 11

var commonWords = func() *[1 << commonWordBits]commonWord {
	table := new([1 << commonWordBits]commonWord)
	add := func(text string) {
		var padded [spellingSize]byte
		if copy(padded[:], text) == spellingSize {
			return
		}
		l := lexer{src: text}
		l.scanWord(0)
		key, _ := leadingWord(string(padded[:]))
		slot := key.slot()
		for table[slot].low != 0 {
			slot = (slot + 1) % len(table)
		}
		table[slot] = commonWord{key, l.tok.class, l.tok.word, l.tok.kind, 0}
		if name, isLabel := strings.CutSuffix(text, ":"); isLabel {
			table[slot].field = mdnode.LookUpField(name)
		}
	}
	for _, text := range [...]string{"i1", "i8", "i16", "i32", "i64"} {
		add(text)
	}
	for _, w := range words[1:] {
		add(w.text)
		if w.class&MetadataFieldWord != 0 {
			add(w.text + ":")
		}
	}
	return table
}()

func (s spelling) slot() int {
	return int((s.low + s.high) * 0x9E3779B97F4A7C15 >> (64 - commonWordBits))
}

// leadingWord is what text, which has at least spellingSize bytes, starts with up to a byte below '0'. Those are the
// blanks and most of the punctuation.
func leadingWord(text string) (s spelling, length int) {
	s.low, length = leadingBytes(text[:8])
	if length == 8 {
		s.high, length = leadingBytes(text[8:spellingSize])
		length += 8
	}
	return s, length
}

func leadingBytes(b string) (kept uint64, count int) {
	all := binary.LittleEndian.Uint64([]byte(b))
	low := (all - eachByte*'0') &^ all & (eachByte * 0x80) // its lowest bit is the top one of the first such byte
	return all & (low&-low>>7 - 1), bits.TrailingZeros64(low) / 8
}

// scanKeyword is scanWord, only faster.
func (l *lexer) scanKeyword(start int) int {
	if rest := l.src[start:]; len(rest) > spellingSize {
		key, length := leadingWord(rest)
		for slot := key.slot(); commonWords[slot].low != 0 && !isNameByte(rest[length]); slot = (slot + 1) % len(commonWords) {
			if known := &commonWords[slot]; known.spelling == key {
				l.tok.class, l.tok.word, l.tok.kind, l.tok.field = known.class, known.word, known.kind, known.field
				return start + length
			}
		}
	}
	return l.scanWord(start)
}
