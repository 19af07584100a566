package lit

import (
	"strings"

	"github.com/llegal/llegal/ir"
)

// A Word is text of a script that remembers where each of its bytes was written, through continuations, substitutions
// and quotes. That is how a prefix is found, and renamed, in the DEFINE line that supplies it.
type Word struct {
	Text string
	from []place
}

// A place is an offset in one of the script's notes. The zero place is nowhere.
type place struct{ note, offset int32 } // note counts from 1

func (w Word) slice(start, end int) Word { return Word{w.Text[start:end], w.from[start:end]} }

func (w Word) after(start int) Word { return w.slice(start, len(w.Text)) }

func (w Word) trim() Word {
	w = w.slice(0, len(strings.TrimRight(w.Text, " \t")))
	return w.after(len(w.Text) - len(strings.TrimLeft(w.Text, " \t")))
}

func (w Word) cut(separator string) (before, after Word, found bool) {
	i := strings.Index(w.Text, separator)
	if i < 0 {
		return w, Word{}, false
	}
	return w.slice(0, i), w.after(i + len(separator)), true
}

// spanOf is where a word is written. It is not valid if the word was put together from several places.
func (s *Script) spanOf(w Word) ir.Span {
	if w.Text == "" || w.from[0].note == 0 {
		return ir.Span{}
	}
	first := w.from[0]
	for i, p := range w.from {
		if p != (place{first.note, first.offset + int32(i)}) {
			return ir.Span{}
		}
	}
	return within(s.notes[first.note-1], int(first.offset), int(first.offset)+len(w.Text))
}

// A builder puts a word together.
type builder struct {
	text []byte
	from []place
}

func (b *builder) add(w Word) { b.text, b.from = append(b.text, w.Text...), append(b.from, w.from...) }

// addText adds what is written nowhere.
func (b *builder) addText(text string) { b.add(Word{text, make([]place, len(text))}) }

func (b *builder) addNote(text string, note, offset int) {
	b.text = append(b.text, text...)
	for i := range len(text) {
		b.from = append(b.from, place{int32(note + 1), int32(offset + i)})
	}
}

func (b *builder) word() Word { return Word{string(b.text), b.from} }
