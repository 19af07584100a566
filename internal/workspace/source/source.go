// Package source reads files as people save them, and writes them back the same way without ever losing one.
package source

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"unsafe"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/llegal/llegal/internal/base/parallel"
	"github.com/llegal/llegal/ir"
)

// A File is text with what is needed to write it back.
type File struct {
	Path string
	// Text is UTF-8 if the file is UTF-16, and otherwise the file's own bytes. A byte-order mark is part of it.
	Text string

	raw      []byte
	encoding encoding.Encoding // nil if Text is raw
}

var errTooLarge = fmt.Errorf("it is larger than %d MB, which is the limit", ir.MaxTextSize>>20)

// Read reads a file. Errors do not repeat its path.
func Read(path string) (*File, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, cause(err)
	}
	defer func() { _ = f.Close() }() // nothing was written
	return ReadFrom(f, path)
}

// ReadFrom reads a stream, such as standard input.
func ReadFrom(r io.Reader, path string) (*File, error) {
	raw, err := readAll(r)
	if err != nil {
		return nil, cause(err)
	}
	// The bytes are never changed again, and a copy would double the memory for a large module.
	f := &File{Path: path, Text: unsafe.String(unsafe.SliceData(raw), len(raw)), raw: raw, encoding: utf16Of(raw)}
	if f.encoding != nil {
		decoded, err := f.encoding.NewDecoder().Bytes(raw)
		f.Text = string(decoded)
		if err != nil {
			return nil, fmt.Errorf("it is not valid UTF-16: %w", err)
		}
	}
	return f, nil
}

func readAll(r io.Reader) ([]byte, error) {
	var buffer bytes.Buffer
	if file, ok := r.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Size() > ir.MaxTextSize {
			return nil, errTooLarge
		} else if err == nil {
			buffer = *bytes.NewBuffer(readAhead(file, info.Size()))
		}
	}
	if _, err := buffer.ReadFrom(io.LimitReader(r, ir.MaxTextSize+1)); err != nil {
		return nil, err
	} else if buffer.Len() > ir.MaxTextSize {
		return nil, errTooLarge
	}
	return buffer.Bytes(), nil
}

// readAhead reads a large file in parallel, because faulting its memory in is a fifteenth of a check. If that does
// not work out it returns nothing but the room, and leaves the file where it was.
func readAhead(file *os.File, size int64) []byte {
	const partSize = 1 << 20
	content := make([]byte, size, size+bytes.MinRead)
	if size < 2*partSize {
		return content[:0]
	} else if at, err := file.Seek(0, io.SeekCurrent); err != nil || at != 0 {
		return content[:0]
	}
	parts := slices.Collect(slices.Chunk(content, partSize))
	errs := make([]error, len(parts))
	parallel.For(len(parts), func(i int) { _, errs[i] = file.ReadAt(parts[i], int64(i)*partSize) })
	if errors.Join(errs...) != nil {
		return content[:0]
	} else if _, err := file.Seek(size, io.SeekStart); err != nil {
		return content[:0]
	}
	return content
}

func cause(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}

// utf16Of recognizes UTF-16 by its byte-order mark, or by two ASCII characters at the start.
func utf16Of(raw []byte) encoding.Encoding {
	if len(raw) < 4 {
		return nil
	}
	switch zero := [4]bool{raw[0] == 0, raw[1] == 0, raw[2] == 0, raw[3] == 0}; {
	case raw[0] == 0xFF && raw[1] == 0xFE && (!zero[2] || !zero[3]), zero == [4]bool{false, true, false, true}:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case raw[0] == 0xFE && raw[1] == 0xFF, zero == [4]bool{true, false, true, false}:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

// IsUTF16 reports whether Text differs from the file's bytes.
func (f *File) IsUTF16() bool { return f.encoding != nil }

// Encode turns new text for the file into bytes in the file's encoding.
func (f *File) Encode(text string) ([]byte, error) {
	if text == f.Text {
		return f.raw, nil
	} else if f.encoding == nil {
		return []byte(text), nil
	}
	if again, err := f.encoding.NewEncoder().String(f.Text); err != nil || again != string(f.raw) {
		return nil, errors.New("it holds bytes that are not valid UTF-16, which writing it would change")
	}
	return f.encoding.NewEncoder().Bytes([]byte(text))
}
