package ir

import (
	"slices"
	"strings"
)

// Text is an immutable buffer. It has no flat copy, because copying a large one costs more than a keystroke may.
// Offsets and columns count bytes, lines count from 0, and a line ends at "\n", "\r\n" or "\r".
type Text struct {
	pieces       []*piece
	offsets      []uint32 // offsets[i] is where pieces[i] starts; one more entry holds the length
	lines        []uint32 // likewise, the line on which it starts
	blockComment bool
}

// An Edit replaces the bytes from Start up to End.
type Edit struct {
	Start, End int
	Text       string
}

// NewText makes a buffer of at most [MaxTextSize] bytes.
func NewText(text string) *Text { return textOf(split(text)) }

func textOf(pieces []*piece) *Text {
	t := &Text{pieces: pieces, offsets: make([]uint32, len(pieces)+1), lines: make([]uint32, len(pieces)+1)}
	for i, p := range pieces {
		t.offsets[i+1] = t.offsets[i] + uint32(len(p.text))
		t.lines[i+1] = t.lines[i] + p.lines
		t.blockComment = t.blockComment || p.blockComment
	}
	return t
}

// Len is the size in bytes.
func (t *Text) Len() int { return int(t.offsets[len(t.pieces)]) }

// LineCount counts lines, the one after a final line break included.
func (t *Text) LineCount() int { return int(t.lines[len(t.pieces)]) + 1 }

func (t *Text) String() string { return t.Slice(0, t.Len()) }

// Slice returns the bytes from start up to end.
func (t *Text) Slice(start, end int) string {
	if i := t.pieceAt(start); end <= int(t.offsets[i+1]) {
		return t.pieces[i].text[start-int(t.offsets[i]) : end-int(t.offsets[i])]
	}
	var b strings.Builder
	b.Grow(end - start)
	t.copyTo(&b, start, end)
	return b.String()
}

func (t *Text) copyTo(b *strings.Builder, start, end int) {
	for i := t.pieceAt(start); start < end; i++ {
		stop := min(end, int(t.offsets[i+1]))
		b.WriteString(t.pieces[i].text[start-int(t.offsets[i]) : stop-int(t.offsets[i])])
		start = stop
	}
}

func (t *Text) pieceAt(offset int) int { return lastAtMost(t.offsets[:len(t.pieces)], offset) }

func lastAtMost(sorted []uint32, n int) int {
	first := 0
	for size := len(sorted); size > 1; size -= size / 2 {
		first += size / 2 &^ ((n - int(sorted[first+size/2])) >> 63) // no branch to mispredict
	}
	return first
}

// Position converts an offset to a line and column.
func (t *Text) Position(offset int) (line, column int) {
	i := t.pieceAt(offset)
	offset -= int(t.offsets[i])
	starts := t.pieces[i].starts()
	within := lastAtMost(starts, offset)
	return int(t.lines[i]) + within, offset - int(starts[within])
}

// Line returns a line's offset and its text without the line break. Past the last line it returns the end.
func (t *Text) Line(line int) (offset int, text string) {
	if line >= t.LineCount() {
		return t.Len(), ""
	}
	i := lastAtMost(t.lines[:len(t.pieces)], line)
	p, within := t.pieces[i], max(0, line-int(t.lines[i]))
	starts := p.starts()
	text = p.text[starts[within]:]
	if within+1 < len(starts) {
		text = strings.TrimRight(p.text[starts[within]:starts[within+1]], "\r\n")
	}
	return int(t.offsets[i] + starts[within]), text
}

// LineBreak is the line ending of the first line, and "\n" if there is none.
func (t *Text) LineBreak() string {
	if t.LineCount() == 1 {
		return "\n"
	}
	_, first := t.Line(0)
	second, _ := t.Line(1)
	return t.Slice(len(first), second)
}

func (p *piece) starts() []uint32 {
	p.lineOnce.Do(func() {
		p.lineStarts = make([]uint32, 1, p.lines+1)
		lineEnd := lineEnder(p.text)
		for at, ended := lineEnd(p.text, 0); ended; at, ended = lineEnd(p.text, at) {
			p.lineStarts = append(p.lineStarts, uint32(at))
		}
	})
	return p.lineStarts
}

// Apply returns the text after edits, which must be in order, within the text, and must not overlap.
func (t *Text) Apply(edits ...Edit) *Text {
	if len(edits) == 0 {
		return t
	}
	// Start one piece early: deleting a "define" merges its piece into the one before.
	first, last := max(0, t.pieceAt(edits[0].Start)-1), t.pieceAt(edits[len(edits)-1].End)
	if last+1 < len(t.pieces) && t.pieces[last+1].class.runs() { // its run may now begin earlier
		last++
	}
	if !t.blockComment {
		if edited := t.resplit(first, last, edits); !edited.blockComment {
			return edited
		}
	}
	return t.resplit(0, len(t.pieces)-1, edits)
}

func (t *Text) resplit(first, last int, edits []Edit) *Text {
	at, end := int(t.offsets[first]), int(t.offsets[last+1])
	size := end - at
	for _, e := range edits {
		size += len(e.Text) - (e.End - e.Start)
	}
	var b strings.Builder
	b.Grow(size)
	for _, e := range edits {
		t.copyTo(&b, at, e.Start)
		b.WriteString(e.Text)
		at = e.End
	}
	t.copyTo(&b, at, end)

	old := make(map[string]*piece, last+1-first)
	for _, p := range t.pieces[first : last+1] {
		old[p.text] = p
	}
	fresh := split(b.String())
	if last+1 < len(t.pieces) && t.pieces[last+1].class == classFunction && fresh[len(fresh)-1].awaitsFunction() {
		return t.resplit(first, last+1, edits)
	}
	for i, p := range fresh {
		if same := old[p.text]; same != nil && same.class == p.class && slices.Equal(same.cuts, p.cuts) {
			fresh[i] = same
			delete(old, p.text)
		} else if len(fresh) > 2 {
			p.text = strings.Clone(p.text) // or it would keep its neighbours' new copy alive
		}
	}
	if len(fresh) == 1 && fresh[0].text == "" && last+1-first < len(t.pieces) {
		fresh = nil
	}
	return textOf(slices.Concat(t.pieces[:first], fresh, t.pieces[last+1:]))
}
