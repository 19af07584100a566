package index

import (
	"io/fs"
	"os"
	"unicode/utf16"
	"unsafe"

	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/ide"
	"github.com/llegal/llegal/internal/workspace/source"
)

const (
	// largestFile is the size of the largest file that VS Code shows to an extension.
	largestFile = 50 << 20
	longestName = 4096
)

// A file is never changed. Its names lie end to end in one string, so the collector has little to scan.
type file struct {
	path           string
	size, modified int64
	names          string
	entries        []entry
}

type entry struct {
	nameEnd, line, byteColumn, utf16Column uint32
	kind                                   ide.Kind
	declared                               bool
}

func (f *file) cost() int {
	const mapSlot = 48
	if f == nil {
		return 0
	}
	return mapSlot + int(unsafe.Sizeof(*f)) + len(f.path) + len(f.names) + len(f.entries)*int(unsafe.Sizeof(entry{}))
}

func (f *file) matches(info fs.FileInfo) bool {
	return f != nil && f.size == info.Size() && f.modified == info.ModTime().UnixNano()
}

// read is nil for a file that is not to be indexed, and known if that still describes it.
func (x *Index) read(path string, known *file) *file {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() > largestFile || x.excluded(path) {
		return nil
	}
	if known.matches(info) {
		return known
	}
	content, err := source.Read(path)
	if err != nil {
		return nil
	}
	f := &file{path: path, size: info.Size(), modified: info.ModTime().UnixNano()}
	if !engine.IsFlex(content.Text) {
		f.list(ide.TopLevelNames(content.Text))
	}
	return f
}

// list keeps each name once, since a pass dump repeats them all for every pass.
func (f *file) list(found []ide.TopLevelName) {
	type key struct {
		text     string
		declared bool
	}
	seen := make(map[key]bool, len(found))
	var names []byte
	var entries []entry
	for _, name := range found {
		if seen[key{name.Text, name.Declared}] || len(name.Text) > longestName {
			continue
		}
		seen[key{name.Text, name.Declared}] = true
		names = append(names, name.Text...)
		entries = append(entries, entry{uint32(len(names)), uint32(name.Line), uint32(len(name.Before)), uint32(utf16Length(name.Before)), name.Kind, name.Declared})
	}
	f.names, f.entries = string(names), append(make([]entry, 0, len(entries)), entries...)
}

func utf16Length(text string) (units int) {
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}
