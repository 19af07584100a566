package ir

// An Inset is IR that stands within other text, as a fenced block does in Markdown.
type Inset struct {
	Offset int
	// File is the parse of the inset alone. Its text is as long as the stretch that it stands for, and may have spaces
	// where that has the marks of what encloses it.
	File *File
}

// Embed makes the file of a text that is not IR but for its insets, which are in order, distinct and not empty.
func Embed(text *Text, insets []Inset) *File {
	f := &File{text: text, insets: insets}
	at := 0
	skipTo := func(end int) {
		if at < end || len(f.chunks) == 0 && end == text.Len() {
			f.chunks, f.offsets = append(f.chunks, unparsedChunk(text.Slice(at, end))), append(f.offsets, uint32(at))
		}
	}
	for _, inset := range insets {
		skipTo(inset.Offset)
		for _, first := range inset.File.firsts {
			f.firsts = append(f.firsts, uint32(len(f.chunks))+first)
		}
		for _, offset := range inset.File.offsets {
			f.offsets = append(f.offsets, uint32(inset.Offset)+offset)
		}
		f.chunks, f.modules = append(f.chunks, inset.File.chunks...), append(f.modules, inset.File.modules...)
		at = inset.Offset + inset.File.text.Len()
	}
	skipTo(text.Len())
	return f
}

// Insets are those that [Embed] was given. The caller must not change them.
func (f *File) Insets() []Inset { return f.insets }
